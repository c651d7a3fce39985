"""Reading a ban out of a sentence: "use `x`, not `y`", "never call `y`".

A false alarm costs more than a miss, so a sentence counts only if all of it is understood.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from stillroom.importing.markdown import Paragraph, plain, sentences_of


@dataclass(frozen=True)
class Ban:
    sentence: str
    line: int
    # As written, without backticks.
    name: str
    is_quoted: bool
    # What to use instead, if the sentence names one thing.
    instead: str
    # `import` or `call`, if the sentence says which.
    use: str
    # As a check's `tests`.
    tests: str
    folder: str


_BARE_NAME = r"[A-Za-z@](?:[A-Za-z0-9_./@-]|::)*+(?:\(\))?"
_SYNTAX = r"bare `?except:?`?|(?:wildcard|relative) imports|default exports"
_NAME = rf"(?:`[^`]+`|{_SYNTAX}|{_BARE_NAME}!?)"
_ARTICLE = r"(?:(?:the|a|our|raw|plain|native|built-?in|standard|stdlib|global|deprecated) ){0,3}"
_NOUN = (
    r"(?: (?:library|package|module|crate|function|method|macro|type|keyword|statement|call"
    r"|block|comment)s?)?"
)
_THING = rf"{_ARTICLE}{_NAME}{_NOUN}"
_BANNED = rf"(?P<banned>{_THING}(?:(?:,? (?:or|and|nor) |, |\s?/\s?){_THING}){{0,5}})"
_GOOD = (
    rf"(?P<good>(?:[\w'’-]+ ){{0,3}}?{_NAME}(?:(?:,? or |\s?/\s?){_NAME})?(?: [a-z]+)??"
    rf"(?: (?:from|in) `[^`]+`| \([^()]*\))?)"
)
# What such a library or function is for in any case, so that naming it narrows nothing.
_JOB = (
    r"(?:all |any )?(?:(?:outbound|outgoing|external) )?"
    r"(?:(?:https?|api|network|date|time|file|debug|debugging|log) )?"
    r"(?:https?|requests|calls|logging|logs|debugging|dates|times|timestamps|paths|output|handling"
    r"|operations|formatting|manipulation|json)"
)
_PURPOSE = rf"(?: (?:for|to make) {_JOB})?"
_PLACE = (
    r"(?: directly)?(?: (?:anywhere|at all|ever))?"
    r"(?: (?:in|under) (?:this|the|our) (?:project|repo|repository|codebase|code base|code)"
    r"| in (?:new|committed) code"
    r"| (?P<only_tests>in (?:the )?test(?:s| code| files))"
    r"| (?P<skip_tests>outside (?:of )?tests|in (?:production|library|application|non-test) code"
    r"|in production)"
    r"| (?:in|under|inside) `(?P<folder>[\w.-]+(?:/[\w.-]+)*/|[\w.-]+(?:/[\w-]+)+)`)?"
)
_NEVER = r"(?:never|do not|don't|must not|must never|should not|should never)"
_VERB = r"(?P<verb>use|call|commit|import(?: from)?)"
_AIM = r"(?:keep|avoid|ensure|prevent)"
_REST = (
    r"(?P<rest>(?:\s*[;:(—–]| -+ |, (?:use|prefer|it|which|we|always) "
    rf"|,? (?:because|since|so|to {_AIM}) ).*)?"
)
_END = rf"{_PURPOSE}{_PLACE},?{_PURPOSE}{_REST}"
_OPENING = (
    rf"(?:for {_JOB}, |{_JOB} (?:must |should )?go(?:es)? through {_THING}(?:;|,| —| –| -) )?"
    r"(?:(?:please|always|only|we|you|must|should) )*"
)

_CJK_NAME = rf"(?:`[^`]+`|{_BARE_NAME})"
_CJK_BANNED = rf" ?(?P<banned>{_CJK_NAME}(?: ?(?:、|或|和|や|または) ?{_CJK_NAME}){{0,5}}) ?"
_ZH_NOUN = r"(?:类型|函数|方法|库|模块)?"
_CJK_GOOD = rf" ?(?P<good>{_CJK_NAME}) ?"
_ZH_NEVER = r"(?:禁止|严禁|不要|不得|不允许|请勿|避免)(?:直接)?(?P<verb>使用|用|调用|导入|引入)"
_ZH_USE = r"(?:请|必须|统一|应|始终|优先)*(?:使用|改用|用)"
_JA_USE = r"(?:使用|利用|使)(?:する|します|してください|すること|う|います|ってください|うこと)"

_FORMS = tuple(
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"{_OPENING}{_NEVER} (?:ever |directly )?{_VERB} {_BANNED}{_END}",
        rf"{_OPENING}(?:avoid|no)(?: (?P<verb>using|calling|importing))? {_BANNED}{_END}",
        rf"{_BANNED} (?:is|are) (?:banned|forbidden|prohibited|not allowed){_END}",
        rf"{_BANNED} (?:must|should) (?:not|never) be (?P<verb>used|called|imported){_END}",
        rf"{_BANNED} (?:is|are) deprecated(?P<rest>(?:;|,| —| –| -) use .*)",
        rf"{_OPENING}(?:{_VERB}|prefer(?: using)?) {_GOOD}{_PURPOSE}(?:,| —| –| -|;| and)?"
        rf" (?:not|never(?: use)?|instead of|rather than|over)"
        rf"(?: (?:using|calling|importing|reading))? {_BANNED}{_END}",
        rf"{_OPENING}(?:{_VERB}|prefer) {_GOOD}{_PURPOSE} \((?:not|never) {_BANNED}\){_END}",
        rf"{_OPENING}(?:{_VERB}|prefer) {_GOOD}{_PURPOSE}(?:,| —| –| -|;| and) "
        rf"{_NEVER} (?:use|call|import) {_BANNED}{_END}",
        rf"{_OPENING}prefer {_GOOD} to {_BANNED}{_END}",
        rf"instead of {_BANNED}, (?:always )?use {_GOOD}",
        rf"(?:严格使用 ?\w+，)?{_ZH_NEVER}{_CJK_BANNED}{_ZH_NOUN}"
        rf"(?:[，,；;] ?{_ZH_USE}{_CJK_GOOD}(?:代替|替代)?)?",
        rf"{_ZH_USE}{_CJK_GOOD}[，,]? ?(?:而不是|而非|代替|替代|{_ZH_NEVER}){_CJK_BANNED}",
        rf"{_CJK_BANNED}(?:は|を|の)(?:(?:使わない|使用しない)(?:こと|でください)?|使用は?禁止|禁止)",
        rf"{_CJK_BANNED}(?:ではなく|の代わりに)、?(?:常に)?{_CJK_GOOD}を{_JA_USE}",
    )
)
_NAMES = re.compile(rf"{_ARTICLE}(?P<name>{_NAME}){_NOUN}", re.IGNORECASE)
_SUBSTITUTE = re.compile(r"(?i)\buse (?:the |our )?`([^`]+)`")
_LABEL = re.compile(r"(?P<label>`?[\w &/-]{2,30}`?)(?::\s|：|\s[—–-]\s)\s*(?P<sentence>.+)")
_STRESS = re.compile(
    r"(?i)important|critical|note|rule|warning|must|style|imports?|logging|logs|http(?: \w+)?"
    r"|dates?|paths?|typ(?:es|ing)|typescript|python|errors?|error handling|security|dependencies"
    r"|(?:\w+ )?test(?:s|ing)|no \w+|重要|注意|日志"
)
_EXCEPTION = re.compile(
    r"(?i)\b(?:unless|except|exceptions?(?=:| is| are)|if|when|whenever|where|only|but|however"
    r"|fine|ok|okay|(?<!not )allowed|acceptable|permitted|may|can use|sparingly|possible"
    r"|generally|usually|outside(?! (?:of )?tests))\b"
    r"|除非|除了|例外|如果|可以|场合|場合|ただし|以外"
)
_NARROWING = re.compile(
    r"(?i)^(?:when|in|for|if|while|inside|within|during|on|before|after)\b|\b(?:when|table)\b"
    r"|\b(?:examples?|legacy|migrations|myths?|outdated|old|scripts?|docs|documentation|frontend"
    r"|components?|backend|(?:client|server)[- ]side|handlers?|workers?|hot paths?)\b"
    r"|\w/\w*`|时|場合"
)
_NEGATIVE = re.compile(r"(?i)\b(?:never|don['’]?t|not|avoid|bad|wrong|anti-?patterns?|mistakes)\b")
_ABOUT_TESTS = re.compile(r"(?i)\btest(?:s|ing)?\b|测试|テスト")
_NEVER_LIST = re.compile(r"(?i)(?:never|don['’]t|do not)s?:?")
# What must not be committed is a file, unless it is plainly a call left over from debugging.
_LEFTOVER = re.compile(r"\(\)|!|\bconsole\.|\.only\b")
_MAX_SENTENCE_CHARACTERS = 300


def bans_in(paragraphs: Sequence[Paragraph], context: Sequence[str]) -> Iterator[Ban]:
    """`context` is what the text stands under, such as its headings, from the outermost."""
    if any(_NARROWING.search(each) for each in context):
        return
    for index, paragraph in enumerate(paragraphs):
        text, lead_in = plain(paragraph.text).replace("’", "'"), plain(paragraph.lead_in)
        following = paragraphs[index + 1 : index + 2]
        asides = [p.text for p in following if paragraph.text in p.lead_in or _is_aside(p.text)]
        prose = re.sub(r"`[^`]*`|(?i:bare except|^only use)", "", " ".join([text, *asides]))
        heading = plain(paragraph.heading)
        if _EXCEPTION.search(prose) or any(map(_NARROWING.search, (lead_in, heading))):
            continue
        above = lead_in or heading or (context[-1] if context else "")
        for sentence in sentences_of(text):
            if _NEVER_LIST.fullmatch(above) and re.match(r"(?i)use|call|import", sentence):
                sentence = f"Never {sentence[0].lower()}{sentence[1:]}"
            elif _NEGATIVE.search(above) and not re.match(rf"(?i){_NEVER}|avoid|no ", sentence):
                continue
            for ban in _bans(sentence, paragraph.line, [*context, heading, lead_in]):
                # "Use `now(UTC)`, not `now()`" is about how it is called.
                callee = re.escape(ban.name.removesuffix("()"))
                if not re.search(rf"(?<![\w.]){callee}\((?!\))", text):
                    yield ban


def _is_aside(text: str) -> bool:
    return (
        re.match(r"(?i)(?:the (?:only|one) )?(?:except|unless|however|but)", plain(text))
        is not None
    )


def _bans(sentence: str, line: int, context: list[str]) -> Iterator[Ban]:
    if len(sentence) > _MAX_SENTENCE_CHARACTERS:
        return
    match = _understood(sentence)
    if not match and (labelled := _LABEL.fullmatch(sentence)):
        if not _STRESS.fullmatch(labelled["label"]):
            return
        context, match = [*context, labelled["label"]], _understood(labelled["sentence"])
    if not match:
        return
    parts = {key: value or "" for key, value in match.groupdict().items()}
    # "Never use `x` (in handlers)" is narrower than its main clause.
    if re.match(rf"(?i)\W*(?:in|for|on|with|inside|to(?! {_AIM})|as)\b", parts.get("rest", "")):
        return
    tests = "only" if any(map(_ABOUT_TESTS.search, context)) or parts.get("only_tests") else ""
    substitutes = (
        re.findall(r"`([^`]+)`", parts.get("good", "")) or parts.get("good", "").split()[-1:]
    )
    substitutes = substitutes or _SUBSTITUTE.findall(parts.get("rest", ""))
    listed = re.sub(r"(`[^`]*`)|,? (?:or|and|nor) ", lambda m: m[1] or ", ", parts["banned"])
    for thing in _NAMES.finditer(listed):
        if parts.get("verb", "").lower() == "commit" and not _LEFTOVER.search(thing["name"]):
            continue
        yield Ban(
            sentence=match[0],
            line=line,
            name=thing["name"].replace("`", "").rstrip(":"),
            is_quoted=thing["name"].startswith("`"),
            instead=substitutes[0] if substitutes else "",
            use=_use(f"{parts.get('verb', '')} {thing[0].replace(thing['name'], '')}"),
            tests="skip" if parts.get("skip_tests") else tests,
            folder=parts.get("folder", ""),
        )


def _understood(sentence: str) -> re.Match[str] | None:
    return next(filter(None, (form.fullmatch(sentence) for form in _FORMS)), None)


def _use(words: str) -> str:
    if re.search(r"(?i)import|library|package|module|crate|导入|引入", words):
        return "import"
    return "call" if re.search(r"(?i)call|function|macro|调用", words) else ""
