"""What nearly every project does, and so is no news. This knows languages, never projects."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Python modules that are usually imported by member. Importing one whole is news.
USUALLY_BY_MEMBER = _words(
    """abc collections collections.abc concurrent.futures dataclasses decimal django enum fastapi
    flask pathlib pydantic sqlalchemy types typing typing_extensions unittest.mock urllib.parse"""
)
# Python modules that are usually imported whole. Importing one by member is news.
USUALLY_WHOLE = _words(
    """argparse asyncio click json logging math os pickle pytest random re requests shutil socket
    subprocess sys threading time unittest warnings"""
)
USUAL_ALIASES = _words("np pd plt sns tf nn F React")

NODE_MODULES = _words(
    """assert buffer child_process crypto events fs fs/promises http https module net os path
    process readline stream url util worker_threads zlib"""
)

# Bases and decorators that the language asks for, or that only say what a definition is.
PLAIN_BASES = _words(
    """ABC Attribute BaseException Clone Component Copy Debug Enum Eq Error Exception Generic Hash
    NSObject NamedTuple Ord PartialEq PartialOrd Protocol RuntimeException TypedDict XCTestCase
    object"""
)
PLAIN_DECORATORS = _words(
    """abstractmethod cached_property classmethod deleter overload parametrize property setter
    staticmethod wraps Override override Test test Fact Theory Clone Copy Debug Eq Hash Ord
    PartialEq PartialOrd cfg cfg_attr derive allow inline Retention Target AttributeUsage Before
    After BeforeEach AfterEach fixture"""
)
# Rust traits and attributes that a family may be asked to have, but that make no family.
COMMON_MARKS = _words(
    """AsRef Default Deref Deserialize Display Drop From FromStr IntoIterator Iterator Serialize
    TryFrom must_use non_exhaustive repr serde"""
)

# Options that set a policy rather than carry data: a call works without them, only worse.
POLICY_OPTIONS = _words(
    """cause check credentials encoding exc_info exist_ok maxsize newline rel retries signal
    stacklevel strict timeout tz tzinfo using verify"""
)
# Options that label what a call makes. In tests, the same words are usually data.
LABEL_OPTIONS = _words("alt code context extra help id")
# Options that are the reason for a call: one without them is a different call, not a worse one.
DATA_OPTIONS = _words(
    """action args bound data default dest fields func json key kwargs name options params path
    target then type value"""
)

# What a class has for the language's sake.
PLAIN_MEMBERS = _words("__init__ __repr__ __str__ constructor init main toString Meta")

# In a function's name, words that do not say what it is about.
VAGUE_WORDS = _words("get set do to of from as with the try safe my is for default own custom")
MAKING_WORDS = _words("new create make build")
ENDING_WORDS = _words(
    """cleanup close commit destroy dispose done end finish flush free release restore rollback
    runlock shutdown stop teardown unlock verify"""
)
FALLIBLE_WORDS = _words("decode decrypt deserialize import load loads parse")
OPPOSITES = {
    "acquire": ("release",),
    "attach": ("detach",),
    "begin": ("end", "commit", "rollback"),
    "connect": ("disconnect",),
    "disable": ("enable",),
    "enter": ("exit", "leave"),
    "get": ("put",),
    "indent": ("dedent", "outdent"),
    "open": ("close",),
    "pause": ("resume",),
    "push": ("pop",),
    "save": ("restore",),
    "setup": ("teardown",),
    "start": ("stop", "end", "finish"),
}
# What works outside a `with` or `using` block too, and then leaks.
RESOURCES = _words(
    """AsyncClient CancellationTokenSource Client ClientSession FileStream HttpClient MemoryStream
    NamedTemporaryFile Popen ProcessPoolExecutor Session SqlConnection StreamReader StreamWriter
    TemporaryDirectory ThreadPoolExecutor ZipFile begin connect cursor open scandir socket
    urlopen"""
)
