"""What a round asks of the table, called or quick, and how well reports of points are heard."""

import argparse
import copy
import csv
import itertools
import os
import random
import tempfile
from collections import Counter
from contextlib import closing

from benchmarks.hearing.rooms import CONDITIONS
from benchmarks.hearing.synthetic import VOICES
from benchmarks.wordings.__main__ import CASES
from benchmarks.wordings.trials import Speaker
from tests.support.command import shown
from tests.support.players import Players
from tests.support.scripted import scripted_host
from tests.support.transcript import Table
from voice_host.config.file import defaults
from voice_host.language.grammar import grammar
from voice_host.language.vocabulary import listed
from voice_host.language.words import number_words
from voice_host.rules.board import SQUARES
from voice_host.rules.scoring import cone_points
from voice_host.synthesis.synthesiser import Synthesiser
from voice_host.voice.headphones import rendered

SIX = ("Maya", "Sam", "Priya", "Lee", "Anna", "Tom")
# In the order called. Around H15, Sam scores 3 and 2, Priya 1 and Lee 2.
FIRST_CONES, SECOND_CONES = ("H15", "F13", "C4", "L22", "B9"), ("N3", "D26", "I16", "K8", "G14")
SCORES = {"Maya": 3, "Sam": 5, "Priya": 1, "Lee": 2, "Anna": 0, "Tom": 0}
# What is said, and the host's reply.
REPORTS = {"Sam, three and two": "Sam 3 and 2.", "Priya, one": "Priya 1.", "Lee, two": "Lee 2."}
WORDINGS = ("{name}, {cones}", "{name} got {cones}", "{cones} for {name}", "{name} has {cones}")
OUTCOMES = (
    *("right at once", "right after one yes", "asked again", "ignored"),
    *("entered in part", "entered wrong"),
)


def called_round(table):
    for cue, cones in (("coffee", FIRST_CONES), ("dark chocolate", SECOND_CONES)):
        table.cue(cue)
        for square in cones:
            table.square(square)
    table.square("H15", "Target {}.")


def _up_to_the_reports(table):
    table.cue("coffee")
    table.cue("dark chocolate")
    table.square("H15", "Target {}.")


def quick_round(table):
    _up_to_the_reports(table)
    for said, reply in REPORTS.items():
        table.move(said, reply)
    _until_scored(table, "done", "done")


def quick_round_in_one_breath(table):
    _up_to_the_reports(table)
    meant = "Sam 3 and 2, Priya 1, Lee 2, and done"
    _until_scored(table, f"{', '.join(REPORTS)}, done", meant)


def _until_scored(table, words, meant):
    line = ""
    for _ in range(2 * table.ATTEMPTS):
        answer = "one cone" if "one cone or two" in line else table.answer_to(line, meant.lower())
        if "Maya 3." in (line := table.say(answer or words)):
            return


def seconds_of(lines):
    """In the default voice, at the default rate."""
    with closing(Synthesiser(defaults().voice, print)) as synthesiser:
        clips = rendered(" ".join(lines), defaults(), synthesiser)
    return sum(len(clip.samples) / clip.rate for clip in clips)


def cost_of(play, later):
    """(utterances, the transcript) from the first cue to the call for the next round's."""
    players = (SIX[-1], *SIX[:-1]) if later else SIX
    flags = ("--players", ",".join(players), *(() if play is called_round else ("--quick",)))
    with tempfile.TemporaryDirectory() as home:
        os.environ["VOICE_HOST_HOME"] = home
        with scripted_host(*flags, quiet=True) as host:
            if later:
                _blank_round(Players(host), play is called_round)
            opening = len(host.transcript)
            play(table := Players(host))
            while host.transcript[-1].endswith("?"):
                table.move("yes", ".", "yes")
        assert shown()["scores"] == SCORES, host.transcript
    return table.utterances, host.transcript[opening:]


def _blank_round(table, called):
    table.cue("banana")
    for square in FIRST_CONES if called else ():
        table.square(square)
    table.move(["I pass", "no second cue"], "passes.", "pass")
    table.square("P30", "Target {}.")
    if not called:
        table.move("nobody", "Nobody scored.", "done")


