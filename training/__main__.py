"""Rebuilds models/squares.onnx, and then models/decision.toml. models/README.md says how."""

import argparse
import logging
import sys

from benchmarks.hearing.corpus import RECORDINGS
from training import decision
from voice_host.recognition.square_model import MODEL_FILE, bundled_model


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/train", description=__doc__)
    parser.add_argument("--decision", action="store_true", help="keep the model that is there")
    args = parser.parse_args()
    if not RECORDINGS.is_dir():
        sys.exit(f"There are no recordings in {RECORDINGS}. Set VOICE_HOST_SHARED to its parent.")
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("training").setLevel(logging.INFO)
    if not args.decision:
        from training import network, train  # only these need PyTorch

        network.export(train.trained(), MODEL_FILE)
    decision.fit(bundled_model(), MODEL_FILE.with_name("decision.toml"))


if __name__ == "__main__":
    main()
