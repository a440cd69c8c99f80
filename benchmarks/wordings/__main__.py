"""How well the host understands people's own words. benchmarks/README.md gives the method."""

import argparse
import csv
import itertools
import statistics
import sys
from collections import Counter
from pathlib import Path

from benchmarks.hearing.rooms import CONDITIONS
from benchmarks.hearing.synthetic import VOICES
from benchmarks.hearing.trials import remembering
from benchmarks.wordings import people
from benchmarks.wordings.seating import utterances_to_seat
from benchmarks.wordings.situations import sound
from benchmarks.wordings.trials import Speaker, Typist, outcome
from voice_host.language.prompt import Prompt
from voice_host.referee import check_cue
from voice_host.voice import recordings

CASES = Path(__file__).with_name("cases")
LEAD_INS = ("my cue is {}", "my clue is {}", "the clue is {}")


class Run:
    """Each method yields rows of the table: (what, result, target)."""

    def __init__(self, tuning, condition):
        self._tuning, self._condition = tuning, condition
        self._half = "tuning" if tuning else "held-out"

    def people(self):
        found = list(people.requests(self._tuning))
        for text, result, said in found:
            self._note(result != "understood", result, text, said, sep=" # ")
        results = Counter(result for _, result, _ in found)
        yield (
            "people's requests, typed: understood",
            _share(results["understood"], len(found)),
            "93%",
        )
        yield "- as their opposite", _share(results["opposite"], len(found)), "none"
        found = list(people.unrelated(self._tuning))
        for text, changed, asked, said in found:
            self._note(changed or asked, text, said, sep=" # ")
        _, changed, asked, _ = zip(*found, strict=True)
        what = "people's unrelated sentences, typed at a cue: changed something"
        yield what, _share(sum(changed), len(found)), "none"
        yield "- drew a question", _share(sum(asked), len(found)), "3%"

    def typed(self):
        yield from self._wordings("typed", itertools.repeat(Typist()), ("97%", "", "none"))

    def spoken(self):
        yield from self._wordings("spoken", self._speakers(), ("92%", "80%", "0.5%"))

    def cues(self):
        first = other = 0
        for cue, heard in (found := list(self._heard_cues("cues"))):
            right = sound(heard.value or "").replace(" ", "") == sound(cue).replace(" ", "")
            first, other = first + right, other + (heard.decision == "accept" and not right)
            self._note(not right, cue, heard)
        yield "cues with a lead-in: the first reading is right", _share(first, len(found)), "92%"
        yield "cues accepted as another word", _share(other, len(found)), "at most 2%"

    def forbidden(self):
        found = [one for turn in range(3) for one in self._heard_cues("forbidden", turn)]
        slipped = [
            (cue, heard)
            for cue, heard in found
            if heard.decision == "accept" and check_cue(heard.value or cue).verdict == "legal"
        ]
        self._note(slipped, slipped)
        yield "forbidden forms accepted as a legal word", _share(len(slipped), len(found)), "none"

    def seating(self):
        counts = []
        for line, speaker in zip(self._lines("tables"), self._speakers(), strict=False):
            count, table = utterances_to_seat(speaker, line.split(", "))
            counts.append(count)
            self._note(count > 4, *table.transcript, sep="\n  ")
        result = f"median {statistics.median(counts):g}; each: {' '.join(map(str, sorted(counts)))}"
        yield "utterances to seat six names by voice", result, "3"

    def _wordings(self, how, players, target):
        with (CASES / f"{self._half}.tsv").open(encoding="utf-8", newline="") as file:
            rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
        results, replies_to_chat, silences = Counter(), 0, 0
        for row, player in zip(rows, players, strict=False):
            result, said = outcome(player, **row)
            results[result] += 1
            is_chat = row["meaning"] == "chat"
            replies_to_chat += is_chat and bool(said)
            silences += not is_chat and not said
            self._note(
                result not in ("at once", "after yes"), result, *row.values(), said, sep=" # "
            )
        chat = sum(row["meaning"] == "chat" for row in rows)
        understood = results["at once"] + results["after yes"]
        yield (
            f"{how}: understood at once or after one yes",
            _share(understood, len(rows)),
            target[0],
        )
        yield "- at once", _share(results["at once"], len(rows)), target[1]
        yield (
            "- or by choosing among options",
            _share(understood + results["among options"], len(rows)),
            "",
        )
        wrong = results["wrong"] + results["wrong for now"]
        yield "- changed the game wrongly", _share(wrong, len(rows)), target[2]
        if how == "spoken":
            yield "- - with a cone marked as doubtful", str(results["wrong for now"]), ""
            yield "- attempts that got silence", _share(silences, len(rows) - chat), "1%"
            yield "- chat that got a reply", _share(replies_to_chat, chat), ""

    def _heard_cues(self, name, turn=0):
        speakers = itertools.islice(self._speakers(), turn, None)
        for at, (cue, speaker) in enumerate(zip(self._lines(name), speakers, strict=False)):
            prompt = Prompt(expect="cue", cue_words=len(cue.split()))
            said = speaker.sound(LEAD_INS[at // 4 % len(LEAD_INS)].format(cue))
            found = recordings.decisions(remembering("kaldi"), [said], prompt)
            yield cue, recordings.outcome(found, prompt)

    def _speakers(self):
        voices = [voice for voice, held_out in VOICES.items() if held_out != self._tuning]
        return itertools.cycle(Speaker(voice, self._condition) for voice in voices)

    def _lines(self, name):
        return (CASES / f"{name}-{self._half}.txt").read_text("utf-8").splitlines()

    def _note(self, missed, *what, sep=" "):
        """The mistakes on held-out cases are never shown, so that nothing is fitted to them."""
        if missed and self._tuning:
            print(*what, sep=sep, file=sys.stderr)


def _share(count, total):
    return f"{count / total:.1%} ({count} of {total})"


def main():
    parts = ["people", "typed", "spoken", "cues", "forbidden", "seating"]
    parser = argparse.ArgumentParser(prog="scripts/bench wordings", description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=parts, default=parts)
    parser.add_argument("--condition", choices=CONDITIONS, default="close")
    parser.add_argument("--tuning", action="store_true", help="the other cases, with each mistake")
    args = parser.parse_args()
    run = Run(args.tuning, args.condition)
    print("| | result | target |\n|---|---|---|")
    for part in args.parts:
        for row in getattr(run, part)():
            print("|", " | ".join(row), "|", flush=True)


if __name__ == "__main__":
    main()
