"""As much of COM and SAPI as the sapi5 driver uses. As on Windows, a missing attribute is an
error, and events arrive only when messages are pumped."""

import wave
from collections import deque
from dataclasses import dataclass
from types import SimpleNamespace

from tests.support.speech_services.common import RATE, module, speech, use_driver

_events = deque()


class COMError(Exception):
    pass


@dataclass
class Token:
    Id: str
    name: str | None
    attributes: dict
    # A test knows the voice by this. With none, it is listed but can't speak.
    pitch: int | None

    def GetDescription(self):
        if self.name is None:
            raise COMError("not found")
        return self.name

    def GetAttribute(self, name):
        if name not in self.attributes:
            raise COMError("not found")
        return self.attributes[name]


def _complete(language):
    return {"Language": language, "Gender": "Female", "Age": "Adult"}


VOICES = [
    Token("hortense", "Microsoft Hortense", _complete("40C"), 300),
    Token("hazel", "Microsoft Hazel", _complete("809"), 400),
    Token("zira", "Microsoft Zira", _complete("409"), 500),
]
THIRD_PARTY = {
    "two languages": Token("third", "Third", _complete("409;9"), 600),
    "no age": Token("third", "Third", {"Language": "409"}, 600),
    "no language": Token("third", "Third", {}, 600),
    "a language in words": Token("third", "Third", _complete("en-US"), 600),
    "no name": Token("third", None, _complete("409"), 600),
    "mute": Token("third", "Third", _complete("409"), None),
}


class SpFileStream:
    def Open(self, path, _mode):
        self.file = wave.open(path, "wb")  # noqa: SIM115
        self.file.setparams((1, 2, RATE, 0, "NONE", ""))

    def close(self):
        self.file.close()


class SpVoice:
    Voice = AudioOutputStream = sink = None
    Rate, Volume = 0, 100

    def GetVoices(self):
        return VOICES

    def Speak(self, text, _flags=0):
        if self.Voice.pitch is None:
            raise COMError("class not registered")
        # Rate runs from -10 to 10: from a third of the usual speed to three times it.
        sound = speech(text, 160 * 3 ** (self.Rate / 10), self.Voice.pitch, "<")
        self.AudioOutputStream.file.writeframes(sound)
        _events.append(lambda: self.sink._ISpeechVoiceEvents_EndStream(1, 0))


def _pump():
    while _events:
        _events.popleft()()


def install(usual="zira", third_party=None):
    VOICES[:0] = [THIRD_PARTY[third_party]] if third_party else []
    (SpVoice.Voice,) = (token for token in VOICES if token.Id == usual)
    classes = {"sapi.spvoice": SpVoice, "sapi.spfilestream": SpFileStream}
    module("comtypes", COMError=COMError)
    module(
        "comtypes.client",
        CreateObject=lambda name: classes[name.lower()](),
        GetEvents=lambda voice, sink: setattr(voice, "sink", sink),
    )
    module("comtypes.gen", SpeechLib=SimpleNamespace(SSFMCreateForWrite=3))
    module("pythoncom", PumpWaitingMessages=_pump)
    use_driver("sapi5")
