"""Fits the weights of understanding/fusion.py, and derives the thresholds from what errors cost."""

import logging
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
import tomlkit
from scipy.optimize import minimize
from scipy.special import log_softmax, logsumexp

from benchmarks.hearing.trials import remembering
from training.situations import Situation, situations
from voice_host.audio.samples import RATE
from voice_host.language.intent import Intent
from voice_host.recognition.square_model import SquareModel
from voice_host.recognition.stand_ins import with_stand_ins
from voice_host.recognition.transcript import Transcript
from voice_host.recognition.transcription import transcripts
from voice_host.understanding.candidates import recognise, sound_of
from voice_host.understanding.effort import is_worth_decoding
from voice_host.understanding.forms import Group
from voice_host.understanding.fusion import OPEN_GROUPS, Hypothesis, hypotheses

# Each in questions: a wrong square, cue, yes or no is as bad as being asked ten times. A request
# seldom changes the game. A silence is an attempt that gets no reply.
WRONG = {"move": 10, "request": 5}
SILENCE = 4

# recogniser -> its module, and which situations it hears. PocketSphinx is slow.
_RECOGNISERS = {"vosk": ("kaldi", 1), "sphinx": ("sphinx", 2)}
# The fit starts by taking the recogniser at its word, and is held near that where data are few.
# Each piece of evidence has a first weight, and how far that may be expected to move.
_SLOPE, _BIAS, _OPINION = (1.0, 0.1), (0.0, 1.0), (0.7, 0.3)
_MOVES = [group for group in Group if group is not Group.CHAT]
_BY_RECOGNISER = {
    **{f"{group}_mass": _SLOPE for group in Group},
    **{f"{group}_share": _SLOPE for group in _MOVES},
    **{f"{group}_rest": (0.0, 0.2) for group in _MOVES},
    **{f"{group}_bias": _BIAS for group in _MOVES},
    **{f"{group}_unlisted": (-4.0, 2.0) for group in OPEN_GROUPS},
    **{f"{group}_doubt": _OPINION for group in OPEN_GROUPS},
    # Requests are too few here to show how often they come, so their odds against chat are kept.
    **dict.fromkeys(["chat_mass", "request_mass", "text_mass"], (1.0, 0.005)),
    **dict.fromkeys(["request_bias", "text_bias", "request_rest", "text_rest"], (0.0, 0.02)),
    "unlisted_in_noise": _BIAS,
    "share_in_noise": (0.0, 0.1),
    "only_by_model": _BIAS,
    "only_by_model_in_noise": _BIAS,
    "chat_over_talk": _BIAS,
    "off_board": _BIAS,
}
_BY_MODEL = {
    **{f"{group}_kind": _OPINION for group in _MOVES},
    **dict.fromkeys(["row_as_letter", "row_as_word", "column", "unlisted_by_model"], _OPINION),
}
_HEADER = (
    "Fitted by scripts/train, and not for editing. training/decision.py states the costs that give",
    "the least chances, and understanding/fusion.py explains the evidence that is weighed.",
)

# The hypotheses about one utterance, and which of them are true.
Case = tuple[list[Hypothesis], list[bool]]

log = logging.getLogger(__name__)


def fit(model: SquareModel, path: Path) -> None:
    heard, weights = situations(), {}
    for engine, (module, step) in _RECOGNISERS.items():
        decoded = list(_decoded(heard[::step], module, model))
        without = [(one, replace(transcript, impression=None)) for one, transcript in decoded]
        weights[engine] = {
            "with_model": _weights(decoded, _BY_RECOGNISER | _BY_MODEL),
            "alone": _weights(without, _BY_RECOGNISER),
        }
    document = tomlkit.document()
    for line in _HEADER:
        document.add(tomlkit.comment(line))
    document.update(least_chance=_least_chances(), weights=weights)
    path.write_text(tomlkit.dumps(document), encoding="utf-8")


def _least_chances() -> dict[str, float]:
    """Where accepting, or keeping silent, is expected to cost just as much as a question."""
    accept = {what: round(1 - 1 / cost, 3) for what, cost in WRONG.items()}
    return accept | {"attempt": round(1 / SILENCE, 3)}


def _decoded(
    heard: list[Situation], module: str, model: SquareModel
) -> Iterator[tuple[Situation, Transcript]]:
    recogniser = remembering(module)
    for one in heard:
        prompt = with_stand_ins(one.utterance.prompt, recogniser.knows)
        utterance = replace(one.utterance, prompt=prompt)
        if is_worth_decoding(utterance, len(utterance.samples) / RATE):
            widest = "open" if "cue" in prompt.bare else "vocabulary"
            found = transcripts(recogniser, model, utterance)
            transcript = next(each for each in found if each.search == widest)
            yield replace(one, utterance=utterance), transcript


def _weights(
    decoded: list[tuple[Situation, Transcript]], priors: dict[str, tuple[float, float]]
) -> dict[str, float]:
    """The likeliest weights, given what was really meant."""
    usable = [(case, one.weight) for one, heard in decoded if any((case := _case(one, heard))[1])]
    cases, counts = [case for case, _ in usable], np.array([count for _, count in usable])
    shape = len(cases), max(len(possible) for possible, _ in cases)
    evidence = np.zeros((*shape, len(priors)))
    exists, is_true = np.full(shape, -np.inf), np.full(shape, -np.inf)
    for at, (possible, truths) in enumerate(cases):
        rows = [[one.evidence.get(name, 0) for name in priors] for one in possible]
        evidence[at, : len(rows)], exists[at, : len(rows)] = rows, 0
        is_true[at, np.flatnonzero(truths)] = 0
    first, spread = np.array(list(priors.values())).T

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        chances = log_softmax(evidence @ weights + exists, axis=1)
        right = logsumexp(chances + is_true, axis=1, keepdims=True)
        error = np.exp(chances) - np.exp(chances + is_true - right)
        moved = (weights - first) / spread
        slope = np.einsum("c,ch,chw", counts, error, evidence) + moved / spread
        return moved @ moved / 2 - counts @ right.ravel(), slope

    best = minimize(loss, first, jac=True, method="L-BFGS-B")
    log.info("%d utterances lose %.3f each", len(cases), best.fun / len(cases))
    return dict(zip(priors, best.x.round(3).tolist(), strict=True))


def _case(situation: Situation, transcript: Transcript) -> Case:
    utterance, meant = situation.utterance, situation.meant
    possible = hypotheses(recognise(transcript, utterance), transcript.impression, utterance)
    if meant is None:
        return possible, [one.group is Group.CHAT for one in possible]
    truths = [bool(one.candidate) and _is(one.candidate.meaning.intent, meant) for one in possible]
    if any(truths):
        return possible, truths
    groups = {"square": [Group.SQUARE], "cue": [Group.BARE_CUE, Group.TEXT]}.get(meant.name, [])
    return possible, [one.candidate is None and one.group in groups for one in possible]


def _is(intent: Intent | None, meant: Intent) -> bool:
    if intent is None or intent.name != meant.name:
        return False
    if meant.text:
        return sound_of(intent.text or "") == sound_of(meant.text)
    return meant.name != "square" or (intent.row, intent.column) == (meant.row, meant.column)
