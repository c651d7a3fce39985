"""Small projects with one habit each: the code that keeps it, and code that breaks it.

`{n}` is the file's number. The broken line is the last one.
"""

from typing import NamedTuple


class Habit(NamedTuple):
    title: str
    path: str
    follows: str
    breaks: str
    support: tuple[tuple[str, str], ...] = ()


PACKAGE = ("app/__init__.py", "\n")

HABITS = [
    Habit("Import typing as t", "m{n}.py", "import typing as t", "\nfrom typing import Any"),
    Habit("Import datetime as a module", "m{n}.py", "import datetime", "from datetime import date"),
    Habit(
        "Import names from datetime, not the module",
        "m{n}.py",
        "from datetime import date",
        "import datetime",
    ),
    Habit(
        "Import translate from i18n as _",
        "m{n}.py",
        "from i18n import translate as _",
        "from i18n import translate",
    ),
    Habit(
        "Use relative imports inside app",
        "app/m{n}.py",
        "from .other{n} import x",
        "import os\nfrom app.other import x",
        (PACKAGE, ("run.py", "from app.m1 import x")),
    ),
    Habit(
        "Import models from lib, not the names inside it",
        "m{n}.py",
        "from lib import models",
        "from lib.models import Model",
        (("lib/models.py", "\n"),),
    ),
    Habit(
        "Start annotated modules with from __future__ import annotations",
        "m{n}.py",
        "from __future__ import annotations\nx: int = 1",
        "x: int = 1",
    ),
    Habit(
        "Pass timeout to requests.get",
        "m{n}.py",
        "import requests\nrequests.get(url, timeout={n})",
        "from requests import get\nget(url)",
    ),
    Habit(
        "Pass check=True to subprocess.run",
        "m{n}.py",
        "import subprocess\nsubprocess.run(command, check=True)",
        "import subprocess\nsubprocess.run(command)",
    ),
    Habit(
        "Pass actor to audit",
        "m{n}.py",
        "from log import audit\naudit(event='x', actor=me)\naudit('x', me)",
        "from log import audit\naudit(event='x')",
        (("log.py", "def audit(event, actor=None): ..."),),
    ),
    Habit(
        "Derive *Error classes from AppError",
        "app/m{n}.py",
        "from app.base import AppError\nclass A{n}Error(AppError): ...\n"
        "class B{n}Error(A{n}Error): ...",
        "\nclass NewError(ValueError): ...",
        (PACKAGE, ("app/base.py", "class AppError(Exception): ...")),
    ),
    Habit(
        "Put @login on public functions in views/",
        "views/m{n}.py",
        "from auth import login\n@login\ndef page{n}(): ...\ndef _help(): ...",
        "\ndef page(): ...",
    ),
    Habit(
        "Use raise ... from inside except",
        "m{n}.py",
        "try: f()\nexcept A as e: raise B() from e\nexcept C: raise",
        "try: f()\nexcept A: raise B()",
    ),
    Habit(
        "End relative imports with .js",
        "m{n}.ts",
        "import { a } from './a.js'; import './a.css'",
        "\nimport { b } from './b'",
    ),
    Habit(
        "Import zod as the namespace z",
        "m{n}.ts",
        "import * as z from 'zod'",
        "import { z } from 'zod'",
    ),
    Habit(
        "Import Node's own modules with the node: prefix",
        "m{n}.js",
        "const fs = require('node:fs')",
        "const os = require('os')",
    ),
    Habit("Pass signal to fetch", "m{n}.ts", "fetch(url, { signal })", "\nfetch(url)"),
    Habit("Pass alt to img", "m{n}.tsx", "const a = <img alt={t} />", "const a = <img src={s} />"),
    Habit(
        "Put @Injectable on *Service classes",
        "m{n}.ts",
        "import { Injectable } from 'di'\n@Injectable()\nexport class A{n}Service {}",
        "\nexport class NewService {}",
    ),
    Habit(
        "Implement Cache in *Store classes",
        "src/m{n}.ts",
        "import { Cache } from './cache'\nexport class A{n}Store implements Cache<T> {}",
        "\nexport class NewStore {}",
    ),
    Habit(
        "Pass the caught error on as the cause",
        "m{n}.js",
        "try { f() } catch (e) { throw new Error('x', { cause: e }) }",
        "try { f() } catch (e) {\nthrow new Error(e.message) }",
    ),
    Habit(
        "Wrap errors with %w",
        "m{n}.go",
        'package m\nvar a, b = fmt.Errorf("x: %w", err), fmt.Errorf("no %s", name)',
        'package m\nvar a = fmt.Errorf("x: %v", err)',
    ),
    Habit(
        "Set Timeout on http.Client",
        "m{n}.go",
        'package m\nimport "net/http"\nvar c = &http.Client{Timeout: t}',
        'package m\nimport "net/http"\nvar c = &http.Client{}',
    ),
    Habit(
        "Import lib/pflag as flag",
        "m{n}.go",
        'package m\nimport flag "x.io/lib/pflag"',
        'package m\nimport "x.io/lib/pflag"',
    ),
    Habit(
        "Embed Base in *Handler types",
        "m{n}.go",
        "package m\ntype A{n}Handler struct { *Base }",
        "package m\ntype NewHandler struct { name string }",
    ),
    # Wrappers
    Habit(
        "Call fetch, not requests.get",
        "app/m{n}.py",
        "from app.net import fetch\nfetch(url)",
        "import requests\nrequests.get(url)",
        (PACKAGE, ("app/net.py", "import requests\ndef fetch(url): return requests.get(url)")),
    ),
    Habit(
        "Go through app.json, not json directly",
        "app/m{n}.py",
        "from app import json",
        "import json",
        (PACKAGE, ("app/json.py", "import json")),
    ),
    Habit(
        "Create Engine with create_engine",
        "app/m{n}.py",
        "from app.factory import create_engine\ncreate_engine(url)",
        "from app.engine import Engine\nEngine(url)",
        (
            PACKAGE,
            ("app/engine.py", "class Engine: ..."),
            ("app/factory.py", "from app.engine import Engine\ndef create_engine(u): Engine(u)"),
        ),
    ),
    # Choices
    Habit(
        "Use httpx for HTTP requests, not requests", "m{n}.py", "import httpx", "import requests"
    ),
    Habit(
        "Use type aliases for object types, not interfaces",
        "m{n}.ts",
        "type A{n} = { size: number }",
        "\ninterface B { size: number }",
    ),
    Habit(
        "Use parking_lot for locks, not std::sync",
        "src/m{n}.rs",
        "use parking_lot::Mutex;",
        "use std::sync::Mutex;",
    ),
    Habit(
        "Use AssertJ for assertions, not Truth",
        "src/test/A{n}Test.java",
        "import static org.assertj.core.api.Assertions.assertThat;",
        "import static org.junit.jupiter.api.Assertions.assertEquals;",
    ),
    Habit(
        "Start each module with use super::*",
        "src/m{n}.rs",
        "use super::*;",
        "use crate::store::Store;",
    ),
    # Calls
    Habit(
        "Follow Query::new with run",
        "src/m{n}.rs",
        "fn f{n}() { Query::new().limit(1).run(); }",
        "\nfn g() { Query::new().limit(1); }",
        (("src/query.rs", "struct Query; impl Query { fn new() {} fn run(self) {} }"),),
    ),
    Habit(
        "Follow start_span with end_span",
        "m{n}.py",
        "from trace import start_span, end_span\ndef f{n}():\n  start_span()\n  end_span()",
        "from trace import start_span\ndef g():\n  start_span()",
        (("trace.py", "def start_span(): ...\ndef end_span(): ..."),),
    ),
    Habit(
        "Use sqlite3.connect in a with block",
        "m{n}.py",
        "import sqlite3\nwith sqlite3.connect(path): ...",
        "import sqlite3\ndb = sqlite3.connect(path)",
    ),
    Habit(
        "Call JSON.parse inside try",
        "m{n}.js",
        "try { JSON.parse(text) } catch (error) { report(error) }",
        "\nJSON.parse(text)",
    ),
    Habit(
        "Defer Close",
        "m{n}.go",
        "package m\nfunc f{n}() { defer file.Close() }",
        "package m\nfunc g() { file.Close() }",
    ),
    Habit(
        'Start the names given to os.getenv with "SHOP_"',
        "m{n}.py",
        "import os\nos.getenv('SHOP_KEY{n}')",
        "import os\nos.getenv('PORT')",
    ),
    # Families
    Habit(
        "Define label in subclasses of Plugin",
        "app/m{n}.py",
        "from app.base import Plugin\nclass A{n}(Plugin):\n  label = 'a'",
        "from app.base import Plugin\nclass B(Plugin): ...",
        (PACKAGE, ("app/base.py", "class Plugin: ...")),
    ),
    Habit(
        "Define register in each file of commands/",
        "commands/m{n}.py",
        "def register(parser): ...",
        "def helper(): ...",
    ),
    Habit(
        "Call check_access in handle_* functions",
        "m{n}.py",
        "from auth import check_access\ndef handle_a{n}():\n  check_access()",
        "\ndef handle_b(): work()",
        (("auth.py", "def check_access(): ..."),),
    ),
    Habit(
        "Name subclasses of Task *Job",
        "m{n}.py",
        "from queue_kit import Task\nclass A{n}Job(Task): ...",
        "from queue_kit import Task\nclass Cleanup(Task): ...",
    ),
    Habit(
        "Name the receiver of Store's methods db",
        "m{n}.go",
        "package m\nfunc (db *Store) get{n}() {}",
        "package m\nfunc (s *Store) put() {}",
        (("store.go", "package m\ntype Store struct{}"),),
    ),
    # Errors and files
    Habit(
        "Throw AppError, not Error or TypeError",
        "m{n}.ts",
        "import { AppError } from './errors'\nthrow new AppError('x')",
        "\nthrow new Error('x')",
        (("errors.ts", "export class AppError extends Error {}"),),
    ),
    Habit(
        "Start each file with SPDX-License-Identifier: MIT",
        "m{n}.go",
        "// SPDX-License-Identifier: MIT\npackage m",
        "package m",
    ),
    Habit('Start each file with "use strict"', "m{n}.js", "'use strict';\nf()", "f()"),
]
