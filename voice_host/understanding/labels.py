"""A label of the wording model to the intent that it comes to at this prompt, if any."""

from dataclasses import replace
from typing import Any

from voice_host.language.catalogue import Act, Slot, When
from voice_host.language.colour_words import colours_in
from voice_host.language.examples import Label
from voice_host.language.grammar import grammar, small
from voice_host.language.intent import Intent
from voice_host.language.vocabulary import is_talk
from voice_host.understanding.candidates import ATTEMPT
from voice_host.understanding.parser import completed, signed
from voice_host.understanding.sentence import Sentence
from voice_host.understanding.symbols import SQUARE


def intent_for(label: Label, sentence: Sentence) -> Intent | None:
    prompt = sentence.prompt
    due, asked = prompt.bare, prompt.is_asking
    match act := label.act:
        case None | Act.SPELL | Act.REPORT:
            # The parsers read these letter by letter, and word by word.
            return ATTEMPT if act in due else None
        case Act.SQUARE | Act.NAME_TARGET | Act.INSTEAD | Act.CORRECT_TARGET:
            return _about_a_square(act, sentence)
        case Act.CUE | Act.RECUE:
            takes_any = prompt.takes_a_cue and Act.ANSWER not in due
            may_amend = (act in due and prompt.may_object) or prompt.is_retry
            is_expected = takes_any if act is Act.CUE else may_amend or prompt.options
            is_led_in, act = (
                is_expected or sentence.has("cue_nouns"),
                act if act in due else Act.CUE,
            )
            if act not in due or prompt.wants_names or not is_led_in:
                return None
            is_odd = len(sentence.cue.split()) > prompt.cue_words or sentence.has_stray_word
            if is_odd and act is Act.CUE and not sentence.has("cue_nouns"):
                return None
            return Intent(act, text=sentence.cue) if sentence.cue else ATTEMPT
        case Act.ATTEMPT | Act.YES | Act.NO if sentence.squares and Act.SQUARE in due and asked:
            # "Neither, Charlie five"
            return _about_a_square(Act.SQUARE, sentence)
        case Act.ATTEMPT | Act.TAKE_SUGGESTED if act not in due:
            return ATTEMPT if due & {Act.SQUARE, Act.CUE} else None
        case Act.YES | Act.NO | Act.UNDO if Act.ALLOW in due and not sentence.is_bare_answer:
            # To a challenge, "yes, it's fine" means no, and to a close call "no problem" means yes.
            return ATTEMPT
        case Act.YES | Act.NO:
            return Intent(act) if asked or (act is Act.NO and prompt.wants_names) else None
        case Act.UNDO if asked:
            return Intent(Act.NO)
        case Act.CHOOSE:
            place = int(label.value)
            offered = len(prompt.options) >= max(place, 2)
            return prompt.options[place - (place > 0)] if offered else None
        case Act.THAT_WAS if act in due:
            return _about_an_owner(sentence)
        case Act.ANSWER | Act.RENAME | Act.JOIN:
            return _about_names(act, sentence)
    if act.entry.when in (When.DUE, When.ASKED) and act not in due:
        return None
    return (
        None
        if prompt.wants_names and not prompt.players and act in due
        else _filled(label, act, sentence)
    )


def _about_a_square(act: Act, sentence: Sentence) -> Intent | None:
    prompt = sentence.prompt
    is_due, guessing = Act.SQUARE in prompt.bare, Act.NAME_TARGET in prompt.also
    if not sentence.squares:
        return ATTEMPT if is_due and act in (Act.SQUARE, Act.NAME_TARGET) else None
    square, player = sentence.squares[0], sentence.owner
    if act is Act.CORRECT_TARGET and (guessing or not is_due):
        return replace(square, name=act) if square.square else None
    if act is Act.NAME_TARGET and guessing and sentence.has("target_nouns"):
        return replace(square, name=act)
    # "No wait, F twelve", just after a read-back, is not the next player's guess.
    may_amend = Act.INSTEAD in prompt.also and not prompt.options
    amends = act is Act.INSTEAD or (may_amend and sentence.opens_with("objections"))
    denies = sentence.opens_with("no_words")
    if denies and (square,) == prompt.options and not sentence.typed:
        # Nobody answers "Was that H15?" with "no, H15", so it has been misheard again.
        return ATTEMPT
    # A square that names one player is never another's.
    if player and act is not Act.NAME_TARGET and (amends or not is_due):
        return replace(square, name=Act.CORRECT, player=player, number=sentence.which_cone)
    if not (is_due or prompt.cones) and square.square and sentence.says("own_cone"):
        return replace(square, name=Act.CORRECT)
    # "No, I said F twelve" is about the latest cone, however long ago that was read back.
    is_late = Act.THAT_WAS in prompt.also and not (may_amend or prompt.options or prompt.half)
    if is_late and denies and act is Act.INSTEAD and square.square:
        return replace(square, name=act)
    if is_due and not (amends and may_amend):
        return completed(replace(square, player=player if guessing else None), prompt)
    if Act.INSTEAD in prompt.also and (amends or square.square):
        return replace(square, name=Act.INSTEAD)
    return replace(square, name=Act.CORRECT) if amends and square.square else None


