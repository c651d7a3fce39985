"""A small project for each ecosystem, and what its imports resolve to.

`imports` gives, for a file, the `to` of each dependency in source order, with `?` for one that is
hidden. `cycles` gives each file's `through`. Files that are not named have none.
"""

from typing import NamedTuple


class Project(NamedTuple):
    files: dict[str, str]
    imports: dict[str, list[str]]
    cycles: dict[str, list[str]]


PYTHON = Project(
    {
        "pyproject.toml": '[tool.pytest.ini_options]\npythonpath = "tools"\n',
        "src/app/__init__.py": "from app.db import connect\n",
        "src/app/db.py": """
            import json
            import requests
            from . import models
            from ._fast import f
        """,
        "src/app/models.py": """
            from typing import TYPE_CHECKING
            from app.db import connect, close
            if TYPE_CHECKING:
                from app.web.views import View
            def late():
                import app.web.views
        """,
        "src/app/_fast.pyi": "from app.db import connect\n",
        "src/app/json.py": "",
        "src/app/web/views.py": """
            from ..models import User
            from app import VERSION
            import app.gone
        """,
        "libs/one/pyproject.toml": "[broken",
        "libs/one/acme/billing.py": "from acme import mail\nfrom acme.cloud import bucket\n",
        "libs/two/setup.py": "",
        "libs/two/src/acme/mail.py": "",
        "tools/helper.py": "",
        "tests/fixtures/requests/__init__.py": "",
        "tests/support.py": "",
        "tests/test_db.py": "import app.db\nimport support\nimport helper\n",
    },
    {
        "src/app/__init__.py": ["src/app/db.py"],
        "src/app/db.py": ["src/app/models.py", "src/app/_fast.pyi"],
        "src/app/models.py": ["src/app/db.py", "src/app/web/views.py", "src/app/web/views.py"],
        "src/app/_fast.pyi": ["src/app/db.py"],
        "src/app/web/views.py": ["src/app/models.py", "src/app/__init__.py", "?"],
        "libs/one/acme/billing.py": ["libs/two/src/acme/mail.py"],
        "tests/test_db.py": ["src/app/db.py", "tests/support.py", "tools/helper.py"],
    },
    {
        "src/app/db.py": ["src/app/db.py", "src/app/models.py"],
        "src/app/models.py": ["src/app/models.py", "src/app/db.py"],
    },
)

JAVASCRIPT = Project(
    {
        "package.json": '{"name": "shop", "imports": {"#lib/*": {"node": "./lib/*.js"}}}',
        "jsconfig.json": '{"compilerOptions": {"baseUrl": "lib"}}',
        "index.js": """
            const a = require("./lib/a");
            import b from "#lib/b";
            import c from "c";
            import fs from "node:fs";
            import "./style.css?inline";
            import gone from "./gone";
            import outside from "../outside";
        """,
        "style.css": "",
        "lib/a.js": "require('..');\n",
        "lib/b.js": "import('../index.js');\n",
        "lib/c/index.jsx": "function f() { return require('../../index'); }\n",
    },
    {
        "index.js": ["lib/a.js", "lib/b.js", "lib/c/index.jsx", "style.css", "?"],
        "lib/a.js": ["index.js"],
        "lib/b.js": ["index.js"],
        "lib/c/index.jsx": ["index.js"],
    },
    {"index.js": ["index.js", "lib/a.js"], "lib/a.js": ["lib/a.js", "index.js"]},
)

