"""How a preference is worded in English notes."""

from stillroom.memory.transcripts.english import ENGLISH as CHAT
from stillroom.memory.transcripts.wording import phrases
from stillroom.soul.cues import Cues
from stillroom.soul.english_parts import (
    AGENT,
    FEELS,
    GENERAL,
    HABIT,
    LASTING,
    NAME,
    NO_REPORT,
    NOT,
    OCCASION,
    PERSON,
    REALLY,
    SAYS,
    TOLD,
    VERB,
    WHEN,
    WHO,
)

ENGLISH = Cues(
    chat=CHAT,
    joint=phrases(rf"""
        (?:,? (?:and|but)|,) (?={REALLY}(?:{FEELS}|(?:always|never) {VERB})\b)
        |(?:,? (?:and|but|because|since|as|so)|,| [—–-])[ ]
        (?={WHO}(?:'d)? {REALLY}(?:{FEELS}|{TOLD}|like|want)\b)
        |, so (?=(?:please |always |never )?{VERB} |(?:i|we|he|she) )"""),
    burying=phrases(rf"""
        (?:(?!\b(?:if|whether|when|unless|what|why|not|no|never|nobody|thought|assum\w+|guess\w*
        |wrong\w*|false\w*|claim\w*)\b|n't).){{1,160}}?
        (?: (?={WHO} {REALLY}{FEELS} |i (?:like|want) )|[:—] |\b{TOLD} (?:that|to) )"""),
    condition=phrases(r"(?:when(?:ever)?|before|after|if|for|in|on) (?!.*\b(?:the|today's)\b)"),
    correcting=phrases(rf"""
        (?:correction|(?:{WHO} |(?:i )?(?:was|got) )?(?:corrected(?: {AGENT})?|pushed back))
        (?: {OCCASION})*(?: ?\([^)]*\))?(?:\s*[:,—–-]+\s*| that )
        |(?:as |like )?i(?:'ve| have)? (?:already |just )?(?:told you|asked you|keep telling you)
        (?: before| already| twice| again)*(?: to| that)?[\s,:—–-]+
        |(?:you(?:'re| are| were)|that(?:'s| is| was)) (?:wrong|incorrect|not what i \w+)
        [\s,:.—–-]*
        |you (?:\w+ed|forgot|broke|ran|wrote|did|didn't|left|made) [^,.!]*\bagain(?:[\s,.!—–]+|$)
        |i disagree\s*[,:.—–]+\s*|(?:no+|nope|wrong|stop)(?:\s*[,:.!—–]+\s*| - |$)"""),
    announcing=phrases(r"""
        (?:[\w']+ ){0,2}(?:preferences?|pref|rule|convention|principle|guideline|policy
        |practice)
        (?: ?\([^)]*\))?(?:\s*[:—–]| -)\s*"""),
    framing=phrases(rf"""
        [\[(]?\d[\d:/.T -]{{3,18}}(?:[ap]m)?[\])]?[\s:,—–-]+
        |{OCCASION}[\s,:—–-]+
        |(?:{WHO} )?{REALLY}{TOLD}(?: {OCCASION})*(?: that| to)?[\s,:]++(?!for )
        |(?:good )?(?:assistants|agents|engineers|developers) (?={HABIT}\b)
        |(?:studies|research) (?:shows?|suggests?) that[ ]
        |(?:remember|make sure|be sure|try|don't forget)(?: to| that| you)\s+
        |(?:according to [^,]{{1,40}}|in my (?:experience|opinion|view)|once again|later
        |in general|generally|personally|honestly|as always|as usual|ideally|overall)[\s,]+"""),
    label=phrases(rf"""
        (?!{WHEN}(?:always|never|prefers?|i|don't|do|avoid)\b|[^:—]{{0,40}}\b{FEELS}\b
        |(?:todo|next|task|action|question|example|bad|error|likes?|pet|favou?rite)\b)
        [\w@#'/.,() -]{{1,48}}(?::|[ ][—–])\s+"""),
    disputing=phrases(rf"""
        (?:it(?:'s| is) (?:not true|wrong|false|a myth)|{WHO} (?:disagrees?|doubts?|den(?:y|ies)
        |{NOT}(?:think|agree|believe|say|said)))(?: that)?[\s,:]+"""),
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
        |^\w+ them\b
        |^(?:don't|do not|never|no) (?:worry|know|mind|bother|idea|problem|think|remember)\b"""),
    attitudes=(
        (
            phrases(r"""
                (?:(?:the )?\w+'s |my |his |her )?(?:preferred|favou?rite)
                [ ]((?:\w+ )?\w+)(?: is|:)[ ]"""),
            r"Preferred \1: ",
        ),
        (phrases(rf"{SAYS}{NOT}(?:wants?|likes?|needs?) {AGENT} to[ ]"), "Do not "),
        (
            phrases(rf"""
                {SAYS}(?:{NOT}(?:want|like)|hate|dislike)s? (?:it )?when (?:{AGENT}|i)[ ]
                |it {REALLY}(?:annoys|bothers|frustrates) (?:me|{WHO}) when (?:{AGENT}|i)[ ]"""),
            "Do not ",
        ),
        (phrases(rf"{SAYS}{NOT}(?:want|like|prefer)s? to (?!know)"), "Do not "),
        (
            phrases(rf"{SAYS}{NOT}(?:want|like|prefer|enjoy|care for)s? {GENERAL}"),
            "Avoid ",
        ),
        (
            phrases(rf"""
                (?:my |his |her |\w+'s )?{SAYS}
                (?:(?:hates?|dislikes?|detests?|can(?:'t|not) stand):?
                |pet peeve is|pet peeves?:|objects? to
                |gets? (?:annoyed|frustrated) (?:by|with|at))[ ]
                |{WHO}(?:'m| am|'s| is| are) (?:not a fan of|against|tired of|annoyed by)[ ]"""),
            "Avoid ",
        ),
        (
            phrases(rf"""
                (?:(?:there(?:'s| is) )?no need to|(?:{AGENT}|we) {NOT}(?:need|have) to)[ ]
                (?=.*\b{LASTING}|{HABIT} )"""),
            "There is no need to ",
        ),
        (
            phrases(r"""
                (?!(?:it|this|that|the)\b)((?:\S+ ){1,6})(?:is|are)
                [ ](?:a waste of time|pointless|a bad idea|harmful|overrated|an anti-?pattern
                |unnecessary|not (?:needed|necessary|important|worth it)
                |(?:bad|a mistake)\W*$).*"""),
            r"Avoid \1",
        ),
        (phrases(rf"(?:i|we) {NOT}use (?=.* (?:for|in) |.* any ?more)"), "Do not use "),
        (phrases(r"(?:i|we)(?:'d| would) (?:pick|choose|take) (?=.+ over )"), "Prefer "),
        (phrases(rf"{WHO} {REALLY}likes? (.+?) (?:better|more) than[ ]"), r"Prefer \1 over "),
        (phrases(r"(?:don't|do not) bother (?=\w+ing )"), "Avoid "),
        (
            phrases(r"((?:\S+ ){1,4})do(?:es)?(?:n't| not) (?:need|have) to (?=be )"),
            r"\1need not ",
        ),
        (
            phrases(rf"{WHO}(?:'d| would) (?:much )?rather (?:{AGENT} |i )?(.+?) than[ ]"),
            r"\1 rather than ",
        ),
        (phrases(rf"{SAYS}(?:rather|prefers?) (?:{AGENT} )?not (?:to )?|not to[ ]"), "Do not "),
        (
            phrases(rf"""
                {SAYS}(?:prefers?|likes?|wants?|expects?|needs?)(?: for)? {AGENT} to {GENERAL}
                (?=(?:always|never|not)\b|{HABIT} {GENERAL}|.*\b{LASTING})
                |{SAYS}(?:prefers?|likes?|loves?|appreciates?|insists?)
                [ ](?:it )?(?:when|if|that) (?:{AGENT}|i|we)[ ]
                |{WHO}(?:'d| would) (?:much )?rather (?:{AGENT} |i )?
                |{SAYS}(?:prefers?|likes?) to (?={VERB}\b)(?!be )
                |{SAYS}(?:prefers?|likes?) it when (?=\w+ (?:is|are) )"""),
            "",
        ),
        (
            phrases(rf"""
                {SAYS}(?:prefer(?:s|red)?:?|favou?rs?|insists? on|leans? towards?)[ ]
                |(?:my|his|her|their|(?:the )?\w+'s) (?:\w+ )?preference is (?:for )?
                |{WHO} (?:has|have) a (?:\w+ )?preference for[ ]
                |{WHO}(?:'m| am| is) a \w* ?fan of[ ]
                |(?:{WHO} )?{REALLY}(?:likes|loves|appreciates|enjoys|wants|asks for
                |(?<=to )(?:like|love|enjoy|want|appreciate)):?[ ]
                (?:{GENERAL}|(?=to (?:be|see) ))
                |{PERSON}(?:'d| would)? {REALLY}(?:like|love|want|values?|expects?|appreciate
                |recommends?|cares? (?:a lot |deeply )?about|ask for)
                [ ](?:{GENERAL}|(?=to (?:be|see) ))
                |(?:{WHO} )?{REALLY}(?:(?-i:values)|recommend(?:s|ed)|cares (?:\w+ )?about)
                [ ]{GENERAL}
                |{WHO} {REALLY}(?:asked for|requested|expects) (?=.*\b(?:{LASTING}|again))"""),
            "Prefer ",
        ),
        (phrases(rf"(?:{WHO} )?(always|never) ({VERB})(?:e?s)?[ ]"), r"\1 \2 "),
        (
            phrases(rf"""
                (?:{AGENT}|i|we) (?:should|must|need to|have to|ought to) (?:really )?
                (?=(?:always|never|not)\b|{HABIT} {GENERAL}|.*\b{LASTING})
                |it(?:'s| is) (?:\w+ )?(?:better|best|important|good practice) to[ ]
                |(?:engineers|developers|programmers) (?=(?:always |never )?{VERB}\b)"""),
            "",
        ),
    ),
    rule=phrases(rf"""
        ^{WHEN}(?:(?:always|never|only) {VERB} |(?:don't|do not|dont|not) {VERB}
        (?:\W*$| {GENERAL}|(?=.* (?:in|for|on) \w+s\b))|{VERB} .*, always\W*$
        |{HABIT} (?!(?:of|are|cases?|up|track|sure|going|working)\b|{NAME} (?:about|for|to|if)\b)
        {GENERAL}{NO_REPORT}(?![^ ]*ed\W*$)\S
        |{VERB} {NO_REPORT}.*\b(?:before(?! the (?:release|meeting|demo|launch|call|deadline))
        |prior to|whenever|every|instead of|rather than|first\W*$))
        |^(?:when(?:ever)?|before|if) [^,]{{2,70}}, (?:please )?{VERB}\b{NO_REPORT}
        |^(?:\S+ ){{1,6}}(?:is|are) (?:not allowed|forbidden|banned|off limits|mandatory|a must)
        |^(?:it(?:'s| is) (?:fine|ok|okay)|feel free) to {VERB} .*\b{LASTING}
        |^(?:just |don't |do not )?{VERB} {NO_REPORT}.* without (?:asking|checking|running)\b
        |^(?:every|each) (?:\S+ ){{1,3}}(?:needs|requires|gets) an? |^(?:keep|avoid) the \S+ \S
        |^(?:say|tell me|let me know) (?:so )?(?:when(?:ever)?|if) you(?:'re| are| do)
        (?: not sure|n't sure| unsure| uncertain|n't know| not know)
        |^(?!(?:it|this|that|the)\b)(?:\S+ ){{1,4}}(?:needs?|requires?) (?:\w+ )?
        (?:approval|sign-off|permission)\b
        |^(?:stop|quit) \w+ing {GENERAL}
        |^(?!(?:it|this|that|there|i|we|they|he|she)\b){GENERAL}(?:\S+ ){{1,6}}
        (?:should|must|ought to|needs? to(?= be (?!\w+ed\b)))(?:n't)?
        [ ](?!have (?:been|\w+ed)\b|be (?:done|ready|fixed|back)\b)\w
        |^(?!(?:it|this|that|the|things)\b)(?:\S+ ){{1,6}}(?:is|are) (?:\w+ )?
        (?:prefer(?:red|able)|better than|more (?:helpful|useful|readable)|worth it|best\W*$
        |easier to (?:review|read|maintain|revert))
        |^(?!(?:it|this|that|the)\b)(?:\S+ ){{2,4}}works? best\b|^\w+, not \w+s$
        |^keep (?:it|things) (?:simple|short|brief|concise)\b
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
