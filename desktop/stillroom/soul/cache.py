"""What each stage answered, so that only what changed is worked out, and paid for, again."""

import json
from collections.abc import Mapping
from hashlib import blake2b
from pathlib import Path
from typing import Any

from stillroom.core.storage.cache import LooseCache

_FILE = "stages-1.db"
_SCHEMA = "CREATE TABLE answers (key TEXT PRIMARY KEY, answer TEXT NOT NULL);"


def key_of(*parts: object) -> str:
    """Give it the stage, the thinker's name, and all the content that the answer depends on."""
    return blake2b(json.dumps(parts).encode(), digest_size=16).hexdigest()


class StageCache:
    """JSON values by `key_of`. It can be deleted without loss."""

    def __init__(self, folder: Path) -> None:
        self._database = LooseCache(folder / _FILE, _SCHEMA)

    def get(self, key: str) -> Any:
        """None if there is no answer yet."""
        answer = self._database.value("SELECT answer FROM answers WHERE key = ?", key)
        try:
            return None if answer is None else json.loads(answer)
        except ValueError:
            # It was damaged, and is worked out again.
            return None

    def put(self, key: str, answer: object) -> None:
        self.put_all({key: answer})

    def put_all(self, answers: Mapping[str, object]) -> None:
        rows = [(key, json.dumps(answer)) for key, answer in answers.items()]
        with self._database.transaction():
            self._database.run_many("REPLACE INTO answers VALUES (?, ?)", rows)

    def clear(self) -> None:
        """Leaves none of the quoted words in the file or its log."""
        self._database.run("DELETE FROM answers")
        self._database.compact()

    def close(self) -> None:
        self._database.close()
