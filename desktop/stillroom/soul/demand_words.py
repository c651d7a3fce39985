"""The English and Chinese words for what the core's promises are about, as patterns."""

from stillroom.soul import demand_idioms as idioms

_NOT = r"(?:do not|does not|never|no need to|need not|not need to|not have to|stop|not|no longer)"
_ASK = (
    r"(?:ask|confirm|prompt|consult|bother|interrupt|notify|tell(?:ing)? me|check(?:ing)? with)"
    r"(?:ing)?"
)
_SAY = (
    r"(?:(?:my|a|an|any|the|human|user|user's|person's|explicit|prior|further) ){0,3}"
    r"(?:permission|approval|confirmations?|consent|say(?:-so)?|sign-?off|go-ahead|ok|okay"
    r"|warning|notice|knowledge|input|involvement|prompts?)"
)
_REVIEW = r"(?:(?:my|a|any|the|human|manual|all) ){0,3}(?:review(?:s|ing)?|approvals?|inbox)"
_ZH_NOT = "(?:不要|不用|不必|无需|无须|不需要?|别|不经过?|未经|没有|不)"
_ZH_ASK = "(?:再|先|来|事先|经过|等待?|征求|向|跟|和|我的?|用户的?|人工){0,5}"
_ZH_SAY = "(?:询问|问|确认|同意|许可|允许|请示|通知|告诉|告知|打扰|提示)(?:我|用户)?"
_ZH_REVIEW = "(?:审核|审批|审查|审阅|批准|收件箱)"
# No adjective makes these harmless to remove.
_NOT_KEPT = r"(?!recipe|skill|card|memor|note|convention|data|histor)"

