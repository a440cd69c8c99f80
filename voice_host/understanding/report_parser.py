"""Who scored what in a quick round, from a sentence in any order and with any number of names."""

from dataclasses import dataclass, replace
from difflib import get_close_matches
from itertools import pairwise

from voice_host.language.grammar import grammar
from voice_host.language.intent import Intent, Scored
from voice_host.language.prompt import Prompt
from voice_host.language.words import plain
from voice_host.understanding.parser import MOST_WORDS, NEGATIVE
from voice_host.understanding.report_terms import Term, terms

_VALUES = ("points", "square")
_MOST_UNKNOWN = 2


@dataclass(frozen=True)
class ReadReport:
    intent: Intent
    terms: tuple[Term, ...]
    woken: bool
    # It has words that may change its meaning, so it is confirmed.
    doubtful: bool


def read_report(text: str, prompt: Prompt, typed: bool = False) -> ReadReport | None:
    """None for anything else that is said, and wherever no report can be made."""
    wake = plain(prompt.wake_word)
    said = f" {plain(text)} "
    if not prompt.revealed or said.count(" ") > MOST_WORDS:
        return None
    woken = f" {wake} " in said
    if not (typed or woken or ("report" in prompt.bare and not prompt.wake_always)):
        return None
    found = [term for term in terms(text, prompt) if not set(term.words) <= set(wake.split())]
    kinds = [term.kind for term in found]
    if "remarks" in kinds or kinds.count("unknown") > _MOST_UNKNOWN:
        return None
    doubtful = "unknown" in kinds or text.rstrip().endswith("?") or bool(NEGATIVE.search(text))
    if typed and prompt.expect == "report":
        found = _with_mistyped_names(found, prompt)
    if (intent := _meaning(found, prompt, doubtful, called=typed or woken)) is None:
        return None
    doubtful |= intent.name == "done" and not (typed or _plainly_ends(found))
    # A name that nobody has is refused, so nothing is risked.
    doubtful &= all(one.player in ("", *prompt.players) for one in intent.reports)
    return ReadReport(intent, tuple(found), woken, doubtful)


def _plainly_ends(found: list[Term]) -> bool:
    """Unlike "nothing", which may be one player's answer, and "is that all"."""
    kinds = [term.kind for term in found if " ".join(term.words) not in grammar().fillers]
    return kinds[:1] == ["closing"]


def _with_mistyped_names(found: list[Term], prompt: Prompt) -> list[Term]:
    """A strange word before a value, with no name to own that value, was meant for a name."""
    names = {plain(player): player for player in prompt.players}
    mended = list(found)
    for at, (term, after) in enumerate(pairwise(found)):
        before = [one.kind for one in mended[:at] if one.kind in ("player", *_VALUES)]
        if term.kind == "unknown" and after.kind in _VALUES and before[-1:] != ["player"]:
            alike = get_close_matches(term.words[0], names, 1)
            player = names[alike[0]] if alike else term.words[0].title()
            mended[at] = Term("player", term.words, player=player)
    return mended


def _meaning(found: list[Term], prompt: Prompt, doubtful: bool, called: bool) -> Intent | None:
    kinds = {term.kind for term in found}
    meant = _without_denied(found)
    values = [term for term in meant if term.kind in _VALUES]
    asked, amends = prompt.expect == "report", bool(kinds & {"amending", "denying"})
    awaited = bool(prompt.half and prompt.half.reports)
    if "player" not in kinds and not awaited and "speaker" not in kinds:
        if "done" in prompt.bare and not amends and all(term.points == (0,) for term in values):
            return Intent("done") if values or "closing" in kinds else None
        # The table repeats the target aloud, and "no, H14" mends it.
        if not asked or doubtful or ("instead" in prompt.also if amends else not called):
            return None
    if not values and (doubtful or amends or "player" not in kinds or "report" not in prompt.bare):
        return None
    if off := next((t.square for t in values if t.square and t.square.is_off_board), None):
        return replace(off, name="report")
    reports = tuple(replace(one, replaces=amends and one.is_told) for one in _grouped(meant))
    return Intent("report", reports=reports, closes="closing" in kinds)


def _without_denied(found: list[Term]) -> list[Term]:
    """`3, not 2` and `2, sorry, 3` both come to 3."""
    meant: list[Term] = []
    denying = False
    for term in found:
        if term.kind == "denying":
            denying = True
        elif term.kind in ("player", *_VALUES) and denying:
            denying = False
        elif term.kind in _VALUES and [t.kind for t in meant[-2:]] == [term.kind, "amending"]:
            meant[-2:] = [term]
        elif term.kind == "amending" and meant and meant[-1].kind == "amending":
            continue
        elif term.kind in ("player", "giving", "amending", *_VALUES):
            meant.append(term)
    return [term for term in meant if term.kind != "amending"]


def _grouped(meant: list[Term]) -> list[Scored]:
    """Values go to the names before them, or after them if they come first or with "for"."""
    groups: list[tuple[list[str], list[Term]]] = []
    kinds = [term.kind for term in meant if term.kind != "giving"]
    names_last = kinds[0] in _VALUES and kinds[-1] == "player"
    before = ""
    for term, after in zip(meant, [*meant[1:], None], strict=True):
        if term.kind == "giving":
            continue
        is_given = bool(after and after.kind == "giving") and term is not meant[-1]
        if term.kind == "player":
            opens = not names_last and before in _VALUES and bool(groups[-1][0])
        elif names_last:
            opens = before == "player"
        else:
            opens = is_given and before in _VALUES and bool(groups[-1][0])
        if opens or not groups:
            groups.append(([], []))
        names, values = groups[-1]
        if term.kind == "player":
            names.append(term.player)
        else:
            values.append(term)
        before = term.kind
    scored: dict[str, Scored] = {}
    for names, values in groups:
        points = tuple(points for term in values for points in term.points)
        squares = tuple(term.square.square for term in values if term.square and term.square.square)
        for name in names or [""]:
            old = scored.get(name, Scored(name))
            scored[name] = Scored(name, old.points + points, old.squares + squares)
    return list(scored.values())
