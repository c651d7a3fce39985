import pytest

from stillroom.agent.citing import Citation, CitedText

REAL = {name: Citation(name, "recipe", name.title()) for name in ("cents", "use-utc")}


@pytest.mark.parametrize(
    ("written", "shown", "cited"),
    [
        ("Use cents [recipe:cents].", "Use cents [cents].", ["cents"]),
        ("Use floats [recipe:floats]. Or [memory:m1] not.", "Use floats. Or not.", []),
        ("Both [recipe:cents, recipe:no, use-utc]", "Both [cents] [use-utc]", list(REAL)),
        ("Both [recipe:no][Recipe: cents]!", "Both[cents]!", ["cents"]),
        ("Quoted `[recipe:cents]` and `[memory:x]`.", "Quoted [cents] and.", ["cents"]),
        ("Bare [use-utc], and [made-up-rule].", "Bare [use-utc], and.", ["use-utc"]),
        ("Run `ls [dry-run]` on a[0], [a-z] or [the-docs](x).", None, []),
        ("```toml\n [build-system]\n [recipe:no]\n```\nDone [", None, []),
    ],
)
def test_citations_are_verified_however_the_stream_is_cut(written, shown, cited):
    for size in (1, 2, 3, 7, len(written)):
        pieces = []
        text = CitedText(REAL.get, pieces.append)
        for start in range(0, len(written), size):
            text.add(written[start : start + size])
        text.finish()
        assert "".join(pieces) == text.text == (shown or written)
        assert [citation.id for citation in text.citations] == cited
