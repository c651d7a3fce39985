"""Each sample marks its calls: `=> name` the definition, `=> external`, or `=> unresolved`."""

import re
from contextlib import closing
from textwrap import dedent

import pytest

from stillroom.core.errors import NotFoundError
from stillroom.panorama.charting import Codebase
from stillroom.source.tree import SourceTree

MARK = re.compile(r"(?:#|//) (\S+) => (\S+)$")

SAMPLES = {
    "python": {
        "shop/__init__.py": "from .store import Store, save\n",
        "shop/store.py": """
            import unittest
            def save(): ...
            def opened() -> "Store": ...
            class Base:
                def flush(self): ...
                def close(self): ...
            class Left(Base): ...
            class Right(Base):
                def close(self): ...
            class Store(Left, Right):
                def flush(self):
                    super().flush()  # flush => Base.flush
                    self.flush()  # flush => Store.flush
                    self.close()  # close => Right.close
            class Mixed(unittest.TestCase, Base):
                def run(self):
                    self.flush()  # flush => unresolved
        """,
        "shop/other.py": "def save(): ...\ndef dumps(): ...\ndef len_of(): ...\n",
        "app.py": """
            import json
            import shop.store
            from shop import Store, save as keep
            from shop.other import save
            def main(thing, known: Store):
                keep()  # save => shop/store.py#save
                save()  # save => shop/other.py#save
                shop.store.opened().flush()  # flush => Store.flush
                json.dumps(1)  # dumps => external
                thing.flush()  # flush => unresolved
                known.flush()  # flush => Store.flush
                len_of()  # len_of => unresolved
                made = Store()
                made.flush()  # flush => Store.flush
                made = thing
                made.flush()  # flush => unresolved
                part = Store().part
                part.flush()  # flush => unresolved
            def hidden(save):
                save()  # save => unresolved
            def assigned(table):
                save = table[0]
                save()  # save => unresolved
            def nested():
                def save(): ...
                save()  # save => nested.save
        """,
    },
    "typescript": {
        "src/index.ts": """
            export * from "./a";
            export * as tools from "./a";
            export { run as start } from "./b";
        """,
        "src/a.ts": """
            export * from "./index";
            export function run() {}
            export default class Engine { stop() {} }
        """,
        "src/b.ts": "export function run() {}\nexport function join() {}\n",
        "src/main.ts": """
            import Engine from "./a";
            import { run, start, tools } from "./index";
            import { join } from "node:path";
            const pattern = '**/*.ts';
            const table = { stop() {} };
            class Turbo extends Engine {
              go(other: Engine, loose: any) {
                this.stop(); // stop => Engine.stop
                other.stop(); // stop => Engine.stop
                loose.stop(); // stop => unresolved
                stop(); // stop => unresolved
                run(); // run => src/a.ts#run
                tools.run(); // run => src/a.ts#run
                start(); // run => src/b.ts#run
                join("a"); // join => external
                [].map((run) => run()); // run => unresolved
              }
            }
        """,
    },
    "javascript": {
        "lib/make.js": "function make() {}\nmodule.exports = make;\n",
        "index.js": "const build = require('./lib/make');\nbuild(); // make => make\n",
    },
    "go": {
        "go.mod": "module example.com/shop\n",
        "store/store.go": """
            package store
            type Store struct{}
            func New() (*Store, error) { return nil, nil }
            func Println() {}
        """,
        "store/methods.go": """
            package store
            func (s *Store) Flush() {}
            func (s *Store) Close(other Flusher) {
            \ts.Flush() // Flush => Store.Flush
            \tother.Flush() // Flush => unresolved
            \tNew() // New => New
            }
        """,
        "main.go": """
            package main
            import (
            \t"fmt"
            \t"example.com/shop/store"
            )
            func main() {
            \tkept, _ := store.New() // New => New
            \tkept.Flush() // Flush => Store.Flush
            \tfmt.Println() // Println => external
            }
        """,
    },
    "rust": {
        "Cargo.toml": '[package]\nname = "shop"\nedition = "2021"\n',
        "src/store.rs": """
            pub struct Store;
            impl Store {
                pub fn new() -> Self { Store }
                pub fn flush(&self) {
                    self.flush(); // flush => Store.flush
                }
            }
            pub fn store() {}
            pub fn read() {}
        """,
        "src/lib.rs": """
            mod store;
            mod user;
            pub use crate::store::{store, Store};
        """,
        "src/user.rs": """
            use crate::store::read;
            use crate::Store;
            fn run<T>(known: &Store, other: T) {
                Store::new().flush(); // flush => Store.flush
                known.flush(); // flush => Store.flush
                other.flush(); // flush => unresolved
                read(); // read => read
                std::fs::read("a"); // read => external
            }
        """,
    },
    "jvm": {
        "a/Base.java": "package a;\npublic class Base {\n  public void flush() {}\n}\n",
        "a/Tools.java": "package a;\npublic class Tools {\n  public static void copy() {}\n}\n",
        "b/Store.java": """
            package b;
            import a.*;
            import java.nio.file.Files;
            class Store extends Base {
              private Base field;
              void run(Base known) {
                flush(); // flush => Base.flush
                field.flush(); // flush => Base.flush
                known.flush(); // flush => Base.flush
                inherited.flush(); // flush => unresolved
                Tools.copy(); // copy => Tools.copy
                Files.copy(); // copy => external
                list.forEach(field -> field.flush()); // flush => unresolved
              }
            }
        """,
        "b/User.kt": """
            package b
            fun use() {
              val store = Store() // Store => Store
              store.flush() // flush => Base.flush
            }
        """,
    },
    "csharp": {
        "Core/Core.csproj": "<Project/>",
        "Old/Old.csproj": "<Project/>",
        "App/App.csproj": '<Project><ProjectReference Include="..\\Core\\Core.csproj"/></Project>',
        "Old/Store.cs": "namespace Shop;\npublic class Store { public static void Open() {} }\n",
        "Core/Store.cs": "namespace Shop;\npublic partial class Store { public void Flush() {} }\n",
        "Core/More.cs": """
            namespace Shop;
            public partial class Store {
              public static void Open() {
                Flush(); // Flush => Store.Flush
              }
            }
        """,
        "App/Usings.cs": "global using Shop;\n",
        "App/Main.cs": """
            namespace App;
            class Main {
              void Run() {
                Store.Open(); // Open => Core/More.cs#Store.Open
                Current.Flush(); // Flush => unresolved
              }
            }
        """,
    },
    "swift": {
        "Store.swift": "class Store {\n  func flush() {}\n}\n",
        "More.swift": """
            extension URL { func flush() {} }
            extension Store {
              func close(other: Any) {
                flush() // flush => Store.flush
                Store().flush() // flush => Store.flush
                other.flush() // flush => unresolved
              }
            }
        """,
    },
    "objc": {
        "Store.h": "@interface Store : NSObject\n- (void)flush;\n@end\n",
        "Store.m": """
            #import "Store.h"
            @implementation Store
            - (void)flush {}
            - (void)close:(id)other {
              [self flush]; // flush => Store.m#Store.flush
              [other flush]; // flush => unresolved
            }
            @end
        """,
    },
    "dart": {
        "pubspec.yaml": "name: shop\n",
        "lib/shop.dart": "export 'src/store.dart';\n",
        "lib/src/store.dart": "part 'save.dart';\nclass Store { Store.empty(); }\n",
        "lib/src/save.dart": "part of 'store.dart';\nvoid save() {}\n",
        "lib/src/unseen.dart": "void hidden() {}\n",
        "bin/main.dart": """
            import 'package:shop/shop.dart';
            void main() {
              save(); // save => save
              Store.empty(); // empty => Store.empty
              hidden(); // hidden => unresolved
            }
        """,
    },
}


