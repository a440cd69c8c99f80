"""The package as users get it, run outside the checkout."""

import os
import re
import subprocess
import sys
import sysconfig
import tomllib
from pathlib import Path

import pytest

from tests.support.assets import vosk_model
from tests.support.command import NEW_GAME, run

ROOT = Path(__file__).parents[1]


def wheel(folder):
    subprocess.run([sys.executable, "-m", "build", "--outdir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


def git_url(folder):
    if not (ROOT / ".git").exists():
        pytest.skip("not a git checkout")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_install_plays_and_runs_the_demo(source, tmp_path):
    venv = tmp_path / "venv"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
    pip = [sys.executable, "-m", "pip", "--python", venv / "bin" / "python"]
    subprocess.run([*pip, "install", "--no-deps", source(tmp_path / "dist")], check=True)
    # The dependencies are borrowed, not downloaded again. The checkout itself stays out of reach.
    (site,) = venv.glob("lib/*/site-packages")
    (site / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    outside = {
        "command": venv / "bin" / "voice-host",
        "cwd": tmp_path,
        "env": os.environ | {"VOICE_HOST_MODEL": str(vosk_model())},
    }

    played = run(*NEW_GAME, "--web", "--port", "0", typing=["red", "mud"], **outside)
    assert "basic colour" in played.stdout and "Mud. Sam, your guess." in played.stdout
    demo = run("demo", **outside)
    assert demo.returncode == 0 and "Final scores" in demo.stdout


def test_the_version_is_the_packages():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    done = run("--version")
    assert (done.returncode, done.stdout.split()) == (0, ["voice-host", project["version"]])


def test_the_licence_points_to_the_terms_of_everything_bundled():
    named = set(re.findall(r"^  (\S+/\S+)", (ROOT / "LICENSE").read_text("utf-8"), re.MULTILINE))
    notices = [*ROOT.glob("grammars/**/LICEN*"), *ROOT.glob("models/**/LICEN*")]
    terms = {path.relative_to(ROOT).as_posix() for path in notices}
    assert named == terms | {"models/README.md", "models/manifest.toml"}


def test_redirected_output_is_utf_8_whatever_the_code_page():
    windows = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = run("--text", "--players", "Sam,Zoë,李明", typing=["café", "A1"], env=windows)
    assert done.stdout.splitlines()[-2:] == ["Café. Zoë, your guess.", "Alpha 1. 李明."]
    assert "Zoë李.toml" in run("--text", "--config", "Zoë李.toml", env=windows).stderr
