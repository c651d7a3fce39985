"""One program, written in each language. A new language adds its version here.

A line's trailing `@name` lets the contract refer to it. Each program must:

- import `net/client` under the alias `web` (`@import`);
- name `web.get` only in a comment and a string otherwise than at `@call` and `@options`;
- define a documented class `Store` on the base `web.Base`, with a member `size` (`@class`);
- define its method `load(key)` (`@function`), which calls `web.get("a")` in a loop (`@call`);
- build `web.Request` with the option `timeout` set to 5 (`@options`);
- handle an error (`@handler`), raising one that keeps it (`@chained`) and one that does not
  (`@unchained`), and have an empty handler (`@empty`).
"""

from typing import NamedTuple


class Sample(NamedTuple):
    path: str
    module: str
    code: str

    def line(self, mark):
        lines = self.code.splitlines()
        return next(n for n, line in enumerate(lines, 1) if line.endswith(f"@{mark}"))


PYTHON = '''\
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

SCRIPT = """\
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

GO = """\
package store
import web "net/client" // @import
// web.get("comment")
var note = `é web.get("string")`
// Documented.
type Store struct { // @class
	web.Base
	size int
}
func (s *Store) load(key string) error { // @function
	for range key {
		web.get("a") // @call
	}
	use(&web.Request{timeout: 5}) // @options
	if err := run(); err != nil { // @handler
		return fmt.Errorf("missing: %w", err) // @chained
		return fmt.Errorf("missing: %v", err) // @unchained
	}
	if err != nil {} // @empty
}
"""

SAMPLES = [
    Sample("store.py", "net.client", PYTHON),
    Sample("store.js", "net/client", SCRIPT),
    Sample("store.ts", "net/client", SCRIPT),
    Sample("store.tsx", "net/client", SCRIPT),
    Sample("store.go", "net/client", GO),
]
