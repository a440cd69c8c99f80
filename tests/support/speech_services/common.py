"""What both stand-ins share. They run in the synthesiser's worker."""

import math
import struct
import sys
import types

RATE = 22050


def module(name, **members):
    made = sys.modules[name] = types.ModuleType(name)
    vars(made).update(members)
    if parent := sys.modules.get(name.rpartition(".")[0]):
        setattr(parent, name.rpartition(".")[2], made)


def use_driver(name):
    import pyttsx3.engine

    pyttsx3.engine.default_engine_by_sys_platform = lambda: name


def speech(text, words_a_minute, hertz, byte_order):
    """A tone as long as the words would take. Like an English voice, it skips other scripts."""
    words = sum(word.isascii() for word in text.split())
    count = round(words * 60 / words_a_minute * RATE)
    samples = (round(9000 * math.sin(2 * math.pi * hertz * at / RATE)) for at in range(count))
    return struct.pack(f"{byte_order}{count}h", *samples)
