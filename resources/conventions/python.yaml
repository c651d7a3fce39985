# What a scan knows of Python. docs/CONTRIBUTING.md gives the format.
choices:
  - topic: HTTP requests
    imports: [requests, httpx, aiohttp, urllib.request, http.client]
  - topic: JSON
    imports: [json, orjson, ujson, simplejson, rapidjson]
    usual: [json]
    tests: skip
    interest: 0.9
  - topic: YAML
    imports: {PyYAML: [yaml], ruamel.yaml: [ruamel.yaml]}
    usual: [PyYAML]
  - topic: command lines
    imports: [argparse, click, typer, optparse, docopt, fire]
    usual: [argparse]
    tests: skip
    interest: 0.5
  - topic: data classes
    imports: {dataclasses: [dataclasses], attrs: [attrs, attr], pydantic: [pydantic], msgspec: [msgspec]}
    usual: [dataclasses]
    tests: skip
  - topic: time zones
    imports: [zoneinfo, pytz, dateutil.tz, pendulum, arrow]
  - topic: XML
    imports: {xml.etree: [xml.etree], lxml: [lxml], defusedxml: [defusedxml]}
    usual: [xml.etree]
    tests: skip
  - topic: concurrency
    imports: [asyncio, anyio, trio, gevent]
    usual: [asyncio]
    tests: skip
  - topic: loggers
    imports: [logging, structlog, loguru]
    usual: [logging]
    tests: skip
    interest: 0.9
  - topic: mocks
    imports: {unittest.mock: [unittest.mock], the mock package: [mock], pytest-mock: [pytest_mock], flexmock: [flexmock]}
    usual: [unittest.mock]
  - topic: diagnostics
    calls:
      a logger: [logger.info, "*logger.debug", "*logger.info", "*logger.warning", "*logger.error", "*logger.exception", "*LOGGER.*", "LOG.*", "*log.debug", "*log.info", "*log.warning", "*log.error", "*log.exception"]
      print: [print]
      the root logger: [logging.info, logging.debug, logging.warning, logging.error, logging.exception]
    usual: [print, the root logger]
    tests: skip
    interest: 0.6
    why: What is logged can be filtered and sent elsewhere, and standard output stays clean.
    lint: {a logger: [ruff T201]}
  - topic: terminal output
    calls: {click.echo: [click.echo, click.secho], typer.echo: [typer.echo, typer.secho], console.print: [console.print, "*.console.print"], print: [print]}
    usual: [print]
    tests: skip
  - topic: the current time
    calls:
      timezone.now: [django.utils.timezone.now]
      datetime.now: [datetime.datetime.now, datetime.datetime.today]
      datetime.utcnow: [datetime.datetime.utcnow]
    usual: [datetime.now, datetime.utcnow]
    interest: 0.85
  - topic: paths
    is_plain: true
    calls:
      pathlib: [pathlib.Path, pathlib.PurePath]
      os.path: [os.path.join, os.path.dirname, os.path.basename, os.path.exists, os.path.splitext, os.path.isfile, os.path.isdir]
    interest: 0.55
    lint: {pathlib: [ruff PTH118]}
  - topic: reading YAML
    is_plain: true
    calls: [yaml.safe_load, yaml.load, yaml.full_load, yaml.unsafe_load]
    usual: [yaml.load, yaml.full_load, yaml.unsafe_load]
    why: The other loaders can build any Python object.
    lint: {yaml.safe_load: [ruff S506]}
  - topic: expected errors
    is_plain: true
    common: [pytest.raises]
    calls:
      pytest.raises: [pytest.raises]
      assertRaises: [self.assertRaises, self.assertRaisesRegex, self.assertRaisesMessage]
    tests: only
    interest: 0.5
    lint: {pytest.raises: [ruff PT027]}
  - topic: patching in tests
    calls:
      monkeypatch: [monkeypatch.setattr, monkeypatch.setitem]
      mocker.patch: [mocker.patch, mocker.patch.object]
      mock.patch: [unittest.mock.patch, "unittest.mock.patch.*", mock.patch, "mock.patch.*"]
    tests: only
    interest: 0.6
  - topic: cases of one test
    calls: {pytest.mark.parametrize: [pytest.mark.parametrize], subTest: [self.subTest], parameterized: [parameterized.parameterized.expand]}
    usual: [pytest.mark.parametrize]
    tests: only
    interest: 0.6
  - topic: assertions
    is_plain: true
    common: [plain assert]
    syntax: '[(assert_statement) (call function: (attribute attribute: (identifier) @_method) (#any-of? @_method "assertEqual" "assertTrue" "assertFalse" "assertIn" "assertIs" "assertIsNone"))] @match'
    forms:
      plain assert: ['^assert\b', assert result == 1]
      self.assert* methods: ['^[\w.]+\.assert', "self.assertEqual(result, 1)"]
    tests: only
    interest: 0.6
    why: It is what the project's test runner reports best.
    lint: {plain assert: [ruff PT009]}
  - topic: optional types
    is_plain: true
    common: [X | None]
    syntax: '[(generic_type (identifier) @_name (#eq? @_name "Optional")) (subscript value: (attribute attribute: (identifier) @_name) (#eq? @_name "Optional")) (binary_operator operator: "|" right: (none))] @match'
    forms:
      X | None: ['None$', "name: str | None"]
      Optional[X]: ['^[\w.]*Optional\[', "name: Optional[str]"]
    interest: 0.55
    why: The choice depends on the oldest Python that the project supports.
    lint: {X | None: [ruff UP007, ruff UP045]}
  - topic: collection types
    common: [list and dict]
    syntax: '(generic_type (identifier) @match (#any-of? @match "list" "dict" "set" "tuple" "List" "Dict" "Set" "Tuple"))'
    forms:
      list and dict: ['^[a-z]', "names: list[str]"]
      typing.List and Dict: ['^[A-Z]', "names: List[str]"]
    interest: 0.45
    why: The choice depends on the oldest Python that the project supports.
    lint: {list and dict: [ruff UP006]}
  - topic: building strings
    is_plain: true
    common: [f-strings]
    syntax: '[(string (interpolation)) (binary_operator left: (string) operator: "%") (call function: (attribute object: (string) attribute: (identifier) @_method) (#eq? @_method "format"))] @match'
    forms:
      f-strings: ['(?is)^r?fr?["''].*["'']$', 'text = f"a {b}"']
      "% formatting": ['(?is)^[rbu]*["''].*["'']\s*%', 'text = "a %s" % b']
      str.format: ['(?is)^[rbu]*["''].*["'']\s*\.format\(', 'text = "a {}".format(b)']
    interest: 0.4
    why: One way to do it keeps the code alike.
    lint: {f-strings: [ruff UP031, ruff UP032]}
  - topic: values in log messages
    syntax: '(call function: (attribute attribute: (identifier) @_level) arguments: [(argument_list . (string (interpolation))) (argument_list . (string (string_content) @_text) . (_) (#match? @_text "%[srd(]"))] @match (#any-of? @_level "debug" "info" "warning" "error" "exception"))'
    forms:
      arguments: ['^\(\s*["'']', 'logger.info("got %s", name)']
      f-strings: ['^\(\s*r?f', 'logger.info(f"got {name}")']
    usual: [f-strings]
    why: The message is then built only if it is logged, and tools can group it by its template.
    lint: {arguments: [ruff G004]}
  - topic: abstract collection types
    imports:
      collections.abc: [collections.abc.Callable, collections.abc.Iterable, collections.abc.Iterator, collections.abc.Mapping, collections.abc.Sequence]
      typing: [typing.Callable, typing.Iterable, typing.Iterator, typing.Mapping, typing.Sequence]
    interest: 0.45
    why: The choice depends on the oldest Python that the project supports.
    lint: {collections.abc: [ruff UP035]}
  - topic: parameters in docstrings
    syntax: '(function_definition body: (block . (string) @match (#match? @match "\\n\\s*(Args:|:param |Parameters\\s+---)")))'
    forms:
      "Args: sections": ['\n\s*Args:', "def load(name):\n    \"\"\"Loads it.\n\n    Args:\n        name: Which.\n    \"\"\""]
      ":param fields": ['\n\s*:param ', "def load(name):\n    \"\"\"Loads it.\n\n    :param name: Which.\n    \"\"\""]
      NumPy's sections: ['\n\s*Parameters\s+---', "def load(name):\n    \"\"\"Loads it.\n\n    Parameters\n    ----------\n    name : str\n    \"\"\""]
    interest: 0.65
    why: The tool that builds the documentation expects one style.

