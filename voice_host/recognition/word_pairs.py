"""The language model that Vosk makes of a list of phrases, worked out again here.

Vosk's scores mix how well words fit the sound with how often they were listed. Knowing the
second part exactly leaves the first.
"""

import itertools
import math
from collections import Counter
from collections.abc import Mapping

END = "</s>"
# After any word, this share goes to the words listed after it, and the rest to all words.
LISTED_SHARE = 0.5


class WordPairs:
    def __init__(self, counts: Mapping[str, int]) -> None:
        self.words: Counter[str] = Counter()
        self.pairs: Counter[tuple[str, str]] = Counter()
        for phrase, count in counts.items():
            words = [*phrase.split(), END]
            for word in words:
                self.words[word] += count
            for pair in itertools.pairwise(words):
                self.pairs[pair] += count
        self._total = self.words.total()

    def cost(self, text: str) -> float:
        """Minus the logarithm of the probability of `text`, whose words must all be listed."""
        words = [*text.split(), END]
        chances = [self.alone(words[0]), *itertools.starmap(self.after, itertools.pairwise(words))]
        return -sum(map(math.log, chances))

    def alone(self, word: str) -> float:
        return LISTED_SHARE * self.words[word] / self._total

    def after(self, first: str, second: str) -> float:
        listed = LISTED_SHARE * self.pairs[first, second] / self.words[first]
        return max(listed, (1 - LISTED_SHARE) * self.alone(second))
