"""Who scored what in a quick round, from a sentence in any order and with any number of names."""

from dataclasses import replace
from itertools import pairwise

from rapidfuzz.fuzz import ratio
from rapidfuzz.process import extractOne

from voice_host.language.catalogue import Act
from voice_host.language.grammar import grammar, small
from voice_host.language.intent import Intent, Scored
from voice_host.language.prompt import Prompt
from voice_host.language.vocabulary import listed, rarities
from voice_host.language.words import plain
from voice_host.rules.scoring import cone_points
from voice_host.thresholds import CANDIDATES
from voice_host.understanding.candidates import Candidate, Source
from voice_host.understanding.parser import MOST_WORDS, is_negative
from voice_host.understanding.report_owners import grouped
from voice_host.understanding.report_terms import Term, terms
from voice_host.understanding.report_values import one_value_a_cone


def as_report(text: str, prompt: Prompt, typed: bool = False) -> Candidate | None:
    """None for anything else that is said, and wherever no report can be made."""
    wake = plain(prompt.wake_word)
    said = f" {plain(text)} "
    if not prompt.revealed or said.count(" ") > MOST_WORDS:
        return None
    woken = f" {wake} " in said
    if not (typed or woken or (Act.REPORT in prompt.bare and not prompt.wake_always)):
        return None
    found = [term for term in terms(text, prompt) if not set(term.words) <= set(wake.split())]
    if prompt.half and prompt.half.reports and found and found[0].kind != "remarks":
        found = [term for term in found if term.words[0] not in small("beside_a_scorer")]
    kinds = [term.kind for term in found]
    known = sum(term.is_value or term.kind in ("player", "speaker", "closing") for term in found)
    if "remarks" in kinds or kinds.count("unknown") > known:
        return None
    if typed and prompt.expect == "report":
        found = _with_mistyped_names(found, prompt)
    doubtful = any(term.kind == "unknown" for term in found) or is_negative(text)
    doubtful |= text.rstrip().endswith("?")
    named = found if typed or prompt.expect != "report" else _with_unheard_names(found)
    counted, is_open = one_value_a_cone(named, prompt.revealed)
    if (intent := _meaning(counted, prompt, doubtful, called=typed or woken)) is None:
        return None
    doubtful |= is_open or _takes_back_a_name(found)
    doubtful |= intent.name is Act.DONE and not (typed or _plainly_ends(found))
    # A name that nobody has is refused, so nothing is risked.
    doubtful &= all(one.player in ("", *prompt.players) for one in intent.reports)
    whole = _completed(intent, prompt)
    partial = any(not (one.player and one.is_told) for one in whole.reports)
    unfinished = (partial and not prompt.half) or found[-1].words[0] in small("report_links")
    evidence = _evidence(whole, found, prompt) | {"completes": float(whole != intent)}
    return Candidate(whole, Source.REPORT, text, 1, evidence, doubtful, unfinished)


def _completed(intent: Intent, prompt: Prompt) -> Intent:
    """With the name or the points that the host has just asked about."""
    if not (intent.reports and prompt.half and prompt.half.reports):
        return intent
    (said, *more), asked = intent.reports, prompt.half.reports[0]
    if asked.player and not said.player:
        said = replace(said, player=asked.player, replaces=asked.replaces or asked.is_total)
    elif not asked.player and not said.is_told:
        said = replace(asked, player=said.player)
    return replace(intent, reports=(said, *more))


def _evidence(intent: Intent, found: list[Term], prompt: Prompt) -> dict[str, float]:
    squares = [square for one in intent.reports for square in one.squares]
    # "For for Sam" sounds like "four for Sam".
    strays = sum(one.kind == two.kind == "giving" for one, two in pairwise(found))
    impossible = (one.player == prompt.revealed_by or not one.is_possible for one in intent.reports)
    return {
        "scorers": len(intent.reports),
        "cones": sum(one.cones for one in intent.reports),
        "nameless": sum(not one.player for one in intent.reports),
        "untold": sum(not one.is_told for one in intent.reports),
        "squares": len(squares),
        "speaker": float(any(term.kind == "speaker" for term in found)),
        "closes": float(intent.closes),
        "impossible": sum(impossible) + len(squares) - len(set(squares)),
        "far squares": sum(not cone_points(one, prompt.revealed or one) for one in squares),
        "odd words": sum(term.kind in ("unknown", "amending", "denying") for term in found)
        + 2 * strays,
    }


