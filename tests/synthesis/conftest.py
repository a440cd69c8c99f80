import sys
from pathlib import Path

import pytest

from voice_host.config.file import defaults
from voice_host.synthesis import worker
from voice_host.synthesis.synthesiser import Synthesiser


@pytest.fixture
def told():
    return []


@pytest.fixture
def start(told):
    started = []

    def start(settings=None):
        started.append(Synthesiser(settings or defaults().voice, told.append))
        return started[-1]

    yield start
    for synthesiser in started:
        synthesiser.close()


@pytest.fixture
def run_first(monkeypatch):
    """Has each worker run some code before it serves."""

    def arrange(code, patch=monkeypatch):
        program = (
            f"import sys; sys.path.append({str(Path(__file__).parents[2])!r})\n"
            f"import voice_host.synthesis.engines as e\n{code}\ne.serve(*sys.argv[1:])"
        )
        patch.setattr(worker, "COMMAND", (sys.executable, "-c", program))

    return arrange
