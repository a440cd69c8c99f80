"""The recogniser's chances and the square model's, made into one calibrated set.

Each thing that the utterance may have been has some evidence. Its score is the weighted sum of
that, and the chances are the softmax of the scores. The weights are fitted by training/decision.py.
"""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from voice_host.audio.utterance import Utterance
from voice_host.language.grammar import grammar
from voice_host.language.prompt import Prompt
from voice_host.language.words import number_words
from voice_host.recognition.sound_classes import column_class
from voice_host.recognition.transcript import Impression, Transcript
from voice_host.thresholds import DECODING, RANKING, WEIGHTS
from voice_host.understanding.candidates import Candidate, Recognised
from voice_host.understanding.forms import Form, Group, form_of, form_of_chat
from voice_host.understanding.priors import meaning

# A meaning that the recogniser never listed is unlikely, not impossible.
_LEAST_SHARE, _LEAST_MASS = 1e-3, 1e-5
# The right square or word may be missing from the candidates altogether.
OPEN_GROUPS = (Group.SQUARE, Group.BARE_CUE, Group.TEXT)


class Hypothesis(NamedTuple):
    group: Group
    # None for chat, and for a meaning of the group that is not among the candidates.
    candidate: Candidate | None
    evidence: dict[str, float]


def fused(
    recognised: Recognised, transcript: Transcript, utterance: Utterance
) -> tuple[list[Candidate], float]:
    """The candidates with their new chances, likeliest first, and the chance of any but chat."""
    found, impression = recognised.candidates, transcript.impression
    if found and found[0].meaning.intent and found[0].meaning.intent.name == "instead":
        # The model and the weights have met no corrections, and would make N13 of "no, thirteen".
        return found, sum(one.chance for one in found)
    weights = WEIGHTS[transcript.engine]["with_model" if impression else "alone"]
    possible = hypotheses(recognised, impression, utterance)
    scores = [sum(weights[name] * x for name, x in one.evidence.items()) for one in possible]
    top = max(scores)
    total = sum(math.exp(score - top) for score in scores)
    ranked, attempt = [], 0.0
    for one, score in zip(possible, scores, strict=True):
        chance = math.exp(score - top) / total
        attempt += 0 if one.group is Group.CHAT else chance
        ranked += [one.candidate._replace(chance=chance)] if one.candidate else []
    return sorted(ranked, key=lambda one: -one.chance), attempt


def hypotheses(
    recognised: Recognised, impression: Impression | None, utterance: Utterance
) -> list[Hypothesis]:
    found, prompt = recognised.candidates, utterance.prompt
    chat, listed = form_of_chat(prompt), {one.meaning.intent for one in found}
    # The model knows no commands, and would make N2 of "undo".
    is_command = recognised.called or recognised.like_command
    proposed = _proposed(impression, prompt) if impression and not is_command else ()
    groups: dict[Group, list[tuple[Candidate, Form]]] = defaultdict(list)
    for one in (*found, *(new for new in proposed if new.meaning.intent not in listed)):
        form = form_of(one.text, one.meaning.intent)
        groups[form.group].append((one, form))

    def hypothesis(one: Candidate | None, form: Form, mass: float) -> Hypothesis:
        evidence = _by_recogniser(one, form.group, mass, utterance)
        return Hypothesis(form.group, one, evidence | _by_model(form, chat, impression))

    possible = [hypothesis(None, chat, max(1 - sum(one.chance for one in found), 0))]
    for group, members in groups.items():
        mass = sum(one.chance for one, _ in members)
        possible += [hypothesis(one, form, mass) for one, form in members]
        if group in OPEN_GROUPS:
            unlisted = hypothesis(None, Form(group, members[0][1].kinds), mass)
            # The less sure the recogniser is among what it listed, the likelier it is none of it.
            doubt = 1 - max(one.chance for one, _ in members) / (mass + _LEAST_MASS)
            unlisted.evidence[f"{group}_doubt"] = math.log(doubt + _LEAST_SHARE)
            possible.append(unlisted)
    return possible


def _by_recogniser(
    one: Candidate | None, group: Group, mass: float, utterance: Utterance
) -> dict[str, float]:
    """`mass` is the chance of the whole group, of which the candidate has a share."""
    evidence = {f"{group}_mass": math.log(mass + _LEAST_MASS)}
    if group is Group.CHAT:
        # A recogniser reads the talker's words into the utterance.
        return evidence | {"chat_over_talk": float(utterance.talk is not None)}
    evidence[f"{group}_rest"] = -math.log(max(1 - mass, 0) + _LEAST_MASS)
    is_noisy = utterance.snr < DECODING.early_snr or utterance.talk is not None
    if group is Group.SQUARE and mass < _LEAST_MASS:
        evidence["only_by_model_in_noise" if is_noisy else "only_by_model"] = 1
    if one is None:
        return evidence | {f"{group}_unlisted": 1, "unlisted_in_noise": float(is_noisy)}
    share = math.log((one.chance + _LEAST_MASS / 10) / (mass + _LEAST_MASS) + _LEAST_SHARE)
    intent = one.meaning.intent
    return evidence | {
        f"{group}_bias": 1,
        f"{group}_share": share,
        "share_in_noise": share * is_noisy,
        "off_board": float(bool(intent and intent.is_off_board)),
    }


def _by_model(form: Form, chat: Form, impression: Impression | None) -> dict[str, float]:
    if impression is None or form.group is Group.CHAT:
        return {}
    own, other = (sum(impression.kinds[kind] for kind in one.kinds) for one in (form, chat))
    evidence = {f"{form.group}_kind": math.log(own / other)}
    if form.group is Group.SQUARE and form.row is None:
        sureness = max(impression.rows.values()) * max(impression.columns.values())
        evidence["unlisted_by_model"] = math.log(1 - min(sureness, 1 - _LEAST_SHARE))
    if form.row:
        row = math.log(impression.rows[form.row])
        evidence["row_as_word"] = row * impression.row_is_word
        evidence["row_as_letter"] = row * (1 - impression.row_is_word)
    if form.column is not None:
        evidence["column"] = math.log(impression.columns[column_class(form.column)])
    return evidence


def _proposed(impression: Impression, prompt: Prompt) -> Iterator[Candidate]:
    """The answers that the model thinks likeliest, in case the recogniser has missed them."""
    texts = ["yes", "no"] if prompt.expect == "yes-no" else []
    if "square" in prompt.bare:
        rows, columns = impression.rows, impression.columns
        squares = ((rows[row] * columns[column], row, column) for row in rows for column in columns)
        for _, row, column in heapq.nlargest(int(RANKING.proposed_squares), squares):
            name = grammar().alphabet[row] if impression.row_is_word > 0.5 else row
            texts.append(f"{name.lower()} {number_words(column)}")
    for text in texts:
        if found := meaning(text, prompt, own_words=False):
            yield Candidate(0, text, found)
