"""When an utterance is decoded, and how thoroughly. Decoding is done in the pause, so that the
answer is ready when the pause is long enough, and chat is given as little of it as possible."""

from typing import Literal

from voice_host.audio.utterance import Utterance
from voice_host.language.catalogue import Act
from voice_host.recognition.sound_classes import Kind
from voice_host.recognition.transcript import Impression, Transcript
from voice_host.thresholds import DECODING, PAUSES, SEGMENTER
from voice_host.understanding.attempt import Attempt
from voice_host.understanding.decision import Interpretation
from voice_host.understanding.timing import is_faint, is_whole, pause_needed


def decoding_due(utterance: Utterance, attempt: Attempt | None) -> Literal["quick", "full"] | None:
    """`attempt` is the last decoding of the same speech."""
    if attempt and not attempt.quick:
        is_last_chance = utterance.pause >= PAUSES.usual and not attempt.final
        return "full" if is_last_chance and _may_have_missed_its_end(attempt, utterance) else None
    if utterance.pause >= PAUSES.usual:
        return "full"
    # Under steady talk, a weak last syllable passes for the start of the pause.
    short = DECODING.shortest <= utterance.seconds <= DECODING.longest_square
    if utterance.talk is not None or not short:
        return None
    if utterance.pause >= SEGMENTER.tail:
        return "full"
    is_due = utterance.prompt.expect == "cue" or Act.SQUARE in utterance.prompt.bare
    is_clear = utterance.snr >= DECODING.early_snr and utterance.pause >= PAUSES.first_decoding
    return "quick" if is_due and is_clear and attempt is None else None


def _may_have_missed_its_end(attempt: Attempt, utterance: Utterance) -> bool:
    heard = attempt.heard
    if is_whole(heard, utterance):
        return utterance.may_trail_off
    waits = pause_needed(heard, utterance) > PAUSES.usual
    return heard.is_sure_square and (utterance.may_trail_off or waits)


def may_be_meant(impression: Impression | None, utterance: Utterance, quick: bool) -> bool:
    """By the square model's word. Most short pauses come in mid-sentence, and get no decoding."""
    kinds = impression.kinds if impression else {Kind.SQUARE: 1.0}
    kind = max(kinds, key=kinds.__getitem__)
    if not quick:
        return kind is not Kind.NOISE or kinds[kind] < DECODING.whole
    return kind is Kind.SQUARE or (kind is Kind.SPEECH and utterance.prompt.expect == "cue")


def is_worth_decoding(utterance: Utterance, seconds: float) -> bool:
    """`seconds` is the length of its samples, with any first part."""
    may_be_long = utterance.prompt.bare & {Act.SPELL, Act.REPORT} or utterance.prompt.wants_names
    longest = SEGMENTER.longest if may_be_long else DECODING.longest_command
    # A long murmur is the slowest sound of all to decode, and would keep a move waiting.
    murmur = is_faint(utterance) and utterance.seconds > DECODING.longest_square
    return not murmur and utterance.seconds >= DECODING.shortest and seconds <= longest


def is_enough(
    transcript: Transcript, heard: Interpretation, utterance: Utterance, quick: bool
) -> bool:
    """Whether a wider search would be wasted. A `quick` one only looks for a whole move."""
    if transcript.search == "grammar":
        # A grammar forces any sound into its words, so the square model has to bear it out.
        if heard.best and heard.best.square and is_whole(heard, utterance):
            return transcript.impression is not None
        return quick or (heard.is_chat and is_faint(utterance))
    # The open decoder takes a second over a murmur, and is no better at it.
    return quick or heard.is_chat or heard.is_sure or heard.is_spelling or is_faint(utterance)
