"""The named numbers that the ranker weighs. For a new kind, add a function and fit it again."""

import math
from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

from voice_host.audio.utterance import Utterance
from voice_host.language.catalogue import Act, Cost, Text
from voice_host.language.grammar import grammar, small
from voice_host.language.prompt import Prompt
from voice_host.language.vocabulary import chat_cost, is_talk, listed, rarity
from voice_host.language.words import plain
from voice_host.recognition.sound_classes import Kind, column_class
from voice_host.recognition.transcript import Impression, Transcript
from voice_host.rules.board import SQUARES
from voice_host.thresholds import CANDIDATES, DECODING, PAUSES
from voice_host.understanding.candidates import ATTEMPT, Candidate, Source, meaning_of
from voice_host.understanding.forms import Form, Group, form_of

# The groups whose right member may be missing from the readings.
_OPEN = {*Group} - {Group.YES_OR_NO, Group.ANSWER, Group.ATTEMPT, Group.CHAT}

_FLOOR = CANDIDATES.least_chance**2

Evidence = dict[str, float]


class Hypothesis(NamedTuple):
    candidate: Candidate
    group: Group
    evidence: Evidence


def hypotheses(
    found: list[Candidate], transcript: Transcript, prompt: Prompt, sound: Utterance | None
) -> list[Hypothesis]:
    """One for each meaning of each group, in its likeliest words."""
    found = sorted(found, key=lambda one: -one.chance)
    groups: defaultdict[Group, dict[object, tuple[Candidate, Form]]] = defaultdict(dict)
    for one in found:
        form = form_of(one.text, one.intent, prompt)
        key = one.meaning or one.source
        first, form = groups[form.group].get(key, (replace(one, chance=0), form))
        groups[form.group][key] = replace(first, chance=first.chance + one.chance), form
    chat, possible = form_of("", None, prompt), []
    for group, members in groups.items():
        mass = sum(one.chance for one, _ in members.values())
        shared = _of_group(mass) | (_of_room(sound, found, group) if sound else {})
        for one, form in members.values():
            evidence = {**one.evidence, **shared, **_of_words(one, prompt)}
            evidence |= _of_game(one, form, prompt)
            evidence |= _of_share(one, mass, found[0], shared) | _of_model(
                form, chat, transcript.impression
            )
            possible.append(Hypothesis(one, group, evidence))
        if sound and group in _OPEN:
            best, form = next(iter(members.values()))
            evidence = shared | _of_model(Form(group, form.kinds), chat, transcript.impression)
            # The less sure the recogniser is among what it listed, the likelier it is none of it.
            doubt = 1 - best.chance / (mass + _FLOOR)
            evidence |= {"doubt": _log(doubt), "spelled": best.evidence.get("spelled", 0)}
            evidence |= _of_words(best, prompt)
            possible.append(Hypothesis(Candidate(ATTEMPT, Source.UNLISTED, ""), group, evidence))
    return possible


def _log(chance: float) -> float:
    """What no proposer has thought of is unlikely, not impossible."""
    return math.log(max(chance, 0) + _FLOOR)


def _of_group(mass: float) -> Evidence:
    return {"bias": 1, "log mass": _log(mass), "mass": mass, "log rest": _log(1 - mass)}


def _of_share(one: Candidate, mass: float, top: Candidate, shared: Evidence) -> Evidence:
    """How it stands within its group, and how much better it fits the sound than the likeliest."""
    share = one.chance / (mass + _FLOOR)
    lead = one.evidence.get("fit", 0) - top.evidence.get("fit", 0) if "fit" in one.evidence else 0
    return {
        "log share": _log(share),
        "root share": math.sqrt(share),
        "share in noise": _log(share) * shared.get("noisy", 0),
        "share when dense": _log(share) * shared.get("dense", 0),
        "fit": math.asinh(lead),
        "label": _log(min(one.evidence.get("label", one.chance or 1), 1)),
    }


