"""The phrases by which a recogniser follows people's own words: the example sentences."""

import itertools
from collections.abc import Iterator, Mapping, Sequence

from voice_host.language.catalogue import Act
from voice_host.language.examples import CHAT, SLOT, examples
from voice_host.language.grammar import grammar
from voice_host.language.prompt import Prompt


def sentence_phrases(values: Mapping[str, Sequence[str]], prompt: Prompt) -> Iterator[str]:
    """`values` has the rows, columns and players to deal into the slots, each in its turn."""
    rows, columns, players = (
        itertools.cycle(values[n] or [""]) for n in ("row", "column", "player")
    )
    dealers: dict[str, Iterator[str]] = dict.fromkeys(("row", "oldrow"), rows)
    dealers |= dict.fromkeys(("player", "other"), players)
    dealers |= dict.fromkeys(("column", "oldcolumn", "number"), columns)
    dealers |= dict.fromkeys(("square", "old"), map(" ".join, zip(rows, columns, strict=True)))
    for example in examples():
        in_play = example.label.needs_a_game or "{square}" in example.line
        # Reports have phrases of their own.
        if (prompt.wants_names and in_play) or example.label.act is Act.REPORT:
            continue
        # Chat only has to be seen for what it is.
        for wording in itertools.islice(example.wordings(), 1 if example.label == CHAT else None):
            # A cue or a name may be any word, so the phrase breaks there.
            filled = SLOT.sub(lambda slot: next(dealers.get(slot[1], iter("|"))), wording)
            yield from filter(None, (" ".join(part.split()) for part in filled.split("|")))
    links = grammar().sentences["spelled_as"][:1] + grammar().sentences["spelled_for"]
    for word in sorted(grammar().letter_words | {w.lower() for w in grammar().alphabet.values()}):
        yield from (f"{word[0]} {link} {word} {next(columns)}" for link in links)
        yield from (f"{word} {next(columns)}" for _ in links)
