"""A widget before it is installed: run unseen, or shown on a card."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from stillroom.core.change import RecordEdit
from stillroom.core.errors import StillroomError
from stillroom.core.records import WIDGETS
from stillroom.forge.grants import asked_by
from stillroom.forge.packing import forged_diffs, unpack
from stillroom.forge.permissions import described, was_not_asked_for
from stillroom.forge.sandboxing import sandbox_refusals, scanned, unseen
from stillroom.forge.widget import ForgedPreview, Trial, bundle_of
from stillroom.workspace.forge.widget_gates import gate_without_project
from stillroom_sandbox.bundle import Bundle, Manifest
from stillroom_sandbox.calls import Call, Gate

TrialGate = Callable[[Manifest, Callable[[Call], None]], Gate]


def verify_without_project(folder: Path, *, scan: bool = True) -> Trial:
    return try_widget(bundle_of(folder), gate_without_project, scan=scan)


def try_widget(bundle: Bundle, gate_for: TrialGate, *, scan: bool = True) -> Trial:
    """A call whose permission is not asked for is an error, even if the widget catches it."""
    refusals: dict[str, str] = {}

    def note(call: Call) -> None:
        if call.refusal and was_not_asked_for(call.refusal, bundle.manifest.permissions):
            refusals.setdefault(call.method, call.refusal)

    findings = scanned(bundle.files) if scan else ()
    with sandbox_refusals():
        verdict = unseen().verify(bundle, gate_for(bundle.manifest, note))
    errors = list(verdict.errors)
    errors += [each for each in refusals.values() if not any(each in error for error in errors)]
    if not verdict.ok and not errors:
        errors.append("The widget did not run.")
    return Trial(findings, tuple(errors), tuple(verdict.console))


def preview(edit: RecordEdit, gate_for: TrialGate) -> ForgedPreview:
    assert edit.after is not None
    files = unpack(edit.key, edit.after)
    asked = asked_by(edit.collection, files)
    asked_before: list[str] = []
    with suppress(StillroomError):
        if edit.before:
            asked_before = asked_by(edit.collection, unpack(edit.key, edit.before))
    bundle = bundle_of(files) if edit.collection == WIDGETS else None
    return ForgedPreview(
        name=edit.key,
        files=files,
        bundle=bundle,
        gate=gate_for(bundle.manifest, lambda call: None) if bundle else None,
        permissions=described(asked),
        new_permissions=tuple(p for p in asked if edit.before and p not in asked_before),
        findings=scanned(files),
        diffs=tuple(forged_diffs(edit)),
        is_update=edit.before is not None,
    )