practices:
  - key: errors:chained
    noun: errors made from another
    interest: 0.8
    is_good_practice: true
    title: Use raise ... from inside except
    when: Raising a new exception inside `except`
    do: End the statement with `from error`, or with `from None` to hide the first exception.
    dont: Raise a new exception in a handler without `from`.
    why: Without `from`, the traceback reads as if the handler itself had failed.
    enforced_by: [ruff B904]
    check:
      each: raise
      where: {handling: true}
      require: {chained: true}
      passes: "try: load()\nexcept KeyError as error: raise LookupError(name) from error"
      fails: "try: load()\nexcept KeyError: raise LookupError(name)"
  - key: logging:name
    noun: loggers
    interest: 0.5
    title: Name loggers with __name__
    when: Creating a logger
    do: Write `logging.getLogger(__name__)`.
    dont: Spell the logger's name out, or use the root logger.
    why: Loggers then form the same tree as the modules, and can be configured by package.
    check:
      each: call
      tests: skip
      where: {name: logging.getLogger}
      require: {text: {not: "*"}, arguments: 1}
      passes: logging.getLogger(__name__)
      fails: logging.getLogger("app")
  - key: functions:returns
    noun: functions
    interest: 0.6
    title: Give every function a return type
    when: Writing a function
    do: Annotate what it returns, also if that is `None`.
    dont: Leave the return type out.
    why: A type checker can skip a function that has no annotations.
    enforced_by: [ruff ANN201]
    check:
      each: function
      unless: {name: __init__}
      require: {returns: {matches: .}}
      passes: "def close() -> None: ..."
      fails: "def close(): ..."
  - key: functions:documented
    noun: public functions
    interest: 0.55
    title: Give public functions a docstring
    when: Writing a public function
    do: Say what it does in a docstring.
    dont: Leave it undocumented.
    why: The project's other public functions have one.
    enforced_by: [ruff D103]
    check:
      each: function
      tests: skip
      where: {exported: true, inside: {not: [class, function]}, decorators: {not: "*overload"}}
      require: {documented: true}
      passes: 'def close(): """Closes it."""'
      fails: "def close(): ..."
  - key: classes:documented
    noun: public classes
    interest: 0.45
    title: Give public classes a docstring
    when: Writing a public class
    do: Say what it is for in a docstring.
    dont: Leave it undocumented.
    why: The project's other public classes have one.
    enforced_by: [ruff D101]
    check:
      each: class
      tests: skip
      where: {exported: true, inside: {not: [class, function]}}
      require: {documented: true}
      passes: 'class Store: """Keeps it."""'
      fails: "class Store: ..."
  - key: tests:shape
    noun: tests
    interest: 0.5
    is_preference: true
    title: Write tests as plain functions, not in classes
    when: Writing a test
    do: Make it a function at the top of its module, and use fixtures for set-up.
    dont: Put it in a class.
    why: The project's other tests are functions.
    check:
      each: function
      tests: only
      where: {name: "test_*", inside: {not: function}}
      require: {inside: {not: class}}
      passes: "def test_a(): ..."
      fails: "class TestA:\n    def test_a(self): ..."
  - key: tests:shape
    noun: tests
    interest: 0.55
    is_preference: true
    title: Write tests as methods of a test class, not as plain functions
    when: Writing a test
    do: Put it in a test class.
    dont: Make it a function at the top of its module.
    why: The project's other tests are in classes, and its runner may find no others.
    check:
      each: function
      tests: only
      where: {name: "test_*", inside: {not: function}}
      require: {inside: class}
      passes: "class TestA:\n    def test_a(self): ..."
      fails: "def test_a(): ..."
  - key: tests:temporary
    noun: tests
    interest: 0.5
    title: Use the tmp_path fixture, not tmpdir
    when: Writing a test that needs a folder
    do: Take `tmp_path`.
    dont: Take `tmpdir`.
    why: "`tmp_path` is a `pathlib.Path`, and `tmpdir` is pytest's legacy type."
    check:
      each: function
      tests: only
      where: {parameters: {any: [tmp_path, tmpdir]}}
      require: {parameters: {not: tmpdir}}
      passes: "def test_a(tmp_path): ..."
      fails: "def test_a(tmpdir): ..."

