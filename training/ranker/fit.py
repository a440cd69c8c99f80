"""Fits the ranker's weights: those most likely to give each case its right meaning."""

import logging
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.optimize import minimize

from training.ranker.lines import lines
from training.ranker.prompts import prompt_named
from training.ranker.situations import situations
from voice_host.audio.utterance import Utterance
from voice_host.language.catalogue import Act
from voice_host.language.intent import Intent
from voice_host.language.prompt import Prompt
from voice_host.language.words import plain
from voice_host.recognition.transcript import TYPED, Reading, Transcript
from voice_host.understanding.candidates import ATTEMPT, Source, sound_of
from voice_host.understanding.evidence import hypotheses
from voice_host.understanding.forms import Group, form_of
from voice_host.understanding.ranker import contexts
from voice_host.understanding.search import candidates
from voice_host.understanding.sentence import Sentence

# The fit starts by taking the first chances at their word.
_FIRST = {"log mass": 1.0, "log share": 1.0}
# No case has a game or an earlier hearing behind it, so this evidence keeps the weights that it
# starts with. The cases are off the board ten times as often as a game.
_FIRST |= {"expected": 1.0, "off board in a game": -2.3, "ruled out": -4.0}
_CHANNELS = (TYPED, "spoken")
# How far, in nats, a usual value of any evidence is expected to move a score in any context.
_SPREAD = 0.4
# A case whose right meaning has less chance than this counts for little.
_HOPELESS = 0.01
# A table chats more than these cases do, so each case of chat counts as so many.
_CHAT = 2
# It is quieter in the seconds after the host has offered something.
_CHAT_AT_A_CHECK = 1
# A table that is asked for a name gives one more often than these cases do.
_ANSWERS = {Act.ANSWER: 3, Act.RENAME: 3}
# Talk further off and other noises go on all evening.
_ROOM = 6
# One in so many of the cases that the square model heard is also learned from without it.
_WITHOUT_MODEL = 4

log = logging.getLogger(__name__)


class Row(NamedTuple):
    contexts: tuple[str, ...]
    evidence: dict[str, float]
    is_true: bool


class Case(NamedTuple):
    rows: list[Row]
    weight: float


def cases() -> Iterator[Case]:
    for line in lines(typed=True):
        try:
            meant = line.meant(typed=True)
        except LookupError:
            continue
        transcript = Transcript((Reading(line.text, 0),), TYPED)
        yield from _case(transcript, prompt_named(line.prompt), None, line.text, meant)
    for turn, one in enumerate(situations()):
        heard = [one.transcript]
        if one.transcript.impression and turn % _WITHOUT_MODEL == 0:
            heard.append(replace(one.transcript, impression=None))
        for transcript in heard:
            found = _case(transcript, one.utterance.prompt, one.utterance, one.text, one.meant)
            yield from (case._replace(weight=_ROOM) if one.is_room else case for case in found)


def _case(
    transcript: Transcript, prompt: Prompt, sound: Utterance | None, text: str, meant: Intent | None
) -> Iterator[Case]:
    possible = hypotheses(candidates(transcript, prompt), transcript, prompt, sound)
    listed = [one.candidate.source is not Source.UNLISTED for one in possible]
    truths = [
        a and _key(one.candidate.intent) == _key(meant)
        for a, one in zip(listed, possible, strict=True)
    ]
    is_request = meant and form_of(text, meant, prompt).group is Group.REQUEST
    overheard = sound and is_request and not Sentence(text, prompt).woken
    if meant and not any(truths) and not overheard:
        # The host should know that it has missed it.
        group = form_of(text, meant, prompt).group
        missed = [one.candidate.intent == ATTEMPT for one in possible]
        own = [a and one.group is group for a, one in zip(missed, possible, strict=True)]
        truths = own if text and any(own) else missed
    if any(truths) and not all(truths):
        rows = zip(possible, truths, strict=True)
        found = [Row(contexts(one, transcript), one.evidence, is_true) for one, is_true in rows]
        yield Case(found, _weight(meant, prompt) if sound else 1)


def _weight(meant: Intent | None, prompt: Prompt) -> float:
    if meant:
        return _ANSWERS.get(meant.name, 1)
    return _CHAT_AT_A_CHECK if prompt.options else _CHAT


def _key(intent: Intent | None) -> Intent | None:
    return replace(intent, text=sound_of(plain(intent.text))) if intent and intent.text else intent


def fitted(found: Iterable[Case]) -> dict[str, dict[str, float]]:
    found = list(found)
    rows = [row for case in found for row in case.rows]
    names = sorted({name for row in rows for name in row.evidence})
    places = sorted({context for row in rows for context in row.contexts})
    combinations = sorted({row.contexts for row in rows})
    within = np.array([[place in one for place in places] for one in combinations], float)
    evidence = np.array([[row.evidence.get(name, 0) for name in names] for row in rows], float)
    # In units of each one's usual size, where it has any.
    sizes = np.sqrt(np.square(evidence).sum(axis=0) / np.maximum((evidence != 0).sum(axis=0), 1))
    sizes[sizes == 0] = 1
    number = {one: at for at, one in enumerate(combinations)}
    at, column = np.nonzero(evidence)
    spread_out = np.array([number[row.contexts] for row in rows])[at] * len(names) + column
    shape = len(rows), len(combinations) * len(names)
    matrix = sparse.csr_array((evidence[at, column], (at, spread_out)), shape)
    first = np.array([[_FIRST.get(n, 0) * (p in _CHANNELS) for n in names] for p in places])
    is_true = np.array([row.is_true for row in rows])
    lengths = np.array([len(case.rows) for case in found])
    counts = np.array([case.weight for case in found])
    starts = np.cumsum(lengths) - lengths

    def weights(moved: np.ndarray) -> np.ndarray:
        return first + moved.reshape(first.shape) * _SPREAD / sizes

    def loss(moved: np.ndarray) -> tuple[float, np.ndarray]:
        scores = matrix @ (within @ weights(moved)).ravel()
        odds = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), lengths)) + 1e-300
        every, right = np.add.reduceat(odds, starts), np.add.reduceat(odds * is_true, starts)
        # A case that could not be heard at all must not flatten the chances of the rest.
        chance = right / every
        error = odds / np.repeat(every, lengths) - odds * is_true / np.repeat(right, lengths)
        error *= np.repeat(counts * chance / (chance + _HOPELESS), lengths)
        slope = within.T @ (error @ matrix).reshape(len(combinations), -1) * _SPREAD / sizes
        return -counts @ np.log(chance + _HOPELESS) + moved @ moved / 2, slope.ravel() + moved

    best = minimize(
        loss, np.zeros(first.size), jac=True, method="L-BFGS-B", options={"maxiter": 400}
    )
    log.info("%d cases lose %.3f each", len(found), best.fun / len(found))
    return {
        place: {name: weight for name, weight in zip(names, row, strict=True) if weight}
        for place, row in zip(places, weights(best.x).round(3).tolist(), strict=True)
    }
