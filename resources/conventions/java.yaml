# What a scan knows of Java, beyond jvm.yaml. docs/CONTRIBUTING.md gives the format.
choices:
  - topic: null checks
    calls: {Objects.requireNonNull: [java.util.Objects.requireNonNull], Preconditions.checkNotNull: [com.google.common.base.Preconditions.checkNotNull], Assert.notNull: [org.springframework.util.Assert.notNull]}
    interest: 0.6
  - topic: constant lists
    calls: {List.of: [java.util.List.of], Arrays.asList: [java.util.Arrays.asList], ImmutableList.of: [com.google.common.collect.ImmutableList.of]}
    interest: 0.5
    why: The choice depends on the oldest Java that the project supports.

practices:
  - key: errors:chained
    noun: errors made from another
    interest: 0.75
    is_good_practice: true
    title: Pass the caught exception on as the cause
    when: Throwing a new exception inside `catch`
    do: Give the caught exception to the new one.
    dont: Pass only its message, or nothing of it.
    why: Without a cause, the first exception and its stack are lost.
    check:
      each: raise
      where: {handling: true}
      require: {chained: true}
      passes: 'try { load(); } catch (Exception error) { throw new Failure("not loaded", error); }'
      fails: 'try { load(); } catch (Exception error) { throw new Failure("not loaded"); }'
  - key: classes:documented
    noun: public classes
    interest: 0.5
    title: Give public classes Javadoc
    when: Writing a public class
    do: Say what it is for in a `/** */` comment.
    dont: Leave it undocumented.
    why: The project's other public classes have it.
    check:
      each: class
      tests: skip
      where: {exported: true, inside: {not: [class, function]}}
      require: {documented: true}
      passes: "/** Keeps it. */\npublic class Store {}"
      fails: public class Store {}
