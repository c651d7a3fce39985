"""Text to vectors, with a local ONNX model."""

import json
import os
from itertools import combinations
from statistics import fmean

import numpy as np

from stillroom.core.errors import StillroomError
from stillroom.search.catalogue import Scores
from stillroom.search.fluency import Fluency
from stillroom.search.models import POOLING_FILE, TOKENIZER_FILE, Model
from stillroom.search.terms import with_names_split

_MOST_TOKENS = 256
# A text says what it is about at its start, and a mean over all its tokens blurs that.
_LEAD_CHARACTERS = 300
_UNRELATED_TEXTS = (
    "Close the file when an error is raised.",
    "My sister grows tomatoes on her balcony.",
    "The train to the coast leaves at noon.",
    "Interest rates rose again this quarter.",
)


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
            probes = [self._vector(text) for text in _UNRELATED_TEXTS]
            (self.dimensions,) = probes[0].shape
        # Both libraries raise plain `Exception`.
        except Exception as error:
            raise StillroomError(
                f"{model.name} cannot be used as an embedding model: {str(error).rstrip('.')}.",
                "Choose a model with `stillroom model install`.",
            ) from error
        self.fluency = Fluency(self._tokenizer)
        # Unrelated texts have a cosine near 0 for one model, and near 0.7 for another.
        self._chance = fmean(float(a @ b) for a, b in combinations(probes, 2))

    def embed(self, text: str) -> Scores:
        """A vector of length 1."""
        text = with_names_split(text)
        whole = self._vector(text)
        if len(text) < 2 * _LEAD_CHARACTERS:
            return whole
        return _unit(whole + self._vector(text[:_LEAD_CHARACTERS]))

    def similarity(self, cosines: Scores) -> Scores:
        """On one scale for all models: 0 for unrelated texts, and 1 for the same."""
        return (cosines - self._chance) / max(1 - self._chance, 1e-6)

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
        return _unit(output)


def _pools_by_first_token(model: Model) -> bool:
    file = model.folder / POOLING_FILE
    return file.is_file() and bool(json.loads(file.read_bytes()).get("pooling_mode_cls_token"))


def _unit(vector: Scores) -> Scores:
    return vector / (float(np.linalg.norm(vector)) or 1.0)
