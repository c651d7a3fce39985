"""A forged tool: a pipeline or a script, with the parameters that it declares."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Literal, Self

from pydantic import Field, JsonValue

from stillroom.core.errors import RefusedError
from stillroom.forge.methods import READS, Arguments, validated
from stillroom.forge.packing import Files
from stillroom.forge.permissions import FILES, TOOL_NAME, described
from stillroom.forge.pipeline import methods_of

DEFINITION_FILE = "tool.json"
SOURCE_FILE = "tool.js"
MAX_BYTES = 200_000

_TYPES = {"string": (str,), "integer": (int,), "number": (int, float), "boolean": (bool,)}


class Parameter(Arguments):
    type: Literal["string", "integer", "number", "boolean"]
    description: str = ""
    default: JsonValue = None
    minimum: int | float | None = None
    maximum: int | float | None = None
    choices: list[JsonValue] = Field([])

    def checked(self, name: str, value: Any) -> Any:
        if value is None:
            raise RefusedError(f"The parameter {name} is missing, and has no default.")
        if type(value) not in _TYPES[self.type]:
            raise RefusedError(f"{name} must be of the type {self.type}, and {value!r} is not.")
        if self.choices and value not in self.choices:
            raise RefusedError(f"{name} must be one of {json.dumps(self.choices)}.")
        if not isinstance(value, str):
            if self.minimum is not None and not value >= self.minimum:
                raise RefusedError(f"{name} must be at least {self.minimum}.")
            if self.maximum is not None and not value <= self.maximum:
                raise RefusedError(f"{name} must be at most {self.maximum}.")
        return value


class Case(Arguments):
    """With no `expect`, as where the result depends on the project, it only has to succeed."""

    input: dict[str, JsonValue] = Field(default={})
    expect: JsonValue = None

    @property
    def has_expectation(self) -> bool:
        return "expect" in self.model_fields_set


class Tool(Arguments):
    name: str = Field(pattern=TOOL_NAME, max_length=60)
    description: str = Field(min_length=1, max_length=500)
    parameters: dict[str, Parameter] = Field({}, max_length=20)
    permissions: list[str] = Field([], max_length=20)
    steps: list[dict[str, JsonValue]] = Field([], max_length=30)
    source: str = ""
    tests: list[Case] = Field([], max_length=20)

    @classmethod
    def from_spec(cls, spec: Mapping[str, Any]) -> Self:
        tool = validated(cls, spec, "the tool")
        if bool(tool.steps) == bool(tool.source):
            raise RefusedError("A tool has either `steps` or a JavaScript `source`.")
        if tool.source and not tool.tests:
            raise RefusedError("A JavaScript tool needs `tests`: [{input, expect}].")
        if sum(map(len, tool.files.values())) > MAX_BYTES:
            raise RefusedError(f"A tool may take {MAX_BYTES:,} bytes.")
        for permission in described(tool.granted):
            if not permission.startswith("read:"):
                raise RefusedError(f"A tool only reads, and cannot have {permission}.")
        for name, parameter in tool.parameters.items():
            if parameter.default is not None:
                parameter.checked(name, parameter.default)
        return tool

    @classmethod
    def from_files(cls, files: Files) -> Self:
        source = files.get(SOURCE_FILE, b"").decode()
        return cls.from_spec({**json.loads(files[DEFINITION_FILE]), "source": source})

    @property
    def files(self) -> Files:
        definition = self.model_dump(exclude={"source"}, exclude_unset=True)
        text = json.dumps(definition, indent=2, ensure_ascii=False) + "\n"
        texts = {DEFINITION_FILE: text, SOURCE_FILE: self.source}
        return {path: text.encode(errors="replace") for path, text in texts.items() if text}

    @property
    def granted(self) -> list[str]:
        """A pipeline's permissions follow from its steps, except for the globs of files."""
        implied = (
            [READS[method].permission for method in methods_of(self.steps)] if self.steps else []
        )
        return list(dict.fromkeys([*self.permissions, *(p for p in implied if p != FILES)]))

    def summary(self) -> dict[str, Any]:
        parameters = {
            name: each.model_dump(exclude_defaults=True) for name, each in self.parameters.items()
        }
        return {
            "name": self.name,
            "description": self.description,
            "parameters": parameters,
            "permissions": self.granted,
        }

    def typed(self, texts: Mapping[str, str]) -> dict[str, Any]:
        """Values as the person types them. One that cannot be read stays text, to be refused."""
        values: dict[str, Any] = dict(texts)
        for name, parameter in self.parameters.items():
            if name in texts and parameter.type != "string":
                with suppress(ValueError):
                    values[name] = json.loads(texts[name])
        return values

    def input_from(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """With the defaults filled in. Refuses what is outside the declared ranges."""
        if unknown := sorted(given.keys() - self.parameters.keys()):
            raise RefusedError(
                f"{self.name} has no parameter {unknown[0]}.",
                f"It takes: {', '.join(self.parameters) or 'nothing'}.",
            )
        try:
            return {
                name: parameter.checked(name, given.get(name, parameter.default))
                for name, parameter in self.parameters.items()
            }
        except RefusedError as refusal:
            next_step = "Give it a value that fits: in a command, as PARAMETER=VALUE."
            raise RefusedError(refusal.cause, next_step) from refusal
