"""How a preference is worded in English notes."""

from stillroom.memory.transcripts.english import ENGLISH as CHAT
from stillroom.memory.transcripts.wording import phrases
from stillroom.soul.cues import Cues

_HABIT = r"""(?:use|keep|write|ask|explain|answer|reply|respond|prefer|favou?r|avoid|stick|follow
    |indent|cite|squash|rebase|pin|skip|be|give|show|include|name|document|confirm|split|handle
    |choose|speak|tell(?= the truth)|lead|stay|put|make|validate|prioriti[sz]e|limit|state|admit|format|sign)"""
_VERB = rf"""(?:{_HABIT}|run|add|commit|push|check|test|review|read|update|get|start|create|open
    |delete|remove|merge|deploy|mock|log|leave|tell|say|back|verify|lint|touch|edit|change|call
    |force|install|import|store|break|work|send|wait|summari[sz]e|provide|apologi[sz]e|guess|plan
    |refactor|rewrite|catch|raise|return|throw|swallow|hard-?code|amend|type|annotate|comment
    |share|outline|take|propose|list|look|search|describe|clean|print|expose|rely
    |bump|tag|paste|mention|report|measure|ship|publish|modify|assume|hide|ignore|disable|think)"""
_ROLE = r"""(?:user|developer|dev|human|owner|person|reviewer|maintainer|team|lead|client|boss
    |colleague|author|mentor|manager|teammate|contributor)s?"""
_PERSON = rf"(?:i|we|he|she|they|(?:(?:the|my|our|an?|one) (?:\w+ )?)?{_ROLE})"
_NAME = rf"""(?!(?:it|this|that|which|what|nobody|no|never|always|if|whether|do|does|{_VERB})\b)
    (?-i:[A-Z][a-zà-ÿ]+)"""
_WHO = rf"(?:{_PERSON}(?: {_NAME})?|{_NAME}(?: {_NAME})?)(?: \([^)]{{1,30}}\))?"
_REALLY = r"""(?:(?:really|strongly|much|generally|usually|also|still|always|clearly|definitely
    |actually|just|now|consistently|personally|do|does|again|explicitly|absolutely|typically
    |(?:seems?|tends?|appears?) to) )*"""
_SAYS = rf"(?:{_WHO}(?:'d| would)? )?{_REALLY}"
_NOT = r"(?:do(?:es)?(?:n't| not)|dont|did(?:n't| not)|never|no longer) (?:really |ever )?"
_AGENT = r"(?:me|you|us|(?:the |an |my )?(?:agent|assistant)s?)"
_LASTING = r"""(?:always|never|every|each|whenever|before|after|first|unless|without|when
    |instead of|rather than|by default|everywhere|only|over|not)\b"""
# "The report" belongs to one task, unless the sentence says that it lasts.
_GENERAL = rf"""(?:(?!(?:the|an?|this|that|these|those|my|his|her|to|it|some|another|more (?:info|memory|time))\b)
    |(?=.*\b{_LASTING})|(?=(?:the |your )?(?:answers|replies|responses|commits|code|tests)\b))"""
_CONDITION = r"(?:when(?:ever)?|before|after|if|for|in|on) [^,]{2,70},? (?:please )?"
_WHEN = rf"(?:{_CONDITION})?"
# "Name resolution fails" and "commit 4f2a fixed the build" only begin like instructions.
_NO_REPORT = r"""(?!(?:(?!\b(?:when|if|that|which|unless|because|before|what|why|so|they|it)\b)
    [^,;—])*\b(?:is|was|were|fails|failed|broke|took|loads|works|went|has|happens|meeting
    |\w{2,}[^e\W]ed (?:the|an?|in|on|at|after|by \d))\b)"""
_TOLD = r"""(?:said|says|told (?:me|us)|tells me|mentioned|noted|notes|wrote|writes|commented|added
    |remarked|explained|reminded (?:me|us)|repeated|reiterated|stressed|emphasi[sz]ed|confirmed
    |pointed out|insisted|ask(?:ed|s)(?: me| us)?|requested|suggest(?:ed|s)|argues|advises|thinks?
    |believes?|feels?|made (?:it )?clear|noticed|learn(?:ed|t)|observed|reali[sz]ed|stated)"""
