import json
import sys
from pathlib import Path

import numpy as np
import pytest
import soundfile

from tests.support.assets import vosk_model
from tests.support.command import run
from tests.support.voices import recordings, say
from voice_host.audio.samples import RATE, resample
from voice_host.cli import main


@pytest.fixture
def record(tmp_path):
    def write(*parts, name=None, rate=RATE, channels=1, subtype=None):
        pieces = [say(p, "rms") if isinstance(p, str) else np.zeros(p * RATE) for p in parts]
        samples = resample(np.concatenate(pieces, dtype=np.float32), RATE, rate)
        path = tmp_path / (name or f"{parts[0]}.wav")
        soundfile.write(path, np.tile(samples[:, None], channels), rate, subtype)
        return str(path)

    return write


@pytest.fixture
def hear(capfd):
    def run(expect, *files, model=None, status=0):
        arguments = ["--expect", expect, *map(str, files), "--model", model or str(vosk_model())]
        assert main(["hear", *arguments, "--json"]) == status
        out, err = capfd.readouterr()
        return [json.loads(line) for line in out.splitlines()], err

    return run


def brief(results):
    return [(result["decision"], result["value"], result["options"][:1]) for result in results]


def test_an_object_for_each_file_at_a_coordinate_prompt(hear, record):
    files = [
        record("hotel fifteen"),
        record("hotel fifty"),
        record("is it near H fifteen, do you think"),
        record("november"),
        record("kilo", 3, "twelve"),
        record("who wants another drink", 1, "lima ten", 1, "no way"),
        record(0),
    ]
    results, err = hear("coordinate", *files)
    assert [result["file"] for result in results] == files
    assert brief(results) == [
        ("accept", "H15", []),
        ("ask", None, []),
        ("ignore", None, []),
        ("ask", None, []),
        ("accept", "K12", []),
        ("accept", "L10", []),
        ("ignore", None, []),
    ]
    assert err == ""


def test_a_cue_needs_its_lead_in_to_be_accepted(hear, record):
    results, _ = hear("cue", record("my cue is coffee"), record("banana"))
    assert brief(results) == [("accept", "coffee", []), ("ask", "banana", ["banana"])]


def test_the_fallback_says_that_it_confirms_more(hear, record):
    results, err = hear("yes-no", record("yes"), record("no"), model="pocketsphinx")
    assert [result["value"] for result in results] == ["yes", "no"]
    assert "ask more often" in err


def test_any_common_format_gives_the_same_result(hear, record):
    formats = [
        {"name": "phone.wav", "rate": 8000, "subtype": "PCM_U8"},
        {"name": "stereo é.WAV", "rate": 44100, "channels": 2, "subtype": "PCM_24"},
        {"name": "float.wav", "rate": 48000, "subtype": "FLOAT"},
        {"name": "studio.flac", "rate": 96000, "channels": 2},
        {"name": "memo.mp3", "rate": 44100, "channels": 2},
        {"name": "message.ogg", "rate": 48000, "subtype": "OPUS"},
    ]
    results, _ = hear("coordinate", *(record("lima eleven", **one) for one in formats))
    assert brief(results) == [("accept", "L11", [])] * len(formats)


@pytest.mark.skipif(sys.platform == "win32", reason="has no /dev/stdin")
def test_a_recording_through_a_pipe(record):
    piped = Path(record("hotel fifteen", name="a.flac")).read_bytes()
    done = run("hear", "/dev/stdin", "--model", str(vosk_model()), typing=piped)
    assert (done.stdout, done.stderr) == ("/dev/stdin: accept H15\n", "")


def test_bad_files_are_named_and_the_rest_are_heard(hear, record, tmp_path):
    (tmp_path / "notes.wav").write_text("not sound")
    bad = [tmp_path / "absent.wav", tmp_path / "notes.wav", tmp_path]
    results, err = hear("yes-no", *bad, record("yes"), status=2)
    assert brief(results) == [("accept", "yes", [])]
    assert all(str(path) in line for path, line in zip(bad, err.splitlines(), strict=True))


def test_without_json_it_prints_a_line_for_each_file(record, capsys):
    path = record("hotel fifteen")
    assert main(["hear", path, "--model", str(vosk_model())]) == 0
    assert capsys.readouterr().out == f"{path}: accept H15\n"


@pytest.mark.skipif(not recordings("coordinate-nato"), reason="needs the shared recordings")
def test_real_voices(hear):
    clips = [(said, paths[0]) for said, paths in list(recordings("coordinate-nato").items())[::8]]
    results, _ = hear("coordinate", *(path for _, path in clips))
    accepted = [
        (r["value"], said)
        for r, (said, _) in zip(results, clips, strict=True)
        if r["decision"] == "accept"
    ]
    assert len(accepted) >= 0.9 * len(clips)
    assert all(value == said for value, said in accepted)


def test_a_model_that_is_not_there_is_refused(record, capsys):
    assert main(["hear", record("yes"), record("no"), "--model", "/typo"]) == 2
    out, err = capsys.readouterr()
    assert out == "" and err.count(f"no Vosk model at {Path('/typo')}") == 1


def test_a_square_that_is_mended_in_the_same_breath_is_one_move(hear, record):
    results, _ = hear("coordinate", record("hotel twelve", 1, "no, thirteen"))
    assert brief(results) == [("accept", "H13", [])]
