def test_the_best_25_are_shown_and_the_rest_on_request(cli, sample):
    sample.write("AGENTS.md", "".join(f"## Topic {n}\n\nKeep rule {n}.\n\n" for n in range(30)))
    scanned = cli("scan").out
    cards = cli("proposals", "--json")

    def shown(text):
        return [card for card in cards if card["id"] in text]

    assert len(cards) > 30
    for text in (scanned, cli("proposals").out):
        assert shown(text) == cards[:25]
        assert "`stillroom proposals --all`" in text
    assert shown(cli("proposals", "--all").out) == cards


def test_a_rule_file_that_cannot_be_read_is_named(cli, sample):
    sample.write(".cursorrules", b"Caf\xe9")

    assert ".cursorrules:1: The file is not UTF-8 text." in cli("scan").err
    assert [problem["path"] for problem in cli("scan", "--json")["problems"]] == [".cursorrules"]
