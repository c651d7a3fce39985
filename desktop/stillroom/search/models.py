"""Which embedding model the person has chosen. Only Stillroom's home can say."""

import json
from dataclasses import dataclass
from pathlib import Path

from stillroom.core.durable import replace_durably
from stillroom.core.errors import NotFoundError, StillroomError
from stillroom.search.document import key_of

DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2"
TOKENIZER_FILE = "tokenizer.json"
POOLING_FILE = "1_Pooling/config.json"
# The first that a model has is used.
NETWORK_FILES = (
    "onnx/model_quantized.onnx",
    "model_quantized.onnx",
    "onnx/model.onnx",
    "model.onnx",
)
INSTALL_AGAIN = "Run `stillroom model install` again."

_CHOICE_FILE = "embedding-model.json"


@dataclass(frozen=True)
class Model:
    name: str
    folder: Path
    network: Path
    # Changes with the model's files. Vectors from another model are of no use.
    fingerprint: str


def model_in(folder: Path, name: str, next_step: str = "Name an ONNX export of a model.") -> Model:
    network = next((folder / file for file in NETWORK_FILES if (folder / file).is_file()), None)
    tokenizer = folder / TOKENIZER_FILE
    if network is None or not tokenizer.is_file():
        raise NotFoundError(
            f"{folder} holds no embedding model: that takes {TOKENIZER_FILE}, and model.onnx "
            "beside it or under onnx/.",
            next_step,
        )
    statuses = (network.stat(), tokenizer.stat())
    key = key_of(str(network), *((status.st_size, status.st_mtime_ns) for status in statuses))
    return Model(name, folder, network, f"{key:016x}")


def has_choice(home: Path) -> bool:
    return (home / _CHOICE_FILE).exists()


def chosen_model(home: Path) -> Model | None:
    file = home / _CHOICE_FILE
    try:
        choice = json.loads(file.read_bytes())
        return model_in(home / choice["folder"], choice["name"], INSTALL_AGAIN)
    except FileNotFoundError:
        return None
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise StillroomError(f"{file} cannot be read: {error}.", INSTALL_AGAIN) from error


def choose_model(home: Path, model: Model | None) -> None:
    file = home / _CHOICE_FILE
    if model is None:
        file.unlink(missing_ok=True)
        return
    # Relative where it can be, so that the home can be moved.
    folder = model.folder.relative_to(home) if model.folder.is_relative_to(home) else model.folder
    home.mkdir(parents=True, exist_ok=True, mode=0o700)
    choice = json.dumps({"name": model.name, "folder": str(folder)})
    replace_durably(file, f"{choice}\n".encode())
