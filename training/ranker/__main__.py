"""Fits models/ranker.json. models/README.md says how."""

import json
import logging

from training import inputs
from training.assets import CACHE, shared
from training.ranker.fit import cases, fitted
from training.wordings import fit
from voice_host.language import phrasing, wording_model
from voice_host.thresholds import RANKER


def main() -> None:
    shared("speech")
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("training").setLevel(logging.INFO)
    # The shipped models of wording have seen the ranker's sentences, and would be too sure of them.
    phrasing.examples = fit.lines_for_ranker
    wording_model.PATH = CACHE / f"wordings-{inputs.digest(inputs.WORDINGS)}.npz"
    if not wording_model.PATH.exists():
        fit.fit(wording_model.PATH, for_ranker=True)
    stored = {"inputs": inputs.digest(inputs.RANKER), "weights": fitted(cases())}
    RANKER.write_text(json.dumps(stored, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
