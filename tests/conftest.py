import pytest
from hypothesis import settings

from tests.support.assets import vosk_model
from voice_host.recognition.recogniser import open_recogniser

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the settings, games or models of whoever runs it."""
    folder = tmp_path / "home"
    monkeypatch.setenv("VOICE_HOST_HOME", str(folder))
    monkeypatch.delenv("VOICE_HOST_MODEL", raising=False)
    return folder


@pytest.fixture(scope="session")
def vosk():
    return open_recogniser(vosk_model())


@pytest.fixture(scope="session")
def sphinx():
    return open_recogniser(None)


@pytest.fixture(params=["vosk", "sphinx"])
def recogniser(request):
    return request.getfixturevalue(request.param)
