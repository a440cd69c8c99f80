"""Fit models/wordings.json.gz to grammars/examples/. It is seeded, and takes about a minute.

.venv/bin/pip install scikit-learn
.venv/bin/python scripts/train_wordings.py
"""

import gzip
import itertools
import json
import math
import random
from collections import Counter, defaultdict
from typing import NamedTuple

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from voice_host.language.examples import CHOICE, ONLY_IN_PLAY, SLOT, Example, examples
from voice_host.language.grammar import grammar
from voice_host.language.vocabulary import chat_cost, chat_rarities, listed, rarities
from voice_host.language.wording_model import PATH
from voice_host.language.words import digit_words, number_words, plain
from voice_host.rules.board import COLUMNS, ROWS
from voice_host.understanding import classifier
from voice_host.understanding.symbols import NAME, THING, WORD, symbols

PLAYERS = {"pat": "Pat", "lou": "Lou"}
SAMPLES_A_LINE = 8
# A sentence that is only its slot is one line among hundreds, but is what people say most.
BARE = {"square": ["{square}"] * 12 + ["{row}", "{column}"] * 3, "cue": ["{cue}"] * 25}
BARE |= {"names": ["{names}", "{name}"] * 8}
HALVES = ("{row}", "row {row}", "column {column}", "number {column}", "in column {column}")
AT_NAMES = {"names": 1.0, "rename": 0.6, "done": 0.6, "start": 0.6}
# The slots whose words the tagger must find, and the kind of text that each is.
TAGGED = {"cue": "cue", "name": "names", "names": "names"}
LEAST_WEIGHT = 0.08

dice = random.Random(0)
CUES, NAMES = sorted(listed("cues")), sorted(listed("names") - set(PLAYERS))
ANY_WORDS = sorted(rarities())
TALK = list(chat_rarities())
TALK_RATES = list(itertools.accumulate(math.exp(-chat_cost(word)) for word in TALK))
REMARKS = [
    next(one.wordings()) for one in examples() if one.label == "chat" and "{" not in one.line
]


class Sample(NamedTuple):
    label: str
    at_names: bool
    names: list[str]
    # For each symbol, the kind of text that it is part of, or "".
    tags: list[str]


