"""What points to the colour of a word that has no label.

Each source gives an array with a spread over the board for each word. None of them uses a word's
own line of labels, so what they say of a labelled word is a fair trial of them.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

ENCODER = "Xenova/all-MiniLM-L6-v2"
# How sharply nearer neighbours count for more, in cosine similarity.
TEMPERATURE = 0.07
# A colour that has the word for its whole name counts as this many that only contain it.
WHOLE_NAME = 2
SENSES = 3
_BATCH = 256


@dataclass(frozen=True)
class Examples:
    """The labelled words, each with its spread and the number of its line of labels."""

    words: Sequence[str]
    spreads: np.ndarray
    lines: np.ndarray

    @property
    def usual(self) -> np.ndarray:
        return self.spreads.mean(axis=0)

    def usable_for(self, words: Sequence[str]) -> np.ndarray:
        line_of = dict(zip(self.words, self.lines, strict=True))
        return np.array([line_of.get(word, -1) for word in words])[:, None] != self.lines

    def smoothed(self, sums: np.ndarray) -> np.ndarray:
        """Sums of spreads as spreads, leaning to the usual one where there are few."""
        return (sums + self.usual) / (sums.sum(axis=1, keepdims=True) + 1)


def from_names(
    words: Sequence[str], names: Mapping[str, np.ndarray], examples: Examples
) -> np.ndarray:
    """The colours whose names contain the word."""
    rows = {word: row for row, word in enumerate(words)}
    sums = np.zeros((len(words), examples.spreads.shape[1]))
    for name, spread in names.items():
        for word in rows.keys() & name.split():
            sums[rows[word]] += spread * (WHOLE_NAME if word == name else 1)
    return examples.smoothed(sums)


def from_neighbours(words: Sequence[str], examples: Examples) -> np.ndarray:
    """The colours of the labelled words that are nearest in meaning."""
    labelled, asked = np.split(_embed([*examples.words, *words]), [len(examples.words)])
    weights = np.exp(asked @ labelled.T / TEMPERATURE) * examples.usable_for(words)
    return weights @ examples.spreads / weights.sum(axis=1, keepdims=True)


def from_definitions(
    words: Sequence[str], definitions: Mapping[str, Sequence[set[str]]], examples: Examples
) -> np.ndarray:
    """The colours of the labelled words in its definitions, the first sense counting most."""
    columns = {word: column for column, word in enumerate(examples.words)}
    weights = np.zeros((len(words), len(columns)), np.float32)
    for row, word in enumerate(words):
        for rank, sense in enumerate(definitions.get(word, ())[:SENSES], start=1):
            weights[row, [columns[each] for each in sense if each in columns]] += 1 / rank
    # "Yellow" says more than "flower" does.
    peaks = examples.spreads.max(axis=1)
    weights *= examples.usable_for(words) * np.minimum(peaks / np.median(peaks), 1)
    return examples.smoothed(weights @ examples.spreads)


def _embed(words: Sequence[str]) -> np.ndarray:
    """Centred, and of unit length."""
    tokeniser = Tokenizer.from_file(hf_hub_download(ENCODER, "tokenizer.json"))
    tokeniser.enable_padding()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(hf_hub_download(ENCODER, "onnx/model.onnx"), options)
    batches = []
    for start in range(0, len(words), _BATCH):
        ids = np.array([each.ids for each in tokeniser.encode_batch(words[start : start + _BATCH])])
        mask = (ids > 0).astype(np.int64)
        inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
        tokens = session.run(None, inputs)[0] * mask[..., None]
        batches.append(tokens.sum(axis=1) / mask.sum(axis=1, keepdims=True))
    vectors = np.vstack(batches).astype(np.float32)
    vectors -= vectors.mean(axis=0)
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