def _of_words(one: Candidate, prompt: Prompt) -> Evidence:
    said = plain(one.text)
    words, text = said.split(), plain(one.intent.text or "") if one.intent else ""
    evidence = {
        "words": math.log1p(len(words)),
        "one word": float(len(words) == 1),
        "called": float(f" {plain(prompt.wake_word)} " in f" {said} "),
        "opens with filler": float(bool(words) and words[0] in grammar().fillers),
        "noises": float(bool(words) and small("noises").issuperset(words)),
        "remark": float(len(words) == 1 and is_talk(said)),
        "unfinished": float(one.unfinished),
        "left open": float(one.confirm),
    }
    if one.intent is None:
        return evidence | {f"at {prompt.expect}": 1, "options open": float(bool(prompt.options))}
    kind = prompt.text_of(one.intent.name)
    if text and (kind is not Text.ANY or one.intent.name is Act.ANSWER):
        names = kind is Text.NAME
        count, known = len(text.split()), listed("names" if names else "cues")
        evidence |= {
            "rarity": rarity(text, names) / count,
            "words beside text": max(len(words) - count, 0) * names,
            "rarity in talk": chat_cost(text) / count,
            "listed": float(text in known or sum(word in known for word in text.split()) / count),
            "text words": count,
            "too long": float(kind is Text.CUE and count > prompt.cue_words),
            "text is talk": float(is_talk(text)),
        }
    return evidence


def _of_game(one: Candidate, form: Form, prompt: Prompt) -> Evidence:
    if (intent := one.intent) is None:
        return {}
    likely = 1.0
    if intent.name is Act.SQUARE and prompt.likely and not intent.is_half:
        # A square off the board is no likelier than the least likely one on it.
        own = prompt.likely[SQUARES.index(intent.square)] if intent.square else min(prompt.likely)
        likely = own * len(SQUARES)
    # A sound is misheard the same way twice. Whoever is offered the right thing can say "yes".
    is_said_again = len(prompt.options) == 1 or form.group is Group.SQUARE
    return {
        "expected": _log(likely) - _log(1),
        "asked for": float(intent.name in Prompt(expect=prompt.expect).bare),
        "due": float(intent.name in prompt.bare),
        "offered": float(intent in prompt.options and not is_said_again),
        "harmless": float(intent.entry.cost is Cost.HARMLESS),
        "off board": float(intent.is_off_board),
        "off board in a game": float(intent.is_off_board and bool(prompt.likely)),
        "ruled out": float(meaning_of(intent) in map(meaning_of, prompt.ruled_out)),
        "names a player": float(intent.player is not None),
    }


def _of_room(sound: Utterance, found: list[Candidate], group: Group) -> Evidence:
    evidence = {"noisy": float(sound.snr < DECODING.early_snr or sound.talk is not None)}
    evidence["dense"] = sound.density
    if group is Group.SQUARE:
        # The square model knows no commands, and would make N2 of "undo".
        wake, short = plain(sound.prompt.wake_word), grammar().reserved
        rivals = (one for one in found if one.text in short or one.text.startswith(f"{wake} "))
        return evidence | {"like a command": math.sqrt(sum(one.chance for one in rivals))}
    if group is not Group.CHAT:
        return evidence
    before, snr = sound.before, None if sound.floor_guessed else sound.mean_snr
    follows = before and not before.is_word and sound.seconds_after(before) < PAUSES.unfinished
    return evidence | {
        "faint": 0 if snr is None else max(DECODING.murmur_snr - snr, 0),
        "far": 0 if snr is None else min(DECODING.murmur_snr / max(snr, 1), 1),
        "over talk": float(sound.talk is not None),
        "follows a sentence": float(bool(follows)),
    }


def _of_model(form: Form, chat: Form, impression: Impression | None) -> Evidence:
    if impression is None or form.group is Group.CHAT:
        return {}
    own, other = (sum(impression.kinds[kind] for kind in one.kinds) for one in (form, chat))
    evidence = {"kind": math.log(own / other), "noise": impression.kinds[Kind.NOISE]}
    if form.row:
        row = math.log(impression.rows[form.row])
        evidence["row as word"] = row * impression.row_is_word
        evidence["row as letter"] = row * (1 - impression.row_is_word)
    if form.column is not None:
        evidence["column"] = math.log(impression.columns[column_class(form.column)])
    if form.group in (Group.SQUARE, Group.SQUARE_IN_SENTENCE) and form.row is None:
        sureness = max(impression.rows.values()) * max(impression.columns.values())
        evidence["model's doubt"] = _log(1 - sureness)
    return evidence