TYPESCRIPT = Project(
    {
        "package.json": '{"workspaces": ["packages/*"]}',
        "config/base.json": """\ufeff{
            // Shared by all.
            "extends": "../packages/app/tsconfig.json",
            "compilerOptions": {"paths": {"@db/*": ["../none/*", "../packages/app/db/*"],},},
        }""",
        "packages/app/tsconfig.json": '{"extends": ["../../config/base"]}',
        "packages/app/package.json": '{"dependencies": {"@shop/ui": "^1.0.0", "react": "19"}}',
        "packages/app/main.ts": """
            import { user } from "./db/user.js";
            import { order } from "@db/order";
            import { Button } from "@shop/ui";
            import { dark } from "@shop/ui/themes/dark";
            import React from "react";
            import { gone } from "@db/gone";
            export interface Main {}
        """,
        "packages/app/db/user.ts": """
            import type { start } from "../main";
            import { Main } from "../main";
        """,
        "packages/app/db/order.ts": 'import { type Main, start } from "../main";\n',
        "packages/ui/package.json": """{
            "name": "@shop/ui",
            "exports": {".": {"import": "./dist/index.js"}, "./themes/*": "./src/looks/*.ts"}
        }""",
        "packages/ui/src/index.tsx": "",
        "packages/ui/src/looks/dark.ts": "",
        "tests/fixtures/react/package.json": '{"name": "react"}',
    },
    {
        "packages/app/main.ts": [
            "packages/app/db/user.ts",
            "packages/app/db/order.ts",
            "packages/ui/src/index.tsx",
            "packages/ui/src/looks/dark.ts",
            "?",
        ],
        "packages/app/db/user.ts": ["packages/app/main.ts", "packages/app/main.ts"],
        "packages/app/db/order.ts": ["packages/app/main.ts"],
    },
    {
        "packages/app/main.ts": ["packages/app/main.ts", "packages/app/db/order.ts"],
        "packages/app/db/order.ts": ["packages/app/db/order.ts", "packages/app/main.ts"],
    },
)

GO = Project(
    {
        "go.mod": "module example.org/shop\r\n\r\nrequire example.org/shop/sdk v1.0.0\r\n",
        "shop.go": """
            package shop
            import (
                "fmt"
                "example.org/shop/db"
                "example.org/shop/sdk/client"
                "example.org/tools/lint"
                "example.org/shop/gone"
            )
        """,
        "db/db.go": 'package db\nimport "example.org/shop"\n',
        "db/db_test.go": 'package db_test\nimport "example.org/shop"\n',
        "tools/go.mod": "module example.org/tools\n",
        "tools/lint/lint.go": "package lint\n",
    },
    {"shop.go": ["db", "tools/lint", "?"], "db/db.go": ["."], "db/db_test.go": ["."]},
    {"shop.go": [".", "db"], "db/db.go": ["db", "."]},
)

RUST = Project(
    {
        "Cargo.toml": '[workspace.dependencies]\nbase = { package = "shop-core", path = "core" }\n',
        "app/Cargo.toml": """
            [package]
            name = "shop-app"
            edition = "2021"
            [dependencies]
            base.workspace = true
            log = "0.4"
        """,
        "app/src/lib.rs": 'mod db;\nmod web;\n#[path = "os/unix.rs"]\nmod system;\nmod gone;\n',
        "app/src/main.rs": "mod cli;\nuse shop_app::web::serve;\nuse cli::run;\n",
        "app/src/cli.rs": "use crate::VERSION;\n",
        "app/src/os/unix.rs": "use super::Config;\n",
        "app/src/db/mod.rs": "mod user;\nuse crate::web::{serve, routes::Route};\nuse log::info;\n",
        "app/src/db/user.rs": "use super::Pool;\nuse base::money::Euro;\nmod t { use super::*; }\n",
        "app/src/web.rs": "mod routes;\nuse std::fmt;\n",
        "app/src/web/routes.rs": "use super::super::db::Pool;\n",
        "core/Cargo.toml": '[package]\nname = "shop-core"\n[lib]\npath = "core.rs"\n',
        "core/core.rs": "pub mod money;\n",
        "core/money.rs": "",
        "log/Cargo.toml": '[package]\nname = "log"\n',
        "log/src/lib.rs": "",
    },
    {
        "app/src/lib.rs": ["app/src/db/mod.rs", "app/src/web.rs", "app/src/os/unix.rs", "?"],
        "app/src/main.rs": ["app/src/cli.rs", "app/src/web.rs", "app/src/cli.rs"],
        "app/src/cli.rs": ["app/src/main.rs"],
        "app/src/os/unix.rs": ["app/src/lib.rs"],
        "app/src/db/mod.rs": ["app/src/db/user.rs", "app/src/web.rs", "app/src/web/routes.rs"],
        "app/src/db/user.rs": ["app/src/db/mod.rs", "core/money.rs"],
        "app/src/web.rs": ["app/src/web/routes.rs"],
        "app/src/web/routes.rs": ["app/src/db/mod.rs"],
        "core/core.rs": ["core/money.rs"],
    },
    {
        "app/src/main.rs": ["app/src/main.rs", "app/src/cli.rs"],
        "app/src/cli.rs": ["app/src/cli.rs", "app/src/main.rs"],
        "app/src/db/mod.rs": ["app/src/db/mod.rs", "app/src/web/routes.rs"],
        "app/src/web/routes.rs": ["app/src/web/routes.rs", "app/src/db/mod.rs"],
    },
)

