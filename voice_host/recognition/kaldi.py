"""Vosk, which is Kaldi inside. Several of its mistakes abort the process, so none may be made:
a recogniser never changes grammar, no grammar is empty, and no sound outlasts one chunk."""

import json
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from voice_host.audio.samples import RATE, Samples
from voice_host.errors import HostError
from voice_host.language.phrases import Phrases
from voice_host.language.vocabulary import chat_cost
from voice_host.lines import hearing as lines
from voice_host.recognition.ascii_paths import link, reachable, scratch_folder
from voice_host.recognition.preparation import pcm
from voice_host.recognition.recogniser import MAX_SECONDS
from voice_host.recognition.transcript import Reading
from voice_host.recognition.word_pairs import WordPairs

# Kaldi adapts to the speaker and the room as it goes, which is too late for two words. With a
# chunk longer than any utterance, and no phones to wait for as silence, it adapts to the whole
# utterance before it decodes any. The model's own lattice beam leaves about one reading.
SETTINGS = {
    "conf/model.conf": (
        f"--frames-per-chunk={round(MAX_SECONDS * 100) + 10}",
        "--endpoint.silence-phones=",
        "--beam=12",
        "--lattice-beam=8",
        "--max-active=1500",
    ),
    # Its dither is unseeded; pcm() adds our own.
    "conf/mfcc.conf": ("--dither=0",),
}
_READINGS, _DICTATED = 40, 10
# Vosk takes this much of its language model's cost off each score.
_GRAPH_SCALE = 0.9
# A decoder keeps every state of the graph that it has visited, so it is replaced now and then.
_USES = 100
_DECODERS = 8


@dataclass
class _Decoder:
    kaldi: Any
    # What its language model charged for a text.
    cost: Callable[[str], float]
    uses: int = 0


class Vosk:
    engine = "vosk"

    def __init__(self, folder: Path) -> None:
        try:
            import vosk
        except (ImportError, OSError) as error:
            raise HostError(lines.NO_VOSK(reason=error)) from error
        vosk.SetLogLevel(-2)
        self._vosk = vosk
        self._takes_grammars = not (folder / "graph" / "HCLG.fst").exists()
        self.name = f"Vosk ({folder.name})"
        self.caveat = "" if self._takes_grammars else lines.NO_GRAMMARS(model=folder.name)
        self._decoders: dict[Phrases | None, _Decoder] = {}
        try:
            self._model = self._load(folder)
        except HostError:
            raise
        # Vosk raises nothing narrower.
        except Exception as error:
            raise HostError(lines.BAD_MODEL(folder=folder)) from error

    def knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)

    def prepare(self, phrases: Phrases) -> None:
        self._decoder(phrases)

    def dictate(self, samples: Samples) -> list[str]:
        if not self._takes_grammars:
            return []
        # A fresh decoder, since one that is kept grows with every state that it visits.
        return [text for text, _ in _decoded(self._kaldi(), samples)[:_DICTATED]]

    def match(self, samples: Samples, phrases: Phrases) -> list[Reading]:
        decoder = self._decoder(phrases)
        if decoder.kaldi is None:
            return []
        decoder.uses += 1
        scored = _decoded(decoder.kaldi, samples)
        return [Reading(text, score + _GRAPH_SCALE * decoder.cost(text)) for text, score in scored]

    def _load(self, folder: Path) -> Any:
        if not self._takes_grammars:
            with reachable(folder) as theirs:
                return self._vosk.Model(str(theirs))
        with scratch_folder() as ours:
            _mirror(folder.resolve(), ours)
            return self._vosk.Model(str(ours))

    def _decoder(self, phrases: Phrases) -> _Decoder:
        key = phrases if self._takes_grammars else None
        decoder = self._decoders.pop(key, None)
        if decoder is None or decoder.uses >= _USES:
            decoder = self._new_decoder(key)
        self._decoders[key] = decoder
        if len(self._decoders) > _DECODERS:
            del self._decoders[next(iter(self._decoders))]
        return decoder

    def _new_decoder(self, phrases: Phrases | None) -> _Decoder:
        if phrases is None:
            return _Decoder(self._kaldi(), chat_cost)
        # Vosk would drop just the unknown word, and so learn a phrase that nobody says.
        known = phrases.within(self.knows)
        listed = [phrase for phrase, count in known.items() for _ in range(count)]
        kaldi = self._kaldi(json.dumps(listed, ensure_ascii=False)) if known else None
        return _Decoder(kaldi, WordPairs(known).cost)

    def _kaldi(self, *grammar: str) -> Any:
        kaldi = self._vosk.KaldiRecognizer(self._model, RATE, *grammar)
        kaldi.SetMaxAlternatives(_READINGS)
        return kaldi


def _decoded(kaldi: Any, samples: Samples) -> list[tuple[str, float]]:
    if len(samples) > MAX_SECONDS * RATE:
        raise ValueError(f"Vosk was given more than {MAX_SECONDS} s at once")
    kaldi.AcceptWaveform(pcm(samples))
    found = json.loads(kaldi.FinalResult()).get("alternatives", [])
    return [(" ".join(one["text"].split()), one["confidence"]) for one in found]


def _mirror(folder: Path, ours: Path) -> None:
    """The user's model with our settings. Nothing is ever written to the user's folder."""
    shutil.copytree(folder, ours, copy_function=link, dirs_exist_ok=True)
    for name, settings in SETTINGS.items():
        theirs = (folder / name).read_text(encoding="utf-8-sig")
        (ours / name).parent.chmod(0o700)
        (ours / name).unlink()
        (ours / name).write_text("\n".join([theirs, *settings, ""]), encoding="utf-8")
