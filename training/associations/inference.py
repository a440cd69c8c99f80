"""Colours for words with no label: the evidence is weighed, and then cut down to a few patches."""

import logging
from collections.abc import Sequence

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax, softmax

from training.associations.evidence import Examples
from voice_host.computer.associations import Patch
from voice_host.computer.spreads import colour_of, spread_of
from voice_host.rules.board import SQUARES
from voice_host.rules.scoring import cone_points

log = logging.getLogger(__name__)

POINTS = np.array([[cone_points(cone, target) for cone in SQUARES] for target in SQUARES], float)
# Every third square of every third row, narrow and wide: all that an inferred word is made of.
STOCK = [
    Patch(colour_of(square), width)
    for square in SQUARES
    if square.row in "ADGJMP" and square.column in (1, 3, 6, 9, 12, 15, 18, 21, 24, 27, 30)
    for width in (0.03, 0.06)
]
PATCHES_KEPT = 3
_ROUNDS = 15


def weigh(evidence: Sequence[np.ndarray], examples: Examples) -> np.ndarray:
    """The product of the sources, each to the power that best predicts the labels.

    The labelled words are the first rows. Powers are fitted to the even lines of labels, and the
    odd lines try them.
    """
    logs = np.log([*evidence, np.broadcast_to(examples.usual, evidence[0].shape)], dtype=np.float32)
    even, odd = (np.flatnonzero(examples.lines % 2 == parity) for parity in (0, 1))
    fitting, wanted = logs[:, even].astype(float), examples.spreads[even]

    def loss(powers: np.ndarray) -> tuple[float, np.ndarray]:
        predicted = log_softmax(np.tensordot(powers, fitting, 1), axis=1)
        slope = np.tensordot(fitting, np.exp(predicted) - wanted, 2)
        return -(wanted * predicted).sum() / len(even), slope / len(even)

    powers = minimize(loss, np.zeros(len(logs)), jac=True).x
    spreads = softmax(np.tensordot(powers.astype(np.float32), logs, 1), axis=1)
    labels = examples.spreads[odd]
    log.info("Points against the labels of %d held-back words:", len(odd))
    log.info("  the label itself %.2f", _points(labels, labels))
    log.info("  inferred         %.2f", _points(summarise(spreads[odd]) @ _stock(), labels))
    log.info("  one fixed square %.2f", _points(examples.usual[None], labels))
    return spreads


def summarise(spreads: np.ndarray) -> np.ndarray:
    """For each spread, the weights of a mixture of the stock like it. Only a few are not zero."""
    stock = _stock()
    weights = np.full((len(spreads), len(stock)), 1 / len(stock), np.float32)
    # Expectation-maximisation, dropping the lighter half of the patches now and then. A spread
    # that was shared among like patches gathers in the one that is left.
    kept = len(stock)
    while kept > PATCHES_KEPT:
        for _ in range(_ROUNDS):
            weights *= (spreads / (weights @ stock)) @ stock.T
        kept = max(kept // 2, PATCHES_KEPT)
        np.put_along_axis(weights, np.argsort(weights, axis=1)[:, :-kept], 0, axis=1)
    return weights / weights.sum(axis=1, keepdims=True)


def _stock() -> np.ndarray:
    return np.array([spread_of(((patch, 1),)) for patch in STOCK], np.float32)


def _points(believed: np.ndarray, targets: np.ndarray) -> float:
    cones = (believed @ POINTS).argmax(axis=1)
    return float((targets * POINTS[cones]).sum(axis=1).mean())
