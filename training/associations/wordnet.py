"""Reads the nouns and adjectives of WordNet 3.0 from its database files."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path

from voice_host.referee.text import plain

# The numbers of the lexicographer files of adjectives, of groups and of persons.
_OF_PEOPLE = ("00", "01", "14", "18")
_BY_RACE_OR_ABUSIVE = re.compile(
    r"offensive|derogatory|disparaging|slave|\b(ethnic|racial|race|ancestry|indigenous|skinned)\b"
)


def definitions(folder: Path) -> dict[str, list[set[str]]]:
    """Each word -> for each sense, the words of its gloss, synonyms and hypernyms."""
    found = defaultdict(list)
    for word, offsets, synsets in _words(folder):
        for offset in offsets:
            pointers, _, gloss = synsets[offset].partition("|")
            kinds = re.findall(r"@i? (\d{8}) n", pointers)
            related = {name.lower() for each in (offset, *kinds) for name in _names(synsets[each])}
            defining = re.findall("[a-z]+", gloss.partition('"')[0].lower())
            found[word].append(related.union(defining))
    return found


def peoples(folder: Path) -> set[str]:
    """Words whose first sense is a nation, a faith, a race or a named person, or is abuse."""
    found = set()
    for word, offsets, synsets in _words(folder):
        first = synsets[offsets[0]]
        named = all(name[0].isupper() for name in _names(first) if plain(name) == word)
        if first.split()[1] in _OF_PEOPLE and (named or _BY_RACE_OR_ABUSIVE.search(first)):
            found.add(word)
    return found


def _words(folder: Path) -> Iterator[tuple[str, list[str], Mapping[str, str]]]:
    """Each word, the offsets of its senses from the commonest, and the synsets by offset."""
    for part in ("noun", "adj"):
        synsets = {line[:8]: line for line in _entries(folder / f"data.{part}")}
        for line in _entries(folder / f"index.{part}"):
            word, _, senses, *fields = line.split()
            yield plain(word), fields[-int(senses) :], synsets


def _entries(path: Path) -> list[str]:
    return [line for line in path.read_text("utf-8").splitlines() if not line.startswith(" ")]


def _names(synset: str) -> list[str]:
    """An adjective may have its position after it, as in galore(ip)."""
    _, _, _, count, *fields = synset.split()
    return [name.partition("(")[0] for name in fields[: 2 * int(count, 16) : 2]]
