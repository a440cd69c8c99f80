"""An utterance to its readings, in searches of growing breadth and cost."""

import heapq
from collections.abc import Iterator

from voice_host.audio.samples import RATE, Samples
from voice_host.audio.utterance import Utterance
from voice_host.language.catalogue import Act
from voice_host.language.phrases import Phrases, only_reports, phrases
from voice_host.language.prompt import Prompt
from voice_host.language.words import plain
from voice_host.recognition.high_voices import lowered
from voice_host.recognition.preparation import pieces
from voice_host.recognition.recogniser import MAX_SECONDS, Recogniser
from voice_host.recognition.stand_ins import with_sound_alikes
from voice_host.recognition.transcript import Impression, Reading, Search, Transcript
from voice_host.thresholds import SEARCH


def prepare(recogniser: Recogniser, prompt: Prompt) -> None:
    """Build the decoders while the player is still speaking."""
    recogniser.prepare(phrases(prompt))
    recogniser.prepare(phrases(prompt, any_word=True))
    if prompt.revealed:
        recogniser.prepare(only_reports(prompt, prompt.revealed))


def transcripts(
    recogniser: Recogniser, utterance: Utterance, impression: Impression | None
) -> Iterator[Transcript]:
    """Each improves on the one before. A search is run only when its transcript is asked for."""
    samples, prompt, engine = lowered(utterance.samples), utterance.prompt, recogniser.engine
    moves, any_word = phrases(prompt), phrases(prompt, any_word=True)
    readings: list[Reading] = []
    short = utterance.seconds <= SEARCH.grammar_first

    def transcript(search: Search) -> Transcript:
        return Transcript(tuple(with_sound_alikes(readings, prompt)), engine, search, impression)

    if prompt.expect == "report" or (short and not _could_be_bare_text(utterance.samples, prompt)):
        readings = _match(recogniser, samples, moves)
        yield transcript("grammar")
    readings += _match(recogniser, samples, any_word)
    if prompt.revealed and _may_be_a_report(readings, prompt):
        readings += _match(recogniser, samples, only_reports(prompt, prompt.revealed))
    yield transcript("vocabulary")
    if prompt.takes_a_cue:
        readings += _with_unlisted_words(recogniser, samples, readings, any_word)
        yield transcript("open")


def _may_be_a_report(readings: list[Reading], prompt: Prompt) -> bool:
    """Once a round is scored, its points are mended by calling the host."""
    is_called = any(text.startswith(f"{plain(prompt.wake_word)} ") for text, _ in readings)
    return Act.REPORT in prompt.bare or is_called


def _with_unlisted_words(
    recogniser: Recogniser, samples: Samples, readings: list[Reading], listed: Phrases
) -> list[Reading]:
    """The open decoder suggests words that no list has, and a small grammar then scores them."""
    dictated = recogniser.dictate(samples) if len(samples) <= MAX_SECONDS * RATE else []
    unlisted = {word for text in dictated for word in text.split()} - listed.words
    if not unlisted:
        return []
    rivals = [text for text, _ in heapq.nlargest(int(SEARCH.rivals), readings, _score_less_words)]
    texts = Phrases(dict.fromkeys([*rivals, *dictated], 1))
    return [one for one in recogniser.match(samples, texts) if unlisted & set(one.text.split())]


def _could_be_bare_text(samples: Samples, prompt: Prompt) -> bool:
    short = len(samples) < SEARCH.bare_text * RATE
    offered = any(option.text for option in prompt.options)
    return prompt.takes_names or (short and (prompt.expect == "cue" or offered))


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
