"""The shared program in JavaScript and TypeScript, and what is particular to them."""

from tests.source.samples import Sample

PROGRAM = """\
import * as web from "net/client"; // @import
// web.get("comment")
const note = 'é web.get("string")';
/** Documented. */
export class Store extends web.Base { // @class
  size = 1;
  load(key) { // @function
    for (const item of key) {
      web.get("a"); // @call
    }
    new web.Request({ timeout: 5 }); // @options
    try { run(); }
    catch (error) { // @handler
      throw new Error("missing", { cause: error }); // @chained
      throw new Error("missing"); // @unchained
    }
    try { run(); } catch {} // @empty
  }
}
"""

SAMPLES = [
    Sample("store.js", "net/client", PROGRAM),
    Sample("store.ts", "net/client", PROGRAM),
    Sample("store.tsx", "net/client", PROGRAM),
]

DETAILS = [
    ("s/a.js", "const {a: b} = require('./c.js'); b()", "call", {"name": "s/c.a"}),
    ("a.js", "import fs from 'node:fs'; fs?.rm()", "call", {"name": "fs.rm"}),
    ("a.js", "const m = await import('m')", "import", {"dynamic": True, "alias": "m"}),
    ("a.js", "export * from './b'", "import", {"form": "reexport"}),
    ("a.js", "const f = async (a = 1) => {}", "function", {"name": "f", "optional": "a"}),
    ("a.jsx", "<Img alt='x' />", "call", {"values": "alt=x", "element": True}),
    ("a.ts", "import type { A } from 'a'", "import", {"type_only": True}),
    ("a.ts", "@D() export class A implements B<C> {}", "class", {"decorators": "D"}),
    ("a.ts", "class A { @Get() // x\n m() {} }", "function", {"decorators": "Get"}),
    ("a.ts", "interface A<out T, in U> {}\nf(<T>x)", "call", {"name": "f"}),
]