def main() -> None:
    usual = usual_words()
    lines = [*examples(), *(Example(label, line) for label in BARE for line in BARE[label])]
    samples = [sample(line, usual) for line in lines for _ in range(SAMPLES_A_LINE)]
    noise = [sample(Example("chat", word_salad()), usual) for _ in range(len(samples) // 5)]
    model = {"usual": sorted(usual), **fit_labels(samples + noise), "tagger": fit_tagger(samples)}
    stored = json.dumps(model | count_pairs(samples, usual), separators=(",", ":"))
    PATH.write_bytes(gzip.compress(stored.encode(), mtime=0))


def usual_words() -> set[str]:
    """Those in two lines or more. A likely cue or name must be a regular part of moves, too."""
    anywhere, in_moves = Counter(), Counter()
    for label, line in examples():
        words = set(plain(SLOT.sub(" ", line)).split())
        anywhere.update(words)
        in_moves.update(words if label != "chat" else ())
    likely = listed("cues") | listed("names")
    common = {w for w, n in anywhere.items() if n >= 2 or in_moves[w] or chat_cost(w) < 9}
    small = itertools.chain(grammar().fillers, grammar().tails, *grammar().sentences.values())
    return (
        {w for w in common if w not in likely or in_moves[w] >= 3} - listed("colour_forms")
    ) | set(" ".join(small).split())


def sample(example: Example, usual: set[str]) -> Sample:
    line = CHOICE.sub(lambda choice: dice.choice(choice[1].split("|")), example.line)
    opening = dice.choices(grammar().fillers, k=dice.choice([0, 0, 0, 0, 1, 1, 2]))
    ending = dice.choices(grammar().tails[:5], k=dice.random() < 0.12 and example.label != "chat")
    if example.label in ("square", "target") and dice.random() < 0.1:
        line = line.replace("{square}", dice.choice(HALVES))
    # People run a remark into what they say. After a move it would look like chat about one.
    if dice.random() < 0.12 and example.label not in ("yes", "no", "attempt"):
        remark = dice.choice(REMARKS)
        after = example.label not in ONLY_IN_PLAY and dice.random() < 0.5
        line = f"{line} {remark}" if after else f"{remark} {line}"
    words, tags = [], []
    for at, part in enumerate(SLOT.split(" ".join([*opening, line, *ending]))):
        said = plain(fill(part) if at % 2 else part).split()
        if at % 2 and dice.random() < 0.06:
            words, tags = [*words, dice.choice(grammar().sentences["hesitations"])], [*tags, ""]
        elif said[:1] == ["s"] and at:  # "{player}'s"
            said = said[1:]
        words += said
        tags += [TAGGED.get(part, "") if at % 2 and word != "and" else "" for word in said]
    share = 0 if example.label in ONLY_IN_PLAY else AT_NAMES.get(example.label, 0.2)
    at_names = dice.random() < share
    found = symbols(words, PLAYERS, usual, at_names)
    return Sample(example.label, at_names, [s.name for s in found], [tags[s.start] for s in found])


def word_salad() -> str:
    """Words at their usual rates in any order, so that an unfamiliar sentence counts as chat."""
    words = dice.choices(TALK, cum_weights=TALK_RATES, k=dice.randint(3, 12))
    slots = ("{thing}", "{thing}", "{thing}", "{column}", "{square}")
    return " ".join(dice.choice(slots) if dice.random() < 0.2 else word for word in words)


def fill(slot: str) -> str:
    row, column = dice.choice(ROWS), dice.choice(COLUMNS)
    match slot:
        case "square" | "old":
            return dice.choices(
                [
                    f"{row} {number_words(column)}",
                    f"row {row} column {number_words(column)}",
                    f"{number_words(column)} {dice.choice('BCDEFGH')}",
                    f"{dice.choice(CUES).split()[0]} {digit_words(column)}",
                ],
                [85, 6, 3, 6],
            )[0]
        case "row" | "oldrow":
            return dice.choice("BCDEFGH")
        case "column" | "oldcolumn" | "number":
            return number_words(max(column, 2))
        case "player" | "other":
            return "pat" if slot == "player" else "lou"
        case "cue" | "thing":
            return dice.choices([dice.choice(CUES), any_word(), any_word(2)], [75, 18, 7])[0]
        case "name":
            title = dice.choice(grammar().sentences["titles"])
            name = dice.choice(NAMES)
            return dice.choices([name, f"{title} {name}", any_word()], [82, 8, 10])[0]
    *first, last = (fill("name") for _ in range(dice.randint(2, 6)))
    return f"{dice.choice([' ', ' ', ' ', ' and ']).join(first)} {dice.choice(['and', ''])} {last}"


def any_word(count: int = 1) -> str:
    return " ".join(dice.choices(ANY_WORDS, k=count))


def fit_labels(samples: list[Sample]) -> dict:
    features = CountVectorizer(analyzer=list, min_df=2, dtype=np.float32)
    rows = features.fit_transform(
        classifier.sentence_features(one.names, one.at_names) for one in samples
    )
    # The number of lines that a label has says little about how often it is meant.
    counts = Counter(one.label for one in samples)
    balance = {label: (counts["cue"] / count) ** 0.6 for label, count in counts.items()}
    fitted = LogisticRegression(C=3, fit_intercept=False, max_iter=80, class_weight=balance)
    fitted.fit(rows, [one.label for one in samples])
    weights = {}
    for feature, column in zip(features.get_feature_names_out(), fitted.coef_.T, strict=True):
        if len(kept := np.flatnonzero(np.abs(column) >= LEAST_WEIGHT)):
            weights[feature] = " ".join(f"{n} {round(column[n] / classifier.UNIT)}" for n in kept)
    return {"labels": fitted.classes_.tolist(), "weights": weights}


def fit_tagger(samples: list[Sample]) -> dict[str, int]:
    tagged = [(one, kind) for one in samples for kind in sorted(set(one.tags) - {""})]
    places = [(one, kind, at) for one, kind in tagged for at in range(len(one.names))]
    features = CountVectorizer(analyzer=list, min_df=2)
    rows = features.fit_transform(
        classifier.word_features(one.names, at, kind) for one, kind, at in places
    )
    fitted = LogisticRegression(C=1, fit_intercept=False, max_iter=300)
    fitted.fit(rows, [one.tags[at] == kind for one, kind, at in places])
    weights = zip(features.get_feature_names_out(), fitted.coef_[0], strict=True)
    return {f: round(w / classifier.UNIT) for f, w in weights if abs(w) >= LEAST_WEIGHT}


def count_pairs(samples: list[Sample], usual: set[str]) -> dict:
    """In lines of the examples. A word that no sample has is given half a line."""
    pairs = defaultdict(Counter)
    singles = Counter(dict.fromkeys(sorted({*usual, NAME, THING, WORD}), SAMPLES_A_LINE / 2))
    for one in samples:
        for before, name in itertools.pairwise([classifier.START, *one.names, classifier.END]):
            pairs[before][name] += 1
            singles[name] += 1
    return {
        "pairs": {
            before: {name: round(count / SAMPLES_A_LINE, 1) for name, count in after.items()}
            for before, after in pairs.items()
        },
        "singles": {name: float(f"{n / singles.total():.2e}") for name, n in singles.items()},
    }


if __name__ == "__main__":
    main()
