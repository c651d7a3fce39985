"""The shared program in Rust, and what is particular to it."""

from tests.source.samples import Sample

PROGRAM = """\
use net::client::{self as web}; // @import
// web::get("comment")
const NOTE: &str = r#"é web::get("string")"#;
/// Documented.
pub struct Store { size: u8 } // @class
impl web::Base for Store {
    fn load(&self, key: &[u8]) -> Result<()> { // @function
        for item in key {
            web::get("a"); // @call
        }
        web::Request { timeout: 5 }; // @options
        if let Err(error) = run() { // @handler
            return Err(Missing::Because(error)); // @chained
            return Err(Missing::Key); // @unchained
        }
        match run() {
            Err(_) => {} // @empty
        }
    }
}
"""

SAMPLES = [
    Sample(
        "store.rs",
        "net::client",
        PROGRAM,
        spells={
            "class": {"bases": "{module}::Base"},
            "public": {"bases": "web::Base"},
            "call": {"name": "{module}::get"},
            "place": {"name": "web::get"},
            "options": {"name": "web::Request"},
        },
    )
]

DETAILS = [
    ("a.rs", "f!(x, a.b().c(1));", "call", {"name": "a.b().c"}),
    ("a.rs", "use a::{b::{c as d}, e};", "import", {"module": "a::b", "name": "c", "alias": "d"}),
    ("a.rs", "use crate::a::*;", "import", {"specifier": "crate::a", "form": "wildcard"}),
    ("a.rs", "use super::a;", "import", {"target": "super::a", "relative": True}),
    ("a.rs", "mod t { use super::a; }", "import", {"specifier": "super", "target": "self::a"}),
    ("a.rs", "mod a;", "import", {"module": "self::a", "form": "effect"}),
    ("a.rs", "pub use a::B;", "import", {"form": "reexport"}),
    ("a.rs", "use a::B as _;", "import", {"form": "effect"}),
    ("a.rs", "extern crate a as b;", "import", {"module": "a", "alias": "b"}),
    ("a.rs", "use std::fs;\nfs::read(p);", "call", {"name": "std::fs::read", "method": "read"}),
    ("a.rs", "A::<u8>::b()?.c::<T>().await;", "call", {"name": "A::b().c", "awaited": True}),
    ("a.rs", 'use log::warn;\nwarn!("a", k = 1);', "call", {"name": "log::warn!", "values": "k=1"}),
    (
        "a.rs",
        'println!("a {}", b + 1);',
        "call",
        {"method": "println!", "text": "a {}", "arguments": 2},
    ),
    ("a.rs", "assert!(!a::b::<C, D>(1)?.e(2, 3));", "call", {"name": "a::b().e", "arguments": 2}),
    ("a.rs", "f!(x,\nvec![g()]);", "call", {"name": "g", "line": 2}),
    ("a.rs", "A { b, ..c };", "call", {"keywords": "b", "constructs": True}),
    ("a.rs", "async fn f() { g() }", "call", {"inside": "async", "function": "f"}),
    (
        "a.rs",
        "/// A.\n#[derive(B, c::D)]\nenum A { X }",
        "class",
        {"bases": "c::D", "documented": True},
    ),
    (
        "a.rs",
        "impl<T> A<T> { fn f() {} }\npub(crate) struct A;",
        "class",
        {"members": "f", "exported": False},
    ),
    ("a.rs", "trait A: B<C> + 'static {}", "class", {"bases": ("B",)}),
    (
        "a.rs",
        "#[tokio::test]\nasync fn f() -> R {}",
        "function",
        {"decorators": "tokio::test", "returns": "R"},
    ),
    (
        "a.rs",
        "pub trait A { fn f(&self, mut b: u8); }",
        "function",
        {"parameters": ("self", "b"), "exported": True},
    ),
    ("a.rs", "match a { Err(E::B(_)) => () }", "handler", {"catches": "E::B", "empty": True}),
    ("a.rs", "match a { Err(e) => Err(e.into()) }", "raise", {"name": "e", "handling": False}),
    ("a.rs", "if let Err(e) = a {} else { Err(B) }", "raise", {"handling": False}),
    ("a.rs", "a.map_err(|_| E::B);", "raise", {"name": "E::B", "handling": True, "chained": False}),
    ("a.rs", "a.map_err(|e| { E::B { e } });", "raise", {"name": "E::B", "chained": True}),
    ("a.rs", 'panic!("a");', "raise", {"name": "panic!"}),
    # Valid code that the grammar cannot read as it stands.
    ("a.rs", 'unsafe extern "C" { pub safe fn f(); }', "function", {"name": "f"}),
    ("a.rs", "try!(g());", "call", {"name": "try!"}),
    ("a.rs", "let A { #[cfg(b)] c, .. } = g();", "call", {"name": "g"}),
]
