"""What a reading would mean, and how unlikely it was before anything was heard.

Costs are in nats (minus the natural logarithm of a probability), like the recognisers' scores.
"""

import math
from dataclasses import replace
from functools import lru_cache

from voice_host.language.grammar import grammar
from voice_host.language.prompt import Prompt
from voice_host.thresholds import PRIORS
from voice_host.understanding.grammar_priors import (
    Meaning,
    excess_words,
    is_in_grammar,
    meaning_by_grammar,
)
from voice_host.understanding.labels import ATTEMPT
from voice_host.understanding.own_words import Wording, understand
from voice_host.understanding.report_priors import meaning_as_report
from voice_host.understanding.sentence_priors import cost_as_meant, cost_as_remark

_wording = lru_cache(maxsize=512)(understand)


def meaning(text: str, prompt: Prompt, own_words: bool = True) -> Meaning | None:
    """None for chat. Without `own_words`, only the grammar's wordings have a meaning."""
    return _meaning(text, _essential(prompt), own_words)


def remark_cost(text: str, prompt: Prompt) -> float:
    """As a remark of the kind that tables make. Infinite for what the grammar has a meaning for."""
    prompt = _essential(prompt)
    if " " not in text or is_in_grammar(text, prompt):
        return math.inf
    return cost_as_remark(_wording(text, prompt), prompt)


def _essential(prompt: Prompt) -> Prompt:
    return replace(prompt, id=0, taken=frozenset()) if prompt.id or prompt.taken else prompt


@lru_cache(maxsize=4096)
def _meaning(text: str, prompt: Prompt, own_words: bool) -> Meaning | None:
    if not text:
        return None
    report = meaning_as_report(text, prompt)
    if report and not report.doubtful and "report" in prompt.bare:
        return report
    other = _other_meaning(text, prompt, own_words)
    return other if other and (other.intent or not report) else report


def _other_meaning(text: str, prompt: Prompt, own_words: bool) -> Meaning | None:
    by_grammar = meaning_by_grammar(text, prompt)
    if not own_words or (is_in_grammar(text, prompt) and not _is_led_in_square(by_grammar, text)):
        return by_grammar
    in_own_words = _in_own_words(_wording(text, prompt), prompt)
    if by_grammar and is_in_grammar(text, prompt):
        # The grammar charges less for a lead-in than its rivals pay for their words.
        cost = max(
            by_grammar.cost, in_own_words.cost - PRIORS.listed_wording if in_own_words else 0
        )
        return replace(by_grammar, cost=cost)
    found = filter(None, (by_grammar, in_own_words))
    return min(found, key=lambda one: one.cost, default=None)


def _is_led_in_square(meant: Meaning | None, text: str) -> bool:
    return bool(meant and meant.intent and meant.intent.name == "square" and text.count(" ") > 3)


def _in_own_words(wording: Wording, prompt: Prompt) -> Meaning | None:
    intent, words = wording.intent, wording.sentence.words
    if intent is None:
        return None
    expected = intent.name in prompt.bare or intent in prompt.options
    # One word is too little to go on, unless it is an answer that was asked for.
    if len(words) == 1 and not wording.woken and (not expected or intent.name in ("cue", "square")):
        return None
    cost = cost_as_meant(wording, prompt)
    if intent == ATTEMPT:
        return Meaning(None, cost, unfinished=True)
    if intent.name == "cue":
        cost += excess_words(intent, prompt)
    if intent.name == "answer":
        last = grammar().sentences["between_names"] + grammar().sentences["end_of_list"]
        return Meaning(
            intent, cost, unfinished=set(last).isdisjoint(words[-3:]) or words[-1] == last[0]
        )
    # "I meant G" may be all of a correction, or have its column still to come.
    half = intent.column is None if intent.row else intent.name == "square"
    unfinished = half or (intent.name in ("square", "cue") and wording.sentence.breaks_off)
    return Meaning(intent, cost, wording.confirm, unfinished, wording.rival)
