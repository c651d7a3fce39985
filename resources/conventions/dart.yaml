# What a scan knows of Dart. docs/CONTRIBUTING.md gives the format.
choices:
  - topic: mocks
    imports: {mocktail: ["package:mocktail"], mockito: ["package:mockito"]}
    tests: only
  - topic: HTTP requests
    imports: {http: ["package:http"], dio: ["package:dio"], chopper: ["package:chopper"]}
  - topic: state
    imports: {bloc: ["package:flutter_bloc"], Riverpod: ["package:flutter_riverpod", "package:hooks_riverpod"], provider: ["package:provider"], GetX: ["package:get"], MobX: ["package:mobx"]}
    interest: 0.6
  - topic: diagnostics
    calls: {a logger: [logger.info, "*logger.*", "log.*", "_log.*"], debugPrint: [debugPrint], print: [print]}
    usual: [print]
    tests: skip
    why: What is logged can be filtered, and stays out of a release's console.
    lint: {a logger: [dart avoid_print], debugPrint: [dart avoid_print]}

practices:
  - key: imports:own
    noun: imports
    interest: 0.6
    title: "Import with package:, not relative paths"
    when: Importing another file of the project
    do: Start the path with `package:`.
    dont: Write a relative path.
    why: A file then has one name, however it is reached.
    enforced_by: [dart always_use_package_imports]
    check:
      each: import
      tests: skip
      where: {form: [wildcard, member, module], specifier: {not: "dart:*"}}
      require: {specifier: "package:*"}
      passes: import 'package:shop/store.dart';
      fails: import '../store.dart';

raw:
  - words: [log, logger]
    calls: [print, debugPrint]
  - words: [http, client, api]
    modules: ["package:http", "package:dio"]

plain_errors: [Exception]
