"""The shared program in C#, and what is particular to it."""

from tests.source.samples import Sample

PROGRAM = """\
using web = net.client; // @import
// web.get("comment")
/// <summary>Documented.</summary>
public class Store : web.Base { // @class
  string note = @"é web.get(""string"")";
  int size = 1;
  void load(string[] key) { // @function
    foreach (var item in key) {
      web.get("a"); // @call
    }
    new web.Request { timeout = 5 }; // @options
    try { run(); }
    catch (IOException error) { // @handler
      throw new Missing("missing", error); // @chained
      throw new Missing(error.Message); // @unchained
    }
    catch {} // @empty
  }
}
"""

SAMPLES = [Sample("Store.cs", "net.client", PROGRAM)]

DETAILS = [
    ("a.cs", "var a = async; F(async);", "call", {"name": "F"}),
    ("a.cs", "global using System.IO;", "import", {"module": "System.IO", "form": "wildcard"}),
    ("a.cs", "using static System.Math;", "import", {"module": "System", "name": "Math"}),
    ("a.cs", "a?.b.C<T>(1, k: 2)!.D();", "call", {"name": "a.b.C", "values": "k=2"}),
    ("a.cs", "a?.b?[0]?.C();", "call", {"name": "a.b[].C"}),
    ("a.cs", 'global::A.B(@"x");', "call", {"name": "A.B", "text": "x"}),
    ("a.cs", 'var s = $"{G(1)}";', "call", {"name": "G"}),
    ("a.cs", "List<int> a = new() { X = 1 };", "call", {"name": "List", "keywords": "X"}),
    ("a.cs", "await a.B().ConfigureAwait(false);", "call", {"name": "a.B", "awaited": True}),
    ("a.cs", "await a.B().C();", "call", {"name": "a.B", "awaited": False}),
    ("a.cs", "using (Open()) {}", "call", {"name": "Open", "inside": "with"}),
    ("a.cs", "{ using var a = Open(); B(); C(); }", "call", {"name": "C", "inside": "with"}),
    ("a.cs", "F(async () => G());", "call", {"name": "G", "inside": "async"}),
    ("a.cs", "class A { int P => G(); }", "call", {"function": "P", "class": "A"}),
    ("a.cs", "class A { A() : base(1) {} }", "call", {"name": "base", "arguments": 1}),
    (
        "a.cs",
        "[X, y.Z(1)]\nclass A(int p) : B<T>(p), I;",
        "class",
        {"bases": ("B", "I"), "line": 2},
    ),
    ("a.cs", "[X] record A(int B) { int c, d; }", "class", {"members": ("B", "c", "d")}),
    ("a.cs", "class A {\n#if X\nint b;\n#endif\n}", "class", {"members": ("b",)}),
    ("a.cs", "async Task F(int a = 1, params int[] r) {}", "function", {"parameters": ("a", "r")}),
    ("a.cs", "async Task F(int a = 1) {}", "function", {"optional": "a", "returns": "Task"}),
    ("a.cs", "interface I { [X] void F(); }", "function", {"exported": True, "decorators": "X"}),
    ("a.cs", "var a = b ?? throw new X();", "raise", {"name": "X", "handling": False}),
    ("a.cs", "try {} catch (A e) when (b) { throw; }", "raise", {"handling": False}),
    ("a.cs", 'try {} catch (A e) { throw new X($"{e}"); }', "raise", {"chained": False}),
]
