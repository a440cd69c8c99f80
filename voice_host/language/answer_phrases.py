"""Only what is asked for, where that is names or points.

Among all the words of chat, "Olga got two" is crowded out of the readings by "Olga got you" and
the like. A search that knows no other words finds the best fit among the real answers, and the
ranker then weighs it against the rest.
"""

import itertools
from collections import Counter
from functools import lru_cache

from voice_host.language.catalogue import Act
from voice_host.language.grammar import grammar, shapes, small
from voice_host.language.phrases import Phrases, filled, name_phrases, slot_values
from voice_host.language.prompt import Prompt
from voice_host.language.report_phrases import usual_reports
from voice_host.language.sentence_phrases import sentence_phrases
from voice_host.language.words import plain

_ABOUT_NAMES = (Act.ANSWER, Act.RENAME, Act.JOIN)
# How many times a sentence is listed, and a word that may stand anywhere.
_SENTENCE, _LINK = 8, 400


def answer_phrases(prompt: Prompt) -> Phrases | None:
    """None where neither names nor points can be given."""
    if not (prompt.wants_names or prompt.revealed):
        return None
    essentials = Prompt(
        expect="command",
        players=prompt.players,
        sounds=prompt.sounds,
        wants_names=prompt.wants_names,
        revealed=prompt.revealed,
        wake_word=prompt.wake_word,
    )
    return _phrases(essentials)


@lru_cache(maxsize=2)
def _phrases(prompt: Prompt) -> Phrases:
    slots, templates = slot_values(prompt), {**grammar().moves, **grammar().commands}
    acts: tuple[Act, ...]
    if prompt.revealed:
        counts, acts = usual_reports(slots["player"], prompt.revealed), (Act.CONE_COUNT,)
    else:
        counts, acts = name_phrases(), _ABOUT_NAMES
        counts.update(dict.fromkeys(sorted(small("between_names") | small("naming")), _LINK))
        counts.update(_SENTENCE * list(sentence_phrases(slots, prompt, acts)))
    written = (shapes(template) for act in acts for template in templates[act])
    counts.update(_SENTENCE * list(filled(list(itertools.chain(*written)), slots)))
    return Phrases(counts + Counter({plain(prompt.wake_word): _SENTENCE}))
