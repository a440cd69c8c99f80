"""Which readings are put to the proposers, and a first chance for each candidate: how well its
words fit the sound, times how likely they were, times how likely they are to mean it."""

import heapq
import math
from collections.abc import Iterator
from dataclasses import replace

from voice_host.language.block_list import is_blocked
from voice_host.language.catalogue import Act
from voice_host.language.examples import Label
from voice_host.language.grammar import grammar, small
from voice_host.language.phrasing import surprise
from voice_host.language.prompt import Prompt
from voice_host.language.vocabulary import chat_cost
from voice_host.language.wording_model import wording_model
from voice_host.language.words import number_words, plain
from voice_host.recognition.sound_classes import Kind
from voice_host.recognition.transcript import TYPED, Impression, Transcript
from voice_host.thresholds import CANDIDATES, POLICY
from voice_host.understanding.candidates import Candidate, Source
from voice_host.understanding.parser import parse
from voice_host.understanding.proposers import propose
from voice_host.understanding.sentence import Sentence


def candidates(transcript: Transcript, prompt: Prompt) -> list[Candidate]:
    """Their chances add up to one, and one of them at least is chat or the host's own wording."""
    labelled: dict[tuple[str, ...], dict[Label, float]] = {}
    most = 0 if transcript.search == "grammar" else CANDIDATES.most

    def labeller(sentence: Sentence) -> dict[Label, float] | None:
        """Readings that differ only in a square, a player or a rare word share one answer."""
        shape = tuple(sentence.names)
        if shape not in labelled and len(labelled) < most:
            model = wording_model()
            labelled[shape] = model.label_chances(sentence.names, sentence.gist, prompt.wants_names)
        return labelled.get(shape)

    if transcript.engine == TYPED:
        ((line, _),) = transcript.readings
        return propose(line, prompt, True, labeller) or [Candidate(None, Source.ENGLISH, line)]
    given = (*prompt.players, *(option.text or "" for option in prompt.options))
    readings = (one for one in sorted(transcript.readings) if not is_blocked(one.text, given))
    fits = dict(readings) or {"": 0.0}
    scored = [
        (fit - chat_cost(text), Candidate(None, Source.ENGLISH, text)) for text, fit in fits.items()
    ]
    likely = {text: fit - surprise(text, prompt) for text, fit in fits.items() if text}
    least = max(likely.values(), default=0) - CANDIDATES.beam
    for text in sorted((one for one in likely if likely[one] >= least), key=lambda t: -likely[t]):
        for one in propose(text, prompt, False, labeller):
            scored.append((fits[text] - surprise(text, prompt, one.intent), one))
    # "It wasn't" may fit the sound best, though "it was" is likelier.
    denials = small("denials").intersection(max(fits, key=fits.__getitem__).split())
    top = max(score for score, _ in scored)
    odds = [math.exp(score - top) * one.chance for score, one in scored]
    total = sum(odds)
    found = [
        replace(
            one,
            chance=each / total,
            confirm=one.confirm or _lacks(denials, one),
            evidence={**one.evidence, "label": one.chance, "fit": fits[one.text]},
        )
        for each, (_, one) in zip(odds, scored, strict=True)
    ]
    return [*found, *(_by_square_model(transcript.impression, prompt, found))]


def _lacks(denials: frozenset[str], one: Candidate) -> bool:
    is_move = one.intent is not None and one.intent.name in (Act.SQUARE, Act.CUE)
    return is_move and one.text.count(" ") > 1 and not denials.issubset(one.text.split())


def warm_up(prompt: Prompt) -> None:
    """Load the models while the player is still speaking."""
    surprise(plain(prompt.wake_word), prompt)
    wording_model().label_chances([], "", prompt.wants_names)


def _by_square_model(
    impression: Impression | None, prompt: Prompt, found: list[Candidate]
) -> Iterator[Candidate]:
    """The answers that it thinks likeliest, in case the recogniser has missed them."""
    if impression is None:
        return
    kind = max(impression.kinds, key=impression.kinds.__getitem__)
    texts = [kind.value] if prompt.expect == "yes-no" and kind in (Kind.YES, Kind.NO) else []
    rows, columns = impression.rows, impression.columns
    squares = ((rows[row] * columns[column], row, column) for row in rows for column in columns)
    # It can't tell a call from a remark, so in a sentence it only mends a square that was called.
    in_sentence = impression.kinds[Kind.SENTENCE_WITH_SQUARE] > impression.kinds[Kind.SQUARE]
    called = sum(one.chance for one in found if one.intent and one.intent.column)
    most = 0 if in_sentence and called < POLICY.worth_asking else int(CANDIDATES.most)
    for _, row, column in heapq.nlargest(most, squares):
        name = grammar().alphabet[row] if round(impression.row_is_word) else row
        texts.append(f"{name.lower()} {number_words(column)}")
    listed = {one.intent for one in found}
    for text in texts:
        if (intent := parse(text, prompt)) and intent not in listed and intent.text is None:
            listed.add(intent)
            yield Candidate(intent, Source.SQUARE_MODEL, text, chance=0)
