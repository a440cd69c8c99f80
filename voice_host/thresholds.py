"""The weights and thresholds of hearing. models/thresholds.toml gives and explains them all."""

import tomllib

from voice_host.paths import BUNDLED

_TABLES = tomllib.loads((BUNDLED / "models" / "thresholds.toml").read_text("utf-8"))


class _Section:
    """One table of the file, with its keys as attributes."""

    def __init__(self, name: str) -> None:
        vars(self).update(_TABLES[name])

    def __getattr__(self, key: str) -> float:
        raise AttributeError(f"models/thresholds.toml lacks {key}")


ECHO = _Section("echo")
GATE = _Section("gate")
SEGMENTER = _Section("segmenter")
LEVELS = _Section("levels")
SEARCH = _Section("search")
DECODING = _Section("decoding")
PAUSES = _Section("pauses")
PAUSES_AFTER_COLUMN = {int(n): float(pause) for n, pause in _TABLES["pauses_after_column"].items()}
PRIORS = _Section("priors")
VOCABULARY = _Section("vocabulary")
OWN_WORDS = _Section("own_words")
CHAT = _Section("chat")
RANKING = _Section("ranking")
TRUST = _TABLES["trust"]
