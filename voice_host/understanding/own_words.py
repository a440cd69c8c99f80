"""What a sentence of any wording could mean at this prompt, by the wording model.

A label that makes no sense now counts as chat, and labels that come to the same intent add up.
"""

from collections import defaultdict
from dataclasses import replace

from voice_host.language.catalogue import Act, Cost, When
from voice_host.language.examples import CHAT, Label
from voice_host.language.grammar import small
from voice_host.language.intent import Intent
from voice_host.language.vocabulary import is_lone_word, is_talk
from voice_host.language.wording_model import denials_in, wording_model
from voice_host.thresholds import CANDIDATES, POLICY
from voice_host.understanding.candidates import ATTEMPT, Candidate, Source
from voice_host.understanding.labels import intent_for
from voice_host.understanding.sentence import Sentence
from voice_host.understanding.symbols import LOOSE_SQUARE, RARE

# A denial is a usual part of these.
_DENYING = (Act.INSTEAD, Act.RECUE, Act.NO, Act.ANSWER)


def in_own_words(text: str, sentence: Sentence, labels: dict[Label, float]) -> list[Candidate]:
    chances: defaultdict[Intent | None, float] = defaultdict(float)
    likeliest: dict[Intent | None, Label] = {}
    for label in sorted(labels, key=labels.__getitem__, reverse=True):
        if labels[label] >= CANDIDATES.least_chance or label == CHAT:
            intent = intent_for(label, sentence) if _may_be_meant(label, sentence) else None
            # Whoever calls the host by name gets a reply.
            intent = intent or (ATTEMPT if sentence.woken and not sentence.typed else None)
            chances[intent] += labels[label]
            likeliest.setdefault(intent, label)
    # What is overheard, and is well ahead as a remark, is nothing else but an answer: "perfect".
    is_remark = labels[CHAT] >= POLICY.favourite and not sentence.called
    meant = [one for one in chances if not (is_remark and one) or one.name in (Act.YES, Act.NO)]
    found = [_candidate(one, likeliest[one], chances[one], text, sentence) for one in meant]
    if verbatim := _verbatim(sentence):
        # A word or two may be a name or a cue alike, but a sentence shows which it gives.
        acts = (verbatim.name,) if sentence.words[2:] else (Act.CUE, Act.ANSWER)
        as_text = sum(labels[label] for label in labels if label.act in acts)
        evidence = {"talk": float(sum(map(is_talk, sentence.words))), **_evidence(CHAT, sentence)}
        is_sure = (
            not all(map(is_talk, sentence.words)) if sentence.typed else verbatim.name is Act.ANSWER
        )
        chance, confirm = as_text + CANDIDATES.least_chance, not is_sure
        found = [one for one in found if one.intent != verbatim]
        if not sentence.typed and is_lone_word(text):
            # Alone in the giver's turn, an everyday word is as good a cue as a rare one.
            found, chance = [one for one in found if one.intent], 1
        found.append(Candidate(verbatim, Source.VERBATIM, text, chance, evidence, confirm))
    return found


