"""The shared program in Dart, and what is particular to it."""

from tests.source.samples import Sample

PROGRAM = """\
import 'package:net/client.dart' as web; // @import
// web.get("comment")
const note = 'é web.get("string")';
/// Documented.
class Store extends web.Base { // @class
  int size = 1;
  void load(List<String> key) { // @function
    for (final item in key) {
      web.get("a"); // @call
    }
    web.Request(timeout: 5); // @options
    try { run(); }
    on Missing {} // @empty
    catch (error) { // @handler
      throw Failure('missing', cause: error); // @chained
      throw Failure('missing'); // @unchained
    }
  }
}
"""

SAMPLES = [Sample("store.dart", "package:net/client.dart", PROGRAM)]

DETAILS = [
    ("lib/ui/a.dart", code, kind, expected)
    for code, kind, expected in [
        ("import '../db.dart';", "import", {"module": "lib/db", "form": "wildcard"}),
        ("import 'b.dart' if (c) 'd.dart';", "import", {"module": "lib/ui/b", "relative": True}),
        ("import 'dart:io' show exit;\nvar a = exit(1);", "call", {"name": "dart:io.exit"}),
        ("export 'b.dart';", "import", {"form": "reexport"}),
        ("part 'a.g.dart';", "import", {"form": "effect", "relative": False}),
        ("var x = a?.b!.c[0].d<int>(r'e');", "call", {"name": "a.b.c[].d", "text": "e"}),
        ("var x = A()..b(1)..c.d();", "call", {"name": "A().c.d"}),
        ("var x = const a.B.c(d: 1);", "call", {"name": "a.B.c", "constructs": True}),
        ("var x = new A().b();", "call", {"name": "A().b"}),
        ("var x = '${g(1)}';", "call", {"name": "g"}),
        ("class A { f() => super.g(); }", "call", {"name": "super.g", "function": "f"}),
        ("f() async { await a.g(); }", "call", {"awaited": True, "inside": "async"}),
        ("@a.B() class C extends D<E> with F {}", "class", {"decorators": "a.B", "bases": "F"}),
        ("extension _A on String {}", "class", {"bases": "String", "exported": False}),
        ("class A {\n  @B()\n  external int c;\n}", "class", {"members": "c"}),
        ("enum E { a, b }", "class", {"members": "b"}),
        ("class A { @override\nint get b => 1; }", "function", {"decorators": "override"}),
        ("class A { A.b({required this.c, d}); }", "function", {"name": "A.b", "optional": "d"}),
        ("Future<A?> f() async {}", "function", {"returns": "Future<A?>", "async": True}),
        ("f() { try {} on a.B catch (e) { rethrow; } }", "handler", {"catches": "a.B"}),
        ("f() { try {} catch (e) { throw e; } }", "raise", {"handling": False}),
        ("f() { try {} on A { throw const B(); } }", "raise", {"name": "B", "handling": True}),
        ("library;\nf() { switch (a) { case b.C(): g(); } }", "call", {"name": "g"}),
        ("var x = switch (a) { B() => g(c: .red), _ => [?d, 1_000] };", "call", {"name": "g"}),
    ]
]
