"""Text to vectors, with a local ONNX model."""

import json
import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import numpy as np

from stillroom.core.errors import StillroomError
from stillroom.search.catalogue import Scores
from stillroom.search.embedding import UNRELATED_TEXTS, Read, chance_among, unit
from stillroom.search.fluency import Fluency
from stillroom.search.models import POOLING_FILE, TOKENIZER_FILE, Model
from stillroom.search.terms import with_names_split

_MOST_TOKENS = 256
# A text says what it is about at its start, and a mean over all its tokens blurs that.
_LEAD_CHARACTERS = 300


class Embedder:
    """Safe to use from several threads. Each call takes one core."""

    def __init__(self, model: Model) -> None:
        # Without this, the runtime reports to its maker.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime
        from tokenizers import Tokenizer

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 4
        try:
            self._tokenizer = Tokenizer.from_file(str(model.folder / TOKENIZER_FILE))
            self._tokenizer.no_padding()
            self._tokenizer.enable_truncation(_MOST_TOKENS)
            self._session = onnxruntime.InferenceSession(
                str(model.network), options, providers=["CPUExecutionProvider"]
            )
            self._inputs = [each.name for each in self._session.get_inputs()]
            outputs = [each.name for each in self._session.get_outputs()]
            self._output = "sentence_embedding" if "sentence_embedding" in outputs else outputs[0]
            self._takes_first_token = _pools_by_first_token(model)
            probes = [self._vector(text) for text in UNRELATED_TEXTS]
            (self.dimensions,) = probes[0].shape
        # Both libraries raise plain `Exception`.
        except Exception as error:
            raise StillroomError(
                f"{model.name} cannot be used as an embedding model: {str(error).rstrip('.')}.",
                "Choose a model with `stillroom model install`.",
            ) from error
        self.fluency = Fluency(self._tokenizer)
        self.chance = chance_among(probes)

    def embed(self, text: str) -> Scores:
        """A vector of length 1."""
        text = with_names_split(text)
        whole = self._vector(text)
        if len(text) < 2 * _LEAD_CHARACTERS:
            return whole
        return unit(whole + self._vector(text[:_LEAD_CHARACTERS]))

    @contextmanager
    def reading(self, threads: int) -> Iterator[Read]:
        def read(passage: str) -> Scores | None:
            return self.embed(passage) if self.fluency.knows_script_of(passage) else None

        with ThreadPoolExecutor(threads) as pool:
            yield lambda passages: list(pool.map(read, passages))

    def knows_words_of(self, text: str) -> bool:
        return self.fluency.knows_words_of(text)

    def _vector(self, text: str) -> Scores:
        tokens = np.array([self._tokenizer.encode(text).ids], np.int64)
        known = {
            "input_ids": tokens,
            "attention_mask": np.ones_like(tokens),
            "token_type_ids": np.zeros_like(tokens),
        }
        inputs = {name: known[name] for name in self._inputs}
        output = self._session.run([self._output], inputs)[0][0].astype(np.float32)
        if output.ndim == 2:
            output = output[0] if self._takes_first_token else output.mean(axis=0)
        return unit(output)


def _pools_by_first_token(model: Model) -> bool:
    file = model.folder / POOLING_FILE
    return file.is_file() and bool(json.loads(file.read_bytes()).get("pooling_mode_cls_token"))
