"""An utterance made ready for a recogniser."""

import numpy as np

from voice_host.audio.samples import RATE, Samples

# Vosk's network takes levels as they come, and is at its best near this one (dB below full scale).
_LEVEL = -26
# Digital silence is unlike anything that the models were trained on. In 16-bit steps.
_DITHER = 2.0
_CUT_WINDOW = RATE // 10


def pcm(samples: Samples) -> bytes:
    """16-bit samples at a fixed level. The same sound always gives the same bytes."""
    centred = samples - samples.mean() if len(samples) else samples
    level = np.sqrt(np.square(centred).sum() / max(len(centred), 1))
    scaled = centred * (32767 * 10 ** (_LEVEL / 20) / max(level, 1e-6))
    dither = np.random.default_rng(0).normal(0, _DITHER, len(samples))
    return bytes((scaled + dither).clip(-32767, 32767).astype("<i2").tobytes())


def pieces(samples: Samples, seconds: float) -> list[Samples]:
    """Pieces no longer than `seconds`, cut where it is quietest."""
    most = int(seconds * RATE) // _CUT_WINDOW
    if len(samples) <= most * _CUT_WINDOW:
        return [samples]
    power = np.square(samples[: most * _CUT_WINDOW]).reshape(most, -1).sum(axis=1)
    quietest = most // 4 + int(power[most // 4 : -2].argmin())
    cut = quietest * _CUT_WINDOW + _CUT_WINDOW // 2
    return [samples[:cut], *pieces(samples[cut:], seconds)]
