"""A whole game of quick rounds by voice, through `play --script`, and what is kept of it."""

import csv
import io

from tests.support.command import run, shown
from tests.support.players import Players
from tests.support.scripted import scripted_host

# The cue, the target, and then what is said of the points, with the host's reply to each.
ROUNDS = (
    ("coffee", "H15", {"Sam got three": "Sam 3.", "one for Priya": "Priya 1.", "done": "Maya 2."}),
    ("banana", "B18", {"nobody": "Nobody scored."}),
    ("forest", "L12", {"Maya, Lima thirteen": "Maya Lima 13.", "that's all": "Priya 2."}),
)


def test_a_whole_quick_game():
    flags = ("--players", "Maya,Sam,Priya", "--quick", "--variant", "one-circuit")
    with scripted_host(*flags) as host:
        table = Players(host)
        for cue, target, reports in ROUNDS:
            table.cue(cue)
            table.move(["I pass", "no second cue"], "passes.", "pass")
            table.square(target, "Target {}.")
            for said, reply in reports.items():
                table.move(said, reply, "done" if said == [*reports][-1] else None)
    game = shown()
    assert (game["scores"], game["winners"]) == ({"Maya": 4, "Sam": 3, "Priya": 3}, ["Maya"])
    assert table.wrong_read_backs == []
    assert table.retries <= 2


def test_reports_survive_a_restart_and_reach_the_export():
    typed = ("coffee", "dark chocolate", "H15", "Sam 3 and 2")
    run("play", "--text", "--quick", "--players", "Maya,Sam,Priya", typing=typed)
    resumed = run("play", "--text", "--resume", typing=("Priya F13", "done"))
    assert "Sam reported 3 and 2." in resumed.stdout
    (scored,) = shown()["rounds"]
    assert (scored["reported"], scored["cones"]["Priya"]) == ({"Sam": [3, 2]}, ["F13"])
    rows = csv.DictReader(io.StringIO(run("history", "1", "--csv").stdout.lstrip("\ufeff")))
    assert {row["player"]: row["points"] for row in rows} == {"Maya": "4", "Sam": "5", "Priya": "1"}
