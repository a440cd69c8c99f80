"""How well and how fast the referee rules, beside a plain fuzzy threshold.

scripts/bench referee

Prints its tables in benchmarks/README.md and every word that was refused or asked about. Exits 1
if a target is missed.
"""

import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz, process
from simplemma import lemmatize
from wordfreq import iter_wordlist

from tests.referee.cases import OWN, PLAYERS, SHARED_CASES, Case, read_cases
from voice_host.referee import check_cue, lists

WORDS = 5_000
GAMES = 10
USED = 40
MOST_ILLEGAL, MOST_ASKED = 0.001, 0.01
VERDICT_MS, COMMAND_S = 5, 0.5

# The words that a rule covers. They are written out here, apart from the referee's lists, so
# that a word wrongly put on one of those counts against the referee.
COVERED = re.compile(
    r"""[a-p] | .*\d.*
    | (black|blue|brown|gr[ae]y|green|orange|pink|purple|red|white|yellow)s? | blew
    | one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty|thirty
    | (thir|four|fif|six|seven|eigh|nine)teen(th)?
    | third|fourth|fifth|sixth|seventh|eighth|ninth|tenth
    | left|right|up|down|top|bottom|above|below|upper|middle|center|centre|corners?
    | (north|south)(east|west)?|east|west
    | higher|lower|closer|deeper|lighter|darker|warmer|cooler""",
    re.VERBOSE,
)

Judge = Callable[[Case], str]


@dataclass(frozen=True)
class Fuzzy:
    """Counts words, then refuses whatever is close enough to a banned word or a used cue."""

    threshold: int

    def __call__(self, case: Case) -> str:
        words = case.cue.lower().split()
        counts = (2,) if case.settings.second_cue_words == "two" else (1, 2)
        if len(words) not in (counts if case.second else (1,)):
            return "illegal"
        shipped = lists.load()
        banned = [*shipped.colours, *shipped.directions, *shipped.comparisons, *case.room]
        if case.settings.colour_names == "forbid":
            banned += shipped.colour_names
        searches = [(word, banned) for word in words] + [(" ".join(words), list(case.used))]
        close = any(
            process.extractOne(text, among, scorer=fuzz.ratio, score_cutoff=self.threshold)
            for text, among in searches
        )
        return "illegal" if close or any(map(COVERED.fullmatch, words)) else "legal"


def referee(case: Case) -> str:
    return case.judged().verdict


def fair_words() -> list[str]:
    words = (word for word in iter_wordlist("en") if re.fullmatch(r"[a-z']+", word))
    fair = (word for word in words if not COVERED.fullmatch(word))
    return [next(fair) for _ in range(WORDS)]


def fair_cues(words: list[str]) -> dict[str, list[Case]]:
    chance = random.Random(1)

    def pairs(count: int) -> list[str]:
        return [" ".join(chance.sample(words, 2)) for _ in range(count)]

    trials = {
        "words": [Case(word) for word in words],
        "pairs": [Case(pair, second=True) for pair in pairs(4 * WORDS)],
        f"words, {USED} used": [],
        f"pairs, {USED} used": [],
    }
    for _ in range(GAMES):
        used = (*chance.sample(words, USED * 3 // 4), *pairs(USED // 4))
        # A true repeat is covered by a rule. A lemmatiser that the referee doesn't use finds them.
        taken = {_lemma(cue) for cue in used}
        fresh = (word for word in words if _lemma(word) not in taken)
        trials[f"words, {USED} used"] += [Case(word, used=used) for word in fresh]
        trials[f"pairs, {USED} used"] += [Case(p, second=True, used=used) for p in pairs(WORDS)]
    return trials


def _lemma(word: str) -> str:
    return lemmatize(word.removesuffix("'s"), lang="en").lower()


def right(judge: Judge, cases: Sequence[Case]) -> int:
    return sum(judge(case) in case.allowed for case in cases)


def report_cases(labelled: dict[str, list[Case]], fuzzy: Fuzzy) -> bool:
    print(f"| cases | referee | fuzzy at {fuzzy.threshold} |\n|---|---|---|")
    for name, cases in labelled.items():
        print(f"| {name}, {len(cases)} | {right(referee, cases)} | {right(fuzzy, cases)} |")
    return all(right(referee, cases) == len(cases) for cases in labelled.values())


def report_fair(trials: dict[str, list[Case]], fuzzy: Fuzzy) -> bool:
    print("\n| fair cues | illegal | close calls | fuzzy: illegal |\n|---|---|---|---|")
    met, flagged = True, []
    for name, cases in trials.items():
        verdicts = [case.judged() for case in cases]
        counts = Counter(verdict.verdict for verdict in verdicts)
        illegal, asked = counts["illegal"] / len(cases), counts["ask"] / len(cases)
        refused = sum(fuzzy(case) == "illegal" for case in cases) / len(cases)
        print(f"| {name}, {len(cases):,} | {illegal:.3%} | {asked:.3%} | {refused:.2%} |")
        met &= illegal <= MOST_ILLEGAL and asked <= MOST_ASKED
        flagged += [verdict for verdict in verdicts if verdict.verdict != "legal"]
    for kind in ("illegal", "ask"):
        points = Counter(verdict.word for verdict in flagged if verdict.verdict == kind)
        print(f"\n{kind}: {', '.join(point for point, _ in points.most_common())}")
    return met


def report_speed(words: list[str]) -> bool:
    chance = random.Random(2)
    used = [" ".join(chance.sample(words, chance.choice((1, 2)))) for _ in range(200)]
    cues = [" ".join(chance.sample(words, chance.choice((1, 2)))) for _ in range(2_000)]
    cues += [case.cue for case in read_cases(OWN)]
    times, working = [], []
    for cue in cues:
        start, worked = time.perf_counter(), time.thread_time()
        check_cue(cue, second=True, used=used, players=PLAYERS, room=("sofa", "lamp", "mug"))
        times.append(1000 * (time.perf_counter() - start))
        working.append(1000 * (time.thread_time() - worked))
    slow = statistics.quantiles(times, n=100)[98]
    print(f"\nVerdict with 200 used: median {statistics.median(times):.2f} ms,", end=" ")
    print(f"99th percentile {slow:.2f} ms, the first with loading {times[0]:.0f} ms")
    print(f"99th percentile of processor time: {statistics.quantiles(working, n=100)[98]:.2f} ms")
    runs = [_command_seconds() for _ in range(15)]
    print(f"check coffee: median {statistics.median(runs):.2f} s, slowest {max(runs):.2f} s\n")
    return slow < VERDICT_MS and statistics.median(runs) < COMMAND_S


def _command_seconds() -> float:
    with tempfile.TemporaryDirectory() as home:
        command = [sys.executable, "-m", "voice_host", "check", "coffee"]
        start = time.perf_counter()
        subprocess.run(
            command, env=os.environ | {"VOICE_HOST_HOME": home}, check=True, capture_output=True
        )
        return time.perf_counter() - start


def main() -> int:
    words = fair_words()
    fast = report_speed(words)  # first, while the referee's caches are empty
    files = {"reference": SHARED_CASES, "own": OWN}
    labelled = {name: read_cases(path) for name, path in files.items() if path.exists()}
    every = [case for cases in labelled.values() for case in cases]
    fuzzy = max(map(Fuzzy, range(50, 101)), key=lambda judge: right(judge, every))
    met = [fast, report_cases(labelled, fuzzy), report_fair(fair_cues(words), fuzzy)]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
