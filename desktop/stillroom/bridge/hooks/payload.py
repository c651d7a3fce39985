"""The JSON that a client sends. A field of the wrong type counts as one that is absent."""

import json
from dataclasses import dataclass
from typing import Any

from stillroom.core.errors import FormatError

MAX_BYTES = 32_000_000


@dataclass(frozen=True)
class Payload:
    fields: dict[str, Any]

    @classmethod
    def read(cls, content: bytes) -> "Payload":
        if len(content) > MAX_BYTES:
            raise FormatError(f"The payload on stdin is larger than {MAX_BYTES // 10**6} MB.")
        try:
            fields = json.loads(content.decode(json.detect_encoding(content), errors="replace"))
        except (ValueError, RecursionError) as error:
            raise FormatError(f"The payload on stdin is not JSON: {error}.") from error
        if not isinstance(fields, dict):
            raise FormatError("The payload on stdin is not a JSON object.")
        return cls(fields)

    def text(self, *names: str) -> str:
        """The first of these fields that holds any text."""
        values = map(self.fields.get, names)
        return next((value for value in values if value and isinstance(value, str)), "")

    def optional_text(self, name: str) -> str | None:
        """For a field that says something by being empty."""
        value = self.fields.get(name)
        return value if isinstance(value, str) else None

    def part(self, name: str) -> "Payload":
        value = self.fields.get(name)
        return Payload(value if isinstance(value, dict) else {})

    def parts(self, name: str) -> list["Payload"]:
        return [Payload(item) for item in self._items(name) if isinstance(item, dict)]

    def texts(self, name: str) -> list[str]:
        return [item for item in self._items(name) if isinstance(item, str)]

    def _items(self, name: str) -> list[Any]:
        value = self.fields.get(name)
        return value if isinstance(value, list) else []
