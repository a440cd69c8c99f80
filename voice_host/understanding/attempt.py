"""An utterance with what it was found to mean, and how a move in two parts is put together."""

from dataclasses import dataclass, replace

from voice_host.audio.utterance import Utterance
from voice_host.thresholds import DECODING, PAUSES
from voice_host.understanding.decision import NO_MOVE, Interpretation, Reason


@dataclass(frozen=True)
class Attempt:
    # If it was joined to an earlier part, it has the samples of both.
    utterance: Utterance
    heard: Interpretation = NO_MOVE
    # The decoding looked only for a whole move, and found none.
    quick: bool = False
    # A whole pause has followed it, so it will not be decoded again.
    final: bool = False


def first_part(utterance: Utterance, earlier: Attempt | None) -> Attempt | None:
    """What came just before, if the two may be one move. `earlier` was unfinished, or a call."""
    if earlier and (gap := utterance.seconds_after(earlier.utterance)) >= 0:
        if not earlier.heard.is_call and not earlier.utterance.is_fainter_than(utterance):
            return earlier
        awaited = earlier.heard.is_call and gap <= PAUSES.after_wake_word
        if awaited and not utterance.is_fainter_than(earlier.utterance):
            return earlier
    # A letter on its own sounds like chat, until its number follows.
    before = utterance.before
    if before and before.is_word and before.mean_snr >= DECODING.murmur_snr:
        return Attempt(before) if utterance.seconds_after(before) <= PAUSES.unfinished else None
    return None


def joined_meaning(first: Interpretation, joined: Interpretation) -> Interpretation | None:
    """What two parts mean together. None if the second may do better on its own."""
    if joined.is_chat and first.is_sure:
        return first
    if joined.best is None and first.is_spelling:
        # The rest of a spelled word must not pass for a word of its own. A list of names stands.
        is_list = "," in (first.decision.intents[0].text or "")
        doubted = replace(first.decision, action="ask", reason=Reason.UNSURE)
        return first if is_list else replace(first, decision=doubted)
    return None if joined.is_chat or (first.is_chat and not joined.is_sure) else joined


def stands_alone(alone: Interpretation, joined: Interpretation) -> bool:
    return alone.is_sure or joined.is_chat
