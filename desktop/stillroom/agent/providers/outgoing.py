"""Taking the secrets out of a request's JSON, whichever provider's format it is in."""

import json
from typing import Any

from stillroom.agent.providers.secrets_in_code import redact_code
from stillroom.core.redaction import REDACTED

# A provider's own sealed data, which it refuses if a byte has changed.
_SEALED = frozenset({"signature", "thoughtSignature", "thought_signature"})
# Servers of one's own often take any word as a key, and prose holds words.
_SHORTEST_KEY = 12


def without_secrets(value: Any, key: str = "") -> Any:
    """`key` is the provider's, which no pattern need know."""
    if isinstance(value, str):
        return _text(value, key)
    if isinstance(value, list):
        return [without_secrets(item, key) for item in value]
    if isinstance(value, dict):
        return {name: _field(name, item, key) for name, item in value.items()}
    return value


def json_within(text: str) -> Any:
    """Tools' arguments and results travel as JSON inside a text. None for any other text."""
    if not text.startswith(("{", "[")):
        return None
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def _field(name: str, value: Any, key: str) -> Any:
    if not isinstance(value, str):
        return without_secrets(value, key)
    if name in _SEALED and " " not in value:
        return value
    # Some values are known for secrets only by their name, as in `"password": "…"`.
    value = _text(value, key)
    is_word = value.isprintable() and " " not in value
    named = f'"{name}": "{value}"'
    return REDACTED if is_word and REDACTED not in value and redact_code(named) != named else value


def _text(text: str, key: str) -> str:
    # Escaped quotes and line breaks would hide a secret from the patterns.
    inner = json_within(text)
    if inner is not None and (cleaned := without_secrets(inner, key)) != inner:
        text = json.dumps(cleaned, ensure_ascii=False)
    return redact_code(text.replace(key, REDACTED) if len(key) >= _SHORTEST_KEY else text)
