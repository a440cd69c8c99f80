"""The real server on loopback, shown scenes by hand so that each race can be set up exactly."""

import socket
from contextlib import ExitStack
from functools import reduce
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.ui.web.sockets import Socket, dial
from voice_host.config.file import defaults
from voice_host.dialogue.events import Tapped, Typed
from voice_host.dialogue.scene import Scene
from voice_host.errors import HostError
from voice_host.language.intent import Intent
from voice_host.language.prompt import Prompt
from voice_host.lines import web as lines
from voice_host.rules import Square, apply, moves, new_game
from voice_host.ui.web import Web, access, routes, server

CARD = tuple(map(Square.parse, ("A27", "C11", "K29", "O13")))
DRAW, PICK = moves.Draw(CARD), moves.Pick(CARD[2])


class Party:
    def __init__(self, stack, **options):
        self.posted = []
        self.game = new_game(("Maya", "Sam", "Priya", "Tom"))
        self.web = Web(self.posted.append, port=0, **options)
        self.sockets = []
        self._stack = stack
        stack.callback(self.web.close)
        self.play()
        self.table = self.open(table=True)
        self.code = self.table.state["invitation"]["code"]

    def open(self, **hello):
        self.sockets.append(Socket(self._stack.enter_context(dial(self.web.url)), **hello))
        return self.sockets[-1]

    def phone(self, player=None, device=None):
        phone = self.open(code=self.code, device=device)
        return phone.sit(player) if player else phone

    def play(self, *made, prompt=None, **scene):
        """Show the game after these moves, and wait until every page has it."""
        self.game = reduce(apply, made, self.game)
        line = f"Scene {id(made)}-{sum(len(each.received) for each in self.sockets)}"
        prompt = prompt or Prompt(expect="cue")
        self.web.show(Scene(game=self.game, prompt=prompt, config=defaults(), line=line, **scene))
        for each in self.sockets:
            if each.state:
                each.until(lambda state: state["line"] == line)

    def close(self, each):
        self.sockets.remove(each)
        each.connection.close()


@pytest.fixture
def party():
    with ExitStack() as stack:
        yield Party(stack)


def saw_a_secret(each):
    return any(f'"{square}"' in text for square in CARD for text in each.received)


def get(url, path, **headers):
    connection = HTTPConnection(urlsplit(url).netloc)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    response.read()
    connection.close()
    return response


def test_only_the_givers_phone_is_sent_the_card_and_target_and_nobody_the_aside(party):
    maya, sam, unseated = party.phone("Maya"), party.phone("Sam"), party.phone()
    party.play(DRAW, PICK, aside="whispered")
    assert maya.state["game"]["target"] == "K29"
    assert [saw_a_secret(each) for each in (maya, sam, unseated, party.table)] == [1, 0, 0, 0]
    assert not any("whispered" in text for each in party.sockets for text in each.received)


def test_a_look_at_the_card_goes_to_one_connection_and_ends_at_the_pick(party):
    twin = party.open(table=True, device=party.table.device)
    party.play(DRAW)
    party.table.send("peek")
    assert party.table.until(lambda state: state["peeking"])["game"]["card"][0] == "A27"
    assert party.table.ask("tap", intent="pick", square="K29") == "taken"
    party.play(PICK)
    assert "card" not in party.table.state["game"]
    assert not saw_a_secret(twin)


def test_the_table_cannot_look_at_the_card_of_a_giver_with_a_phone_even_one_asleep(party):
    party.close(party.phone("Maya"))
    party.play(DRAW)
    assert party.table.ask("peek") == lines.ON_THE_PHONE(player="Maya")
    assert party.table.ask("tap", intent="pick", square="K29") == lines.GIVER_ONLY()
    assert not saw_a_secret(party.table)


def test_a_players_device_gets_none_of_the_hosts_powers_from_the_table_page(party):
    sam = party.phone("Sam")
    posing = party.open(table=True, device=sam.device)
    party.play(DRAW)
    for each in (sam, posing):
        assert each.ask("peek") == each.ask("free", player="Maya") == lines.HOST_ONLY()
        assert each.ask("try", text="coffee") == lines.GIVER_ONLY()
    assert sam.ask("typed", text="show my card") == lines.TABLE_ONLY()


