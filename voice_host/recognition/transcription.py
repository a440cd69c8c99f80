"""One utterance to a verdict, with as few decoders as will settle it."""

import heapq
from statistics import fmean

from voice_host.audio.samples import RATE, Samples, resample
from voice_host.dialogue.events import Decision
from voice_host.language.phrases import Phrases, phrases
from voice_host.language.prompt import Prompt
from voice_host.recognition.preparation import pieces
from voice_host.recognition.recogniser import MAX_SECONDS, Recogniser
from voice_host.understanding.interpretation import Caution, Reading, Verdict, judge
from voice_host.understanding.priors import opens_free_text

# A cue or a name with no lead-in is no longer than this, with the quiet around it.
_BARE_SECONDS = 2.4
_JOINED_READINGS = 40
_WORD_COST = 5.0
_LIKELY = 10
# Before a question is asked, the sound is heard again as if from a smaller and a larger speaker.
_SPEEDS = (1.08, 0.92)
# How much worse a text is taken to fit in a hearing that did not list it, in nats.
_MISSING = 3.0


def read(
    recogniser: Recogniser, samples: Samples, prompt: Prompt, caution: Caution, glance: bool
) -> Verdict:
    """A `glance` is content to find that this is no sure square."""
    moves, any_word, readings = phrases(prompt), phrases(prompt, any_word=True), []
    if not _could_be_bare_text(samples, prompt):
        readings = _match(recogniser, samples, moves)
        verdict = judge(readings, prompt, caution)
        if glance and not verdict.sure_square:
            return verdict
        if verdict.is_chat and not any(opens_free_text(t, prompt) for t, _ in readings[:_LIKELY]):
            return Verdict(Decision("ignore"))
    # A few phrases force any sound into their words, so what passes must also beat plain English.
    readings += _match(recogniser, samples, any_word)
    verdict = judge(readings, prompt, caution)
    if glance or verdict.unfinished or len(verdict.decision.intents) < 2:
        return verdict
    listed = any_word if verdict.decision.intents[0].text else moves
    others = [_match(recogniser, resample(samples, RATE, RATE / by), listed) for by in _SPEEDS]
    return judge(_pooled(readings, others, listed), prompt, caution)


def _pooled(first: list[Reading], others: list[list[Reading]], listed: Phrases) -> list[Reading]:
    """Each text's mean score over several hearings. The `others` knew only the `listed` words."""
    anchor = dict(sorted(first))
    hearings = [anchor]
    for other in map(dict, map(sorted, others)):
        # Each hearing has a scale of its own, which the texts that they share reveal.
        if shifts := [anchor[text] - score for text, score in other.items() if text in anchor]:
            hearings.append({text: score + fmean(shifts) for text, score in other.items()})
    pooled = []
    for text in sorted({text for hearing in hearings for text in hearing}):
        scores = [hearing[text] for hearing in hearings if text in hearing]
        missed = 1 - len(scores) / len(hearings) if listed.words.issuperset(text.split()) else 0
        pooled.append(Reading(text, fmean(scores) - _MISSING * missed))
    return pooled


def _could_be_bare_text(samples: Samples, prompt: Prompt) -> bool:
    short = len(samples) < _BARE_SECONDS * RATE
    offered = any(option.text for option in prompt.options)
    return prompt.expect == "words" or (short and (prompt.expect == "cue" or offered))


def _match(recogniser: Recogniser, samples: Samples, listed: Phrases) -> list[Reading]:
    return _joined([recogniser.match(part, listed) for part in pieces(samples, MAX_SECONDS)])


def _joined(parts: list[list[Reading]]) -> list[Reading]:
    joined = parts[0]
    for part in parts[1:]:
        pairs = (Reading(f"{a} {b}".strip(), x + y) for a, x in joined for b, y in part)
        joined = heapq.nlargest(_JOINED_READINGS, pairs, key=_promise)
    return joined


def _promise(reading: Reading) -> float:
    """More words always fit the sound better, so they are charged for."""
    return reading.score - _WORD_COST * len(reading.text.split())