@pytest.fixture
def codebase_of(repository, tmp_path):
    with closing(SourceTree(repository.root, tmp_path / "cache")) as tree:

        def build(files):
            for path, text in files.items():
                repository.write(path, text)
            return Codebase(tree)

        yield build


def verdict(callers, path, line, *, with_path):
    for site in callers.certain:
        if (site.path, site.line) == (path, line):
            return f"{site.target.path}#{site.target.name}" if with_path else site.target.name
    is_listed = any((site.path, site.line) == (path, line) for site in callers.unresolved)
    return "unresolved" if is_listed else "external"


@pytest.mark.parametrize("ending", ["\n", "\r\n"], ids=["lf", "crlf"])
@pytest.mark.parametrize("language", SAMPLES)
def test_calls_lead_where_the_code_says_and_nowhere_else(language, ending, codebase_of):
    files = {path: dedent(text) for path, text in SAMPLES[language].items()}
    codebase = codebase_of({path: text.replace("\n", ending) for path, text in files.items()})
    expected, found = {}, {}
    for path, text in files.items():
        for line, code in enumerate(text.splitlines(), 1):
            if mark := MARK.search(code):
                callers = codebase.callers(mark[1])
                expected[path, line] = mark[2]
                found[path, line] = verdict(callers, path, line, with_path="#" in mark[2])
    assert expected
    assert found == expected


def test_every_call_is_counted_once(codebase_of):
    code = "import os\ndef f(x):\n    f(1)\n    os.getcwd()\n    len(x)\n    x.go()\n"
    calls = codebase_of({"a.py": code}).chart().map.calls
    assert (calls.resolved, calls.external, calls.unresolved) == (1, 2, 1)


@pytest.mark.parametrize(
    "symbol", ["Store.flush", "store.Store.flush", "Store::flush", "shop/store.py#Store.flush()"]
)
def test_a_symbol_is_narrowed_by_its_class_or_file(symbol, codebase_of):
    codebase = codebase_of({path: dedent(text) for path, text in SAMPLES["python"].items()})
    assert [each.name for each in codebase.callers(symbol).definitions] == ["Store.flush"]


def test_an_unknown_symbol_is_refused_with_a_near_one(codebase_of):
    with pytest.raises(NotFoundError, match="Did you mean flush"):
        codebase_of({"a.py": "def flush(): ...\n"}).callers("flsh")


def test_endless_chains_of_imports_and_bases_end_unresolved(codebase_of):
    files = {f"m{n}.py": f"from m{n + 1} import far\n" for n in range(300)}
    files["m300.py"] = "def far(): ...\n"
    files["a.py"] = "from b import B\nclass A(B):\n    def f(self):\n        self.far()\n"
    files["b.py"] = "from a import A\nfrom m0 import far\nclass B(A): ...\nfar()\n"
    callers = codebase_of(files).callers("far")
    assert [site.path for site in callers.unresolved] == ["a.py", "b.py"]
