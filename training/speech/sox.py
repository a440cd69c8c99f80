"""Sound through sox's effects, for training, benchmarks and tests. It gives the same every time."""

import subprocess

import numpy as np

from voice_host.audio.samples import RATE


def with_effects(samples: np.ndarray, effects: str) -> np.ndarray:
    if not effects:
        return samples
    raw = ["-t", "f32", "-r", str(RATE), "-c", "1", "-"]
    command, sound = ["sox", "-R", "-V0", *raw, *raw, *effects.split()], samples.astype(np.float32)
    done = subprocess.run(command, input=sound.tobytes(), stdout=subprocess.PIPE, check=True)
    return np.frombuffer(done.stdout, np.float32)
