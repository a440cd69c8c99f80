"""The headphones: an output that is never the table's speaker, and has no stand-in."""

import re
import time
from collections.abc import Callable
from contextlib import closing

from voice_host.audio import portaudio
from voice_host.audio.portaudio import Device, DeviceError
from voice_host.audio.samples import BLOCK_SECONDS, Clip
from voice_host.audio.streams import Speaker
from voice_host.lines import sound_faults as lines

# These play on whatever the system's default is, and so on the loudspeaker after an unplugging.
_FOLLOWS_THE_DEFAULT = re.compile(
    r"(sys)?default|pulse|pipewire|dmix|front|surround\d+|default sink"
    r"|microsoft sound mapper.*|primary sound driver",
    re.IGNORECASE,
)
# What the device's own buffers may still hold when ours is empty.
_DRAIN_SECONDS = 0.3


def find_headphones(name: str, speaker: str) -> Device:
    """Both are parts of devices' names, as in the settings."""
    device = portaudio.find("speaker", name) if name.strip() else None
    if device is None:
        raise DeviceError(lines.NO_SUCH_OUTPUT.format(name=name))
    if device == (portaudio.find("speaker", speaker) or portaudio.find("speaker", "")):
        raise DeviceError(lines.IS_THE_SPEAKER.format(name=device.name))
    if _FOLLOWS_THE_DEFAULT.fullmatch(device.name):
        raise DeviceError(lines.FOLLOWS_THE_DEFAULT.format(name=device.name))
    return device


def play_privately(device: Device, clips: list[Clip], stopped: Callable[[], bool]) -> None:
    """Raises DeviceError as soon as the device has gone.

    A sound server moves a stream to the loudspeaker when its device is unplugged, and tells
    nobody. But it refuses a new stream, so one is tried again and again while the clips play. A
    device that takes only one stream has no server before it, and simply stops.
    """
    with closing(Speaker()) as output:
        output.open(device)
        shared = _opens(device)
        # If it refused that because it has just gone, it refuses this too.
        if not shared:
            output.close()
            output.open(device)
        for clip in clips:
            output.play(clip)
        while output.seconds_left and not stopped():
            if output.died or (shared and not _opens(device)):
                raise DeviceError(lines.PULLED_OUT)
            time.sleep(BLOCK_SECONDS)
        if output.died:
            raise DeviceError(lines.PULLED_OUT)
        if not stopped():
            time.sleep(_DRAIN_SECONDS)


def _opens(device: Device) -> bool:
    with closing(Speaker()) as probe:
        try:
            probe.open(device)
        except DeviceError:
            return False
    return True
