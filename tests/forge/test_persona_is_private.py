"""The persona is personal: no permission gives it to a widget."""

import json

from stillroom.core.layout import stillroom_home
from stillroom.forge.methods import READS
from tests.forge.test_widgets import call
from tests.samples import PERSON

PREFERENCE = "Always answer in limericks."


def test_a_widget_with_every_permission_cannot_read_the_persona(workspace, sample, install):
    workspace.persona.write(PERSON, PREFERENCE)
    files = [file for file in (stillroom_home() / "persona").rglob("*") if file.is_file()]
    [file, *_] = [file for file in files if b"limericks" in file.read_bytes()]
    (sample.root / "linked.md").symlink_to(file)
    granted = {each.permission for name, each in READS.items() if not name.startswith("files.")}
    gate = install(*sorted(granted), "read:files:**")
    asked = {
        "recipes.search": {"query": PREFERENCE},
        "memory.search": {"query": PREFERENCE},
        "signals.list": {"type": "call"},
        "files.read": {"path": "shop/orders.py"},
    }

    answers = [call(gate, method, **asked.get(method, {})) for method in READS]

    assert [answer for answer in answers if "error" in answer] == []
    assert "limericks" not in json.dumps(answers)
    within_home = file.relative_to(stillroom_home())
    upwards = file.relative_to(file.anchor)
    for path in (file, f"$STILLROOM_HOME/{within_home}", f"{'../' * 20}{upwards}", "linked.md"):
        assert "error" in call(gate, "files.read", path=str(path))
