"""Rebuilds models/associations.json.gz. models/README.md says how."""

import gzip
import json
from collections import Counter, defaultdict

from training.associations import notation
from training.associations.gamut import GamutMap, oklab
from voice_host.computer.associations import PATH, SCALE
from voice_host.computer.meanings import key

# How far people stray from a label's colour, in Oklab, by its vagueness.
WIDTHS = {1: 0.022, 2: 0.028, 3: 0.040, 4: 0.055}


def main() -> None:
    on_board = GamutMap(notation.anchors())
    patches: dict[tuple[int, ...], int] = {}
    senses = defaultdict(Counter)
    labels = list(notation.labels())
    for label in labels:
        total = sum(weight for _, weight in label.colours)
        for colour, weight in label.colours:
            patch = tuple(round(SCALE * x) for x in (*on_board(colour), WIDTHS[label.vagueness]))
            for word in label.words:
                senses[key(word)][patches.setdefault(patch, len(patches))] += round(
                    20 * weight / total
                )
    known = {
        word: " ".join(f"{n} {w}" for n, w in sense.most_common()) for word, sense in senses.items()
    }
    modifiers, given = {}, {}
    for tint, share, chroma, words in notation.modifiers():
        modifiers |= dict.fromkeys(words, (*(round(x, 3) for x in oklab(tint)), share, chroma))
        given |= dict.fromkeys(words.simple, True) | dict.fromkeys(words.familiar, False)
    cues = [
        (
            known[key(next(iter(label.words)))],
            label.words.simple,
            label.words.familiar,
            label.modifiable,
        )
        for label in labels
        if label.words.simple or label.words.familiar
    ]
    table = {
        "patches": list(patches),
        "known": known,
        "inferred": {},
        "modifiers": modifiers,
        "given_modifiers": given,
        "cues": cues,
    }
    PATH.write_bytes(gzip.compress(json.dumps(table, separators=(",", ":")).encode(), mtime=0))


if __name__ == "__main__":
    main()
