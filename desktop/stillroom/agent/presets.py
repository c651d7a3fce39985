"""What `config/agents.yaml` composes: a strategy, capabilities and policies."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Literal

import yaml
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from stillroom.core.bundled import bundled

Capability = Literal[
    "conversation", "code_analysis", "knowledge_production", "forging", "system_interaction"
]
Output = Literal["text", "report", "card", "check", "widget"]


class _Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Budget(_Section):
    tool_calls: int
    result_characters: int


class Quality(_Section):
    repairs: int = 1
    agreement: float = 0
    reads_first: bool = False


class Safety(_Section):
    cards: int = 0
    commands: int = 0
    command_seconds: float = 0


class _Preset(_Section):
    job: str = ""


class Single(_Preset):
    strategy: Literal["single"]
    prompt: str
    capabilities: tuple[Capability, ...]
    output: Output
    budget: Budget
    quality: Quality = Quality()
    safety: Safety = Safety()


class Pipeline(_Preset):
    strategy: Literal["pipeline"]
    stages: tuple[str, ...]


class FanOut(_Preset):
    strategy: Literal["fan_out"]
    each: str
    at_once: int = Field(default=1, ge=1)


Preset = Annotated[Single | Pipeline | FanOut, Field(discriminator="strategy")]


@cache
def presets() -> Mapping[str, Preset]:
    written = yaml.load(bundled("config/agents.yaml").read_bytes(), yaml.CSafeLoader)
    return TypeAdapter(dict[str, Preset]).validate_python(written["presets"])