JAVA = Project(
    {
        "main/shop/App.java": """
            package shop;
            import java.util.List;
            import shop.db.User.Role;
            import static shop.db.Order.create;
            import shop.web.*;
            import shop.text.WordsKt;
            import shop.R;
            import androidx.app.Fragment;
            import androidx.app.*;
            import shop.db.Gone;
            class App { Page page; }
        """,
        "main/shop/db/User.java": "package shop.db;\nclass User {}\n",
        "main/shop/db/Order.java": "/* package other; */\npackage shop.db;\nclass Order {}\n",
        "main/shop/web/Page.java": "package shop.web;\nimport shop.App;\nclass Page {}\n",
        "main/shop/web/Form.java": "package shop.web;\nimport shop.App;\nclass Form {}\n",
        "main/androidx/app/Hack.java": "package androidx.app;\nclass Hack {}\n",
        "main/words.kt": "package shop.text\nfun shout() {}\n",
        "test/shop/web/Page.java": "package shop.web;\nclass Page {}\n",
    },
    {
        "main/shop/App.java": [
            "main/shop/db/User.java",
            "main/shop/db/Order.java",
            "main/shop/web",
            "main/words.kt",
            "?",
        ],
        "main/shop/web/Page.java": ["main/shop/App.java"],
        "main/shop/web/Form.java": ["main/shop/App.java"],
    },
    {
        "main/shop/App.java": ["main/shop/App.java", "main/shop/web/Page.java"],
        "main/shop/web/Page.java": ["main/shop/web/Page.java", "main/shop/App.java"],
    },
)

KOTLIN = Project(
    {
        "app/Main.kt": """
            package org.shop
            import kotlin.math.max
            import org.shop.text.shout
            import org.shop.text.LIMIT
            import org.shop.text.Mode.Loud as Loud
            import org.shop.db.User
            fun start() {}
        """,
        "lib/Strings.kt": """
            package org.shop.text
            import org.shop.start
            fun <T : Comparable<T>> List<T>.shout(): String = "}"
        """,
        "lib/Limits.kt": "package org.shop.text\nconst val LIMIT = 1\nenum class Mode { Loud }\n",
        "lib/Decoy.kt": """
            package org.shop.text
            // fun shout()
            private const val LIMIT = 2
            class Decoy(val Mode: Int) {
                fun shout() {}
            }
        """,
        "java/User.java": "package org.shop.db;\nclass User {}\n",
    },
    {
        "app/Main.kt": ["lib/Strings.kt", "lib/Limits.kt", "lib/Limits.kt", "java/User.java"],
        "lib/Strings.kt": ["app/Main.kt"],
    },
    {
        "app/Main.kt": ["app/Main.kt", "lib/Strings.kt"],
        "lib/Strings.kt": ["lib/Strings.kt", "app/Main.kt"],
    },
)

