"""Aiming by ear, fitting the evening and seating a computer, through `play --script`."""

from tests.support.players import Players
from tests.support.scripted import scripted_host

# What follows the wake word, and part of the reply.
REQUESTS = {
    "where is beige": "Beige is around rows",
    "what's at hotel fifteen": "Hotel 15 is a",
    "how is hotel sixteen different": "Hotel 16 is a little",
    "something darker than that": "Darker:",
    "a bit greener": "Greener:",
    "Priya only guesses": "Priya only guesses.",
    "Priya gives again": "Priya gives cues too.",
    "we have twenty minutes": "At a usual 3 minutes a round, 20 minutes makes 6 rounds.",
    "add a computer player": "a computer, joins",
    "last round": "This is the last round.",
}


def test_each_request_is_heard():
    with scripted_host("--players", "Maya,Sam,Priya") as host:
        table = Players(host)
        for said, reply in REQUESTS.items():
            table.move(f"host, {said}", reply, said)
    assert table.wrong_read_backs == []
    assert table.retries <= 1
