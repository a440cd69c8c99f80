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


def heard(path):
    return np.concatenate(list(read_blocks(path)))


def is_the_note(samples):
    return len(samples) == RATE and np.abs(samples - note(RATE))[200:-200].max() < 0.03


@pytest.mark.parametrize("signs", [(1, -1), (1, -0.98), (1, -1, -1, 1)])
def test_opposed_channels_do_not_cancel(tmp_path, signs):
    soundfile.write(tmp_path / "a.wav", np.outer(note(RATE), signs), RATE)
    assert is_the_note(heard(tmp_path / "a.wav"))


def test_channels_that_only_differ_are_averaged(tmp_path):
    frames = np.random.default_rng(0).uniform(-0.5, 0.5, (RATE, 2))
    soundfile.write(tmp_path / "a.wav", frames, RATE, "FLOAT")
    assert np.allclose(heard(tmp_path / "a.wav"), frames.mean(axis=1), atol=1e-6)


@pytest.mark.parametrize(("width", "channels"), [("PCM_16", 1), ("PCM_24", 2), ("FLOAT", 1)])
@pytest.mark.parametrize("counted", [0, 2400, 2**32 - 100])
def test_a_wav_file_whose_header_was_never_finished(tmp_path, width, channels, counted):
    path = tmp_path / "a.wav"
    soundfile.write(path, np.tile(note(RATE)[:, None], channels), RATE, width)
    data = bytearray(path.read_bytes())
    at = data.index(b"data") + 4
    data[4:8] = (at - 4 + counted).to_bytes(4, "little")
    data[at : at + 4] = counted.to_bytes(4, "little")
    path.write_bytes(data)
    assert is_the_note(heard(path))


def test_a_tag_after_a_wav_file_is_not_sound(tmp_path):
    soundfile.write(path := tmp_path / "a.wav", note(RATE), RATE)
    path.write_bytes(path.read_bytes() + b"ID3" + b"\x7f" * 5000)
    assert is_the_note(heard(path))


def test_a_flac_file_of_unstated_length(tmp_path):
    soundfile.write(path := tmp_path / "a.flac", note(RATE), RATE)
    data = bytearray(path.read_bytes())
    data[22:26] = bytes(4)
    path.write_bytes(data)
    assert is_the_note(heard(path))


@pytest.mark.parametrize("with_header", [True, False])
def test_an_mp3_file_is_read_to_its_end_in_silence(tmp_path, capfd, with_header):
    noise = np.random.default_rng(0).uniform(-0.5, 0.5, RATE // 4)
    sound = np.concatenate([noise, np.zeros(5 * RATE), note(RATE)])
    soundfile.write(path := tmp_path / "a.mp3", sound, RATE)
    data = path.read_bytes()
    assert b"Xing" in data
    path.write_bytes(data if with_header else data.replace(b"Xing", bytes(4), 1))
    samples = heard(path)
    assert abs(len(samples) - len(sound)) < RATE / 4
    assert samples[-RATE // 2 :].max() > 0.4
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize(
    ("start", "kind"), [(b"\0\0\0\x1cftypM4A \0\0\2\0M4A isomiso2", "M4A"), (b"#!AMR\n", "AMR")]
)
def test_a_format_that_cannot_be_decoded_is_named(tmp_path, start, kind):
    (tmp_path / "a.wav").write_bytes(start + bytes(500))
    with pytest.raises(BadInput, match=f"is {kind}, which I can't decode"):
        heard(tmp_path / "a.wav")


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
