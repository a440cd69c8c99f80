"""A user named José. On Windows the limit is real; elsewhere the recognisers are held to it."""

import shutil
import tempfile
from pathlib import Path

import numpy as np
import pytest

from tests.support.assets import vosk_model
from tests.support.voices import say
from voice_host.audio.samples import RATE
from voice_host.errors import HostError
from voice_host.language.phrases import Phrases
from voice_host.recognition import ascii_paths
from voice_host.recognition.recogniser import open_recogniser


@pytest.fixture
def common():
    """Stands for C:\\ProgramData. `tmp_path` would not do, for it has the user's name in it."""
    with ascii_paths.scratch_folder() as folder:
        yield folder


@pytest.fixture(params=["José", "李明"])
def profile(request, tmp_path, common, monkeypatch):
    folder = tmp_path / request.param
    (folder / "Temp").mkdir(parents=True)
    monkeypatch.setattr(ascii_paths, "ASCII_ONLY", True)
    monkeypatch.setattr(tempfile, "tempdir", str(folder / "Temp"))
    monkeypatch.setenv("PROGRAMDATA", str(common))
    return folder


def ascii_only(monkeypatch, package, name):
    real = getattr(package, name)

    def checked(*paths, **settings):
        assert str((paths, settings)).isascii()
        return real(*paths, **settings)

    monkeypatch.setattr(package, name, checked)


def hears_a_square(recogniser):
    sound = np.pad(say("delta fifteen", "rms"), RATE // 5)
    readings = recogniser.match(sound, Phrases({"delta fifteen": 1, "hotel nine": 1}))
    return max(readings, key=lambda reading: reading.score).text == "delta fifteen"


def test_vosk_hears_and_leaves_nothing_behind(profile, common, monkeypatch):
    ascii_only(monkeypatch, pytest.importorskip("vosk"), "Model")
    assert hears_a_square(open_recogniser(shutil.copytree(vosk_model(), profile / "model")))
    assert not list(common.iterdir())


def test_pocketsphinx_hears_from_an_install_in_the_profile(profile, common, monkeypatch):
    pocketsphinx = pytest.importorskip("pocketsphinx")
    unused = shutil.ignore_patterns("*.lm.bin")
    models = shutil.copytree(pocketsphinx.get_model_path(), profile / "packages", ignore=unused)
    monkeypatch.setattr(pocketsphinx, "get_model_path", lambda name: str(models / name))
    ascii_only(monkeypatch, pocketsphinx, "Decoder")
    assert hears_a_square(open_recogniser(None))
    assert not list(common.iterdir())


def test_a_folder_is_copied_where_links_are_not_allowed(profile, monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(Path, "symlink_to", refuse)
    (profile / "Temp" / "words.txt").write_text("yes")
    with ascii_paths.reachable(profile / "Temp") as copy:
        assert str(copy).isascii() and (copy / "words.txt").read_text() == "yes"
    assert (profile / "Temp" / "words.txt").exists() and not copy.exists()


def test_with_no_such_folder_the_advice_names_the_cause(profile, common, monkeypatch):
    monkeypatch.setenv("PROGRAMDATA", str(common / "absent"))
    monkeypatch.delenv("PUBLIC", raising=False)
    with pytest.raises(HostError, match=r"letters other than A to Z\. Set TMPDIR"):
        open_recogniser(vosk_model())
