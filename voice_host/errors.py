"""Failures that are explained to the user: each message names the cause and the way out."""

import re

# Escape codes, and the marks that reverse the direction of text.
_STEERING = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def escaped(text: str) -> str:
    """With anything that would steer a terminal written out, such as `\\x1b`."""
    return _STEERING.sub(lambda found: ascii(found[0])[1:-1], text)


class HostError(Exception):
    """Something the host cannot do. A command that ends on it exits with status 1."""

    def __str__(self) -> str:
        return escaped(super().__str__())


class BadInput(HostError, ValueError):
    """Something the user gave that cannot be used. A command that ends on it exits with 2."""
