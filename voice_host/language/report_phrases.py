"""The phrases by which a recogniser follows reports of who scored."""

import itertools
from collections import Counter
from collections.abc import Sequence

from voice_host.language.examples import SLOT
from voice_host.language.grammar import grammar
from voice_host.language.intent import MOST_POINTS
from voice_host.language.words import number_words
from voice_host.rules.board import SQUARES, Square
from voice_host.rules.scoring import cone_points


def report_phrases(players: Sequence[str], rows: Sequence[str]) -> Counter[str]:
    """With every word that a report may have."""
    words = grammar().reports
    counts = Counter(s for s in (*words.points, *words.kinds) if not any(map(str.isdigit, s)))
    return counts + _usual(players, rows)


def usual_reports(players: Sequence[str], target: Square) -> Counter[str]:
    """In the usual words, and with no square but those that score."""
    near = [square for square in SQUARES if cone_points(square, target)]
    squares = [
        f"{row.lower()} {number_words(square.column)}"
        for square in near
        for row in (square.row, grammar().alphabet[square.row])
    ]
    return _usual(players, sorted({said.split()[0] for said in squares})) + Counter(squares)


def _usual(players: Sequence[str], rows: Sequence[str]) -> Counter[str]:
    numbers = [number_words(points) for points in range(MOST_POINTS + 1)]
    values = {"player": players, "row": rows, "number": numbers, "points": numbers[1:4]}
    counts: Counter[str] = Counter()
    for phrase, weight in grammar().reports.phrases.items():
        for said in itertools.product(*(values[slot] for slot in SLOT.findall(phrase))):
            counts[SLOT.sub("{}", phrase).format(*said)] += weight
    return counts
