"""A Recipe or skill that the person is editing, as the file's text or as the fields of a form."""

from dataclasses import asdict, dataclass, replace
from typing import Any, Self

from stillroom.core.formats.front_matter import read_document
from stillroom.core.formats.rewriting import rewrite
from stillroom.core.globs import split_patterns
from stillroom.core.redaction import REDACTED, redact
from stillroom.core.text import decode, encode


@dataclass(frozen=True)
class RecipeFields:
    title: str = ""
    kind: str = "rule"
    # Patterns with commas between them.
    applies_to: str = ""
    when: str = ""
    do: str = ""
    dont: str = ""
    body: str = ""


@dataclass(frozen=True)
class SkillFields:
    name: str = ""
    description: str = ""
    body: str = ""


Fields = RecipeFields | SkillFields


@dataclass(frozen=True)
class Draft:
    """`resource` is `recipe` or `skill`. A draft of a new file has no `path` and no `original`."""

    resource: str
    text: str = ""
    path: str = ""
    original: bytes | None = None
    # Where a new skill is saved.
    is_global: bool = False

    def fields(self) -> Fields:
        """Raises `FormatError` if the text cannot be shown as a form."""
        document = read_document(self.text)
        body = document.body.strip("\n")
        if self.resource == "skill":
            return SkillFields(document.text("name"), document.text("description"), body)
        return RecipeFields(
            title=document.text("title"),
            kind=document.text("kind").lower() or RecipeFields.kind,
            applies_to=", ".join(document.texts("applies_to")),
            when=document.text("when"),
            do=document.text("do"),
            dont=document.text("dont"),
            body=body,
        )

    def with_fields(self, fields: Fields) -> Self:
        """The draft with only those lines rewritten whose fields differ."""
        before = asdict(self.fields())
        changed: dict[str, Any] = {
            key: value.strip() or None
            for key, value in asdict(fields).items()
            if key != "body" and value.strip() != before[key]
        }
        if changed.get("applies_to"):
            changed["applies_to"] = list(split_patterns(changed["applies_to"]))
        return replace(self, text=rewrite(self.text, changed, fields.body))

    def with_text(self, text: str) -> Self:
        return replace(self, text=text)

    def content(self) -> bytes:
        """The bytes to save: newly typed secrets redacted, and the file's line endings kept."""
        return encode(self._without_secrets(), self.original)

    def warnings(self) -> list[str]:
        """How what is saved differs from what was typed."""
        if self._without_secrets() == self.text:
            return []
        return [f"Something looked like a secret, and was saved as {REDACTED}."]

    def _without_secrets(self) -> str:
        return redact(self.text, already_in=decode(self.original or b""))
