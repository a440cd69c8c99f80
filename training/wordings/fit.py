"""Fits the wording model to the examples and to sentences that people wrote."""

import itertools
import json
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.special import softmax
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from training import inputs
from training.memo import remembered
from training.wordings import people, samples
from training.wordings.samples import PLAYERS, TAGGED, Piece
from voice_host.language.catalogue import Act
from voice_host.language.encoder import embedding
from voice_host.language.examples import CHAT, SLOT, Example, Label, examples
from voice_host.language.grammar import grammar
from voice_host.language.prompt import Prompt
from voice_host.language.vocabulary import chat_cost, listed
from voice_host.language.wording_model import UNIT, denials_in, sentence_features, word_features
from voice_host.language.words import plain
from voice_host.rules.board import Square
from voice_host.understanding.sentence import gist
from voice_host.understanding.symbols import symbols

_SAMPLES_A_LINE, _SALADS, _UNRELATED = 4, 4000, 5000
# A sentence that is only its slot is one line among hundreds, but is what people say most.
_BARE = {
    Act.SQUARE: ["{square}", "{square}", "{row}", "{column}", "{thing} {column}"] * 6,
    Act.CUE: ["{cue}"] * 40,
}
_BARE |= {Act.ANSWER: ["{names}", "{name}"] * 12}
# How often each is said while the names are being given.
_AT_NAMES = {Act.ANSWER: 1.0, Act.RENAME: 0.6, Act.DONE: 0.6, Act.START: 0.6}
_CONES = tuple((player, Square("H", 10 + seat)) for seat, player in enumerate(PLAYERS))
_PROMPTS = {
    False: Prompt(expect="coordinate", players=PLAYERS, turn_of=PLAYERS[0], cones=_CONES),
    True: Prompt(expect="words", players=PLAYERS, wants_names=True),
}
# These were chosen on the lines and sentences of the fitting part.
_PASSES, _BATCH, _RATE, _DECAY = 10, 256, 0.35, 0.002
_MEANING_SCALE, _DROPPED = 4.0, 0.3


class Sample(NamedTuple):
    label: Label
    at_names: bool
    symbols: list[str]
    gist: str
    # For each symbol, the kind of text that it is part of, or "".
    tags: list[str]


def lines_for_ranker() -> tuple[Example, ...]:
    """Without half of the lines that it is fitted on. Much of what a table says is in the rest."""
    return tuple(o for o in examples() if people.part_of(o.line) == "training" or len(o.line) % 2)


def sampled(for_ranker: bool) -> tuple[list[Sample], list[Sample], set[str]]:
    """The samples of the examples; those with all the others; and the words that are usual in them.

    `for_ranker` leaves out the people's sentences that it is fitted on, and some of its lines.
    """
    parts = ("training",) if for_ranker else ("training", "fitting")
    lines = lines_for_ranker() if for_ranker else examples()
    written = [one for one in people.written() if one.part in parts]
    requests = [one for one in written if one.label != people.UNRELATED]
    unrelated = Random(0).sample(
        [one for one in written if one.label == people.UNRELATED], _UNRELATED
    )
    usual = _usual_words([*lines, *(Example(label, plain(text)) for text, label, _ in requests)])
    bare = [Example(Label(act), line) for act in _BARE for line in _BARE[act]]
    drawn = list(_drawn([*lines, *bare], usual))
    dice = Random(0)
    others = [(label, [Piece(text)]) for text, label, _ in 2 * requests + unrelated]
    others += [(CHAT, samples.drawn(samples.word_salad(dice), dice)) for _ in range(_SALADS)]
    return drawn, drawn + [_sample(label, pieces, dice, usual) for label, pieces in others], usual


def fit(path: Path, for_ranker: bool = False) -> None:
    drawn, everything, usual = sampled(for_ranker)
    labels = sorted({one.label for one in everything}, key=str)
    features, by_feature, by_meaning = _label_weights(everything, labels)
    denials = {str(label): set() for label in labels}
    for one in everything:
        denials[str(one.label)] |= (
            denials_in(one.symbols) if one.label.act and one.label != people.UNRELATED else set()
        )
    about = {
        "inputs": inputs.digest(inputs.WORDINGS),
        "usual": sorted(usual),
        "denials": {label: sorted(pairs) for label, pairs in denials.items()},
        "features": features,
        "tagger": _tagger(drawn),
    }
    stored = np.frombuffer(json.dumps(about, separators=(",", ":")).encode(), np.uint8)
    np.savez_compressed(path, about=stored, by_feature=by_feature, by_meaning=by_meaning)


def _usual_words(lines: list[Example]) -> set[str]:
    """Those in two lines or more. A likely cue or name must be a regular part of moves, too."""
    anywhere, in_moves = Counter(), Counter()
    for label, line in lines:
        words = set(plain(SLOT.sub(" ", line)).split())
        anywhere.update(words)
        in_moves.update(words if label != CHAT else ())
    likely = listed("cues") | listed("names")
    common = {w for w, n in anywhere.items() if n >= 2 or chat_cost(w) < 9}
    small = itertools.chain(grammar().fillers, grammar().tails, *grammar().sentences.values())
    return (
        {w for w in common if w not in likely or in_moves[w] >= 3} - listed("colour_forms")
    ) | set(" ".join(small).split())


