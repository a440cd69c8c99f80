"""Reading config.toml, the user's file over it, and writing back what was changed by voice."""

import re
import tomllib
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any, get_origin, get_type_hints

from voice_host import paths
from voice_host.config.keywords import located, tidy
from voice_host.config.schema import Config
from voice_host.errors import BadInput, HostError
from voice_host.lines import configuration as lines
from voice_host.textfile import read_text

_CURLY = str.maketrans("“”„‘’\N{NO-BREAK SPACE}", '"""\'\' ')
_CAPITAL_BOOLEAN = re.compile(r"=\s*(true|false)\b", re.IGNORECASE)


def user_file() -> Path:
    return paths.settings_folder() / "config.toml"


@cache
def defaults() -> Config:
    """The shipped file is complete and a test checks it, so it is read without validation."""
    values = _read(paths.BUNDLED / "config.toml")
    sections: dict[str, Any] = {}
    for name, kind in get_type_hints(Config).items():
        table = {k: tuple(v) if isinstance(v, list) else v for k, v in values[name].items()}
        sections[name] = table if get_origin(kind) else kind(**table)
    return Config(**sections)


def load(chosen: str | None = None) -> Config:
    """The defaults, overlaid by the file named, or else by the user's own if there is one."""
    path = _path(chosen)
    if not chosen and not path.exists():
        return defaults()
    from voice_host.config.validate import overlay  # cattrs is slow to import

    values = _read(path)
    with located(path):
        return overlay(defaults(), values)


def remember(chosen: str | None, old: Config, new: Config) -> None:
    """Write the keys that differ into the settings file, keeping its other lines and comments."""
    import tomlkit  # slow to import, and most runs change nothing

    path, before = _path(chosen).resolve(), asdict(old)
    try:
        document: Any = tomlkit.parse(_toml(path) if path.exists() else "")
        for section, values in asdict(new).items():
            for key, value in values.items():
                if before[section].get(key) != value:
                    name = next((n for n in document if tidy(n) == section), section)
                    table = document.setdefault(name, tomlkit.table())
                    table[next((k for k in table if tidy(k) == tidy(key)), key)] = value
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(path.name + ".new")
        draft.write_text(tomlkit.dumps(document), encoding="utf-8")
        draft.replace(path)
    except (OSError, ValueError) as error:
        raise HostError(lines.CANT_WRITE(path=path, error=error)) from error


def _path(chosen: str | None) -> Path:
    return Path(chosen).expanduser() if chosen else user_file()


def _read(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(_toml(path))
    except BadInput:
        raise
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{path}: {error}. {lines.TOML_HINT()}") from error


def _toml(path: Path) -> str:
    """The file's text. If it is not valid TOML, curly quotes and `True` or `False` are fixed."""
    text = read_text(path)
    try:
        tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        return _CAPITAL_BOOLEAN.sub(lambda found: found[0].lower(), text.translate(_CURLY))
    return text
