"""What each page is shown, and what it may do. All of this runs on the server's one thread.

A card or a target leaves here only through `_viewer`: to the giver's phone, or to the one
connection on the host's own computer where the giver has asked to look.
"""

import asyncio
from collections.abc import Callable
from typing import Any

from voice_host import rules
from voice_host.dialogue.cues import verdict_on
from voice_host.dialogue.events import Event, Tapped, Typed
from voice_host.dialogue.scene import Scene
from voice_host.language.intent import Intent
from voice_host.lines import web as lines
from voice_host.ui.web.access import Refused
from voice_host.ui.web.choices import choices
from voice_host.ui.web.client import Client
from voice_host.ui.web.invitation import Invitation
from voice_host.ui.web.messages import Message, field, intent_of, text_of
from voice_host.ui.web.seats import Seats

# The table screen makes these for whoever's turn it showed. Were a spoken move to get in first,
# the dialogue would then refuse the tap and not give it to the next player.
TURN_TAKING = frozenset({"square", "cue", "pass", "reveal"})
PRIVATE = frozenset({"card", "pick"})


class Hub:
    def __init__(self, post: Callable[[Event], None], invitation: Invitation) -> None:
        self.clients: set[Client] = set()
        self._post = post
        self._invitation = invitation
        self._seats = Seats()
        self._scene: Scene | None = None
        self._line = self._heard = ""
        # Rises whenever a tap would come to mean something else. Each tap names its moment.
        self._moment = 0
        # A move is on its way to the dialogue, so the moment is as good as over.
        self._moved = False
        self._peeking: Client | None = None

    def show(self, scene: Scene) -> None:
        before, self._scene, self._moved = self._scene, scene, False
        if scene.line or scene.heard:
            self._line, self._heard = scene.line or self._line, scene.heard
        if before is None or _situation(before) != _situation(scene):
            self._moment += 1
        if before is None or _secret_turn(before) != _secret_turn(scene):
            self._peeking = None
        game = scene.game
        self._seats.follow(
            game.players if game else scene.prompt.players,
            game.giver if game and (game.round.card or game.round.target) else None,
            same_game=bool(game and before and before.game),
        )
        self._refresh()

    def enter(self, client: Client) -> None:
        self.clients.add(client)
        self._refresh()

    def leave(self, client: Client) -> None:
        self.clients.discard(client)
        self._refresh()

    async def handle(self, client: Client, message: Message) -> None:
        if not (scene := self._scene):
            raise Refused(lines.STALE())
        match message.get("type"):
            case "tap" | "answer" | "typed":
                self._move(client, scene, message)
            case "try":
                await self._try_cue(client, scene, text_of(message))
            case "sit" if not client.table:
                self._seats.take(field(message, "player", str), client.device)
            case "stand":
                self._seats.give_up(client.device)
            case "free":
                self._check_host(client)
                self._seats.free(field(message, "player", str))
            case "peek":
                self._peek(client, scene, message)
            case "hide":
                self._peeking = None if self._peeking is client else self._peeking
            case _:
                raise Refused(lines.UNREADABLE())
        self._refresh()

    def _move(self, client: Client, scene: Scene, message: Message) -> None:
        seat = self._seat(client)
        if not client.table and not seat:
            raise Refused(lines.TAKE_A_SEAT())
        self._check_moment(message)
        event: Event
        if message["type"] == "typed":
            if not client.table:
                raise Refused(lines.TABLE_ONLY())
            event = Typed(text_of(message))
        else:
            intent = intent_of(message) if message["type"] == "tap" else _answer(scene, message)
            if message["type"] == "tap" and intent.name in PRIVATE:
                seat = self._check_giver(client)
            elif client.table and scene.game and intent.name in TURN_TAKING and not intent.player:
                seat = scene.game.waiting_for
            event = Tapped(intent, seat)
        self._moved = True
        self._post(event)
        client.send("taken")

    async def _try_cue(self, client: Client, scene: Scene, cue: str) -> None:
        self._check_giver(client)
        assert scene.game
        # The referee's first verdict loads its word lists, which the other pages need not wait for.
        verdict = await asyncio.to_thread(verdict_on, scene.game, cue, scene.config)
        client.send("verdict", cue=cue, verdict=verdict.verdict, reason=verdict.reason)

    def _peek(self, client: Client, scene: Scene, message: Message) -> None:
        self._check_host(client)
        self._check_moment(message)
        if not (scene.game and scene.game.giver):
            raise Refused(lines.GIVER_ONLY())
        if self._seats.status(scene.game.giver) == "held":
            raise Refused(lines.ON_THE_PHONE(player=scene.game.giver))
        self._peeking = client

    def _check_moment(self, message: Message) -> None:
        if field(message, "moment", int) != self._moment or self._moved:
            raise Refused(lines.STALE())

    def _check_host(self, client: Client) -> None:
        if not self._is_host(client):
            raise Refused(lines.HOST_ONLY())

    def _check_giver(self, client: Client) -> str:
        if not (giver := self._viewer(client)):
            raise Refused(lines.GIVER_ONLY())
        return giver

    def _is_host(self, client: Client) -> bool:
        """A device with a seat is a player's, wherever it is and whichever page it opens."""
        return client.table and client.local and not self._seats.of(client.device)

    def _seat(self, client: Client) -> str | None:
        return None if client.table else self._seats.of(client.device)

    def _viewer(self, client: Client) -> str | None:
        """The giver, if this page may see the giver's secrets."""
        giver = self._scene.game.giver if self._scene and self._scene.game else None
        return giver if client is self._peeking or self._seat(client) == giver else None

    def _refresh(self) -> None:
        if not (scene := self._scene):
            return
        game = scene.game
        on_a_phone = game and self._seats.status(game.giver) == "held"
        if on_a_phone or self._peeking not in self.clients:
            self._peeking = None
        shared = self._shared(scene)
        invitation = self._invitation
        for client in self.clients:
            own = {"seat": self._seat(client), "host": self._is_host(client)}
            state = shared | own | {"invitation": invitation.shown if client.table else None}
            if game and (giver := self._viewer(client)):
                state["game"] = rules.view(game, giver)
            client.show(state)

    def _shared(self, scene: Scene) -> dict[str, Any]:
        present = {self._seat(client) for client in self.clients}
        return {
            "moment": self._moment,
            "game": scene.game and rules.view(scene.game),
            "line": self._line,
            "heard": self._heard,
            "expect": scene.prompt.expect,
            "paused": scene.paused,
            "choices": [label for label, _ in choices(scene.prompt, setting_up=not scene.game)],
            "board": scene.config.display.board,
            "practice": scene.practice,
            "peeking": self._peeking is not None,
            "seats": [
                {
                    "player": name,
                    "number": self._seats.numbers[name],
                    "status": self._seats.status(name),
                    "present": name in present,
                }
                for name in self._seats.players
            ],
        }


def _answer(scene: Scene, message: Message) -> Intent:
    offered = choices(scene.prompt, setting_up=not scene.game)
    if (place := field(message, "choice", int)) not in range(len(offered)):
        raise Refused(lines.UNREADABLE())
    return offered[place][1]


def _situation(scene: Scene) -> object:
    prompt = scene.prompt
    # One yes-or-no question can follow another with nothing changed but its words.
    question = prompt.id if prompt.expect == "yes-no" else None
    offered = choices(prompt, setting_up=not scene.game)
    return scene.game, prompt.expect, prompt.players, offered, question


def _secret_turn(scene: Scene) -> object:
    """A look on the host's screen ends when this changes: at the pick, or when play moves on."""
    game = scene.game
    return game and (game.giver, game.round_number, game.phase, game.round.target, game.round.cones)
