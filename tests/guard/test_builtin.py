import pytest

from stillroom.checks.check import parse_check
from stillroom.core.errors import FormatError, NotFoundError
from stillroom.guard.builtin import builtin_rules
from stillroom.guard.guard import Guard
from stillroom.source.languages import LANGUAGES
from stillroom.source.tree import SourceTree
from stillroom.workspace.guard.checking import Options
from tests.samples import PERSON

SWALLOWING = "try:\n    run()\nexcept Exception:\n    pass\n"


@pytest.fixture(scope="module")
def guard(tmp_path_factory):
    folder = tmp_path_factory.mktemp("builtin")
    tree = SourceTree(folder, folder / "cache")
    yield Guard(tree)
    tree.close()


@pytest.mark.parametrize("rule", builtin_rules(), ids=lambda rule: rule.id)
def test_a_rule_gets_its_own_examples_right(guard, rule):
    assert rule.checks
    for data in rule.checks:
        check = parse_check(data)
        assert check.languages
        assert check.passes
        assert check.fails
        guard.verify_examples(data)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_three_to_six_rules(language):
    rules = [
        rule
        for rule in builtin_rules()
        if any(language in parse_check(check).languages for check in rule.checks)
    ]
    assert 3 <= len(rules) <= 6


def test_a_rule_can_be_turned_off_and_on(repository, workspace):
    def flagged(**options):
        review = workspace.checking.check_code(SWALLOWING, "a.py", Options(**options))
        return [finding.rule for finding in review.findings]

    [rule] = flagged()
    assert flagged(builtin=False) == []
    workspace.excusing.switch_builtin(PERSON, rule, on=False)
    assert flagged() == []
    workspace.excusing.switch_builtin(PERSON, rule, on=True)
    assert (flagged(), repository.snapshot()) == ([rule], {})

    repository.write(".stillroom/settings.toml", 'Rules-Off = "Python/*"')
    assert flagged() == []
    with pytest.raises(FormatError, match="by a pattern"):
        workspace.excusing.switch_builtin(PERSON, rule, on=True)
    with pytest.raises(NotFoundError):
        workspace.excusing.switch_builtin(PERSON, "python/invented", on=False)
