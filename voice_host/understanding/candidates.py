"""What an utterance may have meant, by the recogniser alone: each reading's fit to the sound,
against its prior."""

import math
from dataclasses import replace
from typing import NamedTuple

from voice_host.audio.utterance import Utterance
from voice_host.language.block_list import is_blocked
from voice_host.language.grammar import grammar
from voice_host.language.intent import Intent
from voice_host.language.prompt import Prompt
from voice_host.recognition.transcript import Reading, Transcript
from voice_host.referee.lexicon import sounds
from voice_host.thresholds import CHAT, PAUSES, RANKING
from voice_host.understanding.chat import cost_as_chat, without_wake_word
from voice_host.understanding.grammar_priors import Meaning
from voice_host.understanding.priors import meaning, remark_cost


class Candidate(NamedTuple):
    chance: float
    text: str
    meaning: Meaning


class Recognised(NamedTuple):
    # Likeliest first.
    candidates: list[Candidate]
    # The likeliest reading as chat, which has the chance that is left.
    chat: str
    # The likeliest meaning has the wake word.
    called: bool
    # A command of one word fits the sound about as well as anything: "undo" beside "N two".
    like_command: bool


def decent_readings(transcript: Transcript, prompt: Prompt) -> list[Reading]:
    given = (*prompt.players, *(option.text or "" for option in prompt.options))
    return [reading for reading in transcript.readings if not is_blocked(reading.text, given)]


def recognise(transcript: Transcript, utterance: Utterance) -> Recognised:
    prompt, lean = utterance.prompt, _signs_of_chat(utterance)
    readings = sorted(decent_readings(transcript, prompt))
    fits = {text: RANKING.scale * score for text, score in readings}
    chats = [(fit - cost_as_chat(text, prompt) + lean, text) for text, fit in fits.items()]
    best: dict[Intent | None, tuple[float, str, Meaning]] = {}
    top, _ = max(chats, default=(0, ""))
    for text in sorted(fits, key=fits.__getitem__, reverse=True):
        # Parsing is slow, and no meaning costs less than nothing.
        if fits[text] < top - RANKING.beam:
            break
        least = RANKING.least_sentence + RANKING.least_word * len(text.split())
        as_sentence = transcript.search != "grammar" and fits[text] - least >= top - RANKING.beam
        if as_sentence:
            chats.append((fits[text] - remark_cost(text, prompt) + lean, text))
            top = max(top, chats[-1][0])
        if (found := meaning(text, prompt, as_sentence)) is None:
            continue
        score = fits[text] - found.cost
        top = max(top, score)
        if found.intent not in best or score > best[found.intent][0]:
            best[found.intent] = score, text, found
        # The wake word is easily read into the noise before a remark, so it must earn its place.
        rest = without_wake_word(text, prompt)
        if rest not in ("", text) and rest in fits and meaning(rest, prompt, as_sentence) is None:
            chats.append((fits[rest] - found.cost + CHAT.without_wake_word + lean, rest))
    chat, chat_text = max(chats, default=(0, ""))
    total = math.exp(chat - top) + sum(math.exp(score - top) for score, _, _ in best.values())
    ranked = [Candidate(math.exp(score - top) / total, t, m) for score, t, m in best.values()]
    ranked = _without_homophones(ranked)
    called = bool(ranked) and without_wake_word(ranked[0].text, prompt) != ranked[0].text
    closest = max(fits.values(), default=0)
    near = (text for text, fit in fits.items() if fit >= closest - RANKING.beam)
    return Recognised(ranked, chat_text, called, not grammar().reserved.isdisjoint(near))


def _signs_of_chat(utterance: Utterance) -> float:
    faintness = 0 if utterance.floor_guessed else max(CHAT.near_snr - utterance.mean_snr, 0)
    before = utterance.before
    follows = before and not before.is_word and utterance.seconds_after(before) < PAUSES.unfinished
    return CHAT.per_decibel * faintness + (CHAT.after_sentence if follows else 0) - CHAT.any


def _without_homophones(found: list[Candidate]) -> list[Candidate]:
    """Nobody can answer "sea or see?": the likelier spelling stands for both."""
    merged: dict[object, Candidate] = {}
    for candidate in sorted(found, key=lambda one: -one.chance):
        intent = candidate.meaning.intent
        key = intent and replace(intent, text=intent.text and sound_of(intent.text))
        first = merged.get(key)
        merged[key] = first._replace(chance=first.chance + candidate.chance) if first else candidate
    return sorted(merged.values(), key=lambda one: -one.chance)


def sound_of(text: str) -> str:
    return " ".join(min(sounds(word), default=word) for word in text.split())
