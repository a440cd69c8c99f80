"""The microphone and the speaker. Their callbacks run on PortAudio's threads, and only queue."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from voice_host.audio import portaudio
from voice_host.audio.portaudio import Device, DeviceError, Kind
from voice_host.audio.samples import BLOCK, BLOCK_SECONDS, RATE, Clip, Samples, resample
from voice_host.lines import sound_faults as lines

# With this much buffer each way, a click on a virtual sound card gets its reply in 110 ms. 0.04 is
# no quicker, and 0.08 takes 150 ms.
BUFFER_SECONDS = 0.06
# A stream that has not called back for this long is dead. A first block can take two seconds.
STALL_SECONDS = 4.0
# HDMI and Bluetooth speakers go to standby on digital silence, and lose the start of the next
# sound. So the stream never stops, idles on a hiss too faint to hear, and starts with that hiss.
HISS = 6e-5
WAKING_SECONDS = 0.5
# What a speaker's own buffers may still hold when ours is empty.
DRAIN_SECONDS = 0.3


@dataclass(frozen=True)
class Captured:
    frames: Samples
    rate: int
    # Sound was lost just before this.
    overflow: bool = False
    # The stream has just been opened.
    first: bool = False


@dataclass(frozen=True)
class Played:
    """One block of what went to the speaker, at the recogniser's rate."""

    samples: Samples
    speech: bool = False


SILENCE = Played(np.zeros(BLOCK, np.float32))


class Port:
    """A stream that can be closed and opened again, on whichever device is there now."""

    kind: Kind

    def __init__(self) -> None:
        self.device: Device | None = None
        self.rate = RATE
        self.buffer = BUFFER_SECONDS
        self._stream: Any = None
        self._called = 0.0

    @property
    def working(self) -> bool:
        return self.device is not None and time.monotonic() - self._called < STALL_SECONDS

    @property
    def died(self) -> bool:
        return self._stream is not None and not (self.working and self._stream.active)

    def open(self, device: Device | None) -> None:
        self.claim(device)()

    def claim(self, device: Device | None) -> Callable[[], None]:
        """Opens a stream, and returns what starts it. Either step can raise DeviceError."""
        if device is None:
            raise DeviceError(lines.UNPLUGGED)
        stream = portaudio.open_stream(self.kind, device, self.buffer, self._callback)

        def start() -> None:
            self.rate = round(stream.samplerate)
            self._prepare()
            portaudio.start(stream)
            self._stream, self._called, self.device = stream, time.monotonic(), device

        return start

    def close(self) -> None:
        stream, self._stream, self.device = self._stream, None, None
        if stream is not None:
            stream.close()

    def _callback(self, frames: Samples, _count: int, _times: Any, status: Any) -> None:
        self._called = time.monotonic()
        self._exchange(frames, status)

    def _prepare(self) -> None:
        """The rate is known, and the stream is about to start."""

    def _exchange(self, frames: Samples, status: Any) -> None:
        raise NotImplementedError


class Microphone(Port):
    kind = "microphone"

    def __init__(self, deliver: Callable[[Captured], None]) -> None:
        super().__init__()
        self._deliver = deliver
        self._first = True

    def _prepare(self) -> None:
        self._first = True

    def _exchange(self, frames: Samples, status: Any) -> None:
        self._deliver(Captured(frames.copy(), self.rate, status.input_overflow, self._first))
        self._first = False


class Speaker(Port):
    kind = "speaker"

    def __init__(self, report: Callable[[Played], None] = lambda _: None) -> None:
        super().__init__()
        self._report = report
        self._blocks: deque[tuple[Samples, Played]] = deque()
        self._hiss = hiss(BLOCK_SECONDS, self.rate)
        self._waking = 0

    @property
    def seconds_left(self) -> float:
        return len(self._blocks) * BLOCK_SECONDS if self.working else 0.0

    def play(self, clip: Clip, speech: bool = False) -> None:
        """Queue a clip behind what is playing."""
        if not self.working:
            return
        count = int(np.ceil(clip.seconds / BLOCK_SECONDS))
        loud = _cut(resample(clip.samples, clip.rate, self.rate), count, len(self._hiss))
        copy = _cut(resample(clip.samples, clip.rate, RATE), count, BLOCK)
        self._blocks.extend([(a, Played(b, speech)) for a, b in zip(loud, copy, strict=True)])

    def stop(self) -> None:
        self._blocks.clear()

    def close(self) -> None:
        super().close()
        self.stop()

    def _prepare(self) -> None:
        self.stop()
        self._hiss = hiss(BLOCK_SECONDS, self.rate)
        self._waking = round(WAKING_SECONDS / BLOCK_SECONDS)

    def _exchange(self, frames: Samples, status: Any) -> None:
        samples, played = self._next_block()
        frames[:] = samples[:, np.newaxis] if len(samples) == len(frames) else 0
        self._report(played)

    def _next_block(self) -> tuple[Samples, Played]:
        if self._waking:
            self._waking -= 1
            return self._hiss, SILENCE
        try:
            return self._blocks.popleft()
        except IndexError:
            return self._hiss, SILENCE


def hiss(seconds: float, rate: float) -> Samples:
    return np.random.default_rng(0).uniform(-HISS, HISS, round(seconds * rate)).astype(np.float32)


def _cut(samples: Samples, count: int, size: int) -> Samples:
    padded = np.zeros(count * size, np.float32)
    padded[: len(samples)] = samples[: len(padded)]
    return padded.reshape(count, size)
