"""How many words a cue has. A hyphen or a space can leave that in doubt."""

from collections.abc import Iterator

from voice_host.lines import verdicts
from voice_host.referee import fixed_words, lexicon, spelling
from voice_host.referee.cue import ParsedCue, Word, is_hyphenated, is_name
from voice_host.referee.lists import Lists
from voice_host.referee.verdict import Objection
from voice_host.rules.settings import Settings


def objections(
    cue: ParsedCue, second: bool, settings: Settings, lists: Lists
) -> Iterator[Objection]:
    if not second:
        allowed, rule = {1}, verdicts.ONE_WORD
    elif settings.second_cue_words == "two":
        allowed, rule = {2}, verdicts.TWO_WORDS
    else:
        allowed, rule = {1, 2}, verdicts.ONE_OR_TWO_WORDS
    count = len(cue.words)
    apart = [word for word in cue.words if _is_usually_apart(word, lists)]
    count_apart = count + sum(word.key.count("-") for word in apart)
    if (count in allowed) != (count_apart in allowed):
        word = apart[0]
        yield Objection("ask", verdicts.USUALLY_APART(word=word.shown), f"{word.key} hyphenated")
    elif count not in allowed:
        key = f"{cue.key} as a {'second' if second else 'first'} cue"
        one_too_many = count - 1 in allowed and _written_either_way(cue)
        one_too_few = count + 1 in allowed and _also_written_apart(cue, lists)
        if pair := one_too_many or one_too_few:
            yield Objection("ask", verdicts.EITHER_WAY(words=pair), key)
        elif count + 1 in allowed and cue.words[0].heard_as:
            reason = verdicts.COUNTS_AS_ONE(word=cue.shown, rule=rule())
            yield Objection("illegal", reason, key)
        else:
            yield Objection("illegal", rule(), key)


def _is_usually_apart(word: Word, lists: Lists) -> bool:
    pieces = word.key.split("-")
    if len(pieces) == 1 or is_hyphenated(pieces, lists):
        return False
    if len(pieces) > 2:
        return True
    first, last = pieces
    participle = last.endswith("ed") and not lexicon.marked(last, lexicon.NOUN)  # sun-kissed
    if participle or first in fixed_words.PREFIXES or last in fixed_words.SUFFIXES or first == last:
        return False
    return min(len(first), len(last)) > 1 and all(spelling.is_known(p, lists) for p in pieces)


def _also_written_apart(cue: ParsedCue, lists: Lists) -> str | None:
    """A pair that was put together, but is not surely one word: sand castle, fresh water."""
    for word in cue.words:
        sure = lexicon.marked(word.key, lexicon.EVERYDAY)
        if word.heard_as and (not sure or is_name(word.heard_as, lists)):
            return " ".join(word.heard_as)
    return None


def _written_either_way(cue: ParsedCue) -> str | None:
    for a, b in zip(cue.words, cue.words[1:], strict=False):
        if min(len(a.key), len(b.key)) > 1 and lexicon.marked(a.key + b.key, lexicon.SOLID):
            return f"{a.shown} {b.shown}"
    return None
