"""Who is let in, and how fast they may ask."""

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
    """The message is for the one page that asked."""


class Allowance:
    """So many times in so many seconds."""

    def __init__(self, times: int, seconds: float, clock: Callable[[], float] = time.monotonic):
        self._spent: deque[float] = deque(maxlen=times)
        self._seconds = seconds
        self._clock = clock

    @property
    def used_up(self) -> bool:
        full = len(self._spent) == self._spent.maxlen
        return full and self._clock() - self._spent[0] < self._seconds

    def spend(self) -> None:
        self._spent.append(self._clock())


class Access:
    def __init__(self, *, lan: bool) -> None:
        self.code = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
        self._lan = lan
        self._wrong_codes = defaultdict[str, Allowance](lambda: Allowance(WRONG_CODES_A_MINUTE, 60))

    def answers_to(self, host: str) -> bool:
        """Whether a Host header means us. Any other name could be a web site's, pointed here."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
        except ValueError:
            return False
        if name == "localhost" or is_local(name):
            return True
        own = socket.gethostname().lower().removesuffix(".local")
        return self._lan and (name in (own, f"{own}.local") or _is_address(name))

    def admit(self, peer: str, *, table: bool, code: str) -> None:
        """Everything needs the code but the table screen on the host's own computer."""
        if table and is_local(peer):
            return
        if not code:
            raise Refused(lines.NEEDS_CODE())
        if self._wrong_codes[peer].used_up:
            raise Refused(lines.TOO_MANY_CODES())
        digits = "".join(str(int(c)) for c in code if c.isdecimal())
        if not secrets.compare_digest(digits, self.code):
            self._wrong_codes[peer].spend()
            raise Refused(lines.WRONG_CODE())


def is_local(address: str) -> bool:
    return _is_address(address) and ip_address(address).is_loopback


def _is_address(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True
