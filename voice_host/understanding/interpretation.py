"""What an utterance meant, and how surely: each reading's fit to the sound, against its prior."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from voice_host.language.block_list import is_blocked
from voice_host.language.grammar import grammar
from voice_host.language.intent import Intent
from voice_host.language.prompt import Prompt
from voice_host.language.words import plain
from voice_host.recognition.transcript import Reading, Transcript
from voice_host.referee import check_cue
from voice_host.referee.lexicon import sounds
from voice_host.thresholds import CHAT, RANKING
from voice_host.understanding.chat import cost_as_chat, without_wake_word
from voice_host.understanding.grammar_priors import Meaning
from voice_host.understanding.priors import meaning, remark_cost
from voice_host.understanding.trust import Trust

MOST_OPTIONS = 3


@dataclass(frozen=True)
class Interpretation:
    certainty: Literal["sure", "doubtful", "none"]
    # The one that is sure, or those that a question would offer, best first.
    intents: tuple[Intent, ...] = ()
    # The best reading, and the chance of its meaning.
    words: str = ""
    chance: float = 0.0
    # More may follow, even after a pause.
    unfinished: bool = False
    # The best reading is finished, but one that is not comes close.
    may_go_on: bool = False
    # The wake word, and nothing else.
    is_call: bool = False
    # The first of the intents is well ahead of the others.
    has_favourite: bool = False

    @property
    def is_chat(self) -> bool:
        return self.certainty == "none" and not self.unfinished

    @property
    def is_sure(self) -> bool:
        return self.certainty == "sure" and not self.unfinished

    @property
    def is_sure_square(self) -> bool:
        return self.is_sure and self.intents[0].name == "square"

    @property
    def is_spelling(self) -> bool:
        return self.unfinished and any(intent.text for intent in self.intents)


NO_MOVE = Interpretation("none")


class _Candidate(NamedTuple):
    chance: float
    text: str
    meaning: Meaning


def interpret(transcript: Transcript, prompt: Prompt, trust: Trust) -> Interpretation:
    given = (*prompt.players, *(option.text or "" for option in prompt.options))
    readings = [reading for reading in transcript.readings if not is_blocked(reading.text, given)]
    ranked, chat = _candidates(readings, prompt, trust, transcript.search != "grammar")
    attempt = sum(candidate.chance for candidate in ranked)
    if attempt < trust.attempt:
        # A grammar alone makes nonsense of chat.
        return Interpretation("none", (), "" if transcript.search == "grammar" else chat, attempt)
    best, intent = ranked[0], ranked[0].meaning.intent
    if best.text == plain(prompt.wake_word):
        return Interpretation("none", (), best.text, best.chance, is_call=True)
    if prompt.wants_names and intent and _is_list_or_mending(intent):
        # There are too many ways to hear them to offer. The likeliest is read back to be mended.
        ranked = [best := best._replace(chance=1.0 if attempt > 1 - attempt else attempt)]
    options = _options(ranked, prompt, trust)
    doubtful = best.meaning.doubtful or _is_doubtful_square(intent, options, 1 - attempt, trust)
    least = _least_chance(best, prompt, trust)
    sure = best.chance >= least and not (doubtful or _may_be_denied(best, readings))
    contested = _verdicts_differ(options, prompt) or best.meaning.rival is not None
    share = 0 if contested else best.chance / attempt
    if share >= max(least, RANKING.unrivalled):
        # The doubt is whether it was meant for the host, not what it was.
        options = options[:1]
    going_on = sum(candidate.chance for candidate in ranked if candidate.meaning.unfinished)
    unfinished, may_go_on = best.meaning.unfinished, going_on >= RANKING.worth_waiting
    heard = Interpretation("doubtful", options, best.text, best.chance, unfinished, may_go_on)
    heard = replace(heard, has_favourite=share >= RANKING.favourite)
    # A scrap that may have been meant for the host is worth waiting on, but not a question.
    if unfinished and not options and attempt < trust.accept:
        return replace(heard, certainty="none")
    if intent and sure and not contested:
        return replace(heard, certainty="sure", intents=(intent,))
    return heard


def _is_list_or_mending(intent: Intent) -> bool:
    return intent.name in ("rename", "join") or "," in (intent.text or "")


def _may_be_denied(best: _Candidate, readings: Sequence[Reading]) -> bool:
    """Whether "it wasn't" fits the sound best, and only its prior put "it was" ahead."""
    closest = max(readings, key=lambda reading: (reading.score, reading.text)).text
    denials = set(closest.split()) - set(best.text.split())
    is_move = best.meaning.intent and (best.meaning.intent.square or best.meaning.intent.text)
    return bool(is_move) and not denials.isdisjoint(grammar().sentences["denials"])


def _least_chance(best: _Candidate, prompt: Prompt, trust: Trust) -> float:
    intent = best.meaning.intent
    if intent is None or intent in prompt.options:
        return trust.accept
    if intent.square:
        by_letter = intent.square.row.lower() in best.text.split()
        return trust.accept_letter if by_letter else trust.accept_square
    return trust.accept_text if intent.text else trust.accept


def _is_doubtful_square(
    intent: Intent | None, options: tuple[Intent, ...], chat: float, trust: Trust
) -> bool:
    if intent is None or intent.row is None or intent.column is None:
        return False
    # "Hotel 40 is off the board" is no help to a player who may have said fourteen.
    return chat > trust.tolerated_chat if intent.square else bool(options)


def _candidates(
    readings: Sequence[Reading], prompt: Prompt, trust: Trust, own_words: bool
) -> tuple[list[_Candidate], str]:
    """Each meaning, likeliest first, and the likeliest chat, which has the chance that is left."""
    fits = {text: trust.scale * score for text, score in sorted(readings)}
    chats = [(fit - cost_as_chat(text, prompt) + trust.chat, text) for text, fit in fits.items()]
    best: dict[Intent | None, tuple[float, str, Meaning]] = {}
    top, _ = max(chats, default=(0, ""))
    for text in sorted(fits, key=fits.__getitem__, reverse=True):
        # Parsing is slow, and no meaning costs less than nothing.
        if fits[text] < top - RANKING.beam:
            break
        least = RANKING.least_sentence + RANKING.least_word * len(text.split())
        as_sentence = own_words and fits[text] - least >= top - RANKING.beam
        if as_sentence:
            chats.append((fits[text] - remark_cost(text, prompt) + trust.chat, text))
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
            chats.append((fits[rest] - found.cost + CHAT.without_wake_word + trust.chat, rest))
    chat, chat_text = max(chats, default=(0, ""))
    total = math.exp(chat - top) + sum(math.exp(score - top) for score, _, _ in best.values())
    ranked = [_Candidate(math.exp(score - top) / total, t, m) for score, t, m in best.values()]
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


def _options(ranked: list[_Candidate], prompt: Prompt, trust: Trust) -> tuple[Intent, ...]:
    """What a question would offer: things of one kind, any of which could be played."""
    best = ranked[0]
    likely = [
        (chance, one.intent)
        for chance, _, one in ranked
        if one.intent and _is_playable(one.intent) and chance >= trust.offer * best.chance
    ]
    kind = best.meaning.intent and best.meaning.intent.name
    alike = [(chance, intent) for chance, intent in likely if intent.name == kind]
    if not alike or alike[0][0] < RANKING.worth_asking * best.chance:
        return ()
    # The likeliest spelling is the table's own word. Any other is the host's idea.
    alike[1:1] = [(best.chance, best.meaning.rival)] if best.meaning.rival else []
    others = (intent for _, intent in alike[1:] if not is_blocked(intent.text or ""))
    longest = max(prompt.cue_words, len((alike[0][1].text or "").split()))
    short = (one for one in others if len((one.text or "").split()) <= longest)
    free = [intent for intent in short if intent.square not in prompt.taken]
    return tuple(dict.fromkeys((alike[0][1], *free)))[:MOST_OPTIONS]


def _is_playable(intent: Intent) -> bool:
    if intent.row is None or intent.column is None:
        # Half a square is enough to mend a whole one.
        return intent.name != "square"
    return intent.square is not None


def _verdicts_differ(options: tuple[Intent, ...], prompt: Prompt) -> bool:
    """`bread` or `red`: a mishearing must neither let a cue through nor forbid one."""
    cues = [option.text for option in options if option.name == "cue" and option.text]
    if len(cues) < 2:
        return False
    if prompt.verdict_on:
        return len(set(map(prompt.verdict_on, cues))) > 1
    return len({check_cue(cue, second=prompt.cue_words > 1).verdict for cue in cues}) > 1
