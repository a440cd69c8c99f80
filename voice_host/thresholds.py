"""The weights and thresholds of hearing.

models/thresholds.toml gives and explains those set by hand, and models/decision.toml the fitted.
"""

import tomllib

from voice_host.paths import BUNDLED

_TABLES = {
    name: table
    for file in ("thresholds.toml", "decision.toml")
    for name, table in tomllib.loads((BUNDLED / "models" / file).read_text("utf-8")).items()
}


class _Section:
    """One table of either file, with its keys as attributes."""

    def __init__(self, name: str) -> None:
        vars(self).update(_TABLES[name])

    def __getattr__(self, key: str) -> float:
        raise AttributeError(f"No threshold in models/ is called {key}")


ECHO = _Section("echo")
GATE = _Section("gate")
SEGMENTER = _Section("segmenter")
STEADY_TALK = _Section("steady_talk")
LEVELS = _Section("levels")
SEARCH = _Section("search")
DECODING = _Section("decoding")
PAUSES = _Section("pauses")
PAUSES_AFTER_COLUMN = {int(n): float(pause) for n, pause in _TABLES["pauses_after_column"].items()}
PRIORS = _Section("priors")
REPORTS = _Section("reports")
VOCABULARY = _Section("vocabulary")
OWN_WORDS = _Section("own_words")
CHAT = _Section("chat")
RANKING = _Section("ranking")
LEAST_CHANCE = _Section("least_chance")
# recogniser -> "with_model" or "alone" -> piece of evidence -> its weight
WEIGHTS: dict[str, dict[str, dict[str, float]]] = _TABLES["weights"]
