"""A failure to read or write, or input past a limit, ends in a message and a status."""

import os
import shutil
import sys
from pathlib import Path

import pytest

from tests.support.command import NEW_GAME, VOICE_HOST, Host, run, shown
from voice_host.journal.reader import MAX_BYTES
from voice_host.journal.writer import Journal
from voice_host.rules import moves, new_game
from voice_host.rules.undo import History

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell and permissions")


def in_shell(script, *args, **options):
    return run("-c", script, VOICE_HOST, *args, command="sh", **options)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize(
    ("args", "output"),
    [
        (["history", "--csv"], ">/dev/full"),
        (["show"], ">/dev/full"),
        (["--help"], ">/dev/full"),
        (NEW_GAME, ">/dev/full"),
        (["check", "tea"], ">&-"),
    ],
)
def test_output_that_cannot_be_written(home, args, output):
    saved(home, History.of(new_game(["A", "B", "C"])))
    done = in_shell(f'PYTHONUNBUFFERED=1 exec "$0" "$@" {output}', *args)
    assert done.returncode == 1
    assert done.stderr.startswith("voice-host: Can't write the output")
    assert len(done.stderr.splitlines()) == 1


@posix
def test_an_export_that_is_cut_short_is_a_failure(home, tmp_path):
    cues = ("coffee", "banana", "moss", "denim", "flamingo", "rust")
    run(*NEW_GAME, typing=[line for cue in cues for line in (cue, "H15", "A1", "pass", "H14")])
    script = 'ulimit -f 1; PYTHONUNBUFFERED=1 exec "$0" history --csv > "$1"'
    done = in_shell(script, str(tmp_path / "a.csv"))
    assert done.returncode == 1 and "Can't write the output" in done.stderr


@posix
@pytest.mark.parametrize(
    ("folder", "mode", "args"),
    [
        (".", 0, ["check", "tea"]),
        (".", 0, NEW_GAME),
        ("games", 0, ["history"]),
        ("games", 0o400, ["show"]),
        ("games", 0, ["--text", "--resume"]),
    ],
)
def test_a_folder_that_cannot_be_read(home, folder, mode, args):
    saved(home, History.of(new_game(["A", "B", "C"])))
    command = [VOICE_HOST]
    if os.geteuid() == 0:
        if not shutil.which("setpriv"):
            pytest.skip("root reads everything")
        command[:0] = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"]
    (home / folder).chmod(mode)
    done = run(*command[1:], *args, command=command[0])
    (home / folder).chmod(0o700)
    assert (done.returncode, done.stdout) == (1, "")
    assert "permission denied" in done.stderr.lower() and str(home) in done.stderr


@pytest.mark.parametrize(
    "args", [["--\x1b[2J"], ["check", "tea", "--rules", "\x1b[2J"], ["history", "\x1b[2J"]]
)
def test_an_escape_code_in_a_flag_is_shown_as_text(args):
    done = run(*args)
    assert done.returncode == 2 and "\\x1b[2J" in done.stderr and "\x1b" not in done.stderr


def test_an_escape_code_in_a_setting_is_shown_as_text(tmp_path):
    (tmp_path / "a.toml").write_text('[voice]\n"\\u001b[2J" = 1')
    done = run("check", "tea", "--config", str(tmp_path / "a.toml"))
    assert done.returncode == 2 and "\\x1b[2J" in done.stderr and "\x1b" not in done.stderr


def test_the_room_and_the_table_have_their_limits_in_check_too(tmp_path):
    things = [f"thing{number}" for number in range(1001)]
    (tmp_path / "a.toml").write_text(f"[game]\nroom = {things[:201]}")
    assert run("check", "tea", "--room", ",".join(things[:200])).returncode == 0
    for flags, limit in [
        (["--config", str(tmp_path / "a.toml")], "limit of 200"),
        ([f"--room={thing}" for thing in things], "limit of 200"),
        (["--room", "x" * 201], "1 to 200"),
        (["--players", ",".join(things)], "3 to 10"),
    ]:
        done = run("check", "tea", *flags)
        assert done.returncode == 2 and limit in done.stderr


def test_play_goes_on_when_the_settings_and_the_journal_are_changed_under_it(home):
    with Host(*NEW_GAME) as host:
        host.types("mud")
        (home / "config.toml").write_text('voice = "female"')
        (path,) = home.glob("games/*.jsonl")
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
        assert "'voice' must stand under a section" in host.types("faster")
        assert host.types("H15") == "Hotel 15. Priya."
    assert shown()["cones"]["Sam"] == ["H15"]


def test_a_full_game_takes_no_more_moves_but_opens_and_gives_way_to_a_new_one(home):
    start = History.of(new_game(["A", "B", "C"]))
    probe = saved(home, start.play(moves.Ruling("", True)))
    room = MAX_BYTES - probe.stat().st_size
    probe.unlink()
    saved(home, start.play(moves.Ruling(" " * room, True)))
    done = run("--text", "--resume", typing=["mud", "new game", "yes", "tea"])
    assert done.returncode == 0 and "at its limit" in done.stdout and "Mud" not in done.stdout
    assert shown()["cues"] == ["tea"] and run("history").returncode == 0


def saved(home, history):
    journal = Journal.new(home / "games", history.start)
    journal.save(history)
    journal.close()
    return journal.path
