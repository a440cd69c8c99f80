"""Whose each value of a report is: "Sam 3, 2 for Priya, Lee and Omar 1"."""

from dataclasses import dataclass, field
from itertools import groupby

from voice_host.language.intent import Scored
from voice_host.understanding.report_terms import Term


@dataclass
class Share:
    """Each of these players has these values. The speaker's name is empty."""

    names: list[str] = field(default_factory=list)
    values: list[Term] = field(default_factory=list)


def grouped(meant: list[Term]) -> list[Scored]:
    """Values go to the names before them, or after them if they come first or with "for"."""
    scored: dict[str, Scored] = {}
    for share in _shares(_without_stray_words(meant)):
        points = tuple(points for term in share.values for points in term.points)
        squares = tuple(t.square.square for t in share.values if t.square and t.square.square)
        for name in dict.fromkeys(share.names or [""]):
            old = scored.get(name, Scored(name))
            scored[name] = Scored(name, old.points + points, old.squares + squares)
    return list(scored.values())


def _without_stray_words(meant: list[Term]) -> list[Term]:
    """Without "for" before no name, and without the "I" of "Sam here, I got 2"."""
    kept: list[Term] = []
    for before, term, after in zip([None, *meant], meant, [*meant[1:], None], strict=False):
        pairs = ((before, term.after_and), (after, after and after.after_and))
        is_named = any(other and other.player and not joined for other, joined in pairs)
        trails = after is None and not (term.after_and or (before and before.kind == "giving"))
        is_stray = {
            "giving": not (after and after.kind in ("player", "speaker")),
            "speaker": is_named or trails,
        }
        if not is_stray.get(term.kind):
            kept.append(term)
    return kept


def _shares(meant: list[Term]) -> list[Share]:
    runs = [list(run) for _, run in groupby(meant, key=_role)]
    roles = [_role(run[0]) for run in runs]
    names_last = (roles[0], roles[-1]) == ("value", "name")
    shares = [Share()]
    for at, run in enumerate(runs):
        share, following = shares[-1], roles[at + 1 : at + 3]
        if roles[at] == "value":
            own, rest = run, run[:0]
            if share.names and share.values:
                own, rest = rest, own
            elif share.names and following[:1] == ["giving"]:
                own, rest = _parted(run)
            share.values += own
            shares += [Share(values=rest)] if rest else []
        elif roles[at] == "name":
            names = [term.player for term in run]
            # "2 for Priya, Lee 1", unlike "2 for Priya and Lee, 1 for Sam".
            opens = following in (["value"], ["value", "name"]) and not names_last
            if share.names:
                shares.append(Share(names))
            elif share.values and opens and len(names) > 1:
                share.names = names[:1]
                shares.append(Share(names[1:]))
            else:
                share.names = names
    return shares


def _parted(values: list[Term]) -> tuple[list[Term], list[Term]]:
    """`Sam 3, 2 and 1 for Priya`: at the last comma, or else before the last value."""
    commas = [at for at, term in enumerate(values) if at and term.after_comma]
    at = commas[-1] if commas else len(values) - 1
    return values[:at], values[at:]


def _role(term: Term) -> str:
    return "value" if term.is_value else "giving" if term.kind == "giving" else "name"
