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
        "Pass actor to log.audit",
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
        "Derive *Store classes from Cache",
        "src/m{n}.ts",
        "import { Cache } from './cache'\nexport class A{n}Store extends Cache<T> {}",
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
        "Import x.io/lib/pflag as flag",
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
]
