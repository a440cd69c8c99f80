"""Laying a settings file over a Config: each key is found in the schema, and cattrs converts its
value to the type declared there. The first mistake in the file is the one reported."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, get_args, get_origin, get_type_hints

from voice_host.config.converter import CONVERTER
from voice_host.config.keywords import choose, located, tidy
from voice_host.config.schema import Config
from voice_host.errors import BadInput
from voice_host.lines import configuration as lines
from voice_host.rules.settings import Settings

_SECTIONS = get_type_hints(Config, include_extras=True) | {"house": Settings}


def overlay(config: Config, values: Mapping[str, Any]) -> Config:
    for name, table in values.items():
        if not isinstance(table, dict):
            raise BadInput(lines.OUTSIDE_SECTION.format(name=name, section=_section_of(name)))
        section = choose(lines.SECTION, name, _SECTIONS)
        entries = dict(_entry(section, key, value) for key, value in table.items())
        config = config.changed(section, **entries)
    return config


def _entry(section: str, key: str, value: object) -> tuple[str, Any]:
    fields = _fields(section)
    if section != "pronounce":
        key = choose(lines.KEY.format(section=section), key, fields or _list_names(section))
    kind = fields[key] if fields else get_args(_SECTIONS[section])[1]
    with located(f"[{section}] {key}"):
        if section == "phrases":
            _check_needs_nothing(key)
        return key.strip(), CONVERTER.structure(value, kind)


@cache
def _fields(section: str) -> dict[str, Any]:
    """The type of each key; empty for a section that is a mapping."""
    kind = _SECTIONS[section]
    return {} if get_origin(kind) else get_type_hints(kind, include_extras=True)


def _section_of(key: str) -> str:
    return next((section for section in _SECTIONS if tidy(key) in _fields(section)), "game")


def _list_names(section: str) -> Iterable[str]:
    if section == "referee":
        from voice_host.referee.lists import LISTS

        return LISTS
    from voice_host.language.grammar import grammar

    return [*grammar().moves, *grammar().commands]


def _check_needs_nothing(intent: str) -> None:
    from voice_host.language.grammar import grammar

    if grammar().needs_a_value(intent):
        raise BadInput(lines.NEEDS_A_VALUE)
