"""The shared program in Go, and what is particular to it."""

from tests.source.samples import Sample

PROGRAM = """\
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

SAMPLES = [Sample("store.go", "net/client", PROGRAM)]

SHORT_NAME = 'func a() error { if e := b(); e != nil { return fmt.Errorf("x %v", e) } }'

DETAILS = [
    ("a.go", 'import "x.io/go-y/v2"\nfunc f() { y.G() }', "call", {"name": "x.io/go-y/v2.G"}),
    ("a.go", "func f() { defer func() { g() }() }", "call", {"name": "g", "inside": "defer"}),
    ("a.go", 'var e = fmt.Errorf("no %s", name)', "raise", {"handling": False}),
    ("a.go", 'var x = fmt.Errorf("no %v", e)', "raise", {"handling": False}),
    ("a.go", SHORT_NAME, "raise", {"handling": True, "chained": False}),
    ("a.go", SHORT_NAME, "handler", {"empty": False}),
    ("a.go", 'import f "fmt"\nvar x = f.Errorf("%v", err)', "raise", {"name": "fmt.Errorf"}),
    ("a.go", 'import p "x.io/errors"\nvar x = p.Wrap(err, "a")', "raise", {"chained": True}),
]
