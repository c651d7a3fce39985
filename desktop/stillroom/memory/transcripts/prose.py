"""The sentences of a message that the person typed, without what was pasted or injected."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from stillroom.core.redaction import redact
from stillroom.core.text import one_line

# People type little. Past these sizes, a message is mostly something that they pasted.
_MAX_TYPED_CHARACTERS = 900
_MAX_TYPED_LINES = 14
_MAX_TYPED_LINE = 600

_NOT_SPEECH = re.compile(
    r"""\s*(?: /[\w:-]+(?:\s|$) | !\w | \#\ (?:AGENTS|CLAUDE)\.md | Caveat:\ The\ messages
      | This\ session\ is\ being\ continued | Base\ directory\ for\ this\ skill
      | [\w :]{0,40}\ hook\ (?:feedback|success|additional\ context)
      | You\ are\ (?:an?|the)\ | 你是一 | The\ user\ wants )""",
    re.VERBOSE,
)
_COMMAND = re.compile(r"<(?:command-name|command-message|bash-input)>")
# Clients wrap what they add in tags such as <system-reminder> or <environment_context>.
_INJECTED = re.compile(
    r"<([a-z]+(?:[-_][a-z]+)+|INSTRUCTIONS|skill)(?: [^<>\n]*)?>.*?(</\1>|\Z)", re.DOTALL
)
# A tag that opens a line, and is left over, starts pasted markup or context that was cut short.
_MARKUP = re.compile(r"^<[a-z][^<>\n]*>.*", re.DOTALL | re.MULTILINE)
_FENCED = re.compile(r"(```|~~~|\"\"\").*?(?:\1|\Z)", re.DOTALL)
_PLACEHOLDER = re.compile(r"\[(?:Image #|Pasted |Request interrupted)[^\]\n]{0,60}\]")

_STILLROOMS_OWN = re.compile(r"project's accepted conventions|Stillroom's Guard|Stillroom checks")
_ANNOUNCES_A_PASTE = re.compile(
    r"""(?:\b(?:here(?:'s|\ is|\ are)(?!.*\b(?:my|our)\ (?:rules|preferences|conventions))
        | says?|said|wrote|reads|following|below|this|these|output|errors?|logs?|docs?|readme
        | from\ the|got|getting|translate|summari[sz]e|proofread|rewrite|text|message|copy|prompt)\b
      | 如下|下面|以下|这段|这是|报错|日志|文档|输出|翻译|写着|说|文案)[^:：]{0,60}[:：]""",
    re.VERBOSE | re.IGNORECASE,
)
_ABOUT_THE_FUTURE = re.compile(
    r"from now on|going forward|remember|in this (?:repo|project)|记住|以后", re.IGNORECASE
)
_MACHINE_LINE = re.compile(
    r"""^(?: \#{1,6}\ | // | /\* | \$\ | @@ | diff\ | Traceback | \s+at\ | \s+File\ " | \|
        | \[?\d{2,4}[-:/]\d\d | \[?(?:ERROR|WARN|INFO|DEBUG|FAIL|npm\ (?:ERR|WARN))
        | (?:\w*(?:Error|Exception|Warning)|error|warning|hint|fatal)(?:\[\w+\])?: | \S+:\d+:
        | (?:def|class|function|func|fn)\ \w+[(:] | ---+$ )
      | [{};]$""",
    re.VERBOSE,
)
_SET_OFF = re.compile(r"\s*>|\t| {4}")
_BULLET = re.compile(r"^\s*(?:[-*•]\s+|\d{1,2}(?:[.)]\s+|、))")

# A full stop inside code or a quotation ends no sentence.
_SENTENCE = re.compile(
    r"""(?: `[^`]*` | "[^"]*" | “[^”]*” | 「[^」]*」 | (?<!\w)'[^']*'(?!\w) | \b(?:e\.g|i\.e|vs)\.
        | [.!?](?=[^\s.!?]) | (?<=\s)\. | [^.!?。！？] )+ [.!?。！？]*""",
    re.VERBOSE,
)


class Sentence(NamedTuple):
    text: str
    # It stands at the edge of a paste, and could be part of that.
    is_doubtful: bool


def typed_sentences(message: str) -> Iterator[Sentence]:
    """With their secrets redacted."""
    if _COMMAND.search(message):
        return
    text = message.replace("\r\n", "\n").replace("’", "'").removeprefix("\ufeff")
    # An unclosed tag may be a word, as in "never use <my-button> directly".
    text = _INJECTED.sub(lambda match: "\n" if match[2] else match[0], _FENCED.sub("\n", text))
    text = _PLACEHOLDER.sub("", _MARKUP.sub("", text)).strip("\n")
    if _NOT_SPEECH.match(text):
        return
    lines = [line.rstrip() for line in text.split("\n") if line.strip()]
    for line, is_doubtful in _typed_lines([line for line in lines if not _SET_OFF.match(line)]):
        if len(line) <= _MAX_TYPED_LINE:
            # Before it is cut into sentences, so that half a secret is never kept.
            line = redact(one_line(_BULLET.sub("", line)))
            for sentence in _SENTENCE.findall(line):
                yield Sentence(sentence.strip(), is_doubtful)


def _typed_lines(lines: list[str]) -> Iterator[tuple[str, bool]]:
    """Nothing marks where a paste ends, so after its start only the last line is considered."""
    is_long = len(lines) > _MAX_TYPED_LINES or sum(map(len, lines)) > _MAX_TYPED_CHARACTERS
    start = next((index for index, line in enumerate(lines) if _starts_a_paste(line)), len(lines))
    typed = _unwrapped(lines[:start])
    if is_long and (start == len(lines) or start > 2):
        yield from ((line, True) for line in dict.fromkeys([typed[0], lines[-1]]))
        return
    yield from ((line, False) for line in typed)
    if start < len(lines) and (announcement := _announcement(lines[start])):
        yield lines[start][: announcement.end()], False
    if start < len(lines) - 1 and not _starts_a_paste(lines[-1]):
        yield lines[-1], True


def _starts_a_paste(line: str) -> bool:
    line = line[:_MAX_TYPED_LINE]
    return bool(_MACHINE_LINE.search(line) or _STILLROOMS_OWN.search(line) or _announcement(line))


def _announcement(line: str) -> re.Match[str] | None:
    match = _ANNOUNCES_A_PASTE.search(line[:_MAX_TYPED_LINE])
    if match is None or _ABOUT_THE_FUTURE.search(line[: match.end()]):
        return None
    # The colon of `test:unit` or of an address announces nothing.
    return match if match[0].endswith("：") or not line[match.end() :][:1].strip() else None


def _unwrapped(lines: list[str]) -> list[str]:
    """Joins a sentence that runs on over the end of a full line."""
    joined: list[str] = []
    for line in lines:
        runs_on = joined and len(joined[-1]) >= 60 and joined[-1][-1] not in ".!?:。！？："
        if runs_on and line[0].islower():
            joined[-1] += f" {line}"
        else:
            joined.append(line)
    return joined
