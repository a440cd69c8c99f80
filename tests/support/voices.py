"""Players' voices as 16 kHz samples: synthesised by flite, or real ones from the shared folder."""

import csv
import functools
import subprocess
import tempfile
from pathlib import Path

import numpy as np

from tests.support.assets import SHARED
from voice_host.audio.samples import read_blocks

VOICES = ("slt", "rms", "awb")


def read(path):
    return np.concatenate(list(read_blocks(path)))


def trimmed(samples, level=0.01):
    """Without the silence at either end."""
    loud = np.flatnonzero(np.abs(samples) > level)
    return samples[loud[0] : loud[-1] + 1]


@functools.cache
def say(text, voice="slt", stretch=1.0):
    """`stretch` over 1 is slower."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "said.wav")
        pace = ["--setf", f"duration_stretch={stretch}"]
        subprocess.run(["flite", "-voice", voice, *pace, "-t", text, "-o", path], check=True)
        samples = read(path)
    return samples * (0.5 / np.abs(samples).max())


@functools.cache
def recordings(kind):
    """The shared recordings of one kind, as {what is said: [path, ...]}; empty without them."""
    folder = SHARED / "speech"
    found = {}
    if (folder / "manifest.tsv").is_file():
        with (folder / "manifest.tsv").open(encoding="utf-8") as file:
            for row in csv.DictReader(file, delimiter="\t"):
                if row["kind"] == kind:
                    found.setdefault(row["expect"], []).append(folder / row["path"])
    return found
