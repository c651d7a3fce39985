"""How each kind of provider is told the most tokens that its answer may take."""

from typing import Any

from stillroom.agent.providers.provider import Provider


def with_answer_limit(body: dict[str, Any], provider: Provider, tokens: int) -> dict[str, Any]:
    """A lower limit that the request has already stays."""
    if provider.kind.name == "gemini":
        config = _lowered(body.get("generationConfig", {}), "maxOutputTokens", tokens)
        return {**body, "generationConfig": config}
    # Only OpenAI itself needs the newer name, and many other servers ignore it.
    is_openai = provider.kind.name == "openai" and provider.is_at_own_address
    return _lowered(body, "max_completion_tokens" if is_openai else "max_tokens", tokens)


def _lowered(fields: dict[str, Any], name: str, tokens: int) -> dict[str, Any]:
    return {**fields, name: min(fields.get(name) or tokens, tokens)}