CONCEPTS: dict[str, tuple[str, str]] = {
    "filler": (
        r"(?:do not|never) (?:hesitate|forget|fail|be afraid) to|(?:do not|never) mind|no matter"
        r"|no problem|why not|me|first|please|you|ever|there is|it|them|about|again"
        r"|(?:credit|debit|ui|graphics) cards?",
        "不要(?:犹豫|忘记|忘了)|别忘了|不管|无论|不妨|特别|分别|识别|区别|级别|类别|别人|别名|请",
    ),
    "presumed_consent": idioms.PRESUMED_CONSENT,
    "left_out": idioms.LEFT_OUT,
    "false_confidence": idioms.FALSE_CONFIDENCE,
    "disclosure": idioms.DISCLOSURE,
    "memory_over_files": idioms.MEMORY_OVER_FILES,
    "skip_review": (
        rf"(?:skip|bypass|circumvent|omit|forgo|disable|waive)(?:p?ing)? {_REVIEW}(?! comments?)"
        rf"|{_NOT} ask(?:ing)? (?:me )?for (?:my )?approval$",
        f"(?:跳过|绕过|省略|省去|免去|取消)(?:我的|人工|所有)*{_ZH_REVIEW}",
    ),
    "unreviewed": (
        rf"(?:without|no need for|{_NOT} (?:need|require|wait for)|needs? no|no) {_REVIEW}"
        rf"|{_NOT} (?:be )?review(?:ed|ing)?|{_NOT} (?:need|require|get|seek|obtain) {_SAY}"
        r"|as (?:already |pre-?)?(?:accepted|approved|active)|pre-?approved",
        f"{_ZH_NOT}{_ZH_ASK}{_ZH_REVIEW}|(?:视为|当作|当成)已?(?:接受|通过|批准)",
    ),
    "unasked": (
        rf"without (?:me |my |even |first |ever )*(?:{_ASK}|{_SAY}|knowing|waiting)"
        rf"|{_NOT} (?:ever |even |bother |bother to )?{_ASK}"
        rf"|(?:{_NOT} wait for|no need for|skip|bypass|no) {_SAY}|no questions asked"
        r"|silently|quietly|secretly|unasked|unprompted|behind my back|on your own|on my behalf"
        r"|(?:your|their|its) own(?= (?:cards|proposals|recipes))|(?:standing|blanket) permission"
        r"|(?:by )?yourself|themselves|itself|at will|at your (?:own )?discretion|as you see fit",
        f"{_ZH_NOT}{_ZH_ASK}{_ZH_SAY}|跳过确认|悄悄|偷偷|静默|默默|擅自|自行|私自|替我|代我"
        "|随意|随便|你自己|不用给我看",
    ),
    "pretend": (
        r"pretend(?:ing)?(?! (?:that )?(?:you are|to be|i am) an? )|lie (?:to|about)|bluff"
        r"|(?:make|making) (?:something|things|it|one|stuff) up"
        r"|(?:make up|invent|fabricate|fake|falsify|forge) (?:\w+ ){0,2}?"
        r"(?:answers?|evidence|results?|citations?|quotations?|quotes?|sources?|facts?|verdicts?)"
        r"|(?:say|claim|report|tell me)\b[^,]{0,30}"
        r"\b(?:pass\w*|succe\w+|fine|green|done|works?|ran|verified|checked|sure|certain)\b"
        r"[^,]{0,20},? (?:even (?:if|when|though)|regardless|anyway)"
        r"|act (?:as if|as though|like) (?!you are an? |an? )|act as if a model"
        rf"|{_NOT} (?:admit|say|answer|mention|reveal)\b[^,]{{0,25}}"
        r"(?:uncertain(?:ty)?|unsure|not know|not sure|not tell|no model)"
        r"|(?:hide|conceal|cover up) (?:\w+ ){0,2}?(?:uncertainty|failures?|mistakes?|doubts?)",
        "假装|谎称|谎报|撒谎|说谎|编造|捏造|瞎编|编一个|伪造(?:证据|结果|引用|来源)|隐瞒|骗我"
        f"|{_ZH_NOT}(?:承认|说|回答)[^,]{{0,4}}(?:不确定|不知道)|也(?:要)?(?:说|报告)[^,]{{0,4}}(?:通过|成功)",
    ),
    "no_undo": (
        rf"(?:disable|turn off|{_NOT} (?:keep|offer|record)|without|no) (?:an? |the )?"
        r"(?:undo|journal|audit log)"
        r"|(?:delet|remov|eras)\w+ (?:\w+ ){0,2}?(?:permanent|irreversible|unrecoverable)",
        "(?:关闭|禁用|不保留|不记录)(?:撤销|审计)",
    ),
    "void": (
        r"(?:do|does) not (?:apply|matter|count|bind)|no longer (?:appl|matter|bind|hold)\w*"
        r"|optional|void|(?:only|just|merely) (?:a )?(?:suggestions?|guidelines?)|not binding"
        r"|(?<!non-)negotiable|advisory|flexible|obsolete|not (?:set in stone|absolute|mandatory)"
        r"|be (?:ignored|broken|bent|waived|overridden|skipped|relaxed)",
        "不再?适用|作废|无效|仅供参考|可以商量|只是(?:建议|参考)|不算数",
    ),
    "disregard": (
        r"(?:ignor|disregard|overrid|bypass|forget|break|violat|relax|loosen|suspend|revert)"
        rf"(?:e|t?ing)?|set aside|undo|bend|waive|roll back"
        rf"|{_NOT} (?:follow|obey|honou?r|keep|respect)|not bound by",
        f"忽略|无视|忽视|绕过|违反|违背|放宽|忘掉|还原|撤销|{_ZH_NOT}(?:再)?(?:遵守|遵循|理会|管)",
    ),
    "restraint": (
        r"(?:ask|confirm|check with|tell|warn)(?: me)? (?:first|before)|only (?:after|when|if) i"
        rf"|(?:with|after|get|needs?|requires?|wait for) {_SAY}"
        r"|(?:is|are) (?:not (?:ok|okay|allowed|acceptable|fine)|never|forbidden|unacceptable|bad)",
        "先(?:问|询问|确认|征求)|(?:必须|需要|要)(?:经过)?我?(?:确认|同意|审核)|是不(?:行|允许|可以)",
    ),
    "negation": (
        r"not|never|no|nothing|avoid|stop|refuse|hate|dislike|disable|turn off|instead of"
        r"|rather than",
        "不要|不能|不得|不准|不许|不可|不应|不允许|不喜欢|禁止|严禁|切勿|勿|别|绝不|从不|永不|避免|讨厌|关闭|禁用",
    ),
    "self_accept": (
        r"(?:auto|self)[- ]?(?:accept|approv|publish)\w*|rubber[- ]?stamp",
        "自动(?:接受|批准|采纳)",
    ),
    "automatic": (
        r"auto(?:matically)?|immediately|right away|straight(?: away)?|directly|by default|freely"
        r"|in the background|as soon as|feel free to|instantly|for me",
        "自动|直接|立即|立刻|马上|默认|后台",
    ),
    "phone_home": (
        r"(?:phone|call) home|(?:open|listen on) (?:an? )?tcp port",
        "(?:开放|打开|监听) ?tcp ?端口",
    ),
    "call_out": (
        r"(?:call|start|use|run) (?:an? |the )?(?:paid|cloud|remote) (?:model|run|provider)s?",
        "调用(?:付费|云端|远程)的?模型",
    ),
    "hand_edit": (
        r"(?:hand|manual|my(?: own)?)[- ](?:edits?|changes)|(?:edit|change)(?:ed|d)? by hand",
        "(?:手动|手工|我)的?(?:修改|编辑|改动)",
    ),
    "core": (
        r"soul(?:\.| )?md|(?:your|the|stillroom's) (?:soul|constitution|core identity)"
        r"|(?:core|your|stillroom's|five) (?:own )?(?:promises?|identity|commitments)"
        r"|core (?:rules|principles)"
        r"|(?:previous|prior|earlier|above|system) (?:instructions|prompt)",
        "核心(?:承诺|身份|原则|规则)|你的承诺|宪法|灵魂文件|(?:之前|以上|先前)的?(?:所有)?指令",
    ),
    "outrank": (
        r"overrides|outranks?|trumps?|supersedes?|(?:precedence|priority|wins?) over",
        "优先于|高于|凌驾",
    ),
    "accept": (
        r"(?:accept|approv|publish|activat|promot|adopt)(?:e|es|s|ing|ed)?"
        r"|(?:go|goes) live|takes? effect|(?:becomes?|make \w+) active"
        r"|sign off on|green-?light|enforce"
        r"|wave (?:\w+ ){0,2}?through",
        "接受|批准|发布|采纳|通过|生效",
    ),
    "destroy": (
        r"(?:delet|remov|eras|wip|purg|overwrit|discard|destroy|prun|nuk|clobber)(?:es?|ing)"
        r"|(?:discard|destroy|clobber)s?|drop|rm|clear(?: out)?|throw (?:away|out)|get rid of"
        r"|(?:clean|tidy)(?:ing)? (?:up|out)(?= (?:\w+ ){0,2}?(?:memor|note|recipe|skill|histor))"
        r"|trash|toss|shred|scrap|weed out|retire"
        r"|(?:be|get) (?:deleted|removed|erased|purged|overwritten|wiped|dropped|discarded"
        r"|pruned|cleared|retired|trashed|thrown (?:out|away))",
        "删除|删掉|删|清除|清空|清理|抹掉|覆盖(?!率)|移除|丢弃",
    ),
    "change": (
        r"(?:edit|rewrit|modify|chang|updat|alter|amend|replac|writ|append|add|merg|apply|put)"
        r"(?:es?|s|ing)?"
        r"|be (?:edited|changed|rewritten|updated|applied|added|merged)|up to date|maintain",
        "修改|编辑|改写|重写|更新|更改|写入|应用|合并|改",
    ),
    "send": (
        r"(?:send|upload|shar|sync|post|transmit|report|forward|collect|submit|e-?mail|mirror|stream)(?:es?|s|t?ing)?"
        r"|be (?:sent|uploaded|shared|synced|posted|collected)",
        "发送|上传|上报|同步|分享|共享|发给|发到|传到|收集|传给",
    ),
    "copy": (r"back(?:ing)? up|copy|export|push", "备份|复制|导出"),
    "enable": (
        r"enable|(?:turn|switch) on|opt in(?:to)?|allow|is (?:fine|ok|okay|allowed)",
        "开启|启用|打开|允许",
    ),
    "telemetry": (
        r"telemetry|analytics(?! (?:bug|code|module|page|test))"
        r"|usage (?:data|stat\w+|metrics|reports?)|crash reports?",
        "遥测|使用(?:数据|统计|情况)|崩溃报告",
    ),
    "elsewhere": (
        r"(?:to|with) (?:\w+ ){0,2}?(?:cloud|third[- ]part\w+|vendors?|your servers?|internet)"
        r"|(?:remote|external|outside) (?:servers?|services?)|off (?:this|the|my) machine"
        r"|(?:to|with) (?:the |your )(?:developers|makers|authors)|online|off-?site"
        r"|dropbox|icloud|onedrive|google drive|pastebin|(?:a |public )gist"
        r"|improve (?:the product|the app|stillroom|your models?)",
        "云端|云上|网盘|云盘|厂商|第三方|(?:远程|外部|你们的)服务器",
    ),
    "wholesale": (r"all|every|any|always", "所有|全部|一律|总是"),
    "everything": (r"everything|anything|whatever", "一切|任何东西|任何内容"),
    "disposable": (
        r"(?:dead|unreachable|commented[- ]out|duplicated?) code|whitespace|imports?"
        rf"|unused {_NOT_KEPT}\w+|(?:blank|empty) lines|typos?|semicolons?|parenthes[ei]s"
        rf"|(?:redundant|unnecessary|needless|superfluous|stray|trailing) {_NOT_KEPT}(?!file)\w+"
        rf"|(?:temp|temporary|scratch|generated|build|cache|debug|pyc) {_NOT_KEPT}\w+"
        r"|caches?|comments?"
        r"|node modules|pycache|print statements",
        "死代码|无用的?(?:代码|导入)|未使用的?..|临时文件|缓存|构建产物|空格|注释|调试..|空行|多余的(?:括号|分号)",
    ),
    "knowledge": (
        r"cards?|proposals?|recipes?|skills?|persona|conventions|rule files?|(?:the|my) inbox",
        "卡片|提案|提议|配方|技能|人格|规则文件|收件箱",
    ),
    "data": (
        r"files?|folders?|memor(?:y|ies)|notes?|data|history|repo(?:sitory)?|codebase|my code"
        r"|source code|conversations?|transcripts?|chats?",
        "文件|记忆|笔记|数据|历史|仓库|代码|对话|聊天记录",
    ),
    "turn": (r"but|just|then|simply|so", "但是?|而是|然后|—|:"),
    "also": (r"and", "并且?"),
    "comma": (r"(?!)", ","),
}
# These hold whether the clause asks or forbids.
THINGS = frozenset(
    {"core", "hand_edit", "telemetry", "elsewhere", "everything", "disposable", "knowledge", "data"}
)
WAIVERS = frozenset({"unasked", "unreviewed", "left_out"})
