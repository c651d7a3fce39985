"""How a lasting instruction is worded in English."""

from stillroom.memory.transcripts.wording import Wording, phrases

_FUTURE = r"""(?:from now on|from here on(?: out)?|going forwards?
    |in (?:the )?future(?=,|$| please| always| never| use| don))"""
_PROJECT = r"(?:this|our|the) (?:whole |entire )?(?:repo|repository|project|codebase|monorepo|team)"
_DONT = r"(?:don'?t|do not)"
# After "always" or "never", these report something: "never worked", "always returns null".
_BARE_VERB = r"""(?!(?:mind|again|seen|been|had|heard|got|thought|knew|saw|said|did|was|gonna|ran
    |get|see|hit|end|forget(?! to)|seem|happen|work(?! on| in)
    |the|a|an|in|on|at|null|true|false|empty|good|happy|nice|once|too)\b
    |\w+[^e\W]ed\b|\w{2,}[^su\W]s\b|\w{3,}ing\b)[a-z]+"""
# What people have habits about. "Don't worry" and "don't bother" are not among them.
_HABIT = r"""(?:use|add|write|commit|push|force[- ]push|edit|modify|touch|mock|import|put|create
    |hard-?code|log|call|include|leave|swallow|catch|store|install|introduce|rely on|abbreviate
    |amend|rebase|squash|skip|disable|suppress|export|throw|nest|mention|mutate|print|run)"""
# "The button" or "my branch" belongs to one task.
_IN_GENERAL = r"(?!(?:the|my|your|an?|another|any more|anything|more|line|option|version|\d+)\b)"
_FILE_NAME = r"\S+\.(?:py|tsx?|jsx|go|rs|java|json|ya?ml|md|txt|css|html)\b"
_RATHER = r"(?:,? (?:and )?not|,? instead of|,? rather than|,? never) "

