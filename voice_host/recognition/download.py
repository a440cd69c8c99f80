"""The only code that touches the network: fetching a file and checking that it is the right one."""

import http.client
import math
import ssl
import sys
import urllib.request
from dataclasses import dataclass
from pathlib import Path

from voice_host.errors import HostError
from voice_host.lines import devices, model_store
from voice_host.recognition.model_folder import sha256

STALL_SECONDS = 10.0


@dataclass(frozen=True)
class Download:
    """An entry of models/manifest.toml."""

    name: str
    address: str
    size: int
    sha256: str
    licence: str


def fetch(wanted: Download, path: Path) -> None:
    """Write `wanted` to `path`. If this raises, `path` must be thrown away."""
    try:
        received = _receive(wanted, path)
    except TimeoutError as error:
        raise _failure(model_store.STALLED) from error
    except (OSError, http.client.HTTPException) as error:
        reason = getattr(error, "reason", error)
        raise _failure(str(getattr(reason, "strerror", None) or reason)) from error
    if received < wanted.size:
        raise _failure(model_store.CUT_OFF)
    if sha256(path) != wanted.sha256:
        raise _failure(model_store.BAD_CHECKSUM)


def _receive(wanted: Download, path: Path) -> int:
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

    columns = BarColumn(), DownloadColumn(), TimeRemainingColumn()
    quiet = not sys.stderr.isatty()
    bar = Progress(*columns, console=Console(stderr=True), transient=True, disable=quiet)
    with (
        urllib.request.urlopen(wanted.address, timeout=STALL_SECONDS, context=_trust()) as response,
        path.open("wb") as file,
        bar,
    ):
        news = devices.DOWNLOADING(name=wanted.name, megabytes=math.ceil(wanted.size / 1e6))
        print(news, file=sys.stderr)
        task = bar.add_task(wanted.name, total=wanted.size)
        while file.tell() <= wanted.size and (chunk := response.read1(1 << 16)):
            bar.advance(task, file.write(chunk))
        return file.tell()


def _trust() -> ssl.SSLContext:
    """The system's certificates and certifi's: python.org's Python on macOS finds none itself."""
    import certifi

    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


def _failure(reason: str) -> HostError:
    return HostError(model_store.CANT_FETCH(reason=reason))
