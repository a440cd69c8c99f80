"""Other programs, and the limits of a saved game."""

import os
import shutil
import tracemalloc
from contextlib import closing

import pytest

from voice_host.journal import writer
from voice_host.journal.reader import parse, read
from voice_host.journal.saved_games import newest_first
from voice_host.journal.saver import Saver
from voice_host.journal.writer import Journal
from voice_host.rules import Square, moves, new_game
from voice_host.rules.undo import History

START = History.of(new_game(["Maya", "Sam", "Priya"]))
BEFORE = START.play(moves.Cue("mud")).play(moves.Guess("Sam", Square("H", 15)))
AFTER = BEFORE.play(moves.Guess("Priya", Square("A", 1)))


def rewrite(change):
    return lambda path: path.write_bytes(change(path.read_bytes()))


def same_size_and_time(path):
    before = path.stat()
    path.write_bytes(path.read_bytes().replace(b"mud", b"mad"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def folder_in_its_place(path):
    path.unlink()
    path.mkdir()


MEDDLING = {
    "crlf": rewrite(lambda data: data.replace(b"\n", b"\r\n")),
    "utf-16": rewrite(lambda data: data.decode().encode("utf-16")),
    "mark": rewrite(lambda data: b"\xef\xbb\xbf" + data),
    "trimmed": rewrite(bytes.rstrip),
    "emptied": rewrite(lambda data: b""),
    "older": rewrite(lambda data: b"".join(data.splitlines(keepends=True)[:2])),
    "added to": rewrite(lambda data: data + b"note\n" * 200),
    "edited": same_size_and_time,
    "deleted": lambda path: path.unlink(),
    "folder": folder_in_its_place,
}


@pytest.mark.parametrize("meddle", MEDDLING.values(), ids=MEDDLING)
@pytest.mark.parametrize("then", [[], [AFTER], [START.of(new_game(["A", "B", "C"]))]])
def test_nothing_that_is_done_to_the_file_loses_a_move(tmp_path, meddle, then):
    with closing(Saver(tmp_path)) as saver:
        saver.save(BEFORE)
        meddle(*newest_first(tmp_path))
        assert all(saver.save(history) == "" for history in then)
    oldest = read(newest_first(tmp_path)[-1])
    assert (oldest.history, oldest.torn) == (AFTER if then == [AFTER] else BEFORE, False)


def test_an_idle_host_notices_and_mends_the_file(tmp_path):
    with closing(Saver(tmp_path)) as saver:
        saver.save(BEFORE)
        assert not saver.behind
        MEDDLING["older"](*newest_first(tmp_path))
        assert saver.behind
        saver.save(BEFORE)
        assert not saver.behind and read(*newest_first(tmp_path)).history == BEFORE


def test_moves_made_elsewhere_and_copied_over_the_file_are_kept_too(tmp_path):
    elsewhere = BEFORE.play(moves.Skip("Priya"))
    with closing(Journal.new(tmp_path / "other", START.start)) as other:
        other.save(elsewhere)
    with closing(Saver(tmp_path)) as saver:
        saver.save(BEFORE)
        shutil.copy(other.path, *newest_first(tmp_path))
        saver.save(AFTER)
    games = [read(path).history for path in newest_first(tmp_path)]
    assert len(games) == 2 and AFTER in games and elsewhere in games


def test_a_move_that_would_not_fit_is_never_written(tmp_path, monkeypatch):
    with closing(Journal.new(tmp_path, START.start)) as journal:
        journal.save(BEFORE)
        monkeypatch.setattr(writer, "MAX_BYTES", journal.path.stat().st_size + 10)
        assert journal.has_room(BEFORE) and not journal.has_room(AFTER)
        with pytest.raises(OSError):
            journal.save(AFTER)
    assert read(journal.path).history == BEFORE


def test_opening_takes_memory_in_proportion_to_the_moves(tmp_path):
    def peak(count):
        history = History.of(new_game((), referee_only=True))
        for number in range(count):
            history = history.play(moves.Ruling(f"w{number}", True), moves.Cue(f"w{number}"))
        with closing(Journal.new(tmp_path, history.start)) as journal:
            journal.save(history)
        tracemalloc.start()
        try:
            assert len(parse(journal.path.read_bytes()).history.log) == count
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(1000) < 15 * peak(100)
