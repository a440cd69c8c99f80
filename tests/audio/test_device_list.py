"""Windows lists each device once for each of its four sound interfaces."""

from types import SimpleNamespace

import pytest

from voice_host.audio import portaudio

ARRAY = "Microphone Array (Realtek(R) Audio)"
JABRA = "Headset (Jabra Speak 510)"
TWINS = [f"Microphone (High Definition Audio {end})" for end in ("Front", "Rear")]


@pytest.fixture
def offer(monkeypatch):
    def arrange(default, **interfaces):
        listed = [
            {"name": name, "hostapi": at, "max_input_channels": 2, "default_samplerate": 44100.0}
            for at, names in enumerate(interfaces.values())
            for name in names
        ]
        library = SimpleNamespace(
            default=SimpleNamespace(device={"input": default}),
            query_devices=lambda: listed,
            query_hostapis=lambda: [{"name": name} for name in interfaces],
        )
        monkeypatch.setattr(portaudio, "_library", lambda: library)

    return arrange


def windows(*names):
    return {
        "MME": [name[:31] for name in names],
        "DirectSound": ["Primary Sound Capture Driver", *reversed(names)],
        "WASAPI": names,
        "KernelStreaming": ["Microphone Array (Realtek(R) Audio Mic input)", "Stereo Mix ()"],
    }


def listed():
    return [(device.index, device.name) for device in portaudio.devices("microphone")]


def test_each_device_is_listed_once_by_its_whole_name(offer):
    offer(1, **windows(ARRAY, JABRA))
    assert listed() == [(0, ARRAY), (1, JABRA)]
    found = [portaudio.find("microphone", name).index for name in ("", ARRAY, ARRAY[:31], "jabra")]
    assert found == [1, 0, 0, 1]


def test_devices_that_are_cut_to_one_name_can_still_be_told_apart(offer):
    offer(2, **windows(*TWINS, JABRA))
    assert listed() == [(5, TWINS[1]), (6, TWINS[0]), (2, JABRA)]


def test_the_default_stays_the_default_when_its_whole_name_is_in_doubt(offer):
    offer(1, **windows(*TWINS))
    assert portaudio.find("microphone", "").index == 1
    assert portaudio.find("microphone", "rear").name == TWINS[1]


def test_other_systems_keep_every_device(offer):
    offer(0, ALSA=["default", "USB Audio"], JACK=["system"])
    assert listed() == [(0, "default"), (1, "USB Audio"), (2, "system")]