def cost_of_rounds(transcripts):
    print("| utterances / the host's speech | first round | a later one |\n|---|---|---|")
    for play in (called_round, quick_round, quick_round_in_one_breath):
        cells = [play.__name__.replace("_", " ")]
        for later in (False, True):
            utterances, transcript = cost_of(play, later)
            said = [line.removeprefix("host:") for line in transcript if line.startswith("host:")]
            cells.append(f"{utterances} / {seconds_of(said):.1f} s")
            if transcripts:
                print(*transcript, sep="\n")
        print("|", " | ".join(cells), "|", flush=True)


def some_report(rng, table):
    """(what is said, the same typed) for one to three guessers, by points or by squares."""
    target = table.game.last_target
    near = [square for square in SQUARES if cone_points(square, target)]
    squares = iter(rng.sample(near, 6))
    wording, by_square = rng.choice(WORDINGS), rng.random() < 0.25
    said, typed = [], []
    for name in rng.sample(table.game.guessers, rng.choice((1, 1, 1, 2, 3))):
        cones = list(itertools.islice(squares, rng.choice((1, 1, 2))))
        if by_square:
            words = [f"{grammar().alphabet[s.row]} {number_words(s.column)}" for s in cones]
        else:
            words = [number_words(cone_points(square, target)) for square in cones]
        said.append(wording.format(name=name, cones=" and ".join(words)))
        typed.append(f"{name} {' and '.join(words)}")
    return ", ".join(said), ", ".join(typed)


def hearing_of_reports(tuning, condition, count):
    rng = random.Random(tuning)
    results = Counter()
    for at, voice in zip(range(count), _voices(tuning), strict=False):
        if at % 10 == 0:
            players = [name.title() for name in rng.sample(sorted(listed("names")), 6)]
        table = Table(players)
        table.types("quick rounds", "coffee", "dark chocolate", f"H{rng.randint(3, 28)}")
        said, typed = some_report(rng, table) if rng.random() < 0.85 else ("nobody", "nobody")
        before, meant = table.game, after(table, typed)
        Speaker(voice, condition).says(table, said)
        results[result := _outcome(table, before, meant)] += 1
        if tuning and result != "right at once":
            print(result, voice, said, table.line, sep=" # ")
    print(f"\n| {count} spoken reports, {condition} | |\n|---|---|")
    for result in OUTCOMES:
        print(f"| {result} | {results[result] / count:.1%} |")


def chat_at_the_reports(tuning, condition):
    """The remarks of benchmarks/wordings, when the host has asked who scored."""
    path = CASES / f"{'tuning' if tuning else 'held-out'}.tsv"
    with path.open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        remarks = [row["text"] for row in rows if row["meaning"] == "chat"]
    changed = answered = 0
    for remark, voice in zip(remarks, _voices(tuning), strict=False):
        table = Table(SIX)
        table.types("quick rounds", "coffee", "dark chocolate", "H15")
        before, table.line = table.game, table.waits(10)
        Speaker(voice, condition).says(table, remark)
        changed, answered = changed + (table.game != before), answered + bool(table.line)
    print(f"Of {len(remarks)} remarks, {answered} got a reply and {changed} changed the game.")


def _voices(tuning):
    return itertools.cycle(voice for voice, held_out in VOICES.items() if held_out != tuning)


def after(table, line):
    trial = copy.copy(table)
    trial.transcript, trial.carried_out = [], []
    trial.types(line)
    return trial.game


def _cones(game):
    """Those reported in the open round. One that has been closed counts as something else."""
    if game.round.revealed is None:
        return Counter(["closed"])
    return Counter([*game.round.claims, *game.round.cones])


def _outcome(table, before, meant):
    if table.game != before:
        if table.game == meant:
            return "right at once"
        return "entered in part" if _cones(table.game) < _cones(meant) else "entered wrong"
    if table.state.question and after(table, "yes") == meant:
        return "right after one yes"
    return "asked again" if table.line else "ignored"


def main():
    parser = argparse.ArgumentParser(prog="scripts/bench rounds", description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=("cost", "hearing"))
    parser.add_argument("--condition", choices=CONDITIONS, default="table")
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--tuning", action="store_true", help="other voices, with each mistake")
    args = parser.parse_args()
    if "cost" in (args.parts or ["cost"]):
        cost_of_rounds(args.tuning)
    if "hearing" in (args.parts or ["hearing"]):
        hearing_of_reports(args.tuning, args.condition, args.count)
        chat_at_the_reports(args.tuning, args.condition)


if __name__ == "__main__":
    main()
