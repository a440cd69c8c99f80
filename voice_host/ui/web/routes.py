"""HTTP and the socket."""

import asyncio
import hashlib
import itertools
from collections import Counter
from contextlib import suppress
from functools import partial

from aiohttp import WSMsgType, web
from aiohttp.typedefs import Handler

from voice_host.dialogue.devices.party import Page
from voice_host.lines import web as lines
from voice_host.ui.web import messages
from voice_host.ui.web.access import Access, RateLimit, Refused, is_local
from voice_host.ui.web.client import Client
from voice_host.ui.web.files import RETRY_DIGEST, File, files
from voice_host.ui.web.hub import Hub

HEADERS = {
    "Content-Security-Policy": (
        f"default-src 'self'; script-src 'self' '{RETRY_DIGEST}'; "
        "connect-src 'self' ws://{host}; img-src data:; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}

MAX_PAGES = 40
MESSAGES_A_SECOND = 20
HELLO_SECONDS = 10
# A page that has not answered in half as long again is shown as away.
HEARTBEAT_SECONDS = 5
DEVICE_LENGTH = 32

SOCKETS = web.AppKey("sockets", set[web.WebSocketResponse])
# How many sockets from each address have yet to say hello.
STRANGERS = web.AppKey("strangers", Counter[str])
_connections = itertools.count()


def application(hub: Hub, access: Access) -> web.Application:
    @web.middleware
    async def check_host(request: web.Request, handler: Handler) -> web.StreamResponse:
        if not access.accepts_host(request.headers.get("Host", "")):
            raise web.HTTPForbidden(text=lines.WRONG_ADDRESS())
        return await handler(request)

    app = web.Application(middlewares=[check_host], client_max_size=messages.MAX_BYTES)
    app[SOCKETS], app[STRANGERS] = set(), Counter()
    for route, file in files().items():
        app.router.add_get(route, partial(_file, file))
    app.router.add_get("/socket", partial(_socket, hub, access))
    app.on_shutdown.append(_close_sockets)
    return app


async def _file(file: File, request: web.Request) -> web.Response:
    headers = {name: value.format(host=request.host) for name, value in HEADERS.items()}
    return web.Response(body=file.content, content_type=file.type, charset="utf-8", headers=headers)


async def _socket(hub: Hub, access: Access, request: web.Request) -> web.WebSocketResponse:
    # Any web site that is open in a browser may try a socket here, but it can't forge its origin.
    if request.headers.get("Origin") != f"http://{request.host}":
        raise web.HTTPForbidden(text=lines.WRONG_ORIGIN())
    socket = web.WebSocketResponse(
        max_msg_size=messages.MAX_BYTES, heartbeat=HEARTBEAT_SECONDS, compress=False, timeout=1
    )
    await socket.prepare(request)
    request.app[SOCKETS].add(socket)
    peer = request.remote or ""
    try:
        with suppress(ConnectionError, TimeoutError):
            try:
                hello = await _hello(socket, request.app[STRANGERS], peer)
                client = _admit(hello, hub, access, peer)
            except Refused as refusal:
                await socket.send_json({"type": "shut", "reason": str(refusal)})
            else:
                await _converse(socket, hub, client)
    finally:
        request.app[SOCKETS].discard(socket)
    return socket


async def _hello(
    socket: web.WebSocketResponse, strangers: Counter[str], peer: str
) -> messages.Message:
    """Counted by address, so that one device's silent sockets keep no other device out."""
    if strangers[peer] >= MAX_PAGES:
        raise Refused(lines.TOO_MANY_PAGES(most=MAX_PAGES))
    strangers[peer] += 1
    try:
        # The timeout of `receive` itself starts again at every ping or pong.
        async with asyncio.timeout(HELLO_SECONDS):
            return messages.read((await socket.receive()).data)
    finally:
        strangers[peer] -= 1


def _admit(hello: messages.Message, hub: Hub, access: Access, peer: str) -> Client:
    table, device = messages.field(hello, "table", bool), messages.field(hello, "device", str)
    if len(device) != DEVICE_LENGTH:
        raise Refused(lines.UNREADABLE())
    access.admit(peer, table=table, code=messages.field(hello, "code", str))
    if len(hub.clients) >= MAX_PAGES:
        raise Refused(lines.TOO_MANY_PAGES(most=MAX_PAGES))
    # What is saved with the game is then of no use to anybody who would pass for this device.
    known_as = hashlib.sha256(device.encode(errors="replace")).hexdigest()
    return Client(Page(known_as, table, is_local(peer), next(_connections)))


async def _converse(socket: web.WebSocketResponse, hub: Hub, client: Client) -> None:
    limit = RateLimit(MESSAGES_A_SECOND, 1)
    writer = asyncio.create_task(_write(socket, client))
    hub.enter(client)
    try:
        async for received in socket:
            if received.type is WSMsgType.ERROR:
                break
            try:
                if limit.reached:
                    raise Refused(lines.TOO_FAST())
                limit.record()
                await hub.handle(client, messages.read(received.data))
            except Refused as refusal:
                client.send("refused", reason=str(refusal), aloud=False)
    finally:
        hub.leave(client)
        writer.cancel()


async def _write(socket: web.WebSocketResponse, client: Client) -> None:
    with suppress(ConnectionError):
        while True:
            await socket.send_str(await client.outbox.get())


async def _close_sockets(app: web.Application) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(1):
            await asyncio.gather(*(socket.close() for socket in app[SOCKETS]))
