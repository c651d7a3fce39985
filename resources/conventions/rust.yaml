# What a scan knows of Rust. docs/CONTRIBUTING.md gives the format.
choices:
  - topic: diagnostics
    calls:
      the log crate: ["log::debug!", "log::info!", "log::warn!", "log::error!", "log::trace!"]
      tracing: ["tracing::debug!", "tracing::info!", "tracing::warn!", "tracing::error!", "tracing::trace!"]
      eprintln!: ["eprintln!", "dbg!"]
    usual: [eprintln!]
    tests: skip
    why: What is logged can be filtered, and stays out of the program's own output.
  - topic: error handling
    imports: [anyhow, eyre, color_eyre, miette, failure]
    interest: 0.6
  - topic: error types
    imports: [thiserror, snafu, error_chain]
    interest: 0.6
  - topic: lazy statics
    imports: {LazyLock and OnceLock: ["std::sync::LazyLock", "std::sync::OnceLock"], once_cell: [once_cell], lazy_static: [lazy_static]}
  - topic: locks
    imports: {"std::sync": ["std::sync::Mutex", "std::sync::RwLock"], parking_lot: [parking_lot]}
    usual: ["std::sync"]
  - topic: hash maps
    imports: {"std::collections": ["std::collections::HashMap", "std::collections::HashSet"], rustc_hash: [rustc_hash], ahash: [ahash], hashbrown: [hashbrown], fnv: [fnv]}
    usual: ["std::collections"]
    interest: 0.85
  - topic: dates
    imports: [chrono, time, jiff]
  - topic: paths
    imports: {"std::path": ["std::path"], camino: [camino]}
    usual: ["std::path"]
  - topic: files
    imports: {"std::fs": ["std::fs"], fs_err: [fs_err]}
    usual: ["std::fs"]
  - topic: what cannot fail
    is_plain: true
    calls: {expect with a reason: ["*.expect"], unwrap: ["*.unwrap"]}
    usual: [unwrap]
    tests: skip
    why: The panic then says what was assumed.
    lint: {expect with a reason: [clippy unwrap_used]}
  - topic: owning a string literal
    syntax: '(call_expression function: (field_expression value: (string_literal) field: (field_identifier) @match) (#any-of? @match "to_string" "to_owned"))'
    forms:
      to_string: [to_string, 'let name = "a".to_string();']
      to_owned: [to_owned, 'let name = "a".to_owned();']
    interest: 0.35
    why: One way to do it keeps the code alike.
  - topic: what a constructor returns
    syntax: '(function_item name: (identifier) @_name return_type: (_) @match (#any-of? @_name "new" "default" "from"))'
    forms:
      Self: ['\bSelf\b', "fn new() -> Self { todo!() }"]
      the type's name: ['^([^S]|S[^e]|Se[^l]|Sel[^f]|Self\w)*(S|Se|Sel)?$', "fn new() -> Store { todo!() }"]
    common: [Self]
    interest: 0.6
    why: One form keeps the signatures alike.
    lint: {Self: [clippy use_self]}
  - topic: output
    calls: {writeln!: ["writeln!", "write!"], println!: ["println!", "print!"]}
    usual: [println!]
    tests: skip
    interest: 0.6
    why: "`println!` panics on a closed pipe, and what it prints cannot be redirected."
    lint: {writeln!: [clippy print_stdout]}
  - topic: values in format strings
    syntax: '(macro_invocation macro: (identifier) @_macro (token_tree . (string_literal) @match . (identifier)? .) (#eq? @_macro "format") (#match? @match "^[^{]*[{]\\w*[}][^{]*$"))'
    forms:
      "{name}": ['\{\w', 'format!("got {name}");']
      "{} and an argument": ['\{\}', 'format!("got {}", name);']
    interest: 0.4
    why: One way to do it keeps the code alike.
    lint: {"{name}": [clippy uninlined_format_args, clippy pedantic]}
  - topic: leaving with an error
    is_plain: true
    syntax: '[(macro_invocation macro: [(identifier) @_name (scoped_identifier name: (identifier) @_name)] (#eq? @_name "bail")) (return_expression (call_expression arguments: (arguments (macro_invocation macro: [(identifier) @_maker (scoped_identifier name: (identifier) @_maker)] (#any-of? @_maker "anyhow" "eyre")))))] @match'
    forms:
      bail!: ['^(\w+::)?bail', 'fn load() { bail!("gone"); }']
      return Err(anyhow!(…)): ['^return', 'fn load() { return Err(anyhow!("gone")); }']
    interest: 0.5
    why: One way to do it keeps the code alike.
  - topic: naming the macros of a log
    is_plain: true
    syntax: '(macro_invocation macro: [(identifier) @_name (scoped_identifier name: (identifier) @_name)] @match (#any-of? @_name "trace" "debug" "info" "warn"))'
    forms:
      log macros by their path: ['::', 'fn load() { log::debug!("loading"); }']
      imported log macros: ['^\w+$', 'fn load() { debug!("loading"); }']
    common: [imported log macros]
    interest: 0.55
    why: One way to do it keeps the code alike, and easy to search.
  - topic: an empty vector
    syntax: '[(macro_invocation macro: (identifier) @_name (token_tree "[" . "]") (#eq? @_name "vec")) (call_expression function: (scoped_identifier) @_callee (#eq? @_callee "Vec::new"))] @match'
    forms:
      vec![]: ['^vec', "let names = vec![];"]
      Vec::new(): ['^Vec', "let names = Vec::new();"]
    interest: 0.35
    why: One spelling keeps the code alike.
  - topic: what other modules of the crate use
    syntax: '(visibility_modifier [(crate) (super)]) @match'
    forms:
      pub(crate): [crate, "pub(crate) fn load() {}"]
      pub(super): [super, "pub(super) fn load() {}"]
    common: [pub(crate)]
    interest: 0.5
    why: An item then keeps its reach when it moves.
  - topic: what a module exports
    syntax: '(source_file (_ (visibility_modifier) @match))'
    forms:
      pub(crate): ['\(', "pub(crate) fn load() {}"]
      pub: ['^pub$', "pub fn load() {}"]
    usual: [pub]
    tests: skip
    interest: 0.75
    why: The crate's public interface then grows only on purpose, and unused items are reported.
    lint: {pub(crate): [clippy unreachable_pub]}
  - topic: the type of a collection
    syntax: '[(generic_function function: (field_expression field: (field_identifier) @_turbofish) (#eq? @_turbofish "collect")) (let_declaration type: (_) value: (call_expression function: (field_expression field: (field_identifier) @_plain)) (#eq? @_plain "collect"))] @match'
    forms:
      collect::<T>(): ['collect::<', "let names = all.collect::<Vec<_>>();"]
      an annotated let: ['^let\b', "let names: Vec<_> = all.collect();"]
    interest: 0.4
    why: One way to do it keeps the code alike.
  - topic: default values
    syntax: '(call_expression function: (scoped_identifier name: (identifier) @_name) (#eq? @_name "default")) @match'
    forms:
      Default::default(): ['^Default::', "let store = Default::default();"]
      Type::default(): ['^([^D]|D[^e]|De[^f]|Default\w)', "let store = Store::default();"]
    common: ["Type::default()"]
    interest: 0.45
    why: One spelling keeps the code alike.
    lint: {"Type::default()": [clippy default_trait_access, clippy pedantic]}
  - topic: a module of tests
    syntax: '(mod_item name: (identifier) @match body: (_) (#any-of? @match "test" "tests"))'
    forms:
      mod tests: [tests, "mod tests {}"]
      mod test: [test$, "mod test {}"]
    usual: [mod tests]
    interest: 0.5
    why: One name lets a filter select them all.
  - topic: silencing a lint
    is_plain: true
    syntax: '(attribute (identifier) @match (#any-of? @match "allow" "expect"))'
    forms:
      "#[expect]": [expect, "#[expect(dead_code)]\nfn load() {}"]
      "#[allow]": [allow, "#[allow(dead_code)]\nfn load() {}"]
    usual: ["#[allow]"]
    why: The compiler then says when it is no longer needed.
    lint: {"#[expect]": [clippy allow_attributes]}

