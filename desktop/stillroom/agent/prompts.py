"""Prompts, put together from `SOUL.md` and `resources/prompts/`."""

from collections.abc import Iterable

from stillroom.core.bundled import bundled


def instructions(prompt: str, capabilities: Iterable[str]) -> str:
    soul = bundled("SOUL.md").read_text(encoding="utf-8").strip()
    names = ["role", prompt, *(f"capabilities/{name}" for name in capabilities)]
    return "\n\n".join([soul, *map(prompt_text, names)])


def scan_for_ide(brief: str) -> str:
    """The analyst's and the producer's own prompts, for an agent that plays both."""
    return "\n\n".join(
        [
            prompt_text("ide_scan"),
            "# 1. Analyse",
            prompt_text("analyst"),
            brief,
            "# 2. Propose",
            prompt_text("producer"),
            prompt_text("capabilities/knowledge_production"),
        ]
    )


def prompt_text(name: str) -> str:
    return bundled(f"resources/prompts/{name}.md").read_text(encoding="utf-8").strip()