def test_a_seat_with_a_secret_can_be_taken_only_when_the_host_lets_a_phone_in(party):
    party.play(DRAW, PICK)
    late = party.phone()
    assert late.ask("sit", player="Maya") == lines.SEAT_HAS_SECRET(player="Maya")
    party.table.send("free", player="Maya")
    late.until(lambda state: state["seats"][0]["status"] == "free")
    assert late.sit("Maya").state["game"]["target"] == "K29"


def test_a_seat_belongs_to_its_device_until_the_host_frees_it(party):
    party.close(sam := party.phone("Sam"))
    other = party.phone()
    assert other.ask("sit", player="Sam") == lines.SEAT_HELD(player="Sam")
    assert other.ask("tap", intent="undo") == lines.TAKE_A_SEAT()
    woken = party.phone(device=sam.device)
    assert woken.state["seat"] == "Sam"
    party.table.send("free", player="Sam")
    woken.until(lambda state: state["seat"] is None)
    other.sit("Sam")


def test_a_seat_follows_a_rename_a_swap_a_return_and_a_rematch(party):
    sam = party.phone("Sam")
    party.play(moves.Rename("Sam", "Samir"))
    party.play(moves.Swap("Samir", "Tom"))
    assert (sam.state["seat"], sam.state["seats"][3]["number"]) == ("Samir", 1)
    party.play(moves.Leave("Samir"))
    party.play(moves.Join("Noor", after="Priya"))
    assert sam.state["seat"] is None
    party.play(moves.Join("Samir", after="Maya"))
    party.game = new_game(party.game.clockwise_from("Maya"))
    party.play()
    assert sam.state["seat"] == "Samir"


def test_a_double_tap_and_a_late_tap_are_not_passed_on(party):
    party.play(moves.Cue("coffee"))
    moment = party.table.state["moment"]
    assert party.table.ask("tap", intent="square", square="C4") == "taken"
    assert party.table.ask("tap", intent="square", square="C4") == lines.STALE()
    party.play(moves.Guess("Sam", Square("C", 4)))
    assert party.table.ask("tap", intent="square", square="C5", moment=moment) == lines.STALE()
    assert party.posted == [Tapped(Intent("square", row="C", column=4), "Sam")]


def test_a_yes_to_one_question_is_no_answer_to_the_next(party):
    party.play(prompt=Prompt(expect="yes-no", id=1))
    moment = party.table.state["moment"]
    party.play(prompt=Prompt(expect="yes-no", id=2))
    assert party.table.ask("answer", choice=0, moment=moment) == lines.STALE()
    assert party.table.ask("answer", choice=1) == "taken"
    assert party.posted == [Tapped(Intent("no"))]


def test_the_options_of_a_question_can_be_tapped(party):
    options = tuple(Intent("square", row=row, column=5) for row in "BD")
    sam = party.phone("Sam")
    party.play(moves.Cue("coffee"), prompt=Prompt(expect="coordinate", options=options))
    assert sam.state["choices"] == ["B5", "D5", "Neither"]
    sam.ask("answer", choice=1)
    assert party.posted == [Tapped(options[1], "Sam")]


def test_a_tried_cue_is_answered_to_the_giver_alone(party):
    maya = party.phone("Maya")
    maya.send("try", text="reddish")
    assert maya.reply()["verdict"] == "illegal"
    party.play()
    assert not party.posted
    assert not any("reddish" in text for text in party.table.received)


