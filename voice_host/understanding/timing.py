"""When a decision on speech may be acted on. All waiting, and all doubt about echo, is here."""

from dataclasses import replace

from voice_host.audio.utterance import Utterance
from voice_host.language.catalogue import Act
from voice_host.language.grammar import grammar
from voice_host.language.words import number_words, plain
from voice_host.thresholds import DECODING, PAUSES
from voice_host.understanding.decision import Decision, Interpretation, Reason

# These only silence the host, so a doubt about them is not worth a question.
_SILENCING = (Act.STOP, Act.PAUSE)


def decide(heard: Interpretation, utterance: Utterance) -> Decision:
    overlap = utterance.overlap
    interrupts = overlap.speaking and _calls_the_host(heard, utterance)
    # A voice over the echo upsets the canceller, and the gate may shut before a longer pause is up.
    is_urgent = interrupts and overlap.echo and not heard.unfinished
    if utterance.pause < (PAUSES.whole_move if is_urgent else pause_needed(heard, utterance)):
        return Decision("wait", reason=Reason.MAY_GO_ON)
    if overlap.own_voice or (overlap.reverberation and not interrupts):
        return Decision("ignore", reason=Reason.OWN_VOICE)
    decision = replace(heard.decision, interrupts=interrupts)
    if decision.action == "ignore":
        return decision
    if is_faint(utterance) and decision.attempt < 1 - decision.attempt:
        # Talk further off goes on all evening, and is not worth a question.
        return replace(decision, action="ignore", intents=(), chances=(), reason=Reason.CHAT)
    if overlap.asking and not interrupts:
        return Decision("wait", reason=Reason.QUESTION_UNFINISHED)
    if overlap.early > PAUSES.before_question_ends:
        return replace(decision, action="ignore", intents=(), chances=(), reason=Reason.TOO_EARLY)
    silences = interrupts and decision.intents[0].name in _SILENCING
    # Without its start, "Hotel" is L.
    is_letter = len(decision.words.partition(" ")[0]) == 1 and heard.best and heard.best.row
    is_cut = utterance.dropout or (is_letter and utterance.starts_abruptly)
    if (overlap.echo or is_cut) and not silences:
        # A scrap that says nothing is more likely the host's than a player's.
        reason = Reason.ECHO if overlap.echo else Reason.DROPOUT
        return replace(decision, action="ask" if decision.intents else "ignore", reason=reason)
    return decision


def pause_needed(heard: Interpretation, utterance: Utterance) -> float:
    """A whole move needs only a short pause, and half a move is given time to be finished."""
    best, doubtful_word = heard.best, heard.is_doubtful and utterance.is_word
    if best and is_whole(heard, utterance):
        if best.square and best.column not in grammar().growing_columns:
            return PAUSES.whole_square
        return PAUSES.usual if utterance.may_trail_off else PAUSES.whole_move
    if heard.unfinished or (doubtful_word and heard.may_go_on):
        return PAUSES.unfinished
    if best is None:
        return PAUSES.may_go_on if doubtful_word else PAUSES.usual
    if best.name is Act.CUE and len((best.text or "").split()) < utterance.prompt.cue_words:
        return PAUSES.unfinished
    # A word may open a sentence, "no" a correction, a score a list, and "twenty" a number.
    opens = utterance.is_word and (best.name is Act.NO or (doubtful_word and best.column is None))
    if opens or (best.reports and not best.closes) or best.column in grammar().opening_columns:
        return PAUSES.may_go_on
    return PAUSES.usual


def is_whole(heard: Interpretation, utterance: Utterance) -> bool:
    """A move that no further word is likely to belong to."""
    return _is_whole_square(heard, utterance) or _is_whole_cue(heard, utterance)


def _is_whole_square(heard: Interpretation, utterance: Utterance) -> bool:
    """A square and no more, whose column is clear. No wait would settle its row."""
    best, words = heard.best, grammar()
    if not (best and best.name is Act.SQUARE and best.square) or heard.unfinished:
        return False
    # A sentence pauses at its commas, and may yet take the square back.
    said = heard.decision.words.removeprefix(f"{plain(utterance.prompt.wake_word)} ")
    is_bare = len(said.split()) <= len(number_words(best.square.column).split()) + 1
    alike = (c for one, c in heard.decision.ranked if one.row and one.column == best.column)
    may_go_on = best.column in words.leading_digits | words.opening_columns
    return is_bare and not may_go_on and sum(alike) >= DECODING.whole


def _is_whole_cue(heard: Interpretation, utterance: Utterance) -> bool:
    """A sure cue that has as many words as it may, and ends its sentence."""
    cue = heard.best.text if heard.is_sure and heard.best and heard.best.name is Act.CUE else None
    has_all = cue and len(cue.split()) == utterance.prompt.cue_words
    return bool(cue and has_all and heard.decision.words.endswith(cue))


def is_faint(utterance: Utterance) -> bool:
    return not utterance.floor_guessed and utterance.mean_snr < DECODING.murmur_snr


def _calls_the_host(heard: Interpretation, utterance: Utterance) -> bool:
    woken = heard.decision.words.startswith(f"{plain(utterance.prompt.wake_word)} ") and heard.best
    return bool(heard.is_call or woken) and not utterance.overlap.echoed_wake_word
