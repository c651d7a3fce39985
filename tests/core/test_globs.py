import pytest

from stillroom.core.errors import FormatError
from stillroom.core.globs import matcher, matches_any


@pytest.mark.parametrize(
    ("patterns", "inside", "outside"),
    [
        (["src/**/*.py"], "src/a.py", "lib/src/a.py"),
        (["*.{ts,tsx}"], "web/app/a.tsx", "web/a.js"),
        (["./src/app"], "src/app/deep/a.py", "src/application.py"),
        (["!src/old"], "src/new/a.py", "src/old/a.py"),
        (["src/**", "!./src/old/"], "src/a.py", "src/old/deep/a.py"),
        (["!*_test.go", "cmd"], "cmd/a.go", "cmd/a_test.go"),
        ([r"app/\[id\]/**"], "app/[id]/page.tsx", "app/i/page.tsx"),
        (["app/[id]/**"], "app/[id]/page.tsx", "app/id/page.tsx"),
        (["app/[id]/**"], "app/i/page.tsx", "app/x/page.tsx"),
        (["app/[user-id]/[tab].[jt]s"], "app/[user-id]/[tab].ts", "app/u/t.ts"),
        (["app/[[...slug]]/"], "app/[[...slug]]/page.tsx", "app/s]/page.tsx"),
        (["app/[[]slug]/*.tsx"], "app/[slug]/page.tsx", "app/s/page.tsx"),
        (["app/**", "!app/[id]"], "app/page.tsx", "app/[id]/page.tsx"),
        (["a[[b].py"], "ab.py", "ac.py"),
    ],
)
@pytest.mark.filterwarnings("error")
def test_scope(patterns, inside, outside):
    assert matches_any(inside, patterns)
    assert not matches_any(outside, patterns)


def test_a_pattern_that_stands_for_too_many_is_refused():
    with pytest.raises(FormatError, match="more than 256"):
        matcher(("{a,b}" * 40,))
