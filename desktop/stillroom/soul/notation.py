"""A preference in as few tokens as still read without a legend: `pnpm > npm`, `¬emoji`."""

import re

_CODE = r"`[^`]+`|\"[^\"]+\"|“[^”]+”"
_SPEAKER = (
    r"(?:please|always|i (?:really |strongly |would |usually |generally )?(?:want|like|need) you to"
    r"|(?:you|agents?|the agent) (?:should|must)(?! not)|make sure (?:to|that|you)|remember to"
    r"|(?:i|we|the (?:user|developer|person))(?: really| strongly)?(?= (?:prefer|like|want)))"
)
# In order. Only words that carry nothing go: a condition or an exception always stays.
_SHORTENINGS = (
    (rf"^(?:{_SPEAKER},? )+", ""),
    (r"^prefers? (.+?) (?:(?<!ing )over|rather than|instead of) ", r"\1 > "),
    (r"^use (.+?)(?:,? (?:rather than|instead of)|, not) ", r"\1 > "),
    (r"^(?:never|do not|don['’]t|avoid) ", "¬"),
    (r"(?<![^ ¬])(?:the|an|(?-i:a)) (?!(?:and|or|to|is)\b)", ""),
    (r" and ", " & "),
    (r" without ", " w/o "),
    (r"^(?:请你?|总是|始终|一定要|务必|记得|我希望你)+", ""),
    (r"^(?:使用|用) ?(.+?) ?[，,]? ?(?:而不是|而非) ?(?:使用|用)? ?", r"\1 > "),
    (r"^(?:永远|千万)?(?:不要|禁止|切勿|避免) ?", "¬"),
    (r"(?<!\.)[.。!！]$", ""),
)
# Private-use characters stand in for quoted text while the rest is shortened.
_FIRST_STAND_IN = 0xF0000


def shorthand(preference: str) -> str:
    quoted: dict[int, str] = {}

    def set_aside(match: re.Match[str]) -> str:
        stand_in = _FIRST_STAND_IN + len(quoted)
        quoted[stand_in] = match[0]
        return chr(stand_in)

    text = re.sub(_CODE, set_aside, preference)
    for pattern, replacement in _SHORTENINGS:
        text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
    return text.translate(quoted) or preference
