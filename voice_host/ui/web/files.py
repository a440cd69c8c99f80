"""The files that make up the page. They hold nothing about the game: that needs the socket."""

import base64
import hashlib
import html
import json
import tomllib
from pathlib import Path
from typing import NamedTuple

from voice_host import lines, palette
from voice_host.lines import joining, pages
from voice_host.rules.board import COLUMNS, ROWS, SQUARES

STATIC = Path(__file__).with_name("static")
# Windows takes these from its registry, where a script is often plain text.
TYPES = {".css": "text/css", ".js": "text/javascript", ".woff2": "font/woff2"}
# The one script that is inside the page, and the digest by which the browser is told to trust it.
_RETRY = (STATIC / "retry.js").read_text("utf-8")
RETRY_DIGEST = f"sha256-{base64.b64encode(hashlib.sha256(_RETRY.encode()).digest()).decode()}"


class File(NamedTuple):
    content: bytes
    type: str


def files() -> dict[str, File]:
    """By path."""
    static = {
        f"/static/{path.relative_to(STATIC).as_posix()}": File(path.read_bytes(), TYPES[suffix])
        for suffix in TYPES
        for path in STATIC.rglob(f"*{suffix}")
    }
    page = File(_page().encode(), "text/html")
    return {**static, "/": page, "/join": page, "/data.js": File(_data().encode(), TYPES[".js"])}


def _page() -> str:
    slots = {"language": joining.LANGUAGE, "name": pages.NAME, "needs_scripts": pages.NEEDS_SCRIPTS}
    template = (STATIC / "page.html").read_text("utf-8")
    return template.format(
        retry=_RETRY, **{name: html.escape(text) for name, text in slots.items()}
    )


def _data() -> str:
    """As a module, so that the scripts have it without waiting."""
    exports = {
        "language": joining.LANGUAGE,
        "joining": {"comma": joining.COMMA, "and": joining.AND},
        "words": tomllib.loads((lines.FOLDER / "pages.toml").read_text("utf-8")),
        "rows": ROWS,
        "columns": list(COLUMNS),
        "shades": {str(square): palette.shade(square) for square in SQUARES},
    }
    return "".join(f"export const {name} = {json.dumps(exports[name])};\n" for name in exports)
