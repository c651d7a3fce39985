"""The bridge's methods. A release freezes their names, arguments and results: only add.

Each of `READS` returns a list of flat rows, and so is also an atomic tool for pipelines.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, JsonValue, ValidationError

from stillroom.core.errors import RefusedError
from stillroom.forge.permissions import FILES, RUN, TOOL_NAME

Row = dict[str, Any]
ModelT = TypeVar("ModelT", bound=BaseModel)


class Arguments(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Search(Arguments):
    query: str = Field(max_length=1000)
    limit: int = Field(10, ge=1, le=50)


class MemoryList(Arguments):
    kind: Literal["fact", "preference", "decision"] | None = None
    limit: int = Field(default=200, ge=1, le=2000)


class GuardFindings(Arguments):
    paths: list[str] = Field([], max_length=100)
    limit: int = Field(1000, ge=1, le=5000)


class SignalList(Arguments):
    type: Literal["call", "feedback", "finish", "violation"]
    limit: int = Field(1000, ge=1, le=5000)


class MapModules(Arguments):
    module: str = ""


class FileRead(Arguments):
    path: str


class StorageGet(Arguments):
    key: str = Field(min_length=1, max_length=200)


class StorageSet(StorageGet):
    value: JsonValue


class ToolRun(Arguments):
    name: str = Field(pattern=TOOL_NAME)
    input: dict[str, JsonValue] = {}


class RecipePropose(Arguments):
    title: str
    sources: tuple[str, ...]
    reason: str = ""
    when: str = ""
    do: str = ""
    dont: str = ""
    body: str = ""
    applies_to: tuple[str, ...] = ()


class AskOffer(Arguments):
    text: str = Field(min_length=1, max_length=1000)


@dataclass(frozen=True)
class Signature:
    permission: str
    arguments: type[Arguments]
    returns: str


READS = {
    "recipes.list": Signature(
        "read:recipes",
        Arguments,
        "[{id, title, kind, state, path, applies_to, when, do, dont, body, has_checks}]",
    ),
    "recipes.search": Signature("read:recipes", Search, "[{id, title, kind, score}], best first"),
    "memory.list": Signature(
        "read:memory",
        MemoryList,
        "[{id, text, kind, state, author, source, at, unreviewed}], newest first",
    ),
    "memory.search": Signature("read:memory", Search, "[{id, title, kind, score}], best first"),
    "guard.runs": Signature(
        "read:guard", Arguments, "[{at, violations, baselined, uncertain}], newest first"
    ),
    "guard.findings": Signature(
        "read:guard", GuardFindings, "[{rule, path, line, state, message}], checked now"
    ),
    "signals.list": Signature(
        "read:signals",
        SignalList,
        "[{at, …}], newest first. violation: client, rule, path. call: conversation, client, tool, "
        "asked, told. feedback: conversation, id, verdict. finish: conversation, client, memories",
    ),
    "map.modules": Signature(
        "read:map",
        MapModules,
        "[{id, name, layer, files, lines, is_product, is_gap, recipes, general_recipes, uses}]",
    ),
    "files.list": Signature(FILES, Arguments, "[{path}]"),
    "files.read": Signature(FILES, FileRead, "[{line, text}]"),
}

# No MCP tool gives an agent these, so they are empty in a trial that reports to one.
WITHHELD = ("files.list", "files.read", "signals.list")
WITHHELD_NOTE = (
    f"Until the person accepts, {', '.join(WITHHELD)} give no rows. "
    "Allow for that, and expect nothing that depends on them."
)

METHODS = READS | {
    "storage.get": Signature("storage", StorageGet, "the value, or null"),
    "storage.set": Signature("storage", StorageSet, "null. A value of null removes the key"),
    "tools.run": Signature(RUN, ToolRun, "the tool's result"),
    "recipes.propose": Signature("propose", RecipePropose, "{id, new}, of the card"),
    "ask.offer": Signature("ask", AskOffer, "null. It fills in the Ask panel, and sends nothing"),
}


def validated(model: type[ModelT], given: Mapping[str, Any], what: str) -> ModelT:
    try:
        return model.model_validate(given)
    except ValidationError as error:
        faults = (
            f"`{'.'.join(map(str, fault['loc'])) or what}`: {fault['msg']}."
            for fault in error.errors()
        )
        raise RefusedError(f"In {what}: {' '.join(faults)}") from error
