"""The shared program in Swift, and what is particular to it."""

from tests.source.samples import Sample

PROGRAM = """\
import web // @import
// web.get("comment")
let note = #"é web.get("string")"#
/// Documented.
public class Store: web.Base { // @class
    var size = 1
    func load(key: [String]) throws { // @function
        for item in key {
            web.get("a") // @call
        }
        web.Request(timeout: 5) // @options
        do { try run() }
        catch is Missing { } // @empty
        catch { // @handler
            if key.isEmpty { throw Failure.missing(cause: error) } // @chained
            throw Failure.missing(error.code) // @unchained
        }
    }
}
"""

# An import has no alias, and brings in all of a module's names.
SAMPLES = [
    Sample("Store.swift", "web", PROGRAM, spells={"import": {"alias": None, "form": "wildcard"}})
]

DETAILS = [
    ("a.swift", code, kind, expected)
    for code, kind, expected in [
        ("import struct Net.Url\nUrl()", "call", {"name": "Net.Url", "constructs": True}),
        ("@_exported import Net", "import", {"form": "reexport"}),
        ("a?.b!.c[0].d()", "call", {"name": "a.b.c[].d"}),
        ("let x = 1 + a.f(2)", "call", {"name": "a.f"}),
        ("let x = !f(2)", "call", {"name": "f"}),
        ("f(.init(a: 1))", "call", {"name": "?.init", "constructs": True}),
        ("Box<Int>(a: 1)", "call", {"name": "Box", "values": "a=1"}),
        ("f(1) { } done: { }", "call", {"arguments": 2, "keywords": "done"}),
        ("#expect(a)", "call", {"name": "#expect"}),
        ('print("\\(g(1))")', "call", {"name": "g"}),
        ("func f() async { try await a.g() }", "call", {"awaited": True, "inside": "async"}),
        ("func f() { defer { g() } }", "call", {"name": "g", "inside": "defer"}),
        ("struct A { var b: Int { g() } }", "call", {"function": "b", "class": "A"}),
        ("@MainActor\nextension A.B: P {}", "class", {"name": "A.B", "decorators": "MainActor"}),
        ("private enum E { case a, b }", "class", {"members": "b", "exported": False}),
        ("protocol P { func f() -> [Int] }", "function", {"class": "P", "returns": "[Int]"}),
        ("func f(to a: Int = 1, b: Int) {}", "function", {"optional": "a", "parameters": "b"}),
        ("do { } catch let e as Bad { throw e }", "handler", {"catches": "Bad"}),
        ("do { } catch let e as Bad { throw e }", "raise", {"handling": False}),
        ("do { } catch let e { throw A.b(.c(e)) }", "raise", {"name": "A.b", "chained": True}),
        ("class A {\n#if os(iOS)\nfunc f() { g(()) }\n#endif\n}", "call", {"name": "g"}),
        ("typealias V = (_: A) -> B\nfunc f(at: L = #_place) {}", "function", {"optional": "at"}),
        ("f(())\ng { (a: A, _: B?) -> C in h() }", "call", {"name": "h"}),
        ("func f(a: sending A) throws(E) { g(consume) }", "function", {"parameters": "a"}),
    ]
]
