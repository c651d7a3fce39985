"""Each kind of provider's own client, told everything so that it looks nothing up.

Left to themselves, they take keys and addresses from the environment and look for cloud
credentials. Each is slow to import, so only the one in use is.
"""

from typing import TYPE_CHECKING

import pydantic_ai
from pydantic_ai.models import Model

from stillroom.agent.providers.provider import Choice, Provider
from stillroom.agent.providers.wire import Wire

if TYPE_CHECKING:
    from pydantic_ai.embeddings import EmbeddingModel
    from pydantic_ai.providers.google import GoogleProvider
    from pydantic_ai.providers.ollama import OllamaProvider
    from pydantic_ai.providers.openai import OpenAIProvider
    from pydantic_ai.providers.openai_compatible import OpenAICompatibleProvider

# With its banner, pydantic-ai starts a daily check for updates.
pydantic_ai.BANNER_ENABLED = False

# A client with no key goes looking for one. The wire drops this.
_NO_KEY = "none"


def chat_model(choice: Choice, key: str, wire: Wire) -> Model:
    provider = choice.provider
    match provider.kind.name:
        case "anthropic":
            return _anthropic_model(choice, key, wire)
        case "gemini":
            from pydantic_ai.models.google import GoogleModel

            return GoogleModel(choice.model, provider=_google(provider, key, wire))
        case _:
            from pydantic_ai.models.openai import OpenAIChatModel
            from pydantic_ai.profiles.openai import OpenAIModelProfile

            profile = OpenAIModelProfile(
                # Or a stream that was cut would pass for a whole answer.
                openai_chat_streaming_requires_finish_reason=True,
                # The chat templates of many local models refuse a second one.
                openai_chat_supports_multiple_system_messages=False,
            )
            if provider.is_on_this_machine:
                # Local servers hold even a small model to a schema, by a grammar.
                profile["supports_json_schema_output"] = True
                profile["native_output_requires_schema_in_instructions"] = True
            return OpenAIChatModel(
                choice.model, provider=_openai(provider, key, wire), profile=profile
            )


def embedding_model(choice: Choice, key: str, wire: Wire) -> "EmbeddingModel":
    if choice.provider.kind.name == "gemini":
        from pydantic_ai.embeddings.google import GoogleEmbeddingModel

        return GoogleEmbeddingModel(choice.model, provider=_google(choice.provider, key, wire))
    from pydantic_ai.embeddings.openai import OpenAIEmbeddingModel

    return OpenAIEmbeddingModel(choice.model, provider=_openai(choice.provider, key, wire))


def _openai(
    provider: Provider, key: str, wire: Wire
) -> "OllamaProvider | OpenAIProvider | OpenAICompatibleProvider":
    from openai import AsyncOpenAI
    from pydantic_ai.providers.ollama import OllamaProvider
    from pydantic_ai.providers.openai import OpenAIProvider
    from pydantic_ai.providers.openai_compatible import OpenAICompatibleProvider

    is_ollama = provider.kind.name == "ollama"
    client = AsyncOpenAI(
        base_url=f"{provider.url.removesuffix('/v1')}/v1" if is_ollama else provider.url,
        api_key=key or _NO_KEY,
        default_headers={"Authorization": f"Bearer {key or _NO_KEY}"},
        http_client=wire,
        max_retries=0,
    )
    if is_ollama:
        return OllamaProvider(openai_client=client)
    if provider.is_at_own_address:
        return OpenAIProvider(openai_client=client)
    return OpenAICompatibleProvider("openai-compatible", openai_client=client)


def _anthropic_model(choice: Choice, key: str, wire: Wire) -> Model:
    from anthropic import AsyncAnthropic
    from pydantic_ai.models.anthropic import AnthropicModel
    from pydantic_ai.providers.anthropic import AnthropicProvider

    client = AsyncAnthropic(
        base_url=choice.provider.url.removesuffix("/v1"),
        api_key=key or _NO_KEY,
        http_client=wire,
        max_retries=0,
        open_telemetry=False,
    )
    return AnthropicModel(choice.model, provider=AnthropicProvider(anthropic_client=client))


def _google(provider: Provider, key: str, wire: Wire) -> "GoogleProvider":
    from pydantic_ai.providers.google import GoogleProvider

    url = provider.url.removesuffix("/v1beta")
    return GoogleProvider(api_key=key or _NO_KEY, base_url=url, http_client=wire)