CSHARP = Project(
    {
        "Web/Page.cs": """
            using System;
            using Shop.Data;
            using static Shop.Text.Words;
            using Row = Shop.Data.Order;
            using Shop.Data.Gone;
            namespace Shop.Web;
            class Page { User user; }
        """,
        "Data/User.cs": "using Shop.Web;\nnamespace Shop { namespace Data { class User {} } }\n",
        "Orders/Order.cs": "namespace Shop.Data;\nrecord Order(int Id);\n",
        "Stock/Item.cs": "namespace Shop.Data;\nclass Item {}\n",
        "Text/Words.cs": "namespace Shop.Text { static class Words {} }\n",
        "Polyfills/Index.cs": "namespace System { struct Index {} }\n",
    },
    {
        "Web/Page.cs": ["Data", "Orders", "Text/Words.cs", "Orders/Order.cs", "?"],
        "Data/User.cs": ["Web"],
    },
    {"Web/Page.cs": ["Web", "Data"], "Data/User.cs": ["Data", "Web"]},
)

SWIFT = Project(
    {
        "Package.swift": """
            let package = Package(name: "Shop", targets: [
                .target(name: "App", dependencies: [.target(name: "shop-data")]),
                // .target(name: "App", path: "Old"),
                .target(name: "shop-data", dependencies: [], path: "Storage"),
            ])
        """,
        "Sources/App/Views/Main.swift": "import SwiftUI\nimport shop_data\nimport Design\n",
        "Storage/User.swift": "import struct App.Route\nimport Alamofire\n",
        "Modules/Design/Color.swift": "",
        "Modules/SwiftUI/View.swift": "",
        "Tests/AppTests/MainTests.swift": "@testable import App\n",
    },
    {
        "Sources/App/Views/Main.swift": ["Storage", "Modules/Design"],
        "Storage/User.swift": ["Sources/App"],
        "Tests/AppTests/MainTests.swift": ["Sources/App"],
    },
    {
        "Sources/App/Views/Main.swift": ["Sources/App", "Storage"],
        "Storage/User.swift": ["Storage", "Sources/App"],
    },
)

OBJC = Project(
    {
        "App/Main.m": """
            #import <Foundation/Foundation.h>
            #include <time.h>
            #import "Main.h"
            #import <Kit/Order.h>
            #import "FromAPod.h"
            #import "../Gone.h"
            @import Kit;
        """,
        "App/Main.h": '#import "User.h"\n',
        "Kit/Models/User.h": '#import "../../App/Main.h"\n',
        "Kit/Models/Order.h": "@interface Order\n@end\n",
        "Kit/time.h": "int now(void);\n",
    },
    {
        "App/Main.m": ["App/Main.h", "Kit/Models/Order.h", "?", "Kit"],
        "App/Main.h": ["Kit/Models/User.h"],
        "Kit/Models/User.h": ["App/Main.h"],
    },
    {
        "App/Main.h": ["App/Main.h", "Kit/Models/User.h"],
        "Kit/Models/User.h": ["Kit/Models/User.h", "App/Main.h"],
    },
)

DART = Project(
    {
        "pubspec.yaml": "name: shop\n",
        "lib/main.dart": """
            import 'dart:io';
            import 'package:flutter/material.dart';
            import 'package:shop/db/user.dart';
            import 'package:design/design.dart';
            import 'gone.dart';
            part 'page.dart';
            part 'main.g.dart';
        """,
        "lib/page.dart": "part of 'main.dart';\n",
        "lib/db/user.dart": "export '../main.dart';\n",
        "design/pubspec.yaml": "name: 'design' # Ours.\n",
        "design/lib/design.dart": "",
    },
    {
        "lib/main.dart": [
            "lib/db/user.dart",
            "design/lib/design.dart",
            "?",
            "lib/page.dart",
            "lib/main.g.dart",
        ],
        "lib/db/user.dart": ["lib/main.dart"],
    },
    {
        "lib/main.dart": ["lib/main.dart", "lib/db/user.dart"],
        "lib/db/user.dart": ["lib/db/user.dart", "lib/main.dart"],
    },
)

PROJECTS = {
    "python": PYTHON,
    "javascript": JAVASCRIPT,
    "typescript": TYPESCRIPT,
    "go": GO,
    "rust": RUST,
    "java": JAVA,
    "kotlin": KOTLIN,
    "csharp": CSHARP,
    "swift": SWIFT,
    "objc": OBJC,
    "dart": DART,
}
