# What a scan knows of Objective-C. docs/CONTRIBUTING.md gives the format.
choices:
  - topic: assertions
    calls: {XCTAssert: [XCTAssertEqual, "XCTAssert*"], Expecta: [expect], OCHamcrest: [assertThat]}
    usual: [XCTAssert]
    tests: only
  - topic: diagnostics
    calls: {CocoaLumberjack: [DDLogInfo, "DDLog*"], os_log: [os_log, "os_log_*"], NSLog: [NSLog]}
    usual: [NSLog]
    tests: skip
    why: What is logged can be filtered, and stays out of a release's console.

raw:
  - words: [log]
    calls: [NSLog]
  - words: [main, queue, thread, execute]
    calls: [dispatch_sync]
