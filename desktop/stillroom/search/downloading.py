"""Fetching a model from Hugging Face. Nothing else in search touches the network."""

import os
from functools import partial
from pathlib import Path
from typing import Any, Self

from stillroom.core.errors import NotFoundError, StillroomError
from stillroom.core.progress import Progress
from stillroom.search.models import NETWORK_FILES, POOLING_FILE, TOKENIZER_FILE

_STAGE = "Kilobytes"
_CHUNK_BYTES = 256 * 1024


def download_model(name: str, home: Path, progress: Progress) -> Path:
    """The folder that now holds the model. Files that are there already are not fetched again."""
    # The hub reads these as it is imported. A transfer by Xet could not be cancelled.
    os.environ.update(HF_HUB_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_XET="1")
    from huggingface_hub import constants, errors, hf_hub_download

    # With its own 10 MB, a small model would have three steps of progress.
    constants.DOWNLOAD_CHUNK_SIZE = _CHUNK_BYTES
    folder = home / "models" / name.replace("/", "--")
    bar: Any = partial(_Bar, progress)

    def fetch(file: str) -> bool:
        progress("", 0, 0)
        try:
            return bool(hf_hub_download(name, file, local_dir=folder, tqdm_class=bar))
        except errors.EntryNotFoundError as error:
            # A mirror's plain 404 arrives as the cause of the error that means "offline".
            answer = error if isinstance(error, errors.HfHubHTTPError) else error.__cause__
            if isinstance(answer, errors.HfHubHTTPError) and answer.response.status_code == 404:
                return False
            raise

    try:
        if not (any(map(fetch, NETWORK_FILES)) and fetch(TOKENIZER_FILE)):
            raise NotFoundError(
                f"Hugging Face has no ONNX file and {TOKENIZER_FILE} under the name {name}.",
                "Name an ONNX export of a model, or a folder.",
            )
        fetch(POOLING_FILE)
    except (errors.HFValidationError, errors.RepositoryNotFoundError) as error:
        raise NotFoundError(
            f"{name} is neither a folder nor a public model on Hugging Face.",
            "Check the name, or leave it out for the default model.",
        ) from error
    except StillroomError:
        raise
    # The hub passes on the errors of its HTTP library, which share no base with its own.
    except Exception as error:
        cause = str(error.__cause__ or error).strip().partition("\n")[0].rstrip(".")
        raise StillroomError(
            f"{name} could not be downloaded: {cause}.",
            "Check the name and the connection, or name a folder that holds the model.",
        ) from error
    return folder


class _Bar:
    """As much of tqdm as the hub uses."""

    def __init__(self, progress: Progress, *, total: int | None, initial: int, **looks: object):
        self._progress = progress
        self.total = total or 0
        self.n = initial

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        pass

    def update(self, count: int) -> None:
        self.n += count
        self._progress(_STAGE, self.n // 1000, self.total // 1000)
