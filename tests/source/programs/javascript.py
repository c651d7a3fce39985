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

FLOW = """\
// @flow
import type {Props} from './props';
export opaque type Key = string;
type Options = {| +deep?: ?boolean, ...Props |};
interface Spec extends Module { +show: string => void }
declare var version: number;
class Store<+T = {...}> extends Base<T> implements Spec {
  +size: ?number = 1;
  load<K>(key?: K, done: (?Error) => void): Promise<{[string]: T, ...}> {
    const found: Array<T> = key ? get<T>((key: any), {deep: true}) : fallback();
    return found.map((item: T): string => item as string);
  }
}
export default component Row(title: string) renders Text { return <Text>It's {title}</Text>; }
"""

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
    ("a.ts", "import { type A } from 'a'", "import", {"type_only": True}),
    ("a.js", "import type from 'a'", "import", {"type_only": False}),
    ("a.d.ts", "import 'a';\nexport default function (): {\n b: C;\n};", "import", {"module": "a"}),
    ("a.js", "export { _null as null, f as function }; f()", "call", {"name": "f"}),
    ("a.ts", "g(await load<typeof import('a')>())", "call", {"name": "load"}),
    ("a.ts", "type G = {\n <K>(k: K): K // a\n /**/\n <\nJ>()\n}\nf()", "call", {"name": "f"}),
    ("a.ts", "type G =\n <K>(k: K) => K\nexport type * from 'a'\nf()", "call", {"name": "f"}),
    ("a.ts", "f(sql<{ n: number }>`SELECT 1`.all())", "call", {"name": "f"}),
    ("a.ts", "interface P {\n name: string\n in: 'query'\n}\nf()", "call", {"name": "f"}),
    ("a.jsx", "<div>a & b, R&D && c</div>", "call", {"name": "div"}),
    ("a.tsx", '<a href="?b=1&c=2">d & {e}</a>', "call", {"values": "href=?b=1&c=2"}),
    ("a.js", FLOW, "import", {"name": "Props", "type_only": True}),
    ("a.js", FLOW, "class", {"name": "Store", "bases": "Base", "members": "size"}),
    ("a.js", FLOW, "function", {"name": "load", "parameters": "key"}),
    ("a.js", FLOW, "function", {"name": "Row", "exported": True}),
    ("a.js", FLOW, "call", {"name": "get", "keywords": "deep", "function": "load"}),
    ("a.js", FLOW, "call", {"name": "fallback"}),
]
