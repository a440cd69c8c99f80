"""The synthesisers, and the program of the worker process in which one of them runs.

The worker first writes {"voices": [...]}. Then it answers each request, a line of JSON, by
rendering into the file named and writing {}. A failure is {"error": "..."}.
"""

import json
import os
import queue
import shutil
import sys
import threading
import wave
from pathlib import Path
from typing import Any

# Piper has no rate in words a minute; its voices speak at about this one.
PIPER_RATE = 175


class SystemEngine:
    """The computer's own voices, through pyttsx3."""

    def __init__(self, _folder: str) -> None:
        import pyttsx3

        self._start = pyttsx3.Engine
        self._engine = self._start()
        usual = self._engine.getProperty("voice")
        voices = self._engine.getProperty("voices")
        english = [voice for voice in voices if _is_english(voice)] or voices
        english.sort(key=lambda voice: voice.id != usual)
        self._ids = {voice.name: voice.id for voice in english}
        self.voices = list(self._ids)

    def render(self, text: str, voice: str, rate: int, path: str) -> None:
        # pyttsx3 2.99 is reported to speak only once on Windows. eSpeak can start only once.
        if sys.platform == "win32":
            self._engine = self._start()
        self._engine.setProperty("voice", self._ids[voice])
        self._engine.setProperty("rate", rate)
        self._engine.save_to_file(text, path)
        # With eSpeak, runAndWait can return before the file is whole, and can cancel the change
        # of rate that is still queued. The driver's own loop ends when the file is written.
        if self._engine.driver_name == "espeak":
            self._engine.proxy.startLoop(True)
        else:
            self._engine.runAndWait()


def _is_english(voice: Any) -> bool:
    languages = [str(language).lower() for language in voice.languages or ()]
    return any(code.startswith("en") for code in languages or [voice.name.lower()])


class PiperEngine:
    """A neural voice: one of those in `folder`, or any other by the name of its file."""

    def __init__(self, folder: str) -> None:
        import piper

        self._piper = piper
        self._files = {path.stem: path for path in sorted(Path(folder).glob("*.onnx"))}
        self._loaded: dict[str, Any] = {}
        self.voices = list(self._files)

    def render(self, text: str, voice: str, rate: int, path: str) -> None:
        if voice not in self._loaded:
            self._loaded = {voice: self._piper.PiperVoice.load(self._files.get(voice, voice))}
        pace = self._piper.SynthesisConfig(length_scale=PIPER_RATE / rate)
        with wave.open(path, "wb") as file:
            self._loaded[voice].synthesize_wav(text, file, pace)


ENGINES: dict[str, type[SystemEngine | PiperEngine]] = {
    "pyttsx3": SystemEngine,
    "piper": PiperEngine,
}


def serve(name: str, voices_folder: str, scratch: str) -> None:
    # Engines print, so the answers get standard output to themselves.
    answers = os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(2, 1)
    requests: queue.SimpleQueue[dict[str, Any]] = queue.SimpleQueue()
    threading.Thread(target=_read, args=[requests, scratch], daemon=True).start()
    try:
        engine = ENGINES[name](voices_folder)
        print(json.dumps({"voices": engine.voices}), file=answers)
        while True:
            engine.render(**requests.get())
            print("{}", file=answers)
    except Exception as error:  # The host is told, and starts a fresh worker.
        print(json.dumps({"error": str(error) or type(error).__name__}), file=answers)


def _read(requests: queue.SimpleQueue[dict[str, Any]], scratch: str) -> None:
    """However the host ends, this process ends with it, even while the engine hangs."""
    with os.fdopen(os.dup(0), "rb") as lines:
        for line in lines:
            requests.put(json.loads(line))
    shutil.rmtree(scratch, ignore_errors=True)
    os._exit(0)


if __name__ == "__main__":
    serve(*sys.argv[1:])
