"""As much of Cocoa as the nsss driver uses. As on a Mac, speech is rendered only while the run
loop turns, the file is AIFF whatever its name, and stopping early leaves it empty."""

import struct
from collections import deque
from pathlib import Path
from types import SimpleNamespace

from tests.support.speech_services.common import module, speech, use_driver

# Identifier, name, locale, and the pitch by which a test knows it.
VOICES = [
    ("com.apple.speech.synthesis.voice.Albert", "Albert", "en_US", 200),
    ("com.apple.voice.compact.fr-CA.Amelie", "Amélie", "fr_CA", 300),
    ("com.apple.voice.compact.en-GB.Daniel", "Daniel", "en_GB", 400),
    ("com.apple.voice.compact.en-US.Samantha", "Samantha", "en_US", 500),
]
_RATE_AS_EXTENDED_FLOAT = bytes.fromhex("400dac44000000000000")

_due = deque()
_stoppers = []


class NSObject:
    @classmethod
    def alloc(cls):
        return cls.__new__(cls)

    def init(self):
        return self


class Stopper(NSObject):
    def init(self):
        self.shouldStop = False
        return self

    def shouldRun(self):
        return not self.shouldStop

    @staticmethod
    def addRunLoopStopper_toRunLoop_(stopper, _loop):
        _stoppers.append(stopper)

    @staticmethod
    def removeRunLoopStopperFromRunLoop_(_loop):
        _stoppers.pop()


def _stop_event_loop():
    if _stoppers:
        _stoppers[-1].stop()


def _turn_once(_mode, _date):
    if _due:
        _due.popleft()()
    return True


def _schedule(_seconds, target, selector, _info, _repeats):
    _due.append(lambda: getattr(target, selector.replace(":", "_"))(None))


def _aiff(sound):
    common = struct.pack(">hLh", 1, len(sound) // 2, 16) + _RATE_AS_EXTENDED_FLOAT
    chunks = _chunk(b"COMM", common) + _chunk(b"SSND", bytes(8) + sound)
    return _chunk(b"FORM", b"AIFF" + chunks)


def _chunk(name, body):
    return name + struct.pack(">L", len(body)) + body


class NSSpeechSynthesizer(NSObject):
    usual = None

    @staticmethod
    def availableVoices():
        return [voice[0] for voice in VOICES]

    @staticmethod
    def attributesForVoice_(identifier):
        (voice,) = (voice for voice in VOICES if voice[0] == identifier)
        keys = ("VoiceIdentifier", "VoiceName", "VoiceLocaleIdentifier", "Pitch")
        return dict(zip(keys, voice, strict=True))

    def initWithVoice_(self, voice):
        self._sentence = None
        self.setVoice_(voice or self.usual)
        return self

    def setDelegate_(self, delegate):
        self._delegate = delegate

    def voice(self):
        return self._voice

    def setVoice_(self, voice):
        self._voice, self._rate = voice, 175

    def rate(self):
        return self._rate

    def setRate_(self, rate):
        self._rate = rate

    def volume(self):
        return 1.0

    def setVolume_(self, _volume):
        pass

    def startSpeakingString_toURL_(self, text, path):
        path.write_bytes(_aiff(b""))
        self._sentence = text, path
        # Rendering outlasts a timer that is set just after it.
        _due.append(lambda: _due.append(self._finish))

    def stopSpeaking(self):
        self._sentence = None

    def _finish(self):
        if sentence := self._sentence:
            pitch = self.attributesForVoice_(self._voice)["Pitch"]
            sentence[1].write_bytes(_aiff(speech(sentence[0], self._rate, pitch, ">")))
            self._sentence = None
            self._delegate.speechSynthesizer_didFinishSpeaking_(self, True)


def install(usual=VOICES[-1][0]):
    NSSpeechSynthesizer.usual = usual
    loop = SimpleNamespace(limitDateForMode_=lambda _: None, runMode_beforeDate_=_turn_once)
    module("objc", python_method=lambda method: method, super=super)
    module("AppKit", NSSpeechSynthesizer=NSSpeechSynthesizer)
    module(
        "Foundation",
        NSObject=NSObject,
        NSDefaultRunLoopMode="default",
        NSURL=SimpleNamespace(fileURLWithPath_=Path),
        NSDate=SimpleNamespace(dateWithTimeIntervalSinceNow_=float),
        NSRunLoop=SimpleNamespace(currentRunLoop=lambda: loop),
        NSTimer=SimpleNamespace(
            scheduledTimerWithTimeInterval_target_selector_userInfo_repeats_=_schedule
        ),
    )
    module("PyObjCTools")
    module(
        "PyObjCTools.AppHelper",
        PyObjCAppHelperRunLoopStopper=Stopper,
        stopEventLoop=_stop_event_loop,
    )
    use_driver("nsss")
