"""The best readings in a lattice of words, as PocketSphinx writes it in HTK's format."""

import heapq
import math
import re
from collections import defaultdict

from voice_host.recognition.transcript import Reading
from voice_host.recognition.word_pairs import END, WordPairs

_NODE = re.compile(r"^I=(\d+)\s+t=(\S+)\s+W=(\S+)", re.MULTILINE)
_LINK = re.compile(r"^J=\d+\s+S=(\d+)\s+E=(\d+)\s+a=(\S+)", re.MULTILINE)
_ENDS = re.compile(r"^start=(\d+)\s+end=(\d+)", re.MULTILINE)
_READINGS = 40
# Of the paths that reach a word, so many go on, if within so many nats of the best.
_PATHS, _BEAM = 8, 8.0
_SILENCE_COST = 1.0

# The words of a path -> its score.
_Paths = dict[tuple[str, ...], float]


def best_readings(lattice: str, pairs: WordPairs, scale: float) -> list[Reading]:
    """Ranked with the language model, and scored without it."""
    nodes = {node: (float(time), word) for node, time, word in _NODE.findall(lattice)}
    links = defaultdict(list)
    for source, target, fit in _LINK.findall(lattice):
        links[source].append((target, scale * float(fit)))
    ((start, end),) = _ENDS.findall(lattice)
    reaching: defaultdict[str, _Paths] = defaultdict(dict, {start: {(): 0.0}})
    for node in sorted(nodes, key=nodes.__getitem__):
        if node == end or node not in reaching:
            continue
        paths = _best(_extended(reaching.pop(node), nodes[node][1], pairs), _PATHS, _BEAM)
        for target, fit in links[node]:
            there = reaching[target]
            for words, score in paths:
                if score + fit > there.get(words, -math.inf):
                    there[words] = score + fit
    finished = _extended(_extended(reaching[end], nodes[end][1], pairs), END, pairs)
    texts = ((" ".join(words[:-1]), score) for words, score in _best(finished, _READINGS))
    return [Reading(text, score + pairs.cost(text)) for text, score in texts]


def _extended(paths: _Paths, word: str, pairs: WordPairs) -> _Paths:
    if word not in pairs.words:
        return {words: score - _SILENCE_COST for words, score in paths.items()}
    return {
        (*words, word): score
        + math.log(pairs.after(words[-1], word) if words else pairs.alone(word))
        for words, score in paths.items()
    }


def _best(paths: _Paths, most: int, beam: float = math.inf) -> list[tuple[tuple[str, ...], float]]:
    best = heapq.nlargest(most, paths.items(), key=lambda path: path[1])
    return [path for path in best if path[1] >= best[0][1] - beam]
