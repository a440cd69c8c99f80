"""The text of each part of the terminal view, as (style, text) pieces."""

import textwrap
from typing import Any

from wcwidth import wcswidth

from voice_host import palette
from voice_host.dialogue.scene import Scene
from voice_host.lines import terminal as lines
from voice_host.rules import Square, view
from voice_host.ui.terminal.keys import Sound

Pieces = list[tuple[str, str]]

_METER_WIDTH = 12
_NAME_WIDTH = 14
_LABEL_WIDTH = 24


def heading(scene: Scene | None) -> Pieces:
    if scene is None or scene.game is None:
        return [("", f" {lines.SETTING_UP}")]
    seen = view(scene.game)
    if seen["phase"] not in lines.PHASES:
        return [("", f" {lines.GAME_OVER if seen['winners'] else lines.REFEREEING}")]
    numbered = lines.QUICK_ROUND if seen["quick"] else lines.ROUND
    round = lines.PRACTICE if scene.practice else numbered.format(number=seen["round"])
    if seen["revealed"] or scene.game.awaits_cones:
        task = lines.WHO_SCORED if seen["revealed"] else lines.CONES_DUE
        return [("", f" {round}: "), ("bold", task)]
    return [("", f" {round}, {lines.PHASES[seen['phase']]}: "), ("bold", seen["waiting_for"])]


def transcript(said: Pieces, width: int, height: int) -> Pieces:
    """As much of the end of the talk as fits, with the latest line in bold."""
    recent = [*said[-height:-1], *(("bold", text) for _, text in said[-1:])]
    rows = [(style, row) for style, text in recent for row in textwrap.wrap(text, max(width, 10))]
    return [(style, f"{row}\n") for style, row in rows[-height:]]


def table(scene: Scene | None) -> Pieces:
    """Each player's score and cones, and the cues. Whose turn it is shows without colour."""
    if scene is None or scene.game is None:
        return _seated(scene) if scene else []
    if scene.show_card:
        return [piece for square, row in card_rows(scene) for piece in _swatch(square, row)]
    seen = view(scene.game)
    if seen["phase"] == "refereeing":
        used = [("", f" {cue}\n") for cue in reversed(seen["used"])]
        return [("bold", f" {lines.USED_CUES}\n"), *used]
    pieces: Pieces = [("class:quiet", f"   {'':{_NAME_WIDTH}}{lines.COLUMNS}\n")]
    due = None if seen["revealed"] or scene.game.awaits_cones else seen["waiting_for"]
    for player in seen["players"]:
        cones = [*seen["cones"][player], *(f"+{n}" for n in seen["reported"].get(player, ()))]
        note = lines.GIVER if player == seen["giver"] else " ".join(cones)
        note = lines.WINNER if player in seen["winners"] else note
        style, mark = ("bold", ">") if player == due else ("", " ")
        pieces.append((style, f" {mark} {_fitted(player)}{seen['scores'][player]:5}  {note}\n"))
    notes = [lines.CUE.format(number=n, cue=cue) for n, cue in enumerate(seen["cues"], 1)]
    if seen["revealed"]:
        notes.append(lines.TARGET.format(square=seen["revealed"]))
    return [*pieces, ("", "\n"), *(("", f" {note}\n") for note in (*notes, *_marks(seen)))]


def _seated(scene: Scene) -> Pieces:
    notes = dict.fromkeys(scene.party.computers, lines.COMPUTER)
    return [("", f" {_fitted(p)} {notes.get(p, '')}\n") for p in scene.prompt.players]


def _marks(seen: dict[str, Any]) -> list[str]:
    """Whose scores are not quite like the others'."""
    marked = {
        lines.COMPUTERS: [p for p, level in seen["computers"].items() if level != "easy"],
        lines.EASY_COMPUTERS: [p for p, level in seen["computers"].items() if level == "easy"],
        lines.GUESS_ONLY: seen["guess_only"],
        lines.SKIPPED: seen["turns_skipped"],
    }
    found = {line: [p for p in seen["players"] if p in marked[line]] for line in marked}
    return [line.format(players=", ".join(players)) for line, players in found.items() if players]


def card_rows(scene: Scene) -> list[tuple[Square, str]]:
    """The giver's card, in the one scene that asks for it."""
    if not (scene.show_card and scene.game):
        return []
    card = map(Square.parse, view(scene.game, scene.game.giver)["card"])
    return [(s, f"{number}: {s}, {palette.describe(s)}") for number, s in enumerate(card, 1)]


def status(sound: Sound | None, heard: str) -> Pieces:
    if sound is None:
        return [("", f" {lines.TYPED_PLAY}")]
    meter = ("█" * round(sound.level * _METER_WIDTH)).ljust(_METER_WIDTH, "·")
    state = lines.SOUND_STATES.get(sound.state, sound.state)
    return [("", f" {state:9} {meter}  "), ("", lines.HEARD.format(words=heard) if heard else "")]


def _swatch(square: Square, label: str) -> Pieces:
    rows = [*textwrap.wrap(label, _LABEL_WIDTH), ""][:3]
    patch = (f"bg:{palette.shade(square)}", " " * 6)
    return [("", "\n"), *(part for row in rows for part in (("", " "), patch, ("", f" {row}\n")))]


def _fitted(name: str) -> str:
    while wcswidth(name) > _NAME_WIDTH:
        name = name[:-2] + "…"
    return name + " " * (_NAME_WIDTH - wcswidth(name))
