"""Whether a sentence is safe to take for yes or no."""

import itertools

from voice_host.language.examples import wordings_of
from voice_host.language.grammar import grammar
from voice_host.language.prompt import Prompt
from voice_host.understanding.classifier import unseen_pairs
from voice_host.understanding.sentence import Sentence
from voice_host.understanding.symbols import RARE


def listed_answer(sentence: Sentence, prompt: Prompt) -> str | None:
    """A word such as "exactly" is yes while a question is open, and chat at any other time."""
    if prompt.expect != "yes-no" and not prompt.options:
        return None
    fluent = " ".join(itertools.dropwhile(grammar().fillers.__contains__, sentence.words))
    said = {" ".join(sentence.words), fluent}
    return next((one for one in ("yes", "no") if said & wordings_of(one)), None)


def is_plain_answer(label: str, sentence: Sentence, prompt: Prompt) -> bool:
    """Laughs and scraps of talk are easily read as some other way to say yes or no."""
    if set(sentence.words) <= {*grammar().sentences["noises"], *grammar().sentences["hesitations"]}:
        return False
    if listed_answer(sentence, prompt) == label:
        return True
    familiar = set(RARE).isdisjoint(sentence.names) and not unseen_pairs(sentence.names)
    return (
        familiar and label != "undo" and sentence.has(f"{label}_words") and len(sentence.words) > 1
    )


def is_bare_answer(sentence: Sentence) -> bool:
    small = grammar().sentences
    answers = {*small["yes_words"], *small["no_words"], *grammar().fillers, *grammar().tails}
    return len(sentence.words) == 1 or answers.issuperset(sentence.words)
