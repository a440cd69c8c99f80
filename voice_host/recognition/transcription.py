"""An utterance to its readings, in searches of growing breadth and cost."""

import heapq
from collections.abc import Iterator
from statistics import fmean

from voice_host.audio.samples import RATE, Samples, resample
from voice_host.audio.utterance import Utterance
from voice_host.language.phrases import Phrases, phrases
from voice_host.language.prompt import Prompt
from voice_host.recognition.preparation import pieces
from voice_host.recognition.recogniser import MAX_SECONDS, Recogniser
from voice_host.recognition.transcript import Reading, Transcript
from voice_host.thresholds import SEARCH


def prepare(recogniser: Recogniser, prompt: Prompt) -> None:
    """Build the decoders while the player is still speaking."""
    recogniser.prepare(phrases(prompt))
    recogniser.prepare(phrases(prompt, any_word=True))


def transcripts(recogniser: Recogniser, utterance: Utterance) -> Iterator[Transcript]:
    """Each improves on the one before. A search is run only when its transcript is asked for."""
    samples, prompt, engine = utterance.samples, utterance.prompt, recogniser.engine
    moves, any_word, readings = phrases(prompt), phrases(prompt, any_word=True), []
    if not _could_be_bare_text(samples, prompt):
        readings = _match(recogniser, samples, moves)
        yield Transcript(tuple(readings), engine, "grammar")
    readings += _match(recogniser, samples, any_word)
    yield Transcript(tuple(readings), engine, "vocabulary")
    # Another speed sounds like a smaller or a larger speaker.
    listed = any_word if prompt.takes_text else moves
    rates = (RATE / (1 + SEARCH.speed_change), RATE / (1 - SEARCH.speed_change))
    others = [_match(recogniser, resample(samples, RATE, rate), listed) for rate in rates]
    yield Transcript(tuple(_pooled(readings, others, listed)), engine, "speeds")


def _pooled(first: list[Reading], others: list[list[Reading]], listed: Phrases) -> list[Reading]:
    """Each text's mean score over several decodings. The `others` knew only the `listed` words."""
    anchor = dict(sorted(first))
    decodings = [anchor]
    for other in map(dict, map(sorted, others)):
        # Each decoding has a scale of its own, which the texts that they share reveal.
        if shifts := [anchor[text] - score for text, score in other.items() if text in anchor]:
            decodings.append({text: score + fmean(shifts) for text, score in other.items()})
    pooled = []
    for text in sorted({text for decoding in decodings for text in decoding}):
        scores = [decoding[text] for decoding in decodings if text in decoding]
        missed = 1 - len(scores) / len(decodings) if listed.words.issuperset(text.split()) else 0
        pooled.append(Reading(text, fmean(scores) - SEARCH.missing_cost * missed))
    return pooled


def _could_be_bare_text(samples: Samples, prompt: Prompt) -> bool:
    short = len(samples) < SEARCH.bare_text * RATE
    offered = any(option.text for option in prompt.options)
    return prompt.expect == "words" or (short and (prompt.expect == "cue" or offered))


def _match(recogniser: Recogniser, samples: Samples, listed: Phrases) -> list[Reading]:
    return _joined([recogniser.match(part, listed) for part in pieces(samples, MAX_SECONDS)])


def _joined(parts: list[list[Reading]]) -> list[Reading]:
    joined = parts[0]
    for part in parts[1:]:
        pairs = (Reading(f"{a} {b}".strip(), x + y) for a, x in joined for b, y in part)
        joined = heapq.nlargest(int(SEARCH.joined_readings), pairs, key=_score_less_words)
    return joined


def _score_less_words(reading: Reading) -> float:
    """More words always fit the sound better, so they are charged for."""
    return reading.score - SEARCH.word_cost * len(reading.text.split())