def _drawn(lines: list[Example], usual: set[str]) -> Iterator[Sample]:
    """Each line has dice of its own, so that a new line leaves the others' samples as they were."""
    seen = Counter()
    for example in lines:
        seen[example] += 1
        choices = example.line.count("|") + 30 * ("{request}" in example.line)
        for turn in range(_SAMPLES_A_LINE + 2 * choices):
            dice = Random(f"{example.line} {seen[example]} {turn}")
            yield _sample(example.label, samples.drawn(example, dice), dice, usual)


def _sample(label: Label, pieces: list[Piece], dice: Random, usual: set[str]) -> Sample:
    words, tags = [], []
    for text, slot in pieces:
        said = plain(text).split()
        if text.startswith("'") and words:
            words[-1] += f"'{said.pop(0)}"
        words += said
        tags += [TAGGED.get(slot, "") if word != "and" else "" for word in said]
    at_names = not label.needs_a_game and dice.random() < _AT_NAMES.get(label.act, 0.2)
    found = symbols(words, _PROMPTS[at_names], usual)
    names = [symbol.name for symbol in found]
    return Sample(label, at_names, names, gist(words, found), [tags[one.start] for one in found])


def _label_weights(
    found: list[Sample], labels: list[Label]
) -> tuple[list[str], np.ndarray, np.ndarray]:
    """A logistic regression on the runs of symbols and the embedding together, by AdaGrad.

    Runs are dropped at random, so that the embedding has to carry a sentence whose words are new.
    """
    counter = CountVectorizer(analyzer=list, min_df=3, dtype=np.float32)
    runs = counter.fit_transform(sentence_features(one.symbols, one.at_names) for one in found)
    version = inputs.digest(("models/encoder.onnx",))
    meanings = _MEANING_SCALE * np.array(
        [
            remembered("embeddings", version + one.gist, partial(embedding, one.gist))
            for one in found
        ]
    )
    truths = np.array([labels.index(one.label) for one in found])
    weights = label_shares(truths)
    by_run, by_meaning = (np.zeros((x.shape[1], len(labels)), np.float32) for x in (runs, meanings))
    seen_run, seen_meaning = np.full_like(by_run, 0.1), np.ones_like(by_meaning)
    dice = np.random.default_rng(0)
    order = np.concatenate([dice.permutation(len(found)) for _ in range(_PASSES)])
    for batch in np.array_split(order, len(order) // _BATCH):
        rows = runs[batch]
        rows.data = rows.data * (dice.random(rows.nnz) > _DROPPED) / np.float32(1 - _DROPPED)
        used, columns = np.unique(rows.indices, return_inverse=True)
        rows = sparse.csr_array((rows.data, columns, rows.indptr), (len(batch), len(used)))
        error = softmax(rows @ by_run[used] + meanings[batch] @ by_meaning, axis=1)
        error[np.arange(len(batch)), truths[batch]] -= 1
        error *= weights[batch, np.newaxis]
        for table, seen, at, x in (
            (by_run, seen_run, used, rows),
            (by_meaning, seen_meaning, ..., meanings[batch]),
        ):
            slope = x.T @ error + _DECAY * table[at]
            seen[at] += slope**2
            table[at] -= _RATE * slope / np.sqrt(seen[at])
    stored = np.clip(np.round(by_run / UNIT), -127, 127).astype(np.int8)
    kept = np.flatnonzero(np.abs(stored).max(axis=1) > 1)
    names = counter.get_feature_names_out()[kept].tolist()
    return names, stored[kept], (by_meaning * _MEANING_SCALE).astype(np.float16)


def label_shares(truths: np.ndarray) -> np.ndarray:
    """Each sample's weight. How many lines a label has says little about how often it is meant."""
    counts = np.bincount(truths)
    return ((np.median(counts) / counts) ** 0.3)[truths].astype(np.float32)


def _tagger(found: list[Sample]) -> dict[str, int]:
    tagged = [(one, kind) for one in found for kind in sorted(set(one.tags) - {""})]
    places = [(one, kind, at) for one, kind in tagged for at in range(len(one.symbols))]
    features = CountVectorizer(analyzer=list, min_df=2)
    rows = features.fit_transform(word_features(one.symbols, at, kind) for one, kind, at in places)
    fitted = LogisticRegression(C=1, fit_intercept=False, max_iter=300)
    fitted.fit(rows, [one.tags[at] == kind for one, kind, at in places])
    weights = zip(features.get_feature_names_out(), fitted.coef_[0], strict=True)
    return {
        feature: round(weight / UNIT) for feature, weight in weights if abs(weight) > 1.5 * UNIT
    }
