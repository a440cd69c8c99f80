"""How far a recogniser's scores are trusted, given how the utterance sounded."""

from dataclasses import dataclass, replace

from voice_host.audio.utterance import Utterance
from voice_host.thresholds import CHAT, PAUSES, TRUST


@dataclass(frozen=True)
class Trust:
    # What a difference in score is worth.
    scale: float
    # Added to the score of chat.
    chat: float
    # The least chance at which the utterance is an attempt, and at which a meaning is accepted.
    attempt: float
    accept: float
    # The same for a square whose row is a word of the spelling alphabet, and a letter.
    accept_square: float
    accept_letter: float
    # Free text has rivals that the recogniser never listed, so it needs more.
    accept_text: float
    # The greatest chance of chat at which a square is accepted.
    tolerated_chat: float
    # The least chance, beside the best meaning's, at which another is offered in a question.
    offer: float


def trust_in(engine: str, utterance: Utterance) -> Trust:
    table = dict(TRUST[engine])
    quiet_snr, noisy = table.pop("quiet_snr"), table.pop("noisy")
    trust = Trust(**table | (noisy if utterance.snr < quiet_snr else {}))
    return replace(trust, chat=trust.chat + _signs_of_chat(utterance))


def _signs_of_chat(utterance: Utterance) -> float:
    faintness = 0 if utterance.floor_guessed else max(CHAT.near_snr - utterance.mean_snr, 0)
    before = utterance.before
    follows = before and not before.is_word and utterance.seconds_after(before) < PAUSES.unfinished
    return CHAT.per_decibel * faintness + (CHAT.after_sentence if follows else 0)
