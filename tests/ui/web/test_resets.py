"""A phone that drops its connection in the act of making it."""

import asyncio
import socket
import struct
import sys
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

from voice_host.ui.web import Web

# Linger for no time, so that closing sends a reset.
ABRUPTLY = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)


class LoopThatStopsListening(asyncio.SelectorEventLoop):
    """What Windows' default loop does after such a reset."""

    def _accept_connection(self, _protocol, listener, *_):
        self._stop_serving(listener)


def test_the_server_outlives_resets(monkeypatch):
    monkeypatch.setattr(asyncio, "new_event_loop", LoopThatStopsListening)
    with closing(Web(lambda event: None, port=0)) as web:
        address = ("127.0.0.1", urlsplit(web.url).port)
        for _ in range(30):
            with socket.create_connection(address) as phone:
                phone.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, ABRUPTLY)
        with closing(HTTPConnection(*address, timeout=30)) as page:
            page.request("GET", "/")
            assert page.getresponse().status == 200
