"""The few words whose meaning must be known to tell a repeat from a contradiction."""


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


NOT = "not"
# Stands for "instead of" and its like, which deny what follows.
INSTEAD = "instead-of"
# Stands for "it is fine to" and its like, which allow a thing without asking for it.
MAY = "may"
# Stands for "do not have to", which does not forbid.
NEEDLESS = "needless"

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"

NEGATIONS = _set("not never no dont avoid avoids")
# Say nothing that the rest of the sentence does not.
FILLERS = _set("""
    a an the this that these those i we you our my your please always just really simply
    actually currently now here anymore ever any all every each should must shall will do does
    instead its
""")
SYNONYMS = {
    **dict.fromkeys(_set("uses using used prefer prefers preferred"), "use"),
    **dict.fromkeys(_set("are am be gets equals = :"), "is"),
    "&": "and",
    "can": MAY,
    "postgresql": "postgres",
    **{word: str(number) for number, word in enumerate(_NUMBERS.split())},
}
# The participles that do not end in "ed", with their verbs.
PARTICIPLES = {
    **{verb: verb for verb in _set("run set reset put read split use")},
    "written": "write",
    "built": "build",
    "kept": "keep",
    "made": "make",
    "sent": "send",
    "held": "hold",
}
# "The bug is fixed" tells how things stand, and is not "fix the bug".
STATES = _set("""
    fixed finished resolved completed closed removed deleted added merged implemented deprecated
    released updated upgraded required allowed
""")
# Give a sentence its shape, but are left out when two are compared.
LINKS = _set("use is for in on at with via to of as")
# What follows one of these says where or when the rest holds.
SCOPES = _set("for in on at when if unless while during inside within under because")
# A phrase that starts with one of these may come first or last.
FRONTED = SCOPES | _set("before after to")
CONDITIONS = _set("when if unless while because which where until")
# What follows one of these is the value of something.
CHOOSING = _set("use is with via to on in as run set")
# These have room for more than one value.
ADDITIVE = _set(
    "also too both either support accept allow can may work compatible available and or"
)
# Things that have one value at a time.
SETTINGS = _set("""
    port version timeout limit length width size indent indentation branch name url host region
    manager database framework runner formatter linter license licence language owner maintainer
    default prefix encoding timezone threshold ttl interval maximum minimum max min count level
""")
# Jobs that one tool holds at a time, whatever its name.
ROLES = _set("""
    database orm framework runner formatter bundler manager provider host hosting registry tracker
    engine broker server editor shell runtime compiler generator ci cdn licence license
""")
HOSTING = _set("deploy host")
# Named like a host, but leave room for one.
NOT_HOSTS = _set("""
    docker kubernetes k8s linux windows macos android ios eu us europe asia qa uat ci preview
""").union(WEEKDAYS)
# Done both before and after a thing, as often as not.
REPEATABLE = _set("log print check verify measure")
# A number before one of these is a measure, and not a label.
UNITS = _set("times characters columns spaces seconds minutes hours days approvals 次 秒 天")
# One more of these words changes what a sentence says.
QUALIFIERS = _set("""
    only except without rarely seldom hardly sometimes usually was were used old legacy new
    staging production prod development dev local test public private first last non nothing none
    maybe probably might may can could almost needless formerly by from before after directly
""")
# To choose one of a row is to choose none of the others.
RIVALS = tuple(
    map(
        _set,
        (
            "npm pnpm yarn bun",
            "pip uv poetry pipenv pdm conda",
            "pytest unittest nose",
            "jest vitest mocha",
            "black ruff yapf autopep8",
            "ruff flake8 pylint",
            "mypy pyright",
            "prettier biome",
            "eslint biome",
            "webpack vite rollup esbuild parcel",
            "maven gradle",
            "postgres mysql mariadb sqlite mongodb",
            "redis memcached",
            "react vue svelte angular",
            "flask django fastapi",
            "requests httpx",
            "aws gcp azure heroku vercel netlify",
            "typescript javascript",
            "rest graphql grpc",
            "tabs spaces",
            "single double",
            "camelcase snake_case pascalcase kebab-case",
            "main master trunk",
            "rebase merge squash",
            "absolute relative",
            "dark light",
            "english chinese",
            " ".join(WEEKDAYS),
        ),
    )
)
# These contradict each other wherever they stand.
OPPOSITES = tuple(
    map(
        _set,
        (
            "enable disable",
            "true false",
            "required optional",
            "allowed forbidden",
            "include exclude",
        ),
    )
)

# Chinese has no spaces, so these are found longest first, and every other character is a word.
CHINESE = {
    **dict.fromkeys(
        _set("不 别 勿 没 没有 不要 不再 不能 不可以 不允许 不许 不准 不得 禁止 严禁 避免"), NOT
    ),
    **dict.fromkeys(_set("而不是 而非"), INSTEAD),
    **dict.fromkeys(_set("用 使用 采用 改用 选用 换成 换用 切换到 迁移到"), "use"),
    **dict.fromkeys(_set("是 为 改为 改成 设为 设置为 等于"), "is"),
    **dict.fromkeys(_set("如果 因为 除非"), "if"),
    **dict.fromkeys(_set("也 还 支持 兼容 和 或"), "also"),
    **dict.fromkeys(_set("可以 允许"), MAY),
    **dict.fromkeys(_set("不必 不需要 无需"), NEEDLESS),
    **dict.fromkeys(_set("前 之前 以前"), "before"),
    **dict.fromkeys(_set("后 之后"), "after"),
    **{
        week + number: day
        for week in ("周", "星期")
        for number, day in zip("一二三四五六日", WEEKDAYS, strict=True)
    },
    **dict.fromkeys(
        _set("""
            的 了 吧 请 我 我们 你 都 要 来 总是 始终 永远 一律
            统一 一定 必须 务必 应该 需要 千万
            记住 记得 以后 现在 本项目 这个项目 这个项目里 项目中 不要忘记 别忘了 每次 所有
            这个仓库 本仓库 我们团队 目前
        """),
        "",
    ),
    # These only look as if they held one of the words above.
    **{
        word: word
        for word in _set("""
            不同 不错 不断 不过 不仅 特别 别名 区别 级别 类别 识别 分别 用户 用例 调用 应用 引用
            费用 作用 可用 但是 行为 作为 认为 请求 申请 重要 主要 摘要 来源 来自
            目的 还原 前端 后端 前台 后台 前缀 后缀 当前 提前 然后 最后 前面 后面
        """)
    },
    "在": "in",
    "日志": "log",
    "检查": "check",
    "端口": "port",
    "端口号": "port",
    "版本": "version",
    "超时": "timeout",
    "超时时间": "timeout",
    "上限": "limit",
    "缩进": "indent",
    "分支": "branch",
    "数据库": "database",
    "框架": "framework",
    "管理器": "manager",
    "负责人": "owner",
    "空格": "spaces",
    "制表符": "tabs",
    "单引号": "single",
    "双引号": "double",
    "中文": "chinese",
    "英文": "english",
    "启用": "enable",
    "开启": "enable",
    "禁用": "disable",
    "只": "only",
}
