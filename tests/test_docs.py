"""What the manual tells people to say, run and open has to work."""

import re
from pathlib import Path

import pytest

from voice_host.config.file import defaults, load
from voice_host.language.prompt import Prompt
from voice_host.understanding.parser import parse

ROOT = Path(__file__).parents[1]
PAGES = {page: page.read_text("utf-8") for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}


def blocks(name, language):
    return re.findall(f"```{language}\n(.*?)```", PAGES[ROOT / "docs" / name], re.DOTALL)


@pytest.mark.parametrize("name", ["card.md", "playing.md"])
def test_every_command_in_the_manual_is_understood(name):
    prompt = Prompt(expect="coordinate", players=("Maya", "Sam", "Priya", "Lee"))
    quoted = {" ".join(q.split()) for q in re.findall("`([^`]+)`", PAGES[ROOT / "docs" / name])}
    commands = {q for q in quoted - {"this style", "reserved"} if not re.search("--|voice-host", q)}
    assert commands
    assert [said for said in commands if not parse(f"host {said}", prompt)] == []


@pytest.mark.parametrize("code", blocks("python.md", "python"), ids=["rules", "referee"])
def test_the_python_examples_hold(code):
    assert "assert" in code
    exec(code, {})


def test_the_settings_example_loads(tmp_path):
    (tmp_path / "example.toml").write_text(*blocks("settings.md", "toml"))
    assert load(str(tmp_path / "example.toml")) != defaults()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!http)([^)#]+)", PAGES[page])
    assert [link for link in links if not (page.parent / link).exists()] == []
