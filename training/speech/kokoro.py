"""Kokoro, a neural synthesiser. Its model card puts the weights and voices under Apache-2.0."""

import json
import tarfile
from functools import cache
from pathlib import Path
from random import Random

import numpy as np
import onnxruntime
import soxr
from huggingface_hub import hf_hub_download
from piper.phonemize_espeak import EspeakPhonemizer

from training.assets import CACHE
from training.npm import packed
from voice_host.audio.samples import RATE

_NAMES = {
    "af": "alloy aoede bella heart jessica kore nicole nova river sarah sky",
    "am": "adam echo eric fenrir liam michael onyx puck santa",
    "bf": "alice emma isabella lily",
    "bm": "daniel fable george lewis",
}
_EVERY = [f"{of}_{name}" for of, names in _NAMES.items() for name in names.split()]
FITTING = _EVERY[3::7]
TRAINING = [name for name in _EVERY if name not in FITTING]
_MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
# Its makers publish the voices with their JavaScript library.
_PACKAGE = "kokoro-js@1.2.1"
_SHA256 = "1f0d0383ef0349af0bd9440d81dc12abbea3a5392eb645283eda876f537f5860"
_RATE = 24000
_MOST_BLENDED = 0.45


def spoken(name: str, text: str, stretch: float, dice: Random) -> np.ndarray:
    """Each time the voice is blended with another of its own part, which makes a new speaker."""
    session, tokens, phonemiser = _model()
    sentences = phonemiser.phonemize("en-us" if name[0] == "a" else "en-gb-x-rp", text)
    ids = [tokens[phone] for phone in " ".join(map("".join, sentences)) if phone in tokens]
    other = dice.choice(FITTING if name in FITTING else TRAINING)
    share = dice.uniform(0, _MOST_BLENDED)
    style = (1 - share) * _styles(name)[len(ids)] + share * _styles(other)[len(ids)]
    inputs = {
        "input_ids": np.array([[0, *ids, 0]]),
        "style": style,
        "speed": np.float32([1.1 / stretch]),
    }
    return soxr.resample(session.run(None, inputs)[0].ravel(), _RATE, RATE)


@cache
def _styles(name: str) -> np.ndarray:
    """One for each length of text."""
    with tarfile.open(_package()) as package:
        stored = package.extractfile(f"package/voices/{name}.bin").read()
    return np.frombuffer(stored, "<f4").reshape(-1, 1, 256)


@cache
def _package() -> Path:
    return packed(_PACKAGE, _SHA256, CACHE / "training")


@cache
def _model() -> tuple[onnxruntime.InferenceSession, dict[str, int], EspeakPhonemizer]:
    tokeniser = json.loads(Path(hf_hub_download(_MODEL, "tokenizer.json")).read_text("utf-8"))
    # It draws some of its sound at random.
    onnxruntime.set_seed(0)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(hf_hub_download(_MODEL, "onnx/model.onnx"), options)
    return session, tokeniser["model"]["vocab"], EspeakPhonemizer()
