"""What each tool takes. Descriptions are short, since an agent pays for them in every chat."""

import json
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from stillroom.core.errors import RefusedError

MAX_CODE_CHARACTERS = 1_000_000
MAX_NOTES = 20


def _as_list(value: Any) -> Any:
    return [value] if isinstance(value, str | dict) else value


def _as_citation(value: Any) -> Any:
    """Agents also cite as a Recipe's file does: {path, line, symbol}."""
    if not isinstance(value, dict) or "path" not in value:
        return value
    line = f":{value['line']}" if value.get("line") is not None else ""
    symbol = f"#{value['symbol']}" if value.get("symbol") else ""
    return f"{value['path']}{line}{symbol}"


def _as_object(value: Any) -> Any:
    """Some clients send a free-form object as its JSON."""
    return json.loads(value) if isinstance(value, str) else value


Texts = Annotated[list[str], BeforeValidator(_as_list)]
Citations = Annotated[
    list[Annotated[str, BeforeValidator(_as_citation)]], BeforeValidator(_as_list)
]


class Arguments(BaseModel):
    # An argument that is dropped in silence would let an agent believe that it had an effect.
    model_config = ConfigDict(extra="forbid")

    project: str = Field("", description="Project folder, if not the current one")


class PrimeArguments(Arguments):
    task: str = Field(description="What you are about to do")
    paths: Texts = Field([], description="Files you expect to change")
    resume: str = Field("", description="Id of a conversation to carry on")


class SearchArguments(Arguments):
    query: str
    scope: Literal["recipes", "memory", "all"] = "all"
    limit: int = Field(10, ge=1, le=50)


class ReadArguments(Arguments):
    id: str


class GuardArguments(Arguments):
    paths: Texts = Field([], description="Files or folders; none checks the whole project")
    code: str | None = Field(None, description="Unsaved code", max_length=MAX_CODE_CHARACTERS)
    path: str = Field("", description="Where `code` would be saved")


class RememberArguments(Arguments):
    text: str = Field(description="One sentence that stands alone")
    kind: Literal["fact", "preference", "decision"] = "fact"


class FinishArguments(Arguments):
    summary: str = Field(description="What was done, in a sentence or two")
    used: Texts = Field([], description="Ids of the Recipes, skills and memories that you used")
    helped: Texts = Field([], description="Ids")
    wrong: Texts = Field([], description="Ids")
    edited: Texts = Field([], description="Ids of those you had to adapt")
    decisions: Texts = Field([], description="Lasting decisions made", max_length=MAX_NOTES)
    learned: Texts = Field(
        [], description="Lasting facts; how to fix a named skill", max_length=MAX_NOTES
    )


class MapArguments(Arguments):
    module: str = Field("", description="A module's name, or a path in it")
    symbol: str = Field("", description="List the callers of this function or class")


class ProposeArguments(Arguments):
    title: str = Field(description="The rule in a sentence; for a skill, its kebab-case name")
    sources: Citations = Field(description="Existing code that shows it: path:line or path#symbol")
    reason: str = Field("", description="Why, for the person who decides")
    kind: Literal["rule", "pattern", "fact", "skill"] = "rule"
    when: str = Field("", description="When it applies; for a skill, its description")
    do: str = ""
    dont: str = ""
    body: str = Field("", description="Markdown")
    applies_to: Texts = Field([], description="Path globs")
    checks: Annotated[list[dict[str, Any]], BeforeValidator(_as_list)] = Field(
        [],
        description='Like {"each":"call","language":"python","where":{"name":"warnings.warn"},'
        '"require":{"keywords":"stacklevel"},"passes":"<code>","fails":"<code>"}',
    )
    target: str = Field("", description="Id of the Recipe or skill to change")
    retire: bool = Field(False, description="Propose retiring `target`")
    confidence: float | None = Field(None, description="0-1; above 0.7, checks get a trial first")


class SystemMapArguments(Arguments):
    name: str = Field("", description="Also give the files of this widget or tool")


class ForgeArguments(Arguments):
    token: str = Field(description="From system_map")
    action: Literal["reuse", "compose", "tool", "widget"]
    name: str = Field(description="kebab-case")
    spec: Annotated[dict[str, Any], BeforeValidator(_as_object)] = Field(
        {}, description="See system_map"
    )

    @model_validator(mode="before")
    @classmethod
    def _has_a_token(cls, given: Any) -> Any:
        """An agent that has not read the map is sent there, whatever else it got wrong."""
        if not given.get("token"):
            raise RefusedError("forge needs a token.", "Call system_map first, and read it.")
        return given


def flat_schema(arguments: type[Arguments]) -> dict[str, Any]:
    """A JSON schema without titles, empty defaults or unions, which some clients reject."""
    schema = arguments.model_json_schema()
    properties = {}
    for name, field in schema["properties"].items():
        merged = {**field.pop("anyOf", [{}])[0], **field}
        del merged["title"]
        if not merged.get("default"):
            merged.pop("default", None)
        properties[name] = merged
    properties["project"] = properties.pop("project")
    return {"type": "object", "properties": properties, "required": schema.get("required", [])}
