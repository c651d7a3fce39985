"""Every setting: its key, kind and default, and whose file may set it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Generic, TypeVar

from stillroom.core.errors import NotFoundError, RefusedError
from stillroom.core.formats.toml_keys import Keys, likely_key, spelling
from stillroom.core.settings.kinds import Count, Flag, Kind, Line, Names, OneOf, Seconds

Value = TypeVar("Value")


class Source(StrEnum):
    """Where a value comes from. Each wins over those before it."""

    DEFAULT = "default"
    USER = "user"
    PROJECT = "project"


# A project's file arrives with a clone, so it never names a command or lets more be sent.
_USER = (Source.USER,)
# Teammates and CI must render the same rule files, and get the same verdict from Guard.
_PROJECT = (Source.PROJECT,)
_BOTH = (Source.USER, Source.PROJECT)

# The user's tables with keys of the person's choosing. `agent/providers` reads them.
MODEL_TABLES = ("providers", "jobs", "embeddings", "skills")


@dataclass(frozen=True, eq=False)
class Setting(Generic[Value]):
    key: str
    kind: Kind[Value]
    default: Value
    set_by: tuple[Source, ...]

    @property
    def keys(self) -> Keys:
        return tuple(self.key.split("."))

    @property
    def name(self) -> str:
        return self.keys[-1]

    def checked(self, written: object) -> Value:
        """The refusal does not repeat the value, since a key may have been pasted in its place."""
        value = self.kind.read(written)
        if value is None:
            raise RefusedError(
                f"`{self.key}` must be {self.kind.expected}.",
                f"Give such a value. `stillroom settings unset {self.key}` restores the default.",
            )
        return value


APPEARANCE = Setting("appearance", OneOf(("system", "light", "dark")), "system", _USER)
LANGUAGE = Setting("language", OneOf(("system", "en", "zh_CN")), "system", _USER)
EDITOR = Setting("editor", Line(), "", _USER)
NOTIFICATIONS = Setting("notifications", Flag(), True, _USER)

TARGETS = Setting[tuple[str, ...]]("targets", Names(), (), _PROJECT)
RULES_OFF = Setting[tuple[str, ...]]("rules_off", Names(), (), _PROJECT)

PRIME_TOKENS = Setting("budgets.prime_tokens", Count(100, 20_000), 1200, _BOTH)
REMINDER_TOKENS = Setting("budgets.reminder_tokens", Count(100, 2000), 600, _BOTH)

ALWAYS_RULES = Setting("budgets.always_rules", Count(), 15, _PROJECT)
ALWAYS_TOKENS = Setting("budgets.always_tokens", Count(), 400, _PROJECT)
PATH_TOKENS = Setting("budgets.path_tokens", Count(), 2000, _PROJECT)
TOPIC_TOKENS = Setting("budgets.topic_tokens", Count(), 800, _PROJECT)
SKILL_TOKENS = Setting("budgets.skill_tokens", Count(), 2000, _PROJECT)
INDEX_TOKENS = Setting("budgets.index_tokens", Count(), 800, _PROJECT)
WIKI_TOKENS = Setting("budgets.wiki_tokens", Count(), 400, _PROJECT)
RULE_FILE_BUDGETS = (
    ALWAYS_RULES,
    ALWAYS_TOKENS,
    PATH_TOKENS,
    TOPIC_TOKENS,
    SKILL_TOKENS,
    INDEX_TOKENS,
    WIKI_TOKENS,
)

TOKENS_PER_RUN = Setting("caps.tokens_per_run", Count(), 400_000, _USER)
TOKENS_PER_DAY = Setting("caps.tokens_per_day", Count(), 2_000_000, _USER)
TIMEOUT_SECONDS = Setting[float]("caps.timeout_seconds", Seconds(3600), 120, _USER)
RETRIES = Setting("caps.retries", Count(0, 10), 2, _USER)
CAPS: tuple[Setting[Any], ...] = (TOKENS_PER_RUN, TOKENS_PER_DAY, TIMEOUT_SECONDS, RETRIES)

_ALL: tuple[Setting[Any], ...] = (
    APPEARANCE,
    LANGUAGE,
    EDITOR,
    NOTIFICATIONS,
    TARGETS,
    RULES_OFF,
    PRIME_TOKENS,
    REMINDER_TOKENS,
    *RULE_FILE_BUDGETS,
    *CAPS,
)
SETTINGS = {setting.key: setting for setting in _ALL}


def setting_named(key: str) -> Setting[Any]:
    if setting := SETTINGS.get(spelling(key)):
        return setting
    from stillroom.core.redaction import redact

    if spelling(key).partition(".")[0] in MODEL_TABLES:
        hint = "`stillroom provider` sets the providers and their models."
    elif likely := likely_key(key, SETTINGS):
        hint = f"Did you mean `{likely}`?"
    else:
        hint = "`stillroom settings` lists them."
    raise NotFoundError(f"There is no setting `{redact(key)}`.", hint)
