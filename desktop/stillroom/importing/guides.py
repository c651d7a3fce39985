"""Guides for people, such as CONTRIBUTING, of which only the conventions concern an agent."""

import re

from stillroom.importing.sections import Section

_CONVENTIONS = re.compile(
    r"(?i)\b(?:conventions?|style(?:guide)?s?|standards?|naming|formatting|lint(?:ing|ers?)?"
    r"|tests?|testing|commits?|changelog|architecture|error handling|errors|logging|typing|types"
    r"|comments|docstrings|imports|best practices|code quality|patterns|principles|philosophy"
    r"|compatibility|deprecat\w+|migrations|checklist"
    r"|(?:cod(?:e|ing)|design|development|programming|api|documentation) (?:guide|rule|polic)\w*"
    r")\b|规范|风格|约定|测试|命名|規約|スタイル|テスト"
)
_PROCESS = re.compile(
    r"(?i)\b(?:bugs?|issues?|report\w*|cla|dco|licen[cs]\w+|agreement|conduct|sign\w*|sponsor\w*"
    r"|donat\w+|thanks?|community|help|questions?|support|security|vulnerab\w+|feature requests?"
    r"|suggest\w*|propos\w+|translat\w+|triag\w+|releas\w+|fork\w*|clon\w+|install\w*|set ?up"
    r"|getting started|prerequisites|contact|governance|maintainers?|committers?|access|legal"
    r"|review\w*|team|website"
    r"|(?:our|community) standards|enforcement|types of contributions?)\b|反馈|报告|协议|行为准则"
)
_RULE_ABOUT_CODE = re.compile(
    r"(?i)\b(?:never|always|must|do not|don['’]t|instead of|rather than|prefer|avoid)\b[^.\n]*`"
    r"|```(?:py|python|[jt]sx?|javascript|typescript|go|rust|java|kotlin|swift|dart|csharp)\b"
)
_PROCESS_TEXT = re.compile(r"(?i)\b(?:pull request|fork|branch|git|issue|label|cla)s?\b")
_ADORNMENT = re.compile(r"([=~^\"'`#*+-])\1{2,}[ \t]*")
_INLINE = re.compile(
    r"``(?P<code>[^`\n]+)``|:(?P<role>[a-z:]+):`(?P<named>[^`]+)`|`(?P<link>[^`]+)`__?(?!\w)"
    r"|(?<![\w`-])(?P<word>[\w-]*[^\W_])_(?![\w`])"
)


def is_convention(section: Section) -> bool:
    """The nearest heading that says either way decides, and failing that the text."""
    for depth, heading in enumerate(reversed(section.headings)):
        if _PROCESS.search(heading):
            return False
        if _CONVENTIONS.search(heading):
            # The standards of a code of conduct are not the code's.
            return not any("conduct" in above.lower() for above in section.headings[: -depth - 1])
    return bool(_RULE_ABOUT_CODE.search(section.text)) and not _PROCESS_TEXT.search(section.text)


def as_markdown(restructured: str) -> str:
    """reStructuredText with Markdown's headings and code spans. Lines keep their place."""
    lines = restructured.split("\n")
    styles: list[tuple[str, bool]] = []
    for index in range(1, len(lines)):
        title = lines[index - 1].strip()
        is_underline = _ADORNMENT.fullmatch(lines[index]) and len(lines[index]) >= len(title)
        if not is_underline or not title or _ADORNMENT.fullmatch(title):
            continue
        has_overline = index > 1 and lines[index - 2] == lines[index]
        style = (lines[index][0], has_overline)
        if style not in styles:
            styles.append(style)
        lines[index - 1], lines[index] = f"{'#' * min(styles.index(style) + 1, 6)} {title}", ""
        if has_overline:
            lines[index - 2] = ""
    text = "\n".join(lines)
    targets = {name.lower() for name in re.findall(r"(?m)^\.\. _([\w-]+):", text)}
    text = re.sub(r"(?m)^\.\. (?:_[^:\n]+|code(?:-block)?:):.*$", "", text)
    return _INLINE.sub(lambda match: _inline(match, targets), text)


def _inline(match: re.Match[str], targets: set[str]) -> str:
    if match["code"]:
        return f"`{match['code']}`"
    if match["word"]:
        return match["word"] if match["word"].lower() in targets else match[0]
    words, _, address = (match["link"] or match["named"]).removesuffix(">").partition("<")
    if match["link"]:
        return f"[{words}]({address})".replace(" ](", "](") if "://" in address else words
    return words.rstrip(" ") if match["role"] in ("ref", "doc") else f"`{words.strip(' ~')}`"