def _about_an_owner(sentence: Sentence) -> Intent | None:
    if sentence.claimant or sentence.has("speaker"):
        return Intent(Act.THAT_WAS, player=sentence.claimant)
    is_unheard = Act.WRONG_OWNER in sentence.prompt.bare and not sentence.players
    return Intent(Act.WRONG_OWNER) if is_unheard else None


def _about_names(act: Act, sentence: Sentence) -> Intent | None:
    prompt, names = sentence.prompt, sentence.new_names
    player = next(iter(sentence.players), None)
    if act is Act.RENAME:
        known = player or (prompt.wants_names and prompt.players)
        return Intent(act, player=player, text=names[-1]) if names and known else None
    if prompt.wants_names:
        ending = [word for word in sentence.words[-1:] if word in small("end_of_list")]
        listed = [name for name in names if name not in ending] + ending
        return Intent(Act.ANSWER, text=", ".join(listed)) if names else None
    return Intent(act, text=names[0] if len(names) == 1 else None) if act is Act.JOIN else None


def _filled(label: Label, act: Act, sentence: Sentence) -> Intent | None:
    """With the slots that the catalogue gives it, or None if it lacks one that it needs."""
    needs, slots = act.entry.needs, act.entry.needs | act.entry.may
    # `sentence.squares` would take the square after "from" for one that is not meant.
    squares = [(one.row, one.column) for one in sentence.symbols if one.name == SQUARE]
    players = list(dict.fromkeys(sentence.players))
    first, second, *_ = *squares, (None, None), (None, None)
    player, other, *_ = *players, None, None
    counted = int(label.value) if label.value.isdecimal() else _listed(act, "number", sentence)
    values: dict[Slot, dict[str, Any]] = {
        Slot.PLAYER: {"player": player},
        Slot.OTHER: {"other": other if Slot.PLAYER in slots else player},
        Slot.SQUARE: {"row": first[0], "column": first[1]},
        Slot.FROM_SQUARE: {"from_row": second[0], "from_column": second[1]},
        Slot.NUMBER: {"number": counted or sentence.number},
        Slot.TEXT: {"text": label.value or _text(act, sentence) if Slot.TEXT in slots else None},
    }
    filled = {slot: one for slot, one in values.items() if slot in slots and any(one.values())}
    if all(slot in filled for slot in needs):
        intent = Intent(act, **{k: v for one in filled.values() for k, v in one.items()})
        return signed(intent, sentence.line)
    return Intent(Act.FIND_THING) if act is Act.FIND_SHADES else None


def _text(act: Act, sentence: Sentence) -> str | None:
    if act is Act.FIND_SHADES:
        return next(iter(colours_in(sentence.words).values()), None)
    if act is Act.ADD_COMPUTER:
        return next(iter(sentence.new_names), None) if sentence.has("before_a_name") else None
    if (act, "text") in grammar().slot_lists:
        value = _listed(act, "text", sentence)
        return None if value is None else str(value)
    # "Is he allowed to say that?" names no word.
    word = sentence.cue.lower()
    return None if word in ("", *small("also_words")) or is_talk(word) else sentence.cue


def _listed(act: Act, slot: str, sentence: Sentence) -> str | int | None:
    """The longest value of the lists that its templates fill this slot from: "half an hour"."""
    said = f" {' '.join(sentence.words)} "
    values = grammar().slot_lists.get((act, slot), {})
    return values.get(max((way for way in values if f" {way} " in said), key=len, default=""))
