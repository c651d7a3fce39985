"""The shared program in Python, and what is particular to it."""

from tests.source.samples import Sample

PROGRAM = '''\
import net.client as web  # @import
# web.get("comment")
NOTE = 'é web.get("string")'
class Store(web.Base):  # @class
    """Documented."""
    size = 1
    def load(self, key):  # @function
        for item in key:
            web.get("a")  # @call
        web.Request(timeout=5)  # @options
        try:
            run()
        except KeyError as error:  # @handler
            raise Missing(key) from error  # @chained
            raise Missing(key)  # @unchained
        except OSError:  # @empty
            pass
'''

SAMPLES = [Sample("store.py", "net.client", PROGRAM)]

DETAILS = [
    ("a.py", "from x.y import z as w\nw()", "call", {"name": "x.y.z"}),
    ("p/q/a.py", "from ..b import c", "import", {"target": "p.b.c", "relative": True}),
    ("a.py", "from x import *", "import", {"form": "wildcard"}),
    ("a.py", "if t.TYPE_CHECKING:\n import x", "import", {"inside": "type_checking"}),
    ("a.py", "a.b().c[0].d()", "call", {"name": "a.b().c[].d"}),
    ("a.py", "f(*g.h())", "call", {"name": "g.h"}),
    ("a.py", 'f"{g(1)}"', "call", {"name": "g"}),
    ("a.py", "async def f():\n await g()", "call", {"awaited": True, "inside": "async"}),
    ("a.py", "@a.b(1)\nclass C(D[T], m=M): ...", "class", {"decorators": "a.b", "bases": "D"}),
    ("a.py", "def f(a, *, b: int = 1): ...", "function", {"optional": "b"}),
    ("a.py", "try: f()\nexcept (A, B) as e: raise e", "handler", {"catches": "B"}),
    ("a.py", "try: f()\nexcept A as e: raise e", "raise", {"handling": False}),
    ("a.py", "try: f()\nexcept A: raise", "raise", {"handling": False}),
    ("a.py", "try: f()\nexcept A:\n def g(): raise B", "raise", {"handling": False}),
    ("a.py", "x: int = 1", "file", {"annotated": True}),
]
