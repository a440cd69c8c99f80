"""What each recogniser promises, and the traps in Vosk that must never be sprung."""

import shutil
import struct
import sys

import numpy as np
import pytest

from tests.support.assets import vosk_model
from tests.support.voices import say
from voice_host.audio.samples import RATE
from voice_host.errors import HostError
from voice_host.language.phrases import Phrases, phrases
from voice_host.language.prompt import Prompt
from voice_host.recognition.preparation import pieces
from voice_host.recognition.recogniser import MAX_SECONDS, open_recogniser

SQUARES = phrases(Prompt(expect="coordinate"))


def padded(text):
    return np.pad(say(text, "rms"), RATE // 5)


def test_a_score_depends_on_the_sound_and_not_on_the_phrases(recogniser):
    lists = [
        Phrases({"delta fifteen": 1}),
        Phrases({"delta fifteen": 1, "yes no": 500}),
        Phrases({"delta": 3, "fifteen": 1, "delta nine": 90}),
        SQUARES,
    ]
    scores = [
        dict(recogniser.match(padded("delta fifteen"), one))["delta fifteen"] for one in lists
    ]
    assert max(scores) - min(scores) < 0.3


def test_the_same_sound_gives_the_same_readings_whatever_came_before(recogniser):
    first = recogniser.match(padded("B five"), SQUARES)
    recogniser.match(padded("who wants another drink"), SQUARES)
    assert recogniser.match(padded("B five"), SQUARES) == first


def test_a_doubtful_sound_has_several_readings(recogniser):
    noise = np.random.default_rng(1).normal(0, 0.02, len(padded("B five"))).astype(np.float32)
    texts = {text for text, _ in recogniser.match(padded("B five") + noise, SQUARES)}
    assert len({text for text in texts if text.endswith(" five")}) >= 3


@pytest.mark.parametrize("counts", [{}, {"": 1}, {"qzxqzx": 1}])
def test_an_empty_grammar_hears_nothing_and_does_not_crash(recogniser, counts):
    assert recogniser.match(padded("yes"), Phrases(counts)) == []


def test_a_phrase_with_an_unknown_word_is_left_out_whole_and_quietly(recogniser, capfd):
    assert recogniser.knows("hotel")
    assert not recogniser.knows("qzxqzx")
    readings = recogniser.match(padded("hotel"), Phrases({"hotel qzxqzx": 1, "no": 1}))
    assert not any("hotel" in text for text, _ in readings)
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("length", [0, 1, 399, RATE])
def test_silence_of_any_length_does_not_crash(recogniser, length):
    readings = recogniser.match(np.zeros(length, np.float32), Phrases({"hotel fifteen": 1}))
    assert all(np.isfinite(score) for _, score in readings)


def test_vosk_takes_its_longest_sound_and_refuses_more_instead_of_aborting(vosk):
    talk = np.resize(padded("delta fifteen"), int(MAX_SECONDS * RATE))
    assert vosk.match(talk, SQUARES)
    with pytest.raises(ValueError, match="more than"):
        vosk.match(np.tile(talk, 2), SQUARES)


def test_long_sound_is_cut_in_its_pauses_and_nothing_is_lost():
    talk = np.tile(np.pad(say("uniform"), (0, RATE // 3)), 14)
    parts = pieces(talk, MAX_SECONDS)
    assert len(parts) > 2
    assert all(len(part) <= MAX_SECONDS * RATE for part in parts)
    assert all(abs(part[-50:]).max() < 0.01 for part in parts)
    assert np.array_equal(np.concatenate(parts), talk)


def test_the_users_model_folder_is_never_changed(tmp_path):
    folder = shutil.copytree(vosk_model(), tmp_path / "modèle (1)")
    before = {path: path.stat().st_mtime_ns for path in folder.rglob("*")}
    recogniser = open_recogniser(folder)
    assert (recogniser.name, recogniser.caveat) == ("Vosk (modèle (1))", "")
    assert {path: path.stat().st_mtime_ns for path in folder.rglob("*")} == before
    assert "--lattice-beam=2.0" in (folder / "conf/model.conf").read_text()


@pytest.mark.parametrize("damage", ["absent", "empty", "garbled"])
def test_a_model_that_cannot_load_is_explained(tmp_path, damage):
    folder = tmp_path / "model"
    if damage == "empty":
        folder.mkdir()
    elif damage == "garbled":
        shutil.copytree(vosk_model(), folder)
        (folder / "am/final.mdl").write_text("not a model")
    with pytest.raises(HostError, match="voice-host models"):
        open_recogniser(folder)


@pytest.mark.parametrize(
    ("package", "model", "advice"),
    [("vosk", vosk_model, "Install it again"), ("pocketsphinx", lambda: None, "models download")],
)
def test_a_missing_package_is_explained(monkeypatch, package, model, advice):
    monkeypatch.setitem(sys.modules, package, None)
    with pytest.raises(HostError, match=advice):
        open_recogniser(model())


def test_a_model_with_a_fixed_graph_is_said_to_ignore_grammars_and_still_decodes(tmp_path):
    folder = shutil.copytree(vosk_model(), tmp_path / "big", ignore=shutil.ignore_patterns("graph"))
    (folder / "graph").mkdir()
    (folder / "graph/words.txt").write_text("<eps> 0\nyes 1\n")
    (folder / "graph/HCLG.fst").write_bytes(graph_that_hears_word_one())
    recogniser = open_recogniser(folder)
    assert "can't be told what to expect" in recogniser.caveat
    assert [text for text, _ in recogniser.match(padded("no"), Phrases({"no": 1}))] == ["yes"]


def graph_that_hears_word_one():
    """In OpenFst's binary format: an arc with the word, and then a loop."""
    header = struct.pack(
        "<ii6si8siiQqqq", 2125659606, 6, b"vector", 8, b"standard", 2, 0, 3, 0, 2, 2
    )
    first = struct.pack("<fqiifi", float("inf"), 1, 1, 1, 0, 1)
    last = struct.pack("<fqiifi", 0, 1, 1, 0, 0, 1)
    return header + first + last
