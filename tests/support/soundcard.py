"""A private PulseAudio server: what is played into `mic` is the default microphone's sound.

with SoundCard() as card:
    host = subprocess.Popen(["voice-host", "play"], env=card.env)
    with card.recording() as speaker:
        card.play(voices.say("hotel fifteen"))
"""

import os
import shutil
import subprocess
import tempfile
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from voice_host.audio.samples import RATE

AVAILABLE = all(map(shutil.which, ("pulseaudio", "pactl", "pacat", "flite")))
_RAW = ["--raw", "--format=float32le", f"--rate={RATE}", "--channels=1"]


def wait_for(condition, seconds=30, what="the condition"):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.01)
    return value


class Recording:
    """What a source has given so far, with the time at which each piece came."""

    def __init__(self, stream):
        self.pieces = []
        self.thread = threading.Thread(target=self._read, args=[stream], daemon=True)
        self.thread.start()

    def _read(self, stream):
        while data := stream.read(4 * RATE // 100):
            self.pieces.append((time.monotonic(), np.frombuffer(data, np.float32)))

    def samples(self, since=0.0):
        pieces = [piece for at, piece in self.pieces[:] if at >= since]
        return np.concatenate([np.zeros(0, np.float32), *pieces])

    def loud_times(self, since=0.0, level=0.01):
        """When each 10 ms piece with a sound in it came."""
        return [at for at, piece in self.pieces[:] if at >= since and np.abs(piece).max() > level]


class SoundCard:
    def __init__(self, rate=48000, channels=1):
        self._microphone = f"rate={rate} channels={channels}"
        self._server = None

    def __enter__(self):
        # A socket's path is limited to about a hundred characters, which pytest's can exceed.
        self.folder = Path(tempfile.mkdtemp(prefix="card-"))
        self.variables = {
            "PULSE_SERVER": f"unix:{self.folder}/pa.sock",
            "XDG_RUNTIME_DIR": str(self.folder),
            "PULSE_STATE_PATH": str(self.folder),
            "PULSE_COOKIE": str(self.folder / "cookie"),
            "ALSA_CONFIG_PATH": str(self.folder / "alsa.conf"),
        }
        self.offer(default="type pulse")
        self.plug_in()
        return self

    def __exit__(self, *error):
        self.unplug()
        shutil.rmtree(self.folder, ignore_errors=True)

    @property
    def env(self):
        """The environment of a process that is to use this card."""
        return {**os.environ, **self.variables}

    def offer(self, **devices):
        """Set the devices that PortAudio finds, by name, in ALSA's configuration language."""
        text = "".join(f"pcm.{name} {{ {body} }}\n" for name, body in devices.items())
        (self.folder / "alsa.conf").write_text(text or "pcm.default { type empty }")

    def plug_in(self):
        modules = [
            f"module-native-protocol-unix socket={self.folder}/pa.sock auth-anonymous=1",
            # Without norewinds an idle sink renders two seconds ahead, and a new stream waits.
            f"module-null-sink sink_name=mic {self._microphone} norewinds=1",
            "module-null-sink sink_name=spk rate=48000 channels=2 norewinds=1",
        ]
        options = ["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"]
        self._server = subprocess.Popen(
            ["pulseaudio", *options, *(f"--load={module}" for module in modules)],
            env=self.env,
            stderr=subprocess.DEVNULL,
        )
        wait_for(lambda: self.pactl("set-default-sink", "spk", check=False) is not None)
        self.pactl("set-default-source", "mic.monitor")

    def unplug(self):
        """Take both devices away, as pulling out a USB speakerphone would."""
        if self._server:
            self._server.terminate()
            self._server.wait()
            self._server = None

    def pactl(self, *words, check=True):
        done = subprocess.run(
            ["pactl", *words], env=self.env, capture_output=True, text=True, check=check
        )
        return done.stdout if done.returncode == 0 else None

    def loop_speaker_into_microphone(self):
        self.pactl(
            "load-module",
            "module-loopback",
            *("source=spk.monitor", "sink=mic", "latency_msec=30", "adjust_time=0"),
        )

    def play(self, samples):
        """Say 16 kHz samples into the microphone, and return when they have been said."""
        with self.playing() as stream:
            stream.write(samples.astype("<f4").tobytes())

    @contextmanager
    def playing(self):
        """A stream that takes raw 16 kHz float32 sound for the microphone."""
        command = ["pacat", "--playback", "--device=mic", "--latency-msec=200", *_RAW]
        with subprocess.Popen(command, stdin=subprocess.PIPE, env=self.env) as process:
            yield process.stdin
        assert process.returncode == 0

    @contextmanager
    def recording(self, source="spk.monitor"):
        """Record the speaker, or with "mic.monitor" the microphone."""
        command = ["pacat", "--record", f"--device={source}", "--latency-msec=10", *_RAW]
        with subprocess.Popen(
            command, env=self.env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        ) as process:
            recording = Recording(process.stdout)
            try:
                wait_for(lambda: recording.pieces, what="the recording to start")
                yield recording
            finally:
                process.terminate()
                recording.thread.join()