@pytest.mark.parametrize(
    ("kind", "details", "reason"),
    [
        ("tap", {"intent": "quit"}, "could not read"),
        ("tap", {"intent": ["undo"]}, "could not read"),
        ("tap", {"intent": "undo", "moment": True}, "could not read"),
        ("tap", {"intent": "square", "square": "Q31"}, "Q"),
        ("tap", {"intent": "board", "text": "wall"}, "could not read"),
        ("tap", {"intent": "cue", "text": "x" * 201}, "200 characters"),
        ("typed", {"text": " \x1b\ud800"}, "could not read"),
        ("answer", {"choice": -1}, "could not read"),
        ("sit", {"player": "Sam"}, "could not read"),
        ({}, {}, "could not read"),
    ],
)
def test_a_bad_message_is_refused_and_the_page_goes_on(party, kind, details, reason):
    assert reason in party.table.ask(kind, **details)
    assert party.table.ask("typed", text="coffee") == "taken"
    assert party.posted == [Typed("coffee")]


@pytest.mark.parametrize("data", ["{", "[]", "[" * 4000, b"\xff"])
def test_what_is_not_a_message_is_refused(party, data):
    party.table.connection.send(data)
    assert party.table.reply()["reason"] == lines.UNREADABLE()


def test_an_oversized_message_closes_the_socket(party):
    with pytest.raises(ConnectionClosed):
        party.table.ask("typed", text="x" * 5000)


def test_a_flood_is_refused(party):
    for _ in range(300):
        party.table.send("nonsense")
    assert lines.TOO_FAST() in (party.table.reply()["reason"] for _ in range(300))


def test_there_is_a_limit_to_open_pages(party):
    pages = [party.open(table=True) for _ in range(routes.MAX_PAGES)]
    assert [page.greeting["type"] for page in pages[-2:]] == ["state", "shut"]


def test_joining_needs_the_code_and_guessing_at_it_is_cut_short(party):
    assert party.open().greeting == {"type": "shut", "reason": lines.NEEDS_CODE()}
    assert party.open(code=" ".join(party.code)).state["invitation"] is None
    reasons = [party.open(code="1").greeting["reason"] for _ in range(access.WRONG_CODES_A_MINUTE)]
    assert set(reasons) == {lines.WRONG_CODE()}
    assert party.open(code=party.code).greeting["reason"] == lines.TOO_MANY_CODES()


@pytest.mark.parametrize("origin", [None, "null", "http://example.test", "http://127.0.0.1:1"])
def test_another_sites_page_cannot_connect(party, origin):
    with pytest.raises(InvalidStatus, match="403"), dial(party.web.url, origin=origin):
        pass


def test_pages_are_served_under_our_own_name_only(party):
    assert "default-src 'self'" in get(party.web.url, "/").headers["Content-Security-Policy"]
    assert get(party.web.url, "/join", Host="localhost:80").status == 200
    assert get(party.web.url, "/", Host="example.test").status == 403
    assert get(party.web.url, "/static/../hub.py").status == 404


def test_a_tv_on_the_network_needs_the_code_and_is_never_the_hosts_screen(monkeypatch):
    monkeypatch.setattr(server, "EVERY_NETWORK", server.LOOPBACK)
    monkeypatch.setattr(server, "lan_address", lambda: "192.168.1.20")
    with ExitStack() as stack:
        party = Party(stack, lan=True)
        address = f"192.168.1.20:{urlsplit(party.web.url).port}/join"
        assert f"{address} on your phone and enter {' '.join(party.code)}" in party.web.invitation
        assert party.table.state["invitation"]["qr"].startswith("data:image/svg+xml")
        for module in (access, routes):
            monkeypatch.setattr(module, "is_local", lambda address: False)
        assert party.open(table=True).greeting["reason"] == lines.NEEDS_CODE()
        tv = party.open(table=True, code=party.code)
        assert tv.ask("peek") == lines.HOST_ONLY()
        assert tv.ask("typed", text="scores") == "taken"


def test_without_lan_the_invitation_says_how_to_let_phones_in(party):
    assert "--lan" in party.web.invitation


def test_a_busy_port_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as busy, pytest.raises(HostError, match="--port"):
        Web(print, port=busy.getsockname()[1])


def test_closing_hangs_up_on_the_pages_and_frees_the_port(party):
    party.web.close()
    with pytest.raises(ConnectionClosed):
        party.table.read()
    Web(print, port=urlsplit(party.web.url).port).close()