raw:
  - words: [http, request, requests, fetch, network, net, client, session, api]
    modules: [requests, httpx, aiohttp, urllib.request]
    calls: [requests.get, requests.post, requests.request, requests.Session, httpx.get, httpx.post, httpx.Client, httpx.AsyncClient, urllib.request.urlopen, aiohttp.ClientSession]
  - words: [log, logs, logger, logging]
    modules: [logging, structlog, loguru]
    calls: [logging.getLogger, structlog.get_logger]
  - words: [json, dumps, loads, serialize, serialization]
    modules: [json, orjson, ujson, simplejson]
    calls: [json.dumps, json.loads]
  - words: [now, utcnow, utc, clock, time, timezone]
    calls: [datetime.datetime.now, datetime.datetime.utcnow, time.time]
  - words: [env, environ, getenv]
    calls: [os.getenv, os.environ.get]
  - words: [run, exec, execute, command, cmd, shell, subprocess, process]
    modules: [subprocess]
    calls: [subprocess.run, subprocess.Popen, subprocess.check_output, subprocess.check_call]
  - words: [db, database, connect, connection]
    modules: [sqlite3, psycopg, psycopg2, pymysql, asyncpg]
    calls: [sqlite3.connect, psycopg.connect, psycopg2.connect]
  - words: [echo, print, output, out]
    calls: [print]
  - words: [uuid, id]
    calls: [uuid.uuid4]

plain_errors: [Exception, ValueError, RuntimeError]
