"""The manual of the check language says what the code does."""

import re
from pathlib import Path

import yaml

from stillroom.checks.check import parse_check
from stillroom.checks.kinds import FIELDS
from stillroom.source.facts import CONTEXTS, IMPORT_FORMS

MANUAL = (Path(__file__).parents[2] / "docs/checks.md").read_text(encoding="utf-8")


def test_its_examples_are_valid_checks():
    blocks = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)
    checks = [parse_check(data) for block in blocks for data in yaml.safe_load(block)["checks"]]
    assert checks
    assert all(parse_check(check.to_data()) == check for check in checks)


def test_it_names_every_kind_field_and_value():
    fields = {field for shapes in FIELDS.values() for field in shapes}
    words = {*FIELDS, *fields, *CONTEXTS, *IMPORT_FORMS}
    assert {word for word in words if f"`{word}`" not in MANUAL} == set()
