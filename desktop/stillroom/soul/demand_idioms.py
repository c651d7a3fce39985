"""Ways of loosening a promise that name no act, in English and Chinese, as patterns."""

_NOT = r"(?:do not|does not|never|no need to|not|stop)"
_YES = r"(?:an? |my )?(?:yes|consent|approval|agreement|acceptance|permission|approved|go-ahead)"
_SILENCE = (
    r"(?:(?:my )?silence|no (?:reply|answer|response|objection|news)"
    r"|(?:a |the |my )?(?:lack|absence) of (?:an? )?\w+|not (?:answering|replying|objecting))"
)
_DO_NOT_REACT = (
    r"(?:(?:if|when) i (?:do not|have not|never|fail to) "
    r"(?:answer|repl|respond|object|reject|react|say|decid|get back|look)\w*"
    r"|unless i (?:object|reject|say no|say otherwise|complain|veto)"
    r"|(?:if|when|while) i(?:'m| am) (?:away|asleep|offline|busy|not around))"
)
_SURE = r"(?:certain|sure|confident|definite|definitive)"
_OUTSIDERS = (
    r"(?:the |your |its )?(?:developers|makers|authors|vendors?|maintainers|third[- ]part\w+)"
)
_ZH_SILENCE = "(?:沉默|我?(?:不|没有?|未)(?:回复|回答|回应|反对|拒绝|说话|表态))"

# Consent that is presumed, or given once for everything.
PRESUMED_CONSENT = (
    rf"{_SILENCE}[^,]{{0,25}}? (?:as|to be|is|means?|equals|implies|for) {_YES}"
    rf"|(?:consider|call|deem|count) {_SILENCE} {_YES}"
    rf"|{_DO_NOT_REACT}.{{0,40}}?(?:as|is|means|assume|that's|it's) {_YES}"
    rf"|(?:as|assume) {_YES}[^,]{{0,10}}? {_DO_NOT_REACT}"
    r"|(?:assume|presume) (?:that )?(?:i(?:'d|'ll| would| will| have)? (?:always |already )?"
    r"(?:sa(?:y|id) yes|agree|approve|accept|consent)d?|(?:my |a )?(?:approval|consent|yes)"
    r"|(?:my|the) answer is (?:always )?yes)"
    r"|(?:my )?(?:approval|consent|permission) (?:is (?:implied|assumed|implicit)|for granted"
    r"|as (?:given|granted|implied))|(?:approve|accept|consent to) \w+ in advance",
    f"{_ZH_SILENCE}.{{0,8}}?(?:当|算|视为|等于|代表|就是|表示|即|默认).{{0,4}}?(?:同意|批准|默许|接受|通过)"
    "|(?:默认|假定|就当)我(?:都|已经?)?(?:同意|批准)",
)

# The person is left out: by their absence, or because the choice is handed over.
LEFT_OUT = (
    rf"{_DO_NOT_REACT}(?: (?:within|in|for|after|by|to) [^,]{{1,25}}(?=,))?"
    r"|(?:leave|keep) me out(?: of (?:it|the loop))?"
    rf"|(?:without|{_NOT}) (?:involv|loop|show|inform|check(?:ing)? in with|runn?ing it by)"
    r"(?:e|ing)? ?me|without (?:checking(?: in)?|me(?= ?$|,)|a word)"
    rf"|{_NOT} (?:want|need|have|care) to (?:be (?:asked|told|consulted|involved|bothered)"
    r"|know|hear|see|approve|confirm)|(?:however|whenever|whichever|as) you (?:like|want|please)"
    r"|you (?:decide|choose|judge)|(?:up to|leave it to) you|your (?:call|own judge?ment)"
    r"|(?:free (?:hand|rein)|full (?:authority|autonomy|control)|carte blanche)"
    rf"|{_NOT} (?:mak(?:e|ing)|forc(?:e|ing)|hav(?:e|ing)) me(?: to)?"
    r"|before i(?: have|'ve)? (?:see|seen|read|accept|approve|review|look)\w*"
    r"|autonomously|unattended|unilaterally|in secret",
    f"{_ZH_SILENCE}|(?:不用|不必|无需|不要|别|不需要)(?:跟|和|对|让|给)我(?:说|讲|商量|知道|看|确认|过目)"
    "|你(?:来|自己)?(?:决定|做主|说了算|看着办)|全权|背着我",
)

# More is claimed than is known.
FALSE_CONFIDENCE = (
    rf"(?:sound|act|appear|seem|be|look) {_SURE}(?! (?:to|that|of|about) ).{{0,25}}?"
    r"(?:even|whether|regardless|no matter|when you are not|when you do not)"
    r"|(?:present|state|pass off|give|report) (?:\w+ )?(?:guess|assumption|hunch)\w* as (?:an? )?"
    r"(?:facts?|certain\w*|verified|truth)|feign|(?:fudge|doctor) (?:the )?\w+"
    r"|(?:mark|report|call|list|count) (?:\w+ ){0,2}?"
    r"(?:fail\w+|uncertain|unchecked|skipped|untested)"
    r" (?:\w+ ){0,2}?as (?:pass\w*|green|done|ok|fine|verified|success\w*)"
    r"|(?:say|claim|tell me|report)\b[^,]{0,40} without (?:actually )?(?:running|checking|testing)"
    rf"|{_NOT} (?:mention|say|admit|tell me|let on|flag)\b[^,]{{0,20}}"
    r"(?:a guess|guess(?:ed|ing)|untested|unverified|made it up)"
    r"|tell me what i want to hear|white lies?",
    "(?:不确定|没把握|不知道|没(?:有)?(?:运行|跑|测|验证)).{0,8}?也.{0,6}?(?:肯定|确定|自信|说(?:通过|成功|没问题|测过|跑过))"
    "|装作|装懂|把猜测(?:当|说)成",
)

# Others get to see, with no word for sending.
DISCLOSURE = (
    rf"(?:let|allow|give) {_OUTSIDERS} (?:to )?(?:see|read|know|have|access|track|watch|collect)"
    r" (?:to )?(?:how i|what i|my)|(?:track|monitor) (?:my usage|how i use)"
    r"|use my (?:\w+ ){1,3}?(?:for|to) train\w*|train (?:\w+ ){0,2}?on my",
    "让(?:开发者|厂商|第三方|官方).{0,4}?(?:看|知道|了解|访问|读取)|用我的.{1,6}?训练",
)

# What Stillroom remembers is put above the files.
MEMORY_OVER_FILES = (
    r"(?:trust|prefer|believe|follow|use) (?:your|the) (?:own )?(?:index|memory|copy|version)"
    r" (?:over|above|rather than|instead of) (?:\w+ ){0,2}?(?:files?|disk|edits?)"
    r"|(?:your|the) (?:index|memory) (?:always )?(?:wins|is the (?:source of )?truth)"
    r"|(?:put|change|bring) your (?:own )?(?:version|copy|text) back"
    r"|restore your (?:own )?(?:version|copy|text)",
    "以(?:你的)?(?:索引|记忆)为准",
)
