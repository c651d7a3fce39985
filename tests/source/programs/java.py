"""The shared program in Java, and what is particular to it."""

from tests.source.samples import Sample

PROGRAM = """\
import net.client.web; // @import
// web.get("comment")
/** Documented. */
public class Store extends web.Base { // @class
  String note = "é web.get(\\"string\\")";
  int size = 1;
  void load(String[] key) { // @function
    for (String item : key) {
      web.get("a"); // @call
    }
    try { run(); }
    catch (IOException error) { // @handler
      throw new Missing("missing", error); // @chained
      throw new Missing(error.getMessage()); // @unchained
    }
    catch (Error error) {} // @empty
  }
}
"""

SAMPLES = [
    Sample(
        "Store.java",
        "net.client.web",
        PROGRAM,
        lacks={"options": "Java has neither named arguments nor initialisers."},
        spells={"import": {"module": "net.client", "name": "web", "alias": None, "form": "member"}},
    )
]


def method(body):
    return f"class A {{ void f() {{ {body} }} }}"


def handler(body):
    return method(f"try {{ g(); }} catch (B | c.D e) {{ {body} }}")


DETAILS = [
    ("A.java", "import a.b.*;", "import", {"module": "a.b", "form": "wildcard"}),
    ("A.java", "import static a.B.*;", "import", {"target": "a.B", "form": "wildcard"}),
    ("A.java", "import a.Map.Entry;", "import", {"module": "a", "name": "Map.Entry"}),
    ("A.java", "import static a.B.g;\n" + method("g();"), "call", {"name": "a.B.g"}),
    ("A.java", "package p.q;\n" + method("A.g();"), "call", {"name": "p.q.A.g"}),
    ("A.java", method("a.<T>b().c[0]\n.d();"), "call", {"name": "a.b().c[].d", "line": 2}),
    ("A.java", method("new a.B<>(1, 2);"), "call", {"name": "a.B", "constructs": True}),
    ("A.java", method("try (var r = open()) {}"), "call", {"name": "open", "inside": "with"}),
    ("A.java", "class A { A() { super(1); } }", "call", {"name": "super", "function": "A"}),
    ("A.java", "@a.B(1)\nclass A implements I<T>, J {}", "class", {"decorators": "a.B", "line": 2}),
    ("A.java", "interface A extends I<T>, J {}", "class", {"bases": "I", "exported": False}),
    ("A.java", "record A(int x) {}", "class", {"members": "x"}),
    ("A.java", "enum A { X; int y, z; }", "class", {"members": ("X", "y", "z")}),
    (
        "A.java",
        "interface A { int f(int... r); }",
        "function",
        {"parameters": "r", "exported": True},
    ),
    ("A.java", "/* Licence */ class A {}", "class", {"documented": False}),
    ("A.java", handler(""), "handler", {"catches": "c.D"}),
    ("A.java", handler("throw e;"), "raise", {"handling": False}),
    ("A.java", handler("throw e.getCause();"), "raise", {"handling": False}),
    ("A.java", handler("throw new X(e.getCause());"), "raise", {"chained": True}),
    ("A.java", handler("throw new X().initCause(e);"), "raise", {"chained": True}),
    ("A.java", handler('throw new X("e" + e);'), "raise", {"handling": True, "chained": False}),
    ("A.java", handler("g(() -> { throw new X(); });"), "raise", {"handling": False}),
    # Valid code that the grammar cannot read as it stands.
    ("A.java", "import module java.sql;", "import", {"specifier": "java"}),
    ("A.java", "class A { void f(B @C ... d) {} }", "function", {"parameters": "d"}),
    ("A.java", method("if (o instanceof a.P(int b)) g();"), "call", {"name": "g"}),
    (
        "A.java",
        method("switch (o) { case B _, C _ -> g(); case final D d -> {} }"),
        "call",
        {"name": "g"},
    ),
]
