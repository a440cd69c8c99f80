"""The sentence encoder, which puts sentences of like meaning near each other."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from voice_host.paths import BUNDLED
from voice_host.textfile import read_text

WEIGHTS = BUNDLED / "models" / "encoder.onnx"
# No request is longer, and time grows with the length.
_MOST_PIECES = 64


@lru_cache(maxsize=512)
def embedding(words: str) -> NDArray[np.float32]:
    """A vector of length one, for plain words with spaces between them."""
    vector: NDArray[np.float32] = _session().run(None, {"pieces": [piece_numbers(words)]})[0][0]
    return vector


def piece_numbers(words: str) -> list[int]:
    apart = words.replace("'", " ' ").split()
    pieces = [piece for word in apart for piece in _pieces(word)][:_MOST_PIECES]
    return [_vocabulary()[piece] for piece in ("[CLS]", *pieces, "[SEP]")]


@cache
def _session() -> Any:
    import onnxruntime  # slow to import, and most typed lines have no use for it

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(WEIGHTS, options, ["CPUExecutionProvider"])


@cache
def _vocabulary() -> dict[str, int]:
    pieces = read_text(WEIGHTS.with_name("encoder-vocabulary.txt")).split("\n")
    return {piece: number for number, piece in enumerate(pieces)}


def _pieces(word: str) -> Iterator[str]:
    """WordPiece: the longest known start of the word, and then of the rest."""
    vocabulary, mark = _vocabulary(), ""
    while word:
        known = (end for end in range(len(word), 0, -1) if mark + word[:end] in vocabulary)
        if (end := next(known, None)) is None:
            yield "[UNK]"
            return
        yield mark + word[:end]
        word, mark = word[end:], "##"
