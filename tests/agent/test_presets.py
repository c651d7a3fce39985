from typing import get_args

from stillroom.agent.capabilities import CAPABILITIES
from stillroom.agent.presets import FanOut, Output, Pipeline, Quality, Safety, Single, presets
from stillroom.agent.prompts import instructions
from stillroom.agent.providers.provider import job_named
from stillroom.core.bundled import bundled

SINGLES = [preset for preset in presets().values() if isinstance(preset, Single)]


def test_every_capability_strategy_output_and_policy_is_used():
    assert {type(preset) for preset in presets().values()} == {Single, Pipeline, FanOut}
    assert {name for preset in SINGLES for name in preset.capabilities} == set(CAPABILITIES)
    assert {preset.output for preset in SINGLES} == set(get_args(Output))
    for name, policy in (("quality", Quality), ("safety", Safety)):
        given = {field for preset in SINGLES for field in getattr(preset, name).model_fields_set}
        assert given == set(policy.model_fields)


def test_every_preset_is_started_by_a_person_or_by_another():
    started = {name for name, preset in presets().items() if preset.job and job_named(preset.job)}
    for preset in presets().values():
        started |= {*getattr(preset, "stages", ()), getattr(preset, "each", "scan")}
    assert started == set(presets())


def test_every_prompt_starts_with_the_soul():
    soul = bundled("SOUL.md").read_text().strip()
    assert all(instructions(each.prompt, each.capabilities).startswith(soul) for each in SINGLES)