practices:
  - key: imports:own
    noun: imports
    interest: 0.55
    is_preference: true
    title: "Import the crate's own items through crate::, not super::"
    when: Importing from another module of the crate
    do: Start the path with `crate::`.
    dont: Start it with `super::`.
    why: The import reads the same in every file, and outlives a move.
    check:
      each: import
      tests: skip
      where: {specifier: [crate, "crate::*", super, "super::*"], inside: {not: function}}
      require: {specifier: [crate, "crate::*"]}
      passes: use crate::store::Store;
      fails: use super::store::Store;
  - key: imports:parent
    noun: modules
    interest: 0.9
    title: Start each module with use super::*
    when: Adding a module
    do: Write `use super::*;`, and add what it needs to the imports of the crate's root.
    dont: Give the module a list of imports of its own.
    why: The crate keeps its imports in one place.
    check:
      each: import
      tests: skip
      paths: ["!lib.rs", "!main.rs", "!build.rs"]
      where: {form: [member, wildcard], inside: {not: function}, specifier: [crate, "crate::*", super, "std::*"]}
      require: {specifier: super, form: wildcard}
      passes: {src/store.rs: "use super::*;"}
      fails: {src/store.rs: "use crate::config::Config;"}
  - key: imports:wildcards
    noun: imports
    interest: 0.3
    title: Name what you import, with no glob
    when: Importing from another module
    do: List the names.
    dont: Import `*`.
    why: A reader can then tell where each name comes from.
    enforced_by: [clippy wildcard_imports, clippy pedantic]
    check:
      each: import
      tests: skip
      where: {form: [member, wildcard], inside: {not: function}, specifier: {not: "*prelude"}}
      require: {form: member}
      passes: use crate::store::Store;
      fails: use crate::store::*;
  - key: tests:names
    noun: tests
    interest: 0.5
    title: Name tests without a test_ prefix
    when: Writing a test
    do: Name it after what it shows.
    dont: Start its name with `test_`.
    why: "`#[test]` already says what it is."
    check:
      each: function
      where: {decorators: test}
      require: {name: {not: "test_*"}}
      passes: "#[test]\nfn empty_input() {}"
      fails: "#[test]\nfn test_empty_input() {}"
  - key: tests:names
    noun: tests
    interest: 0.5
    title: Start the names of tests with test_
    when: Writing a test
    do: Start its name with `test_`.
    dont: Leave the prefix out.
    why: The project's other tests are named so.
    check:
      each: function
      where: {decorators: test}
      require: {name: "test_*"}
      passes: "#[test]\nfn test_empty_input() {}"
      fails: "#[test]\nfn empty_input() {}"
  - key: classes:debug
    noun: public types
    interest: 0.55
    title: Implement Debug for public types
    when: Adding a public struct or enum
    do: Derive or implement `Debug`.
    dont: Leave it out.
    why: Whatever holds the type can then derive `Debug` too.
    enforced_by: [clippy missing_debug_implementations]
    check:
      each: class
      tests: skip
      where: {exported: true, decorators: {matches: .}}
      require: {bases: "*Debug"}
      passes: "#[derive(Clone, Debug)]\npub struct Store;"
      fails: "#[derive(Clone)]\npub struct Store;"
  - key: functions:documented
    noun: public functions
    interest: 0.55
    title: Give public functions a doc comment
    when: Writing a public function
    do: Say what it does in a `///` comment.
    dont: Leave it undocumented.
    why: The project's other public functions have one.
    enforced_by: [clippy missing_docs]
    check:
      each: function
      tests: skip
      where: {exported: true}
      require: {documented: true}
      passes: "/// Closes it.\npub fn close() {}"
      fails: pub fn close() {}

raw:
  - words: [exec, run, command, cmd]
    calls: ["std::process::Command::new"]
  - words: [env, var]
    calls: ["std::env::var", "std::env::var_os"]
  - words: [read, write, file, fs]
    calls: ["std::fs::read_to_string", "std::fs::write"]
  - words: [now, clock]
    calls: ["std::time::SystemTime::now", "chrono::Utc::now"]
  - words: [http, client]
    modules: [reqwest, ureq]
