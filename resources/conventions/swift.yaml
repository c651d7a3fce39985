# What a scan knows of Swift. docs/CONTRIBUTING.md gives the format.
choices:
  - topic: assertions
    calls:
      XCTAssert: [XCTAssertEqual, "XCTAssert*"]
      "#expect": ["#expect", "#require"]
      Nimble: [expect]
    tests: only
    interest: 0.6
  - topic: diagnostics
    calls:
      a logger: [logger.info, "logger.*", "log.*", "Log.*", "Logger.*.*", os_log]
      print: [print, NSLog, debugPrint]
    usual: [print]
    tests: skip
    why: What is logged can be filtered, and stays out of a release's console.
  - topic: streams of values
    imports: [Combine, RxSwift, ReactiveSwift]
    interest: 0.55

practices:
  - key: classes:documented
    noun: public types
    interest: 0.5
    title: Give types a doc comment
    when: Writing a type that is not private
    do: Say what it is for in a `///` comment.
    dont: Leave it undocumented.
    why: The project's other types have one.
    enforced_by: [swiftlint missing_docs]
    check:
      each: class
      tests: skip
      where: {exported: true, inside: {not: [class, function]}}
      require: {documented: true}
      passes: "/// Keeps it.\nclass Store {}"
      fails: class Store {}
  - key: tests:final
    noun: test classes
    interest: 0.5
    title: Declare test classes final
    when: Adding a test class
    do: Write `final class`.
    dont: Leave it open to subclasses.
    why: A subclass would run all of its tests again.
    enforced_by: [swiftlint final_test_case]
    check:
      each: node
      tests: only
      query: '(class_declaration "class" name: (type_identifier) @_name (#match? @_name "Tests?(Case)?$")) @match'
      require: {text: {matches: '^[^{]*\bfinal\b'}}
      passes: "final class StoreTests: XCTestCase {}"
      fails: "class StoreTests: XCTestCase {}"

raw:
  - words: [log, logger]
    calls: [print, NSLog, os_log]
  - words: [localized, localize]
    calls: [NSLocalizedString]
