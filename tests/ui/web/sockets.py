"""What a page does on its socket, with no browser."""

import json
import secrets

from websockets.sync.client import connect


def dial(url, **options):
    options.setdefault("origin", url.rstrip("/"))
    return connect(f"ws{url.removeprefix('http')}socket", proxy=None, max_queue=None, **options)


class Socket:
    def __init__(self, connection, *, table=False, code="", device=None):
        self.connection = connection
        self.device = device or secrets.token_hex(16)
        self.received = []
        self.state = None
        connection.send(json.dumps({"table": table, "code": code, "device": self.device}))
        self.greeting = self.read()

    def read(self):
        self.received.append(self.connection.recv(timeout=30))
        message = json.loads(self.received[-1])
        if message["type"] == "state":
            self.state = message
        return message

    def until(self, condition):
        """The first state, from the present one on, of which `condition` holds."""
        while not condition(self.state):
            self.read()
        return self.state

    def send(self, kind, **details):
        self.connection.send(json.dumps({"type": kind, "moment": self.state["moment"], **details}))

    def reply(self):
        while (message := self.read())["type"] == "state":
            pass
        return message

    def ask(self, kind, **details):
        """The reason for a refusal, or else the kind of reply."""
        self.send(kind, **details)
        reply = self.reply()
        return reply["reason"] if reply["type"] == "refused" else reply["type"]

    def sit(self, player):
        assert self.ask("sit", player=player) == "taken"
        assert self.state["seat"] == player
        return self
