"""The shared program in Kotlin, and what is particular to it."""

from tests.source.samples import Sample

PROGRAM = """\
import net.client as web // @import
// web.get("comment")
val note = "é web.get(string)"
/** Documented. */
class Store : web.Base() { // @class
  val size = 1
  fun load(key: List<String>) { // @function
    for (item in key) {
      web.get("a") // @call
    }
    web.Request(timeout = 5) // @options
    try { run() }
    catch (error: IOException) { // @handler
      throw Missing("missing", cause = error) // @chained
      throw Missing("missing: $error") // @unchained
    }
    catch (error: Error) {} // @empty
  }
}
"""

SAMPLES = [
    Sample(
        "Store.kt",
        "net.client",
        PROGRAM,
        spells={"import": {"module": "net", "name": "client", "form": "member"}},
    )
]

DETAILS = [
    ("a.kt", "import a.b.*", "import", {"module": "a.b", "form": "wildcard"}),
    ("a.kt", "import a.`in`.B.c", "import", {"module": "a.in", "name": "B.c"}),
    ("a.kt", "import a.B\n\n/** Doc. */\nclass C", "class", {"documented": True}),
    ("a.kt", "package p\nfun f() = f()", "call", {"name": "p.f"}),
    ("a.kts", "a?.b!!.c<T>(1) { }.d()", "call", {"name": "a.b.c", "arguments": 2}),
    ("a.kt", "val x = a + b<T>(1)", "call", {"name": "b"}),
    ("a.kt", 'val x = "${g(1)}"', "call", {"name": "g"}),
    ("a.kt", "val x = File(p).use { it.let { g() } }", "call", {"name": "g", "inside": "with"}),
    ("a.kt", "val x = File(p).use { }", "call", {"constructs": True, "inside": "with"}),
    ("a.kt", "fun f() = a.forEach { g() }", "call", {"name": "g", "inside": "loop"}),
    ("a.kt", "suspend fun f() = g()", "call", {"inside": "async", "function": "f"}),
    (
        "a.kt",
        "@a.B(1)\ninternal object C : D<T>",
        "class",
        {"decorators": "a.B", "exported": False},
    ),
    ("a.kt", "class A(val x: Int, y: Int) : B by y", "class", {"members": ("x",), "bases": "B"}),
    (
        "a.kt",
        "fun A.f(a: Int, b: Int = 1): R? = g()",
        "function",
        {"optional": ("b",), "returns": "R?"},
    ),
    ("a.kt", "@Test\nfun `it works`() {}", "function", {"name": "it works", "decorators": "Test"}),
    ("a.kt", "fun f() = try { g() } catch (e: A) { throw e }", "raise", {"handling": False}),
    # Valid code that the grammar cannot read as it stands.
    ("a.kt", "class A\n@Inject\nconstructor(val x: X = g()) : B", "call", {"name": "g", "line": 3}),
    (
        "a.kt",
        "class A\r\nprivate constructor(val x: X) : B",
        "class",
        {"members": "x", "bases": "B"},
    ),
    ("a.kt", "class A { fun f() = 1 }", "class", {"members": "f"}),
    ("a.kt", "fun f() { for (i in 0..<n) g(0b11) }", "call", {"name": "g", "inside": "loop"}),
    (
        "a.kt",
        "val x = when (a) {\n 1,\n -> b\n in 2..3 -> g()\n}",
        "call",
        {"name": "g", "line": 4},
    ),
    ("a.kt", "fun f() {\n val dynamic = 1\n open(dynamic)\n}", "call", {"name": "open"}),
    ("a.kt", "fun f() {\n val a = b\n in1.close()\n}", "call", {"name": "in1.close"}),
    ("a.kt", "val x = g()\n  as A?", "call", {"name": "g"}),
    ("a.kt", "fun <T> f(a: T)\n  where T : A?, T : B {\n g()\n}", "call", {"function": "f"}),
    ("a.kt", "class A {\n val b: B\n  field = g()\n}", "class", {"members": ("b",)}),
    ("a.kt", "fun f() {\n private = g(private)\n}", "call", {"name": "g"}),
    ("a.kt", "val x = when {\n a -> if (b) c()\n else -> g()\n}", "call", {"name": "g"}),
    ("a.kt", "@A(b = [])\nclass C", "class", {"decorators": "A"}),
    ("a.kt", "val x = when (a) {\n is B if c -> g()\n}", "call", {"name": "g"}),
    ("a.kt", 'val x = g($$"a")', "call", {"text": "a"}),
    ("a.kt", "context(log: Log)\nfun f() {}", "function", {"name": "f"}),
    ("a.kt", "val x = object : A by b {\n override fun f() = 1\n}", "function", {"name": "f"}),
]
