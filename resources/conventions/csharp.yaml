# What a scan knows of C#. docs/CONTRIBUTING.md gives the format.
choices:
  - topic: assertions
    calls:
      Assert: [Assert.Equal, Assert.AreEqual, Assert.True, Assert.IsTrue, Assert.NotNull, Assert.That]
      FluentAssertions: ["*.Should"]
      Shouldly: ["*.ShouldBe", "*.ShouldBeTrue", "*.ShouldBeFalse", "*.ShouldBeNull", "*.ShouldNotBeNull"]
    usual: [Assert]
    tests: only
    interest: 0.8
  - topic: tests
    imports: {xUnit: [Xunit], NUnit: [NUnit.Framework], MSTest: [Microsoft.VisualStudio.TestTools.UnitTesting]}
    tests: only
    interest: 0.55
  - topic: mocks
    calls: {NSubstitute: [Substitute.For], Moq: [Mock, Mock.Of], FakeItEasy: [A.Fake]}
    tests: only
  - topic: JSON
    imports: [System.Text.Json, Newtonsoft.Json]
  - topic: namespaces
    syntax: '[(file_scoped_namespace_declaration) (namespace_declaration)] @match'
    forms:
      the file-scoped form: ['^namespace [\w.]+;', namespace Shop;]
      braces: ['^namespace [\w.]+\s*\{', "namespace Shop { }"]
    interest: 0.55
    why: One form keeps the files alike.
    lint: {the file-scoped form: [header csharp_style_namespace_declarations]}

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
  - key: functions:async-name
    noun: async methods
    interest: 0.55
    title: End the names of async methods with Async
    when: Writing an async method
    do: End its name with `Async`.
    dont: Leave the suffix out.
    why: A caller can then see that it has to be awaited.
    check:
      each: function
      tests: skip
      where: {async: true, name: {not: Main}, inside: class}
      require: {name: "*Async"}
      passes: "class Store { async Task LoadAsync() {} }"
      fails: "class Store { async Task Load() {} }"
  - key: awaits:context
    noun: awaits
    interest: 0.8
    title: Follow each await with ConfigureAwait
    when: Awaiting a task
    do: Add `.ConfigureAwait(false)`, or pass on the caller's choice.
    dont: Await it bare.
    why: A library that resumes on its caller's context can deadlock it.
    check:
      each: node
      tests: skip
      query: (await_expression) @match
      require: {text: {matches: ConfigureAwait}}
      passes: await LoadAsync().ConfigureAwait(false);
      fails: await LoadAsync();

raw:
  - words: [log, logger]
    calls: [Console.WriteLine]
  - words: [json]
    calls: [JsonSerializer.Serialize, JsonSerializer.Deserialize, JsonConvert.SerializeObject]

plain_errors: [Exception]
