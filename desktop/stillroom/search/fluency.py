"""Whether a model knows the language of a text, as its vocabulary tells.

A model gives a vector for anything, and for a language that it does not know, the vector is noise.
"""

import re
import unicodedata
from collections import Counter
from functools import cached_property
from typing import TYPE_CHECKING

from stillroom.search.terms import is_cjk, with_names_split

if TYPE_CHECKING:
    from tokenizers import Tokenizer

_LATIN = "LATIN"
# An English model has a few hundred tokens of other scripts, too few to read them with.
_LEAST_TOKENS_OF_A_SCRIPT = 800
_LEAST_SHARE_IN_KNOWN_SCRIPTS = 0.75
_LEAST_SHARE_IN_WHOLE_WORDS = 0.45
# A vocabulary this large serves many languages, and spells the words of all of them in pieces.
_MULTILINGUAL_VOCABULARY = 100_000
# The small words tell a sentence's language where the long ones are jargon.
_ENGLISH_LIST = "the and to of is are how what when where which why with for from does should not"
_ENGLISH = frozenset(_ENGLISH_LIST.split())
_OTHER_LANGUAGES_LIST = """
    der die das und nicht wie ein eine mit für ist ich wir het een van niet le la les des du une
    pour avec dans est el los las como cómo que qué para por con una del uma não il che della
"""
_OTHER_LANGUAGES = frozenset(_OTHER_LANGUAGES_LIST.split())
_WORD = re.compile(r"[^\W\d_]+")


class Fluency:
    def __init__(self, tokenizer: "Tokenizer") -> None:
        self._tokenizer = tokenizer
        self._is_multilingual = tokenizer.get_vocab_size() >= _MULTILINGUAL_VOCABULARY

    def knows_script_of(self, text: str) -> bool:
        if text.isascii():
            return True
        # A CJK character says about as much as three letters.
        letters = Counter(filter(str.isalpha, text))
        sizes = {letter: count * (3 if is_cjk(letter) else 1) for letter, count in letters.items()}
        known = sum(size for letter, size in sizes.items() if self._knows(_script(letter)))
        return known >= _LEAST_SHARE_IN_KNOWN_SCRIPTS * sum(sizes.values())

    def knows_words_of(self, text: str) -> bool:
        """Stricter: an English model knows the script of German, and of a random string."""
        words = _WORD.findall(with_names_split(text))
        if not words or not self.knows_script_of(text):
            return False
        if self._is_multilingual:
            return True
        lowered = {word.lower() for word in words}
        if leaning := len(lowered & _ENGLISH) - len(lowered & _OTHER_LANGUAGES):
            return leaning > 0
        # Alone, a word of the trade such as "login" is understood from its two halves.
        most = 2 if len(words) == 1 else 1
        whole = [word for word in words if is_cjk(word) or self._pieces(word) <= most]
        return sum(map(len, whole)) >= _LEAST_SHARE_IN_WHOLE_WORDS * sum(map(len, words))

    def _pieces(self, word: str) -> int:
        return len(self._tokenizer.encode(f" {word}", add_special_tokens=False).ids)

    def _knows(self, script: str) -> bool:
        return script == _LATIN or self._tokens_by_script[script] >= _LEAST_TOKENS_OF_A_SCRIPT

    @cached_property
    def _tokens_by_script(self) -> Counter[str]:
        numbers = range(self._tokenizer.get_vocab_size())
        tokens = (self._tokenizer.decode([number]) for number in numbers)
        return Counter(_script(token[-1]) for token in tokens if token[-1:].isalpha())


def _script(letter: str) -> str:
    script = unicodedata.name(letter, "").partition(" ")[0]
    # Japanese mixes its two syllabaries in any sentence.
    return "KANA" if "HIRAGANA" in script or "KATAKANA" in script else script
