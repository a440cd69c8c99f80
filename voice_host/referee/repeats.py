"""Cues that were given before, or that name something in the room."""

from collections.abc import Iterator, Sequence

from voice_host.lines import verdicts
from voice_host.referee import fixed_words, lexicon, spelling
from voice_host.referee.cue import ParsedCue, forms_of, is_name
from voice_host.referee.lists import Lists
from voice_host.referee.verdict import Objection

_DETERMINERS = fixed_words.ARTICLES | fixed_words.DETERMINERS


def of_used(cue: ParsedCue, used: Sequence[ParsedCue], lists: Lists) -> Iterator[Objection]:
    same = [at for at, old in enumerate(used) if not cue.forms.isdisjoint(old.forms)]
    if same:
        # The count keeps a ruling on this repeat from covering the next one.
        key = f"{used[same[0]].key} again" + (f" ({len(same)})" if len(same) > 1 else "")
        yield Objection("illegal", verdicts.REPEAT(cue=used[same[0]].shown), key, same[0])
        return
    swapped = forms_of(cue.parts[::-1]) if len(cue.parts) == 2 else frozenset()
    for at, old in enumerate(used):
        key = f"{cue.key} after {old.key}"
        misspelt = _misspelling(cue, old, lists)
        if misspelt and spelling.is_beyond_doubt(*misspelt):
            yield Objection("illegal", verdicts.REPEAT(cue=old.shown), key, at)
        elif misspelt or _sound_alike(cue, old):
            yield Objection("ask", verdicts.SOUNDS_USED(cue=cue.shown, old=old.shown), key)
        elif len(old.parts) == 2 and not swapped.isdisjoint(old.forms):
            yield Objection("ask", verdicts.SWAPPED(old=old.shown), key)
        elif _adds_an_article(cue, old) or _adds_an_article(old, cue):
            yield Objection("ask", verdicts.REPEAT(cue=old.shown), key)


def of_room(cue: ParsedCue, room: Sequence[ParsedCue], lists: Lists) -> Iterator[Objection]:
    parts = _without_determiner(cue.parts)
    for thing in room:
        name = _without_determiner(thing.parts)
        key = f"{cue.key} in the room"
        if _ends_with(parts, name) or _ends_with(name, parts):
            # A sea horse is no horse, but that horse and Sam's horse are.
            longer = max(parts, name, key=len)
            sure = not forms_of(parts).isdisjoint(forms_of(name)) or not is_name(longer, lists)
        elif misspelt := _misspelling(cue, thing, lists):
            sure = spelling.is_beyond_doubt(*misspelt)
        elif _ends_with(parts[:-1], name) or _sound_alike(cue, thing):
            sure = False
        else:
            continue
        if sure:
            key = f"{' '.join(name)} in the room"
            yield Objection("illegal", verdicts.IN_ROOM(thing=thing.shown), key)
        else:
            yield Objection("ask", verdicts.LIKE_ROOM(cue=cue.shown, thing=thing.shown), key)


def _adds_an_article(longer: ParsedCue, shorter: ParsedCue) -> bool:
    if len(longer.words) != 2 or longer.words[0].key not in fixed_words.ARTICLES:
        return False
    return not shorter.forms.isdisjoint(forms_of(longer.parts[1:]))


def _without_determiner(parts: tuple[str, ...]) -> tuple[str, ...]:
    return parts[1:] if len(parts) > 1 and parts[0] in _DETERMINERS else parts


def _ends_with(parts: Sequence[str], end: Sequence[str]) -> bool:
    forms = forms_of(end)
    return any(not forms.isdisjoint(forms_of(parts[at:])) for at in range(len(parts)))


def _sound_alike(a: ParsedCue, b: ParsedCue) -> bool:
    if a.sounds and b.sounds:
        return not a.sounds.isdisjoint(b.sounds)
    return spelling.reads_as(a.key, b.key)


def _misspelling(new: ParsedCue, old: ParsedCue, lists: Lists) -> tuple[str, str] | None:
    """The one word in which two cues differ, as misspelt and as meant, if that is all it is."""
    if len(new.parts) != len(old.parts):
        return None
    differing = [(a, b) for a, b in zip(new.parts, old.parts, strict=True) if a != b]
    if len(differing) != 1 or differing[0][0][0] != differing[0][1][0]:
        return None
    for typed, meant in (differing[0], differing[0][::-1]):
        if not typed.isalpha() or spelling.is_known(typed, lists):
            continue
        # With a sound of its own it is a name, from the pronouncing dictionary.
        sounds = lexicon.sounds(typed)
        if (not sounds or sounds & lexicon.sounds(meant)) and spelling.is_attempt(typed, meant):
            return typed, meant
    return None
