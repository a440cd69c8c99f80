"""Rebuilds models/encoder.onnx. Fit the wording model and the ranker again afterwards."""

import logging

from training.encoder.tune import export, tuned
from voice_host.language.encoder import WEIGHTS

if __name__ == "__main__":
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("training").setLevel(logging.INFO)
    export(tuned(), WEIGHTS)