def _plainly_ends(found: list[Term]) -> bool:
    """Unlike "nothing", which may be one player's answer, and "is that all"."""
    kinds = [term.kind for term in found if " ".join(term.words) not in grammar().fillers]
    return kinds[:1] == ["closing"]


def _with_mistyped_names(found: list[Term], prompt: Prompt) -> list[Term]:
    """A strange word before a value, with no name to own that value, was meant for a name."""
    names = {plain(player): player for player in prompt.players}
    mended = list(found)
    for at, (term, after) in enumerate(pairwise(found)):
        before = [one.kind for one in mended[:at] if one.kind == "player" or one.is_value]
        if term.kind == "unknown" and after.is_value and before[-1:] != ["player"]:
            (word,) = term.words
            if alike := extractOne(
                word, list(names), scorer=ratio, score_cutoff=CANDIDATES.likeness
            ):
                mended[at] = Term("player", term.words, player=names[alike[0]])
            elif word in listed("names") or word not in rarities():
                mended[at] = Term("player", term.words, player=word.title())
    return mended


def _with_unheard_names(found: list[Term]) -> list[Term]:
    """A name that is said unlike its spelling comes out as some other word, and is asked for."""
    places = [at for at, term in enumerate(found) if term.kind != "padding"]
    edge, mended = Term("", ()), list(found)
    beside = [edge, *(found[at] for at in places), edge]
    for at, before, after in zip(places, beside, beside[2:], strict=False):
        is_owner = before.kind == "giving" or (after.is_value and before.kind != "player")
        if found[at].kind == "unknown" and is_owner:
            mended[at] = found[at]._replace(kind="speaker")
    return mended


def _takes_back_a_name(found: list[Term]) -> bool:
    """`Sam 2, no, Priya 2` may be about one cone or two."""
    kinds = [term.kind for term in found if term.kind != "padding"]
    return any(
        one in ("points", "square") and (two, three) == ("amending", "player")
        for one, two, three in zip(kinds, kinds[1:], kinds[2:], strict=False)
    )


def _meaning(found: list[Term], prompt: Prompt, doubtful: bool, called: bool) -> Intent | None:
    kinds = {term.kind for term in found}
    meant = _without_denied(found)
    values = [term for term in meant if term.is_value]
    players = [term.player for term in meant if term.player]
    asked, amends = prompt.expect == "report", bool(kinds & {"amending", "denying"})
    awaited = bool(prompt.half and prompt.half.reports)
    is_owned = bool(prompt.half and awaited and prompt.half.reports[0].player)
    if "player" not in kinds and not is_owned and "speaker" not in kinds:
        if Act.DONE in prompt.bare and not amends and all({*term.points} == {0} for term in values):
            return Intent(Act.DONE) if values or "closing" in kinds else None
        # The table repeats the target aloud, and "no, H14" mends it.
        may_be_echo = not called and not (len(values) == 1 and values[0].points)
        if not asked or doubtful or (Act.INSTEAD in prompt.also if amends else may_be_echo):
            return None
    if not values and amends and called and len(players) == 1 and Act.THAT_WAS in prompt.also:
        return None if doubtful else Intent(Act.THAT_WAS, player=players[0])
    if not values and "missed" in kinds and not doubtful:
        return Intent(Act.REPORT, reports=tuple(map(Scored, players or [""])))
    if not values and (doubtful or amends or not players or not (asked or awaited)):
        return None
    if off := next((t.square for t in values if t.square and t.square.is_off_board), None):
        return replace(off, name=Act.REPORT)
    reports = [replace(one, replaces=amends and one.is_told) for one in grouped(meant)]
    if len(reports) == 1 and reports[0].cones == 1:
        total = "totalling" in kinds and not reports[0].squares
        reports = [replace(reports[0], is_total=total, adds="adding" in kinds and not total)]
    return Intent(Act.REPORT, reports=tuple(reports), closes="closing" in kinds)


def _without_denied(found: list[Term]) -> list[Term]:
    """`3, not 2` and `2, sorry, 3` both come to 3."""
    meant: list[Term] = []
    denying = False
    for term in found:
        if term.kind == "denying":
            denying = True
        elif denying and (term.is_value or term.kind == "player"):
            denying = False
        elif term.is_value and [t.kind for t in meant[-2:]] == [term.kind, "amending"]:
            meant[-2:] = [term]
        elif term.kind == "amending" and meant and meant[-1].kind == "amending":
            continue
        elif term.is_value or term.kind in ("player", "speaker", "giving", "amending"):
            meant.append(term)
    return [term for term in meant if term.kind != "amending"]
