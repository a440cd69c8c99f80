"""Access control for the web server: the Host header, the join code and rate limits."""

import secrets
import socket
import time
from collections import defaultdict, deque
from collections.abc import Callable
from ipaddress import ip_address
from urllib.parse import urlsplit

from voice_host.lines import web as lines

CODE_DIGITS = 6
WRONG_CODES_A_MINUTE = 10


class Refused(Exception):
    """A request was refused. The message goes only to the page that sent it."""


class RateLimit:
    """A rate limit: at most `times` events in any period of `seconds`."""

    def __init__(self, times: int, seconds: float, clock: Callable[[], float] = time.monotonic):
        self._events: deque[float] = deque(maxlen=times)
        self._seconds = seconds
        self._clock = clock

    @property
    def reached(self) -> bool:
        full = len(self._events) == self._events.maxlen
        return full and self._clock() - self._events[0] < self._seconds

    def record(self) -> None:
        self._events.append(self._clock())


class Access:
    def __init__(self, *, lan: bool, code: str = "") -> None:
        self.code = code or f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
        self._lan = lan
        self._wrong_codes = defaultdict[str, RateLimit](lambda: RateLimit(WRONG_CODES_A_MINUTE, 60))

    def accepts_host(self, host: str) -> bool:
        """Whether a Host header names this computer. Refusing others prevents DNS rebinding."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
        except ValueError:
            return False
        if name == "localhost" or is_local(name):
            return True
        own = socket.gethostname().lower().removesuffix(".local")
        return self._lan and (name in (own, f"{own}.local") or _is_address(name))

    def admit(self, peer: str, *, table: bool, code: str) -> None:
        """Check the join code. Only the table screen on the host's computer needs none."""
        if table and is_local(peer):
            return
        if not code:
            raise Refused(lines.NEEDS_CODE())
        if self._wrong_codes[peer].reached:
            raise Refused(lines.TOO_MANY_CODES())
        digits = "".join(str(int(c)) for c in code if c.isdecimal())
        if not secrets.compare_digest(digits, self.code):
            self._wrong_codes[peer].record()
            raise Refused(lines.WRONG_CODE())


def is_local(address: str) -> bool:
    return _is_address(address) and ip_address(address).is_loopback


def _is_address(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True
