"""The name that a text goes by in cards, rejections and committed Recipes.

Those outlast a release, so this must never change, and must never use the vocabulary.
"""

import unicodedata
from hashlib import sha256


def plain_digest(text: str) -> str:
    """The same whatever the case, the spacing and the final stop."""
    words = unicodedata.normalize("NFKC", text).strip().rstrip(".!。").split()
    # -f and -F are two flags.
    plain = " ".join(word if word.startswith("-") else word.casefold() for word in words)
    return sha256(plain.encode(errors="replace")).hexdigest()[:16]
