"""What a reading would mean, and how unlikely it was before anything was heard.

Costs are in nats (minus the natural logarithm of a probability), like the recognisers' scores.
"""

from dataclasses import dataclass, replace
from functools import lru_cache

from voice_host.language.grammar import grammar
from voice_host.language.intent import Intent
from voice_host.language.phrases import bare_words, command_openings
from voice_host.language.prompt import Prompt
from voice_host.language.vocabulary import chat_cost, rarities
from voice_host.language.words import plain
from voice_host.rules.board import ROWS
from voice_host.thresholds import PRIORS, VOCABULARY
from voice_host.understanding.chat import without_wake_word
from voice_host.understanding.parser import parse

_PROBE = "thing"


@dataclass(frozen=True)
class Meaning:
    # None for something said to the host that it can't make out.
    intent: Intent | None
    cost: float
    # It is confirmed however clearly it was heard.
    doubtful: bool = False
    # More may follow, even after a pause.
    unfinished: bool = False


def meaning(text: str, prompt: Prompt) -> Meaning | None:
    """None for chat."""
    return _meaning(text, _essential(prompt))


def opens_free_text(text: str, prompt: Prompt) -> bool:
    """Whether it has the wake word or a lead-in, after which any word may come."""
    _, lead_ins = bare_words(_essential(prompt))
    return any(f" {words} " in f" {text} " for words in (plain(prompt.wake_word), *lead_ins))


def _essential(prompt: Prompt) -> Prompt:
    return replace(prompt, id=0, taken=frozenset()) if prompt.id or prompt.taken else prompt


@lru_cache(maxsize=4096)
def _meaning(text: str, prompt: Prompt) -> Meaning | None:
    words = text.split()
    if not words:
        return None
    familiar = bare_words(prompt)[0].issuperset(words) or "answer" in prompt.bare
    intent = parse(text, prompt) if familiar or opens_free_text(text, prompt) else None
    if intent is None:
        return _unparsed(text, prompt)
    if intent.name == "square":
        return _square(intent, without_wake_word(text, prompt).split(), prompt)
    if intent in prompt.options:
        return Meaning(intent, PRIORS.option + PRIORS.set_word * (len(words) - 1))
    if intent.text and intent.name in ("cue", "answer"):
        return _free_text(intent, words, prompt)
    if intent.name in prompt.bare and without_wake_word(text, prompt) == text:
        return _short_answer(intent, words, prompt)
    return _command(intent, text, prompt)


def _command(intent: Intent, text: str, prompt: Prompt) -> Meaning:
    listed = any(intent.text in values.values() for values in grammar().lists.values())
    slots = _square_cost(intent) + (0 if listed else _rarity(intent.text or "", prompt))
    # If "host, correction" ended at its pause, the square after it would pass for a guess.
    unfinished = without_wake_word(text, prompt) in command_openings()
    return Meaning(
        intent, PRIORS.command + PRIORS.set_word * len(text.split()) + slots, unfinished=unfinished
    )


def _square(intent: Intent, words: list[str], prompt: Prompt) -> Meaning:
    if intent.row is None or intent.column is None:
        spelled = grammar().alphabet.get(intent.row or "", "").lower() in words
        cost = (PRIORS.alphabet_half if spelled else PRIORS.half) + _extra(len(words) - 1)
        return Meaning(intent, cost, unfinished=True)
    # "Twenty one" is as usual as "nineteen".
    length = len(words) - ("twenty" in words and intent.column != 20)
    cost = _square_cost(intent)
    if length == 1 or (intent in prompt.options and parse(" ".join(words), _fresh(prompt)) is None):
        cost = PRIORS.option if intent in prompt.options else cost - PRIORS.option
    elif intent in prompt.options:
        cost = (cost + PRIORS.option) / 2
    return Meaning(intent, cost + _extra(length - 2))


def _short_answer(intent: Intent, words: list[str], prompt: Prompt) -> Meaning | None:
    asked_for = prompt.expect == "command" or intent.name in Prompt(expect=prompt.expect).bare
    cost = (PRIORS.expected if asked_for else PRIORS.allowed) + _square_cost(intent)
    if intent.name not in ("yes", "no"):
        return Meaning(intent, cost + PRIORS.set_word * (len(words) - 1))
    if prompt.options and not asked_for:
        return Meaning(intent, PRIORS.option + PRIORS.next_word * (len(words) - 1))
    if not asked_for and words[0] in grammar().fillers:
        # "Oh no" is what people say to each other.
        return None
    cost += 0 if words[0] in (intent.name, "yeah") else PRIORS.other_wording
    return Meaning(intent, cost + PRIORS.next_word * (len(words) - 1))


def _extra(words: int) -> float:
    return PRIORS.extra_word + PRIORS.next_word * (words - 1) if words > 0 else 0


def _fresh(prompt: Prompt) -> Prompt:
    return replace(prompt, options=(), half=None)


def _square_cost(intent: Intent) -> float:
    if intent.row is None:
        return 0
    if intent.square:
        return PRIORS.square
    return PRIORS.off_column if intent.row in ROWS else PRIORS.off_row


def _free_text(intent: Intent, words: list[str], prompt: Prompt) -> Meaning:
    text = intent.text or ""
    said = text.split()
    if not set(said) <= set(words):
        letters = len(text.replace(" ", ""))
        spelling = PRIORS.letter * letters + PRIORS.not_a_word
        cost = min(spelling, _rarity(text, prompt) if _all_listed(said, prompt) else spelling)
        return Meaning(intent, cost + PRIORS.set_word * len(words), unfinished=True)
    cost = _rarity(text, prompt) + PRIORS.set_word * (len(words) - len(said))
    if intent.name == "cue":
        cost += PRIORS.too_many_words * max(len(said) - prompt.cue_words, 0)
    # "My cue is, um" has more to come.
    return Meaning(intent, cost, unfinished=words[-1] in grammar().fillers)


def _unparsed(text: str, prompt: Prompt) -> Meaning | None:
    rest = f"{text} ".removeprefix(f"{plain(prompt.wake_word)} ").strip()
    woken, length = rest != text, len(rest.split())
    if not rest:
        return Meaning(None, PRIORS.allowed, unfinished=True)
    if _is_lead_in(text, prompt):
        return Meaning(None, PRIORS.unclear + PRIORS.set_word * length, unfinished=True)
    if "cue" in prompt.bare and woken == prompt.wake_always and length <= prompt.cue_words:
        return Meaning(
            Intent("cue", text=rest), PRIORS.bare_cue + _rarity(rest, prompt), doubtful=True
        )
    first, _, spelled = text.partition(" ")
    if woken or first in bare_words(prompt)[1]:
        return Meaning(
            None, PRIORS.unclear + chat_cost(rest if woken else spelled), unfinished=True
        )
    return None


def _is_lead_in(text: str, prompt: Prompt) -> bool:
    if not text.endswith(tuple(bare_words(prompt)[1])):
        return False
    return parse(f"{text} {_PROBE}", prompt) == Intent("cue", text=_PROBE)


def _rarity(text: str, prompt: Prompt) -> float:
    names = prompt.expect == "words"
    known = rarities(names)
    return sum(
        PRIORS.between_names if names and word == "and" else known.get(word, VOCABULARY.unlisted)
        for word in text.split()
    )


def _all_listed(words: list[str], prompt: Prompt) -> bool:
    return all(word in rarities(prompt.expect == "words") for word in words)
