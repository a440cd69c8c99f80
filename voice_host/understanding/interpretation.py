"""Accept, ask or ignore: the chance of each meaning, given how well its words fit the sound."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from voice_host.dialogue.events import Decision
from voice_host.language.block_list import is_blocked
from voice_host.language.intent import Intent
from voice_host.language.prompt import Prompt
from voice_host.language.words import plain
from voice_host.referee import check_cue
from voice_host.referee.lexicon import sounds
from voice_host.understanding.chat import UNWOKEN, talk_cost, unwoken
from voice_host.understanding.priors import Meaning, meaning

MOST_OPTIONS = 3
# A reading that must end this far behind the best is not even parsed, in nats.
_BEAM = 4.0
# When the best reading can't be played, another is offered only if this near it in chance.
_WORTH_ASKING = 0.1
_WORTH_WAITING = 0.05


class Reading(NamedTuple):
    text: str
    # The logarithm of a likelihood. Only differences between readings of one sound mean anything.
    score: float


@dataclass(frozen=True)
class Caution:
    """How far a recogniser is trusted. These are Vosk's, set on the benchmark's tuning speakers."""

    # What a difference in score is worth.
    scale: float = 0.8
    # Added to the score of chat.
    chat: float = -1.5
    # The least chance at which the utterance is an attempt, and at which a meaning is accepted.
    attempt: float = 0.25
    accept: float = 0.8
    # A square whose row is a word of the spelling alphabet, and one whose row is a letter.
    accept_square: float = 0.8
    accept_letter: float = 0.8
    # The greatest chance of chat at which a square is accepted.
    tolerated_chat: float = 0.1
    # Free text has rivals that the recogniser never listed, so it needs more.
    accept_text: float = 0.95
    # The least chance at which a meaning is offered in a question.
    offer: float = 0.01


@dataclass(frozen=True)
class Verdict:
    decision: Decision
    # More may follow, even after a pause.
    unfinished: bool = False
    # The best reading is finished, but one that is not comes close.
    may_go_on: bool = False
    # The wake word, and nothing else.
    is_call: bool = False

    @property
    def is_chat(self) -> bool:
        return self.decision.action == "ignore" and not self.unfinished

    @property
    def is_sure(self) -> bool:
        return self.decision.action == "accept" and not self.unfinished

    @property
    def sure_square(self) -> bool:
        return self.is_sure and self.decision.intents[0].name == "square"

    @property
    def is_spelling(self) -> bool:
        return self.unfinished and any(intent.text for intent in self.decision.intents)


class _Candidate(NamedTuple):
    chance: float
    text: str
    meaning: Meaning


def judge(readings: Sequence[Reading], prompt: Prompt, caution: Caution) -> Verdict:
    """`readings` are scored by their sound alone, and may come in any order."""
    given = (*prompt.players, *(option.text or "" for option in prompt.options))
    readings = [reading for reading in readings if not is_blocked(reading.text, given)]
    ranked, chat = _candidates(readings, prompt, caution)
    attempt = sum(candidate.chance for candidate in ranked)
    if attempt < caution.attempt:
        return Verdict(Decision("ignore", words=chat))
    best, intent = ranked[0], ranked[0].meaning.intent
    if best.text == plain(prompt.wake_word):
        return Verdict(Decision("ignore", words=best.text), is_call=True)
    options = _options(ranked, prompt, caution)
    doubtful = best.meaning.doubtful or _is_doubtful_square(intent, options, 1 - attempt, caution)
    sure = best.chance >= _least_chance(best, prompt, caution) and not doubtful
    # A scrap that may have been meant for the host is worth waiting on, but not a question.
    if best.meaning.unfinished and not options and not sure:
        decision = Decision("ignore", words=best.text)
    elif intent and sure and not _differ_in_law(options, prompt):
        decision = Decision("accept", (intent,), best.text)
    else:
        decision = Decision("ask", options, best.text)
    going_on = sum(candidate.chance for candidate in ranked if candidate.meaning.unfinished)
    return Verdict(decision, best.meaning.unfinished, going_on >= _WORTH_WAITING)


def _least_chance(best: _Candidate, prompt: Prompt, caution: Caution) -> float:
    intent = best.meaning.intent
    if intent is None or intent in prompt.options:
        return caution.accept
    if intent.square:
        by_letter = intent.square.row.lower() in best.text.split()
        return caution.accept_letter if by_letter else caution.accept_square
    return caution.accept_text if intent.text else caution.accept


def _is_doubtful_square(
    intent: Intent | None, options: tuple[Intent, ...], chat: float, caution: Caution
) -> bool:
    if intent is None or intent.row is None or intent.column is None:
        return False
    # "Hotel 40 is off the board" is no help to a player who may have said fourteen.
    return chat > caution.tolerated_chat if intent.square else bool(options)


def _candidates(
    readings: Sequence[Reading], prompt: Prompt, caution: Caution
) -> tuple[list[_Candidate], str]:
    """Each meaning, likeliest first, and the likeliest chat, which has the chance that is left."""
    fits = {text: caution.scale * score for text, score in sorted(readings)}
    chats = [(fit - talk_cost(text, prompt) + caution.chat, text) for text, fit in fits.items()]
    best: dict[Intent | None, tuple[float, str, Meaning]] = {}
    top, _ = max(chats, default=(0, ""))
    for text in sorted(fits, key=fits.__getitem__, reverse=True):
        # Parsing is slow, and no meaning costs less than nothing.
        if fits[text] < top - _BEAM:
            break
        if (found := meaning(text, prompt)) is None:
            continue
        odds = fits[text] - found.cost
        top = max(top, odds)
        if found.intent not in best or odds > best[found.intent][0]:
            best[found.intent] = odds, text, found
        # The wake word is easily read into the noise before a remark, so it must earn its place.
        if (rest := unwoken(text, prompt)) in fits and rest and meaning(rest, prompt) is None:
            chats.append((fits[rest] - found.cost + UNWOKEN + caution.chat, rest))
    chat, chat_text = max(chats, default=(0, ""))
    total = math.exp(chat - top) + sum(math.exp(odds - top) for odds, _, _ in best.values())
    ranked = [_Candidate(math.exp(odds - top) / total, t, m) for odds, t, m in best.values()]
    return _without_homophones(ranked), chat_text


def _without_homophones(candidates: list[_Candidate]) -> list[_Candidate]:
    """Nobody can answer "sea or see?": the likelier spelling stands for both."""
    merged: dict[object, _Candidate] = {}
    for candidate in sorted(candidates, key=lambda one: -one.chance):
        intent = candidate.meaning.intent
        key = intent and replace(intent, text=intent.text and _sound_of(intent.text))
        first = merged.get(key)
        merged[key] = first._replace(chance=first.chance + candidate.chance) if first else candidate
    return sorted(merged.values(), key=lambda one: -one.chance)


def _sound_of(text: str) -> str:
    return " ".join(min(sounds(word), default=word) for word in text.split())


def _options(ranked: list[_Candidate], prompt: Prompt, caution: Caution) -> tuple[Intent, ...]:
    """What a question would offer: things of one kind, any of which could be played."""
    best = ranked[0]
    likely = [
        (chance, one.intent)
        for chance, _, one in ranked
        if one.intent and _is_playable(one.intent) and chance >= caution.offer * best.chance
    ]
    kind = best.meaning.intent and best.meaning.intent.name
    alike = [(chance, intent) for chance, intent in likely if intent.name == kind]
    if not alike or alike[0][0] < _WORTH_ASKING * best.chance:
        return ()
    # The likeliest spelling is the table's own word. Any other is the host's idea.
    others = (intent for _, intent in alike[1:] if not is_blocked(intent.text or ""))
    free = [intent for intent in others if intent.square not in prompt.taken]
    return (alike[0][1], *free)[:MOST_OPTIONS]


def _is_playable(intent: Intent) -> bool:
    return intent.square is not None or (intent.row is None and intent.column is None)


def _differ_in_law(options: tuple[Intent, ...], prompt: Prompt) -> bool:
    """`bread` or `red`: a mishearing must neither let a cue through nor forbid one."""
    cues = [option.text for option in options if option.name == "cue" and option.text]
    if len(cues) < 2:
        return False
    if prompt.verdict_on:
        return len(set(map(prompt.verdict_on, cues))) > 1
    return len({check_cue(cue, second=prompt.cue_words > 1).verdict for cue in cues}) > 1