def _may_be_meant(label: Label, sentence: Sentence) -> bool:
    act = label.act
    if act is None or (label.needs_call and not sentence.called):
        return False
    # "Player one is Noah" may be heard to end in "no".
    if act in (Act.YES, Act.NO) and sentence.opens_with("before_a_seat"):
        return False
    # One word is too little to go on, unless it answers the question.
    if len(sentence.words) == 1 and not sentence.called:
        return act in sentence.prompt.bare
    # A denial that no example of it has is most likely a denial of the request itself.
    changes = act.entry.cost is not Cost.HARMLESS and act is not Act.NO
    # A denial beside a square or a cue may be of another one: "not H15, H16".
    has_value = act.entry.cost is Cost.MOVE and act.entry.needs
    # "Slow down, I don't follow" has made its request before the denial.
    is_made = act.entry.cost is Cost.NUISANCE and not denials_in(
        sentence.names[: len(sentence.names) // 2 + 1]
    )
    return not changes or bool(has_value) or is_made or not _is_denied(label, sentence)


def _is_denied(label: Label, sentence: Sentence) -> bool:
    return not denials_in(sentence.names).issubset(wording_model().denials[label])


def _verbatim(sentence: Sentence) -> Intent | None:
    """The words as they stand, where they could be the cue or the answer."""
    prompt, words = sentence.prompt, sentence.words
    if not prompt.takes_text or sentence.woken != (prompt.wake_always and not sentence.typed):
        return None
    act = Act.ANSWER if Act.ANSWER in prompt.bare else Act.CUE
    # The referee explains what is wrong with "hot dark chocolate".
    is_phrase = sentence.typed and "," not in sentence.line and not any(map(is_talk, words))
    is_short = len(words) <= prompt.cue_words and not (prompt.wants_names or sentence.is_question)
    is_lone_name = sentence.typed and len(words) == 1
    return (
        Intent(act, text=sentence.line.strip() if sentence.typed else " ".join(words))
        if is_phrase or is_short or is_lone_name
        else None
    )


def _candidate(
    intent: Intent | None, label: Label, chance: float, text: str, sentence: Sentence
) -> Candidate:
    found = Candidate(intent, Source.WORDING_MODEL, text, chance, _evidence(label, sentence))
    if intent is None or intent == ATTEMPT:
        return replace(found, unfinished=intent == ATTEMPT)
    others = sentence.squares[1:] if intent.square and not intent.from_row else []
    rival = replace(intent, row=others[0].row, column=others[0].column) if others else None
    # "I meant G" may be all of a correction, or have its column still to come.
    half = intent.column is None if intent.row else intent.name is Act.SQUARE
    goes_on = intent.name is Act.ANSWER and not sentence.ends_a_list
    unfinished = half or goes_on or (intent.name in (Act.SQUARE, Act.CUE) and sentence.breaks_off)
    # A move is never made unasked on words that more likely mean something else.
    is_unlikely = intent.entry.cost is Cost.MOVE and chance < 1 - chance
    confirm = is_unlikely or rival is not None or _leaves_it_open(intent, label, sentence)
    offered = [one.square for one in sentence.prompt.options if one.square]
    answers = label.act is not Act.SQUARE or sentence.has("objections") or sentence.has("no_words")
    objects = answers and bool(offered) and intent.square not in offered
    return replace(found, confirm=confirm, unfinished=unfinished, objects=objects, rival=rival)


def _evidence(label: Label, sentence: Sentence) -> dict[str, float]:
    return {
        "denied": float(bool(label.act) and _is_denied(label, sentence)),
        "question mark": float(sentence.is_question),
        "rare words": sum(name in RARE for name in sentence.names),
        "words after square": sentence.words_after_square if sentence.squares else 0,
        "announced": float(sentence.has("cue_nouns")),
    }


def _leaves_it_open(intent: Intent, label: Label, sentence: Sentence) -> bool:
    prompt, entry = sentence.prompt, intent.entry
    if intent in prompt.options or entry.cost is Cost.HARMLESS:
        return False
    doubts = sentence.has("denials") or (sentence.is_question and label.act is not Act.SQUARE)
    if intent.row and LOOSE_SQUARE in sentence.names:
        return True
    if doubts and entry.cost is Cost.MOVE and entry.needs and label.act not in _DENYING:
        return True
    match intent.name:
        case Act.CUE | Act.RECUE:
            is_late = intent.name is Act.RECUE and not sentence.objects
            return is_late or not sentence.cue_stands_apart or sentence.breaks_off
        case Act.SQUARE:
            # "I meant J eleven" may be about an earlier cone, and not the square that is due.
            late = label.act is Act.INSTEAD and bool(prompt.cones)
            late &= not (prompt.options or prompt.half or prompt.is_retry)
            advises = not sentence.called and any(s in sentence.line for s in small("suggesting"))
            is_for_another = advises or intent.player not in (None, prompt.turn_of)
            return late or sentence.breaks_off or is_for_another
        case Act.THAT_WAS:
            return not sentence.objects
        case Act.INSTEAD | Act.CORRECT:
            amends = label.act is Act.INSTEAD or sentence.opens_with("objections")
            return not amends or not prompt.may_object
    if intent.name in prompt.bare or entry.when is When.ASKED:
        return False
    # A remark could set off any command, so one that is only overheard is confirmed.
    return entry.cost is Cost.WEIGHTY or (entry.cost is Cost.NUISANCE and not sentence.called)
