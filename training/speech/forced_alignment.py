"""Where each word of a known sentence lies in its sound."""

from functools import cache

import numpy as np
from pocketsphinx import Decoder

from voice_host.audio.samples import RATE

_FRAME = RATE // 100
# Words of the recordings and the voices that PocketSphinx's dictionary lacks.
_PHONES = {"rubout": "R AH B AW T", "eigh": "EY"}


def word_spans(samples: np.ndarray, words: list[str]) -> list[slice]:
    """One for each word, or none at all if the words do not fit the sound."""
    decoder = _decoder()
    decoder.set_align_text(" ".join(words))
    decoder.start_utt()
    decoder.process_raw((samples.clip(-1, 1) * 32767).astype("<i2").tobytes(), full_utt=True)
    decoder.end_utt()
    found = [one for one in decoder.seg() or () if one.word[0].isalpha()]
    spans = [slice(one.start_frame * _FRAME, (one.end_frame + 1) * _FRAME) for one in found]
    return spans if len(spans) == len(words) else []


def is_known(word: str) -> bool:
    return _decoder().lookup_word(word) is not None


@cache
def _decoder() -> Decoder:
    decoder = Decoder(lm=None, bestpath=False, loglevel="FATAL")
    for word, phones in _PHONES.items():
        if decoder.lookup_word(word) is None:
            decoder.add_word(word, phones)
    return decoder
