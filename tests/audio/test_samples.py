import numpy as np
import pytest
import soundfile

from voice_host.audio.samples import RATE, read_blocks
from voice_host.errors import BadInput


def note(rate):
    return 0.5 * np.sin(2 * np.pi * 440 * np.arange(rate) / rate)


@pytest.mark.parametrize(
    ("form", "width", "rate", "channels"),
    [
        ("WAV", "PCM_U8", 8000, 1),
        ("WAV", "ULAW", 11025, 1),
        ("WAV", "PCM_16", 16000, 1),
        ("WAV", "FLOAT", 44100, 2),
        ("WAVEX", "PCM_32", 48000, 6),
        ("FLAC", "PCM_24", 96000, 2),
        ("AIFF", "PCM_16", 22050, 1),
    ],
)
def test_every_common_file_reads_as_the_same_sound(tmp_path, form, width, rate, channels):
    path = tmp_path / "named wrongly, Zoë.raw"
    soundfile.write(path, np.tile(note(rate)[:, None], channels), rate, width, format=form)
    samples = np.concatenate(list(read_blocks(path)))
    assert samples.dtype == np.float32
    assert len(samples) == RATE
    assert np.abs(samples - note(RATE))[200:-200].max() < 0.03


def test_samples_that_are_no_number_are_silence(tmp_path):
    soundfile.write(tmp_path / "a.wav", [np.nan, np.inf, -7, 0.5], RATE, "FLOAT")
    assert list(next(read_blocks(tmp_path / "a.wav"))) == [0, 1, -1, 0.5]


@pytest.mark.parametrize("content", [b"", b"H15\n", b"RIFF\0\0\0\0WAVE"])
def test_a_file_that_is_not_sound_is_named(tmp_path, content):
    (tmp_path / "a.wav").write_bytes(content)
    with pytest.raises(BadInput, match=r"a\.wav is damaged"):
        list(read_blocks(tmp_path / "a.wav"))


def test_a_missing_file_a_folder_and_an_absurd_rate_are_refused(tmp_path):
    soundfile.write(tmp_path / "slow.wav", [0.0] * 10, 1)
    for name, reason in [("no.wav", "Can't read"), (".", "Can't read"), ("slow.wav", "Convert")]:
        with pytest.raises(BadInput, match=reason):
            list(read_blocks(tmp_path / name))
