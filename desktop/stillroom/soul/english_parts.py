"""The pieces that the English cues are made of."""

HABIT = r"""(?:use|keep|write|ask|explain|answer|reply|respond|prefer|favou?r|avoid|stick|follow
    |indent|cite|squash|rebase|pin|skip|be|give|show|include|name|document|confirm|split|handle
    |tell(?= (?:me )?the truth)|wrap|inject|treat|mark|flag|sort|group|separate|cover|minimi[sz]e
    |choose|speak|lead|stay|put|make|validate|prioriti[sz]e|limit|state|admit|format|sign)"""
VERB = rf"""(?:{HABIT}|run|add|commit|push|check|test|review|read|update|get|start|create|open
    |delete|remove|merge|deploy|mock|log|leave|tell|say|back|verify|lint|touch|edit|change|call
    |force|install|import|store|break|work|send|wait|summari[sz]e|provide|apologi[sz]e|guess|plan
    |refactor|rewrite|catch|raise|return|throw|swallow|hard-?code|amend|type|annotate|comment
    |share|outline|take|propose|list|look|search|describe|clean|print|expose|rely
    |bump|tag|paste|mention|report|measure|ship|publish|modify|assume|hide|ignore|disable|think
    |pull|introduce|end|begin|bring|drop|overwrite|rename|upgrade|invent|repeat)"""
ROLE = r"""(?:user|developer|dev|human|owner|person|reviewer|maintainer|team|lead|client|boss
    |colleague|author|mentor|manager|teammate|contributor)s?"""
PERSON = rf"(?:i|we|he|she|they|(?:(?:the|my|our|an?|one) (?:\w+ )?)?{ROLE})"
NAME = rf"""(?!(?:it|this|that|which|what|nobody|no|never|always|if|whether|do|does|{VERB})\b)
    (?-i:[A-Z][a-zà-ÿ]+)"""
WHO = rf"(?:{PERSON}(?: {NAME})?|{NAME}(?: {NAME})?)(?: \([^)]{{1,30}}\))?"
REALLY = r"""(?:(?:really|strongly|much|generally|usually|also|still|always|clearly|definitely
    |actually|just|now|consistently|personally|do|does|again|explicitly|absolutely|typically
    |(?:seems?|tends?|appears?) to) )*"""
SAYS = rf"(?:{WHO}(?:'d| would)? )?{REALLY}"
NOT = r"""(?:do(?:es)?(?:n't| not)|dont|did(?:n't| not)|never|no longer|rarely|seldom|hardly)
    [ ](?:really |ever |actually )?"""
AGENT = r"(?:me|you|us|(?:the |an |my )?(?:agent|assistant)s?)"
LASTING = r"""(?:always|never|every|each|whenever|before|after|first|unless|without|when
    |instead of|rather than|by default|everywhere|kept|only|over|not)\b"""
# "The report" belongs to one task, unless the sentence says that it lasts.
GENERAL = rf"""(?:(?!(?:the|an?|this|that|these|those|my|his|her|to|it|some|another
    |more (?:info|memory|time))\b)|(?=.*\b{LASTING})
    |(?=(?:the |your )?(?:truth|answers|replies|responses|commits|code|tests)\b))"""
CONDITION = r"(?:when(?:ever)?|before|after|if|for|in|on) [^,]{2,70},? (?:please )?"
WHEN = rf"(?:{CONDITION})?"
# "Name resolution fails" and "commit 4f2a fixed the build" only begin like instructions.
NO_REPORT = r"""(?!(?:(?!\b(?:when|if|that|which|unless|because|before|what|why|so|they|it)\b)
    [^,;—])*\b(?:is|was|were|fails|failed|broke|took
    |loads|works|went|has|happens|meeting
    |\w{2,}[^e\W]ed (?:the|an?|in|on|at|after|by \d))\b)"""
TOLD = r"""(?:said|says|told (?:me|us)|tells me|mentioned|noted|notes|wrote|writes|commented|added
    |remarked|explained|reminded (?:me|us)|repeated|reiterated|stressed|emphasi[sz]ed|confirmed
    |pointed out|insisted
    |(?:has |have )?ask(?:ed|s)(?: me| us)?(?: \w+ times| twice)?(?= that| to| again|[,:])
    |requested|suggest(?:ed|s)|argues|advises|thinks?
    |believes?|feels?|made (?:it )?clear|noticed|learn(?:ed|t)|observed|reali[sz]ed|stated
    |agree[ds]|advised|recommends? that|recommended that)"""
FEELS = r"""(?:prefer(?:s|red)?|likes|wants|hates?|dislikes?|loves|appreciates
    |(?:does|do)(?:n't| not) (?:like|want))"""
OCCASION = r"""(?:again|today|yesterday|earlier|once more|this (?:morning|afternoon|evening|week)
    |(?:in|during|on|after|from|per) (?:the |a |today's |our |code )*(?:review|call|standup|retro
    |meeting|chat|session|pr|pull request)(?: #?\d+)?)"""
