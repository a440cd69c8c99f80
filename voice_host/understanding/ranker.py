"""The fitted ranker. A hypothesis scores the weighted sum of its evidence, and the chances are the
softmax of the scores. training/ranker/ fits the weights."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from voice_host.recognition.transcript import TYPED, Transcript
from voice_host.thresholds import ranker_weights
from voice_host.understanding.candidates import Candidate, Source
from voice_host.understanding.evidence import Hypothesis


class Ranking(NamedTuple):
    # Each meaning but chat with its chance, likeliest first.
    meant: list[Candidate]
    chat: float
    # Of all the candidates, chat included.
    likeliest: Candidate


def rank(possible: list[Hypothesis], transcript: Transcript) -> Ranking:
    scores = []
    for each in possible:
        weights = _weights(contexts(each, transcript))
        scores.append(sum(weights.get(name, 0) * value for name, value in each.evidence.items()))
    top = max(scores)
    total = sum(math.exp(score - top) for score in scores)
    merged: dict[object, Candidate] = {}
    for score, (one, _, _) in sorted(zip(scores, possible, strict=True), key=lambda pair: -pair[0]):
        if one.source is not Source.UNLISTED:
            first = merged.get(one.meaning, replace(one, chance=0))
            merged[one.meaning] = replace(
                first, chance=first.chance + math.exp(score - top) / total
            )
    ranked = sorted(merged.values(), key=lambda one: -one.chance)
    chat = sum(one.chance for one in ranked if one.intent is None)
    return Ranking([one for one in ranked if one.intent], chat, ranked[0])


def contexts(one: Hypothesis, transcript: Transcript) -> tuple[str, ...]:
    """Each has weights of its own, which add up. So what is rare shares what is common."""
    channel = TYPED if transcript.engine == TYPED else "spoken"
    found = [channel, f"{channel}: {one.group}", f"{channel}: by {one.candidate.source}"]
    if channel != TYPED:
        hearing = [transcript.engine, "with square model" if transcript.impression else "alone"]
        hearing += ["grammar"] * (transcript.search == "grammar")
        found += (context for way in hearing for context in (way, f"{way}: {one.group}"))
    return tuple(found)


@cache
def _weights(within: tuple[str, ...]) -> Mapping[str, float]:
    summed: Counter[str] = Counter()
    for context in within:
        summed.update(ranker_weights().get(context, {}))
    return summed