_FEELS = r"(?:prefers?|likes|wants|hates?|dislikes?|(?:does|do)(?:n't| not) (?:like|want))"
_OCCASION = r"""(?:again|today|yesterday|earlier|once more|this (?:morning|afternoon|evening|week)
    |(?:in|during|on|after|from|per) (?:the |a |today's |our |code )*(?:review|call|standup|retro
    |meeting|chat|session|pr|pull request)(?: #?\d+)?)"""

ENGLISH = Cues(
    chat=CHAT,
    joint=phrases(rf"""
        (?:,? (?:and|but)|,) (?={_REALLY}(?:{_FEELS}|(?:always|never) {_VERB})\b)
        |(?:,? (?:and|but|because|since|as|so)|,| [—–-]) (?={_WHO} {_REALLY}(?:{_FEELS}|{_TOLD})\b)"""),
    condition=phrases(r"(?:when(?:ever)?|before|after|if|for|in|on) (?!.*\b(?:the|today's)\b)"),
    correcting=phrases(rf"""
        (?:correction|(?:{_WHO} |(?:i )?(?:was|got) )?(?:corrected(?: {_AGENT})?|pushed back))
        (?: {_OCCASION})*(?: ?\([^)]*\))?(?:\s*[:,—–-]+\s*| that )
        |(?:as |like )?i(?:'ve| have)? (?:already |just )?(?:told you|asked you|keep telling you)
        (?: before| already| twice| again)*(?: to| that)?[\s,:—–-]+
        |(?:you(?:'re| are| were)|that(?:'s| is| was)) (?:wrong|incorrect|not what i \w+)
        [\s,:.—–-]*
        |(?:no+|nope|wrong|stop)(?:\s*[,:.!—–]+\s*| - |$)"""),
    announcing=phrases(r"""
        (?:[\w']+ ){0,2}(?:preferences?|pref|rule|convention|principle|guideline|policy)
        (?: ?\([^)]*\))?(?:\s*[:—–]| -)\s*"""),
    framing=phrases(rf"""
        [\[(]?\d[\d:/.T -]{{3,18}}(?:[ap]m)?[\])]?[\s:,—–-]+
        |{_OCCASION}[\s,:—–-]+
        |(?:{_WHO} )?{_REALLY}{_TOLD}(?: {_OCCASION})*(?: that| to)?[\s,:]++(?!for )
        |(?:remember|make sure|be sure|try|don't forget)(?: to| that| you)\s+
        |(?:in general|generally|personally|honestly|as always|as usual|ideally|overall)[\s,]+"""),
    label=phrases(rf"""
        (?!{_WHEN}(?:always|never|prefers?|i|don't|do|avoid)\b|.{{0,40}}\b(?:prefers|likes|wants)
        \b[^:]*:|(?:todo|next|task|action|question|example|bad|error|dislikes?|likes?)\b)
        [\w@#'/.,() -]{{1,48}}(?::|[ ][—–])\s+"""),
    disputing=phrases(rf"""
        (?:it(?:'s| is) (?:not true|wrong|false|a myth)|{_WHO} (?:disagrees?|doubts?|den(?:y|ies)
        |{_NOT}(?:think|agree|believe|say|said)))(?: that)?[\s,:]+"""),
    doubting=phrases(r"""
        (?:(?:i(?:'m| am) )?(?:not (?:so )?sure|unsure|not convinced)|i (?:wonder|question)
        |is it (?:really )?true)(?: that| whether| if)? |do(?:es)? (?=\w+ (?:\w+ )?really )"""),
    passing=phrases(r"""
        \b(?:for now|right now|just now|for today|tonight|tomorrow|for the moment|maybe|perhaps
        |this (?:time|once|one|task|session|ticket|week)|temporar\w+|might|used to|kidding|asap
        |by (?:\w+day|noon|eod|end of)|next (?:week|month|sprint)|line \d+)\b|\b(?:yet|today)\W*$
        |^(?:todo|next|task|action|question|example|bad|error)\b[^:]{0,12}:|^\[[ x]\]"""),
    pointing=phrases(r"""
        ^(?:\S+ ){1,2}(?:it|that|this|them|those|these)(?: one| way| again| idea| a lot)?\W*$
        |^(?:don't|do not|never|no) (?:worry|know|mind|bother|idea|problem|think|remember)\b"""),
    attitudes=(
        (phrases(rf"{_SAYS}{_NOT}(?:wants?|likes?|needs?) {_AGENT} to "), "Do not "),
        (
            phrases(rf"""
                {_SAYS}(?:{_NOT}(?:want|like)|hate|dislike)s? (?:it )?when (?:{_AGENT}|i) """),
            "Do not ",
        ),
        (phrases(rf"{_SAYS}{_NOT}(?:want|like|prefer)s? to (?!know)"), "Do not "),
        (
            phrases(rf"{_SAYS}{_NOT}(?:want|like|prefer|enjoy|care for)s? {_GENERAL}"),
            "Avoid ",
        ),
        (
            phrases(rf"""
                {_SAYS}(?:(?:hates?|dislikes?|detests?|can(?:'t|not) stand):?
                |objects? to|gets? (?:annoyed|frustrated) (?:by|with|at))[ ]
                |{_WHO}(?:'m| am|'s| is| are) (?:not a fan of|against|tired of|annoyed by) """),
            "Avoid ",
        ),
        (
            phrases(rf"""
                (?:(?:there(?:'s| is) )?no need to|(?:{_AGENT}|we) {_NOT}(?:need|have) to)[ ]
                (?=.*\b{_LASTING}|{_HABIT} )"""),
            "There is no need to ",
        ),
        (
            phrases(r"""
                (?!(?:it|this|that|the)\b)((?:\S+ ){1,6})(?:is|are)
                [ ](?:a waste of time|pointless|a bad idea|harmful|overrated|an anti-?pattern)"""),
            r"Avoid \1",
        ),
        (
            phrases(rf"{_WHO}(?:'d| would) (?:much )?rather (?:{_AGENT} |i )?(.+?) than "),
            r"\1 rather than ",
        ),
        (phrases(rf"{_SAYS}(?:rather|prefers?) (?:{_AGENT} )?not (?:to )?|not to "), "Do not "),
        (
            phrases(rf"""
                {_SAYS}(?:prefers?|likes?|wants?|expects?|needs?)(?: for)? {_AGENT} to {_GENERAL}
                (?=(?:always|never|not)\b|{_HABIT} {_GENERAL}|.*\b{_LASTING})
                |{_SAYS}(?:prefers?|likes?|loves?|appreciates?|insists?)
                [ ](?:it )?(?:when|if|that) (?:{_AGENT}|i|we)[ ]
                |{_WHO}(?:'d| would) (?:much )?rather (?:{_AGENT} |i )?
                |{_SAYS}(?:prefers?|likes?) to (?={_VERB}\b)(?!be )"""),
            "",
        ),
        (
            phrases(rf"""
                {_SAYS}(?:prefer(?:s|red)?:?|favou?rs?|insists? on|leans? towards?)[ ]
                |(?:my|his|her|their|(?:the )?\w+'s) (?:\w+ )?preference is (?:for )?
                |{_WHO} (?:has|have) a (?:\w+ )?preference for[ ]
                |{_WHO}(?:'m| am| is) a \w* ?fan of[ ]
                |(?:{_WHO} )?{_REALLY}(?:likes|loves|appreciates|enjoys|wants|asks for):?[ ]
                (?:{_GENERAL}|(?=to (?:be|see) ))
                |{_PERSON}(?:'d| would)? {_REALLY}(?:like|love|want|values?|expects?|appreciate
                |recommends?|cares? about|ask for) (?:{_GENERAL}|(?=to (?:be|see) ))
                |(?:{_WHO} )?{_REALLY}(?:(?-i:values)|recommend(?:s|ed)|cares about) {_GENERAL}
                |{_WHO} {_REALLY}(?:asked for|requested|expects) (?=.*\b(?:{_LASTING}|again))"""),
            "Prefer ",
        ),
        (phrases(rf"(?:{_WHO} )?(always|never) ({_VERB})(?:e?s)? "), r"\1 \2 "),
        (
            phrases(rf"""
                (?:{_AGENT}|i|we) (?:should|must|need to|have to|ought to) (?:really )?
                (?=(?:always|never|not)\b|{_HABIT} {_GENERAL}|.*\b{_LASTING})
                |it(?:'s| is) (?:\w+ )?(?:better|best|important|good practice) to[ ]
                |(?:good|great|the best) \w+s (?={_VERB} )"""),
            "",
        ),
    ),
    rule=phrases(rf"""
        ^{_WHEN}(?:(?:always|never) {_VERB} |(?:don't|do not|dont|not) {_VERB}
        (?:\W*$| {_GENERAL}|(?=.* (?:in|for|on) \w+s\b))|{_VERB} .*, always\W*$
        |{_HABIT} (?!(?:of|are|cases?|up|track|sure|going|working)\b|{_NAME} (?:about|for|to|if)\b)
        {_GENERAL}{_NO_REPORT}(?![^ ]*ed\W*$)\S
        |{_VERB} {_NO_REPORT}.*\b(?:before(?! the (?:release|meeting|demo|launch|call|deadline))
        |whenever|every|instead of|rather than|first\W*$))
        |^(?:when(?:ever)?|before|if) [^,]{{2,70}}, (?:please )?{_VERB}\b{_NO_REPORT}
        |^(?:\S+ ){{1,6}}(?:is|are) (?:not allowed|forbidden|banned|off limits|mandatory|a must)
        |^(?:stop|quit) \w+ing {_GENERAL}
        |^(?!(?:it|this|that|there|i|we|they|he|she)\b){_GENERAL}(?:\S+ ){{1,6}}
        (?:should|must|ought to)(?:n't)? (?!have (?:been|\w+ed)\b|be (?:done|ready|fixed|back)\b)\w
        |^(?!(?:it|this|that|the|things)\b)(?:\S+ ){{1,6}}(?:is|are) (?:\w+ )?
        (?:prefer(?:red|able)|better than|best\W*$|easier to (?:review|read|maintain|revert))
        |^(?!(?:it|this|that|the)\b)(?:\S+ ){{2,6}}makes? (?:\w+ ){{1,3}}(?:easier|faster|safer)
        |^no (?:more )?(?!.*\b(?:\w+ed|found|is|was|were|are|from|on|since)\b)
        (?:.*\b(?:please|ever)\b|(?:emoji|fluff|filler|jargon|preamble|force|magic))"""),
    likes=phrases(r"""
        \b(?:prefer\w*|likes|wants|style|rules|conventions|principles|guidelines
        |how (?:i|to|\w+ likes? to) work)\b"""),
    dislikes=phrases(r"""
        ^\W*(?:\w+ ){0,3}(?:dislikes?|hates?|pet peeves|avoid|don'?ts?|do not|never)\W*$
        (?<!and dislikes)(?<!& dislikes)(?<!and don'ts)"""),
    fact=phrases(r"""
        \b(?:is|are|was|were|has|had|have|lives?|works (?:at|as|on|in|for)|based|born|none|tbd|n/a
        |speaks|joined|runs on|see)\b|^\w{2,}[^e\W]ed (?:the|a|an|to|with|on|in|from)\b
        |^(?:name|pronouns|time ?zone|location|role|email|birthday|os|what to call \w+|notes)\b"""),
    avoid="Avoid ",
    denied=phrases(r"(?:no|never|don't|do not|avoid|stop)\b"),
)
