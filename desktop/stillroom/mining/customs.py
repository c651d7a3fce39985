"""What nearly every project does, and so is no news. This knows languages, never projects."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Python modules that projects import either whole or by member, so that the choice is a convention.
EITHER_FORM = _words("datetime typing dataclasses decimal enum functools itertools contextlib")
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
PLAIN_BASES = _words("object Exception BaseException Error ABC Generic Protocol Component")
PLAIN_DECORATORS = _words(
    """abstractmethod cached_property classmethod deleter overload parametrize property setter
    staticmethod wraps"""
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
