"""What a sentence of any wording means at this prompt, and how surely.

The classifier says what kind of sentence it is. A kind that makes no sense now counts as chat, and
kinds that come to the same intent add up.
"""

import math
from collections import defaultdict
from dataclasses import dataclass, replace

from voice_host.language.intent import Intent
from voice_host.language.prompt import Prompt
from voice_host.language.words import plain, split
from voice_host.thresholds import OWN_WORDS
from voice_host.understanding.answers import listed_answer
from voice_host.understanding.classifier import label_chances, unseen_pairs
from voice_host.understanding.confirmation import is_risky, least_chance, may_be_overheard
from voice_host.understanding.labels import intent_for
from voice_host.understanding.parser import MOST_WORDS
from voice_host.understanding.sentence import Sentence
from voice_host.understanding.symbols import RARE

# "Never mind", "something darker" and "where's the beige" are what people say to each other.
_AMONG_THEMSELVES = ("stop", "find_shades", "step_shade", "compare_shades", "spell_cue")


@dataclass(frozen=True)
class Wording:
    sentence: Sentence
    woken: bool
    # The likeliest intent, if it can mean anything here, and its chance.
    intent: Intent | None = None
    chance: float = 0.0
    # The chance that the sentence asks nothing of the host.
    chat: float = 1.0
    # It is only likely, or too weighty to act on unasked.
    confirm: bool = False
    # The other square, if it named two.
    rival: Intent | None = None


def understand(text: str, prompt: Prompt, typed: bool = False) -> Wording:
    text, woken = _after_wake_word(text, prompt)
    sentence, overheard = Sentence(text, prompt), not (woken or typed)
    asleep = overheard and (prompt.wake_always or prompt.paused)
    if asleep or not 0 < len(sentence.words) <= MOST_WORDS:
        return Wording(sentence, woken)
    meant: defaultdict[Intent, float] = defaultdict(float)
    labels: dict[Intent, str] = {}
    for label, chance in _likely_labels(sentence, prompt, overheard):
        if intent := intent_for(label, sentence, prompt, typed):
            meant[intent] += chance
            labels.setdefault(intent, label)
    if not meant:
        return Wording(sentence, woken)
    best = max(meant, key=meant.__getitem__)
    unprompted = overheard and not _was_asked_for(best, sentence, prompt)
    if meant[best] < (OWN_WORDS.fairly_sure if unprompted else OWN_WORDS.likely):
        return Wording(sentence, woken, chat=1 - meant[best])
    rival = _rival(best, sentence)
    unsure = meant[best] < least_chance(best, prompt) or rival is not None
    risky = is_risky(best, labels[best], sentence, prompt)
    confirm = unsure or risky or (overheard and may_be_overheard(best, sentence))
    chat = max(1 - sum(meant.values()), OWN_WORDS.negligible)
    return Wording(sentence, woken, best, meant[best], chat, confirm, rival)


def _likely_labels(sentence: Sentence, prompt: Prompt, overheard: bool) -> list[tuple[str, float]]:
    """The classifier's chances, weighed by the occasion, likeliest first."""
    odds = label_chances(sentence.names, prompt.wants_names)
    odds["chat"] *= _odds_of_chat(sentence, prompt) if overheard else OWN_WORDS.chat_when_called
    if answer := listed_answer(sentence, prompt):
        odds[answer] *= OWN_WORDS.answer_when_asked
    if overheard:
        odds["chat"] += sum(odds.pop(label, 0) for label in _AMONG_THEMSELVES)
    total = sum(odds.values())
    ranked = sorted(
        ((label, one / total) for label, one in odds.items()), key=lambda pair: -pair[1]
    )
    return [(label, chance) for label, chance in ranked if chance >= OWN_WORDS.negligible]


def _was_asked_for(intent: Intent, sentence: Sentence, prompt: Prompt) -> bool:
    unannounced = intent.name == "cue" and not sentence.has("cue_nouns")
    return (intent.name in prompt.bare or intent in prompt.options) and not unannounced


def _rival(intent: Intent, sentence: Sentence) -> Intent | None:
    others = sentence.squares[1:] if intent.square else []
    return replace(intent, row=others[0].row, column=others[0].column) if others else None


def _odds_of_chat(sentence: Sentence, prompt: Prompt) -> float:
    """Most of what is said at a table is chat, and the less it is like any example, the more so."""
    if prompt.wants_names:
        return OWN_WORDS.chat_overheard
    has_cue = "cue" in prompt.bare or "recue" in prompt.bare
    stray = sum(name in RARE for name in sentence.names) - (prompt.cue_words if has_cue else 0)
    unfamiliar = OWN_WORDS.stray_word * max(stray, 0)
    unfamiliar += OWN_WORDS.unseen_pair * unseen_pairs(sentence.names)
    if not (sentence.squares or sentence.has("cue_nouns")) and has_cue:
        unfamiliar += OWN_WORDS.further_word * max(len(sentence.words) - OWN_WORDS.usual_words, 0)
    return OWN_WORDS.chat_overheard * math.exp(unfamiliar)


def _after_wake_word(text: str, prompt: Prompt) -> tuple[str, bool]:
    wake, tokens = plain(prompt.wake_word).split(), split(text)
    # One word may come before it: "hey host".
    for end in (len(wake), len(wake) + 1):
        if [token.plain for token in tokens[end - len(wake) : end]] == wake:
            return text[tokens[end - 1].end :], True
    return text, False
