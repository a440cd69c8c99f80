"""Shades, and where they lie, in words. These are parts of sentences, so none is a `Line`."""

from typing import NamedTuple

SHADE = "a {qualities} {hue}"
SPAN = "{axis}s {first} to {last}"
ONE = "{axis} {first}"
ROW, COLUMN = "row", "column"

# From dark to light, and from grey to pure.
LIGHTNESS = ("very dark", "dark", "medium", "light", "very light")
STRENGTH = ("greyish", "muted", "", "vivid")
GREY, BEIGE = "grey", "beige"


class Hue(NamedTuple):
    # The Oklch angle at which the next hue begins.
    until: int
    words: str
    # What it is called instead when it is lighter, or darker, than the bounds in palette/naming.py.
    light: str = ""
    dark: str = ""


# The last word of each name is its family. The bounds were set by eye against the board.
HUES = (
    Hue(8, "pink", dark="purplish red"),
    Hue(18, "pinkish red", light="pink"),
    Hue(34, "red", light="orangey pink"),
    Hue(45, "orangey red", light="pinkish orange", dark="reddish brown"),
    Hue(68, "orange", dark="brown"),
    Hue(85, "yellowish orange", dark="yellowish brown"),
    Hue(105, "yellow", dark="greenish brown"),
    Hue(115, "greenish yellow", dark="brownish green"),
    Hue(135, "yellowish green"),
    Hue(158, "green"),
    Hue(175, "bluish green"),
    Hue(212, "teal"),
    Hue(235, "greenish blue"),
    Hue(272, "blue"),
    Hue(280, "purplish blue"),
    Hue(298, "bluish purple"),
    Hue(322, "purple"),
    Hue(338, "pinkish purple", light="purplish pink"),
    Hue(352, "purplish pink", dark="reddish purple"),
    Hue(360, "pink", dark="purplish red"),
)