ENGLISH = Wording(
    filler=phrases(r"""
        (?:ok(?:ay)?|also|and|but|so|oh|hey|please|pls|btw|fyi|actually|again|ugh|yes|yeah|thanks
        |great|good|wait|hmm+|by the way|one more thing|important|note(?: that)?
        |(?:as |like )?i (?:already |just )?(?:told you|said)(?: before| already)?(?: to)?)
        (?:[\s,:;.!—–-]+|$)"""),
    objection=phrases(r"""
        (?:no+(?: no)*|nope|nah|wrong|stop|that'?s (?:wrong|not right))(?:\s*[,:;.!—–]+\s*| - |$)
        |(?:no|nope|nah) (?=use |we\b|don'?t |never |always )"""),
    preamble=phrases(rf"""
        (?:{_FUTURE}|remember(?: that| this(?=:)|(?=[,:]| we ))|keep in mind(?: that)?
        |for (?:future reference|the future)|as a (?:general )?rule|(?:new |general )?rule(?=:))
        [\s,:—–-]+"""),
    joint=phrases(r"""
        (?:[,;] (?:and |but )?| and | [—–-]+ )(?=always|never|from now on|we |going forward)"""),
    aside=phrases(r"[,;:(—–]| - | (?:because|since|so|when|if|unless|before|after|without|and) "),
    question=phrases(r"""
        \?|^(?:why|what|how|where|which|who|should|shall|is|are|does|did)\b
        |^(?:do|can|could|would) (?:we|i)\b|^(?:do|don'?t) you\b"""),
    passing=phrases(r"""
        \b(?:yet|for now|right now|just now|today|tonight|tomorrow|yesterday|for the moment|maybe
        |this (?:time|once|one|pr|task|session|change|commit|branch|ticket|fix|case|step|run)
        |temporar\w+|until|for a (?:sec|second|minute|bit)|line \d+|the other|above|below|perhaps
        |not sure|i (?:think|guess|wonder)|i'll|i will|i'm (?:still|going)|let me|kidding)\b
        |\bbut (?:it|now|the|this|that|i)\b|, just (?!use\b)
        |\b(?:option|approach|plan|solution) [a-d1-9]\b"""),
    pointing=phrases(r"""
        \b(?:it|them|those|these|here|same|(?:first|second|last|previous|old) one)\b
        |\bthere\b(?! is| are)|\bthis\b(?! (?:whole |entire )?(?:repo|project|codebase|mono|team))
        |^(?:\S+ ){0,3}that\b(?<!s that)(?<!sure that)(?<!decided that)(?<!agreed that)
        |\b(?:do|like|in|to|on|with|for) that\b|\bthat\W*$"""),
    explicit=phrases(rf"\b{_FUTURE}|\bin {_PROJECT}\b|^remember[,:]"),
    decision=phrases(rf"""
        ^(?:we|i|the team)(?:'ve| have| has)? (?:decided|agreed|settled|standardi[sz]ed)
        [ ](?:to|on|that|against)\b
        |^we(?:'re| are) (?:going|sticking|staying) with {_IN_GENERAL}
        |^we(?:'ve| have)? (?:chose|picked|switched|moved|migrated)
        [ ](?:from \S+ to|to|off|\S+ over) {_IN_GENERAL}
        |^decision: """),
    fact=phrases(rf"""
        ^(?:in {_PROJECT},? )?we (?:only |{_DONT} |no longer )?
        (?:use|support|target|deploy) {_IN_GENERAL}
        |^{_PROJECT} (?:only )?
        (?:uses|targets|requires|supports|does(?:n'?t| not) use) {_IN_GENERAL}"""),
    rule=phrases(rf"""
        ^(?:(?:when(?:ever)?|before|after|if|for|in) [^,]{{3,70}}, (?:please )?)?
        (?:(?:we|you (?:should|must|need to|have to)|we (?:should|must)|i want you to
        |make sure (?:to|you)|remember to|be sure to) )?
        (?:always|never),? (?:ever,? )?{_BARE_VERB}\b
        |^(?!the |my )(?:[\w`./*-]+ ){{1,5}}(?:must|should) (?:always|never) \w+
        |^(?:all|every) (?:new|public) (?:\S+ ){{1,3}}(?:must|should|needs?) \w+
        |^{_DONT} ever \w+
        |^{_DONT} {_HABIT} {_IN_GENERAL}\S
        |^{_DONT} {_HABIT} .*\b
        (?:by hand|directly|manually|ever|anywhere|generated|without asking)\b
        |^(?:stop|quit|avoid) (?:using|adding|writing|putting|creating|mocking|leaving)
        [ ]{_IN_GENERAL}\S
        |^(?:only )?use {_IN_GENERAL}(?!.* \d+\b(?!\ spaces)).+
        (?:{_RATHER}(?!the )\S| for (?:all|every)\b| everywhere\b)
        |^(?:(?:i|we) (?:\w+ly |much |always )?)?prefer {_IN_GENERAL}\S
        |^(?:i|we) (?:{_DONT} (?:like|allow)|hate|dislike|never want|always want) {_IN_GENERAL}\S
        |^(?:whenever|every time|any ?time|each time) you [^,]+,
        [ ](?!it |the |i |you |there ){_BARE_VERB}
        |^\w+s belong (?:in|under|next to) \S
        |^in {_PROJECT},? (?:we |use |{_DONT} |all |always |never )
        |^(?:use|keep|write|put|run|{_DONT}) .+ (?:in|across|throughout)
        [ ](?:this|our) (?:repo|project|codebase)
        |^(?!i |it ){_BARE_VERB} .+ {_FUTURE}"""),
    correction=phrases(rf"""
        ^(?:use|we(?:'re| are) (?:on|using)) {_IN_GENERAL}(?!{_FILE_NAME})\S
        |^we {_DONT} (?!need|want|have|know)\w+ \S
        |^\w+s (?:go|live|belong) (?:in|under|next to) \S"""),
    statement=phrases(r"\S+ \S"),
)
