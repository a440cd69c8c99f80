"""The program that plays in the headphones, for `private_output.py`.

Its arguments name the headphones and the table's speaker, and the sound is on standard input. If
it fails, it says why on standard output.
"""

import sys
from contextlib import closing
from typing import Any

import numpy as np

from voice_host.audio import portaudio
from voice_host.audio.portaudio import Device, DeviceError
from voice_host.audio.private_output import PLAYER_RATE, find_headphones
from voice_host.audio.samples import Samples, resample
from voice_host.audio.streams import DRAIN_SECONDS, WAKING_SECONDS, hiss
from voice_host.errors import HostError
from voice_host.lines import sound_faults as lines

# This much, and a piece, can reach the loudspeaker after an unplugging.
_BUFFER_SECONDS = 0.12
_PIECE_SECONDS = 0.04


def play(device: Device, samples: Samples) -> None:
    """Raises DeviceError as soon as the device has gone.

    A sound server moves a stream to the loudspeaker when its device is unplugged, and tells
    nobody. But it refuses a new stream, so one is tried before each piece. A device that takes
    only one stream has no server before it, and simply stops.
    """
    with closing(_stream(device)):
        shared = _opens(device)
    # If it refused that because it has just gone, it refuses this too.
    with closing(_stream(device)) as stream:
        rate = stream.samplerate
        sound = resample(samples, PLAYER_RATE, rate)
        whole = np.concatenate([hiss(WAKING_SECONDS, rate), sound, hiss(DRAIN_SECONDS, rate)])
        portaudio.start(stream)
        for piece in np.array_split(whole, round(len(whole) / rate / _PIECE_SECONDS)):
            if shared and not _opens(device):
                raise DeviceError(lines.PULLED_OUT)
            portaudio.write(stream, piece)


def _stream(device: Device) -> Any:
    """With no callback, so that PortAudio runs no thread beside the one that opens streams."""
    return portaudio.open_stream("speaker", device, _BUFFER_SECONDS, callback=None)


def _opens(device: Device) -> bool:
    try:
        _stream(device).close()
    except DeviceError:
        return False
    return True


def main(name: str, speaker: str) -> int:
    try:
        play(find_headphones(name, speaker), np.frombuffer(sys.stdin.buffer.read(), np.float32))
    except HostError as error:
        sys.stdout.buffer.write(str(error).encode())
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
