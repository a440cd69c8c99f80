"""PocketSphinx, whose model comes inside its package, so that it needs no download."""

import itertools
import math
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from voice_host.audio.samples import Samples
from voice_host.errors import HostError
from voice_host.language.phrases import Phrases
from voice_host.lines import hearing as lines
from voice_host.recognition.ascii_paths import reachable, scratch_folder
from voice_host.recognition.lattice import best_readings
from voice_host.recognition.preparation import pcm
from voice_host.recognition.transcript import Reading
from voice_host.recognition.word_pairs import LISTED_SHARE, WordPairs

_DECODERS = 4
# Its frames are scored as if independent, so this many of its nats are worth one of Vosk's.
_NATS = 13.0
_SETTINGS = {
    "loglevel": "FATAL",
    # Any nearer to _NATS, and its beams would prune every word.
    "lw": 9.0,
    "fwdflat": False,
    "maxhmmpf": 3000,
    # Otherwise each frame's scores are relative to whatever the phrases had it look for.
    "compallsen": True,
}


class Sphinx:
    name = "PocketSphinx"
    engine = "sphinx"
    caveat = lines.CONFIRMS_MORE()

    def __init__(self) -> None:
        try:
            import pocketsphinx

            self._sphinx = pocketsphinx
            words = Path(pocketsphinx.get_model_path("en-us/cmudict-en-us.dict"))
            with reachable(words) as words:
                self._dictionary = self._open(lm=None, dict=str(words), loglevel="FATAL")
        except ModuleNotFoundError as error:
            raise HostError(lines.NO_FALLBACK()) from error
        except (ImportError, OSError, RuntimeError) as error:
            raise HostError(lines.NO_SPHINX(reason=error)) from error
        self._decoder = lru_cache(_DECODERS)(self._new_decoder)

    def knows(self, word: str) -> bool:
        return self._dictionary.lookup_word(word) is not None

    def prepare(self, phrases: Phrases) -> None:
        self._decoder(phrases)

    def dictate(self, samples: Samples) -> list[str]:
        return []

    def match(self, samples: Samples, phrases: Phrases) -> list[Reading]:
        decoder, pairs = self._decoder(phrases)
        if decoder is None or not len(samples):
            return []
        # It would otherwise carry one utterance's noise estimate over to the next.
        decoder.reinit_feat()
        decoder.start_utt()
        decoder.process_raw(pcm(samples), full_utt=True)
        decoder.end_utt()
        lattice = decoder.get_lattice()
        if lattice is None:
            return []
        # Its own list of best paths is scored on another scale than its search, and is poor.
        with scratch_folder() as folder:
            path = folder / "lattice"
            lattice.write_htk(str(path))
            return best_readings(path.read_text(encoding="utf-8"), pairs, 1 / _NATS)

    def _new_decoder(self, phrases: Phrases) -> tuple[Any, WordPairs]:
        """With only the words needed: it takes seconds to add a search to the whole dictionary."""
        pairs = WordPairs(phrases.within(self.knows))
        if not pairs.words:
            return None, pairs
        with scratch_folder() as folder:
            model, words = folder / "pairs.arpa", folder / "words.dict"
            model.write_text(_arpa(pairs), encoding="utf-8")
            entries = (
                entry for word in pairs.words if word[0] != "<" for entry in self._ways(word)
            )
            words.write_text("".join(entries), encoding="utf-8")
            return self._open(lm=str(model), dict=str(words), **_SETTINGS), pairs

    def _open(self, **settings: object) -> Any:
        with reachable(Path(self._sphinx.get_model_path("en-us/en-us"))) as sounds:
            # Windows can't delete a file that is mapped into memory.
            return self._sphinx.Decoder(hmm=str(sounds), mmap=False, **settings)

    def _ways(self, word: str) -> Iterator[str]:
        """A line of the dictionary for each way to say a word."""
        for name in itertools.chain([word], (f"{word}({n})" for n in itertools.count(2))):
            if (phones := self._dictionary.lookup_word(name)) is None:
                return
            yield f"{name} {phones}\n"


def _arpa(pairs: WordPairs) -> str:
    """The same model as Vosk makes, in the format that PocketSphinx reads."""
    back_off = math.log10(1 - LISTED_SHARE)
    singles = [f"{math.log10(pairs.alone(word)):.4f} {word} {back_off:.4f}" for word in pairs.words]
    doubles = [f"{math.log10(pairs.after(*pair)):.4f} {' '.join(pair)}" for pair in pairs.pairs]
    counts = f"\\data\\\nngram 1={len(singles) + 1}\nngram 2={len(doubles)}\n"
    body = ["\\1-grams:", "-99 <s> 0", *singles, "", "\\2-grams:", *doubles, "", "\\end\\"]
    return "\n".join([counts, *body, ""])
