"""The phrases by which a recogniser follows reports of who scored."""

import itertools
from collections import Counter
from collections.abc import Sequence

from voice_host.language.grammar import grammar
from voice_host.language.intent import MOST_POINTS
from voice_host.language.words import number_words

# How many times over the usual pairs of words are listed, beside a rare wording's once.
_USUAL = 24
# The usual small words of a report, and the usual ways to finish.
LINKS = ("and", "for", "got", "has")
ENDINGS = ("done", "nobody", "no one", "that's all", "that's it")


def report_phrases(players: Sequence[str], rows: Sequence[str]) -> Counter[str]:
    words = grammar().reports
    numbers = [number_words(points) for points in range(MOST_POINTS + 1)]
    usual = numbers[1:4]
    counts = Counter(s for s in (*words.points, *words.kinds) if not any(map(str.isdigit, s)))
    for player, number in itertools.product(players, numbers):
        weight = _USUAL if number in usual else 2
        counts.update(dict.fromkeys((f"{player} {number}", f"{number} {player}"), weight))
        linked = (f"{player} got {number}", f"{player} has {number}", f"{number} for {player}")
        counts.update(dict.fromkeys(linked, weight // 2))
        counts.update(f"{player} {verb} {number}" for verb in ("had", "scored", "gets"))
        counts.update((f"{number} points for {player}", f"{number} and {player}"))
    for first, second in itertools.product(usual, repeat=2):
        counts.update(
            {f"{first} and {second}": _USUAL * len(players), f"{first} and a {second}": 4}
        )
    counts.update(f"{before} {row}" for before in (*players, "and", "got", "has") for row in rows)
    counts.update(dict.fromkeys(ENDINGS, _USUAL * len(players)))
    return counts
