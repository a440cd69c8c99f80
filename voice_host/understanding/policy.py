"""Chances to a decision: whichever is expected to cost least. Costs are counted in questions."""

import math
from dataclasses import replace
from typing import Literal

from voice_host.language.block_list import is_blocked
from voice_host.language.catalogue import Act, Cost
from voice_host.language.grammar import small
from voice_host.language.intent import Intent
from voice_host.language.prompt import Prompt
from voice_host.language.vocabulary import is_lone_word, listed
from voice_host.language.words import plain
from voice_host.referee import check_cue
from voice_host.referee.lexicon import THING, is_a
from voice_host.rules.board import COLUMNS, ROWS
from voice_host.thresholds import CANDIDATES, COSTS, POLICY
from voice_host.understanding.candidates import ATTEMPT, Candidate, Source, sounds_like_a_remark
from voice_host.understanding.decision import Decision, Interpretation, Reason
from voice_host.understanding.ranker import Ranking
from voice_host.understanding.report_doubts import sure_part
from voice_host.understanding.sentence import Sentence

MOST_OPTIONS = 3
_QUESTION = 1
_MENDS = (Act.INSTEAD, Act.RECUE, Act.THAT_WAS)
_MISTAKES = {
    Cost.HARMLESS: _QUESTION,
    Cost.NUISANCE: COSTS.nuisance,
    Cost.MOVE: COSTS.move,
    Cost.WEIGHTY: COSTS.move,
}


def least_costly(ranking: Ranking, prompt: Prompt, typed: bool) -> Interpretation:
    meant, attempt = ranking.meant, 1 - ranking.chat
    likely = (one for one in meant if one.chance >= CANDIDATES.least_chance)
    ranked = tuple(
        (one.intent, one.chance) for one in likely if one.intent and one.intent != ATTEMPT
    )
    ignore = Decision(
        "ignore", (), ranking.likeliest.text, Reason.CHAT, ranked=ranked, attempt=attempt
    )
    if not meant:
        return Interpretation(ignore)
    if not typed:
        meant = [_unless_a_remark(one, prompt) for one in meant]
    if part := None if prompt.half else sure_part(meant):
        meant = [part]
    best, options = meant[0], _options(meant, prompt)
    if options and _intent(options[0]).entry.cost is Cost.HARMLESS:
        # To ask would take as long as to answer.
        best, options = _fullest(options[0], meant), []
    rivals = [one for one in options if one is not best]
    contested = best.rival is not None or _verdicts_differ(best, rivals, prompt)
    # "Hotel 40 is off the board" is no help to a player who may have said fourteen.
    must_ask = contested or (_intent(best).is_off_board and options)
    accepting = math.inf if must_ask else _accepting(best, ranking, prompt)
    if _intent(best).name is Act.SQUARE and _intent(best).is_half and not options:
        # It only brings the question for its other half.
        accepting = _QUESTION
    # A square whose very words are in doubt must not be entered for now, here or later.
    doubt = Reason.LEFT_OPEN if best.confirm and _intent(best).square else Reason.UNSURE
    is_call = _is_only_a_call(best.text, wake := plain(prompt.wake_word))
    called = typed or is_call or Sentence(best.text, prompt).woken
    if not called and _is_an_aside(best, prompt) and 2 * _of_its_kind(best, ranking) < attempt:
        # To answer another question than was asked is worse than to admit having missed it.
        accepting = math.inf
    silence = attempt * COSTS.silence / (1 + typed) if called else _ignoring(best, ranking, prompt)
    choices = [
        (silence, ignore),
        (accepting, _decision("accept", [best], Reason.SURE)),
        (_QUESTION, _decision("ask", options, doubt)),
    ]
    if accepting > _QUESTION and options and not contested:
        entered = replace(_decision("accept", options, Reason.FOR_NOW), sure=False)
        choices.append((_entering_for_now(options[0], ranking, prompt), entered))
    _, decision = min(choices, key=lambda choice: choice[0])
    if decision is ignore:
        # What may be half a square is given time to be finished, however likely it is to be chat.
        return Interpretation(ignore, _intent(best).is_half and best.chance >= POLICY.worth_asking)
    if is_call and not typed:
        return Interpretation(Decision("ignore", (), wake, Reason.CALL))
    favourite = best.chance >= POLICY.favourite * attempt and not contested
    decision = replace(decision, words=best.text, ranked=ranked, attempt=attempt)
    decision = replace(decision, has_favourite=favourite, objects=best.objects)
    going_on = sum(one.chance for one in meant if one.unfinished)
    return Interpretation(decision, best.unfinished, going_on >= POLICY.worth_asking)


def _is_only_a_call(text: str, wake: str) -> bool:
    """The breath before the wake word may be heard as "the"."""
    return text == wake or text in (f"{article} {wake}" for article in small("articles"))


def _unless_a_remark(one: Candidate, prompt: Prompt) -> Candidate:
    is_new_square = _intent(one).square and one.intent not in prompt.options
    return replace(one, confirm=True) if is_new_square and sounds_like_a_remark(one.text) else one


def _decision(action: Literal["accept", "ask"], among: list[Candidate], reason: Reason) -> Decision:
    chances = tuple(one.chance for one in among)
    return Decision(action, tuple(map(_intent, among)), reason=reason, chances=chances)


def _intent(one: Candidate) -> Intent:
    return one.intent or ATTEMPT


def _of_its_kind(one: Candidate, ranking: Ranking) -> float:
    """The chance of that intent with any values."""
    return sum(other.chance for other in ranking.meant if _intent(other).name is _intent(one).name)


def _fullest(question: Candidate, meant: list[Candidate]) -> Candidate:
    """The ways to hear the word in "is teal allowed" may together rival hearing none."""
    alike = (one for one in meant if _intent(one).name is _intent(question).name)
    worded = [one for one in alike if _intent(one).text]
    is_close = sum(one.chance for one in worded) > (1 - POLICY.favourite) * question.chance
    return worded[0] if is_close else question


def _is_an_aside(one: Candidate, prompt: Prompt) -> bool:
    return _intent(one).entry.cost is Cost.HARMLESS and _intent(one).name not in prompt.bare


def _ignoring(best: Candidate, ranking: Ranking, prompt: Prompt) -> float:
    """What is only overheard."""
    attempt, intent = 1 - ranking.chat, _intent(best)
    if _is_an_aside(best, prompt):
        # A question that is only overheard may well be for another player.
        return math.inf if attempt > ranking.chat else 0
    if best.source is not Source.VERBATIM:
        # What is probably chat, and fits nothing in particular, is chat.
        is_vague = ranking.chat > attempt and _of_its_kind(best, ranking) < POLICY.worth_asking
        return 0 if is_vague else attempt * COSTS.silence
    # A word alone is asked about even if it is likelier chat, but a scrap of longer talk is not.
    least = POLICY.offer if is_lone_word(ranking.likeliest.text) else 1 - POLICY.favourite
    return math.inf if attempt >= least and _is_playable(intent) else 0


def _accepting(best: Candidate, ranking: Ranking, prompt: Prompt) -> float:
    intent = _intent(best)
    if best.confirm or intent == ATTEMPT:
        return math.inf
    if intent.name is Act.ANSWER or (prompt.wants_names and intent.text):
        # There are too many ways to hear names to offer them. They are read back to be mended.
        known = [name in listed("names") for name in (intent.text or "").split(", ")]
        is_asked_for = prompt.expect == "words" and 2 * sum(known) > len(known)
        return ranking.chat * (COSTS.for_now if is_asked_for else COSTS.nuisance)
    if intent.name is Act.CUE:
        return _taking_a_cue(best, ranking, COSTS.misheard_cue)
    # One of a few words is hard to mistake, one score is read back again before it counts, and
    # what "no" takes back or mends can be put back.
    is_checked = intent in prompt.options and len(prompt.options) > 1 and not intent.square
    is_checked |= len(intent.reports) == 1 and not intent.closes
    is_checked |= intent.name in _MENDS or (intent.name is Act.SQUARE and bool(prompt.half))
    is_checked |= intent.name in (Act.YES, Act.NO) and (
        prompt.expect != "yes-no" or bool(prompt.options)
    )
    cost = _MISTAKES[intent.entry.cost]
    return (1 - best.chance) * (min(cost, COSTS.nuisance) if is_checked else cost)


def _taking_a_cue(cue: Candidate, ranking: Ranking, misheard: float) -> float:
    """The table has heard the giver, so no score hangs on the word. A cue that nobody gave does."""
    no_cue = ranking.chat + sum(one.chance for one in ranking.meant) - _of_its_kind(cue, ranking)
    return no_cue * COSTS.move + (1 - no_cue - cue.chance) * misheard


def _entering_for_now(guess: Candidate, ranking: Ranking, prompt: Prompt) -> float:
    """The wrong square is put right at the reveal, but the wrong player's cone would not be."""
    intent, guesses = _intent(guess), (Act.SQUARE, Act.INSTEAD)
    if intent.name not in prompt.for_now or guess.confirm:
        return math.inf
    if intent.name is Act.CUE and _verdict(guess, prompt) == "legal":
        return _taking_a_cue(guess, ranking, COSTS.for_now)
    if not intent.square:
        return math.inf
    # A doubt among squares costs nothing: the answer to a question would be as hard to hear.
    cost = ranking.chat * COSTS.for_now
    for one, other in ((one, _intent(one)) for one in ranking.meant):
        if not other.square:
            cost += one.chance * COSTS.for_now
        elif other.name not in guesses or other.player != intent.player:
            cost += one.chance * COSTS.move
    return cost


def _options(meant: list[Candidate], prompt: Prompt) -> list[Candidate]:
    """What a question would offer: things of one kind, any of which could be played."""
    playable = [one for one in meant if _is_playable(_intent(one))]
    # People seldom call a square that is not there, so even a faint rival is offered.
    least = POLICY.offer if _intent(meant[0]).is_off_board else POLICY.worth_asking
    if not playable or playable[0].chance < least * meant[0].chance:
        return []
    first, *others = playable
    if first.rival:
        return [first, replace(first, intent=first.rival)]
    likely = (one for one in others if one.chance >= POLICY.offer * (1 - first.chance))
    return [first, *(one for one in likely if _is_rival(one, first, prompt))][:MOST_OPTIONS]


def _is_playable(intent: Intent) -> bool:
    if intent.name is Act.CUE:
        return len(intent.text or "") > 1
    if intent.reports:
        return all(one.is_possible for one in intent.reports)
    if intent.row is None or intent.column is None:
        # Half a square is enough to mend a whole one.
        is_there = intent.row in (None, *ROWS) and intent.column in (None, *COLUMNS)
        return is_there and intent.name not in (Act.SQUARE, Act.ATTEMPT)
    return intent.square is not None


def _is_rival(one: Candidate, first: Candidate, prompt: Prompt) -> bool:
    """The likeliest spelling is the table's own word. Any other is the host's idea."""
    intent, text = _intent(one), _intent(one).text or ""
    is_out = intent.square in prompt.taken or intent in prompt.ruled_out or is_blocked(text)
    if intent.name is not _intent(first).name or is_out:
        return False
    if intent.reports:
        return not intent.is_half
    if intent.name is not Act.CUE:
        # "Echo 1 for Sam, or Echo 1?" is no choice.
        kinds = {(bool(each.square), bool(each.player)) for each in (intent, _intent(first))}
        return len(kinds) == 1
    has_colour = text in listed("cues") or text in listed("colour_forms") or is_a(text, THING)
    is_close = one.chance >= POLICY.worth_asking * first.chance
    return len(text.split()) <= prompt.cue_words and (has_colour or is_close)


def _verdicts_differ(best: Candidate, rivals: list[Candidate], prompt: Prompt) -> bool:
    """`bread` or `red`: a mishearing must neither let a cue through nor forbid one."""
    if _intent(best).name is not Act.CUE or not rivals:
        return False
    verdict = _verdict(best, prompt)
    cost = 0.0
    for one in rivals:
        if (other := _verdict(one, prompt)) != verdict:
            # A close call that goes unasked can still be challenged.
            cost += one.chance * (COSTS.verdict if "illegal" in (verdict, other) else COSTS.move)
    return cost > _QUESTION


def _verdict(one: Candidate, prompt: Prompt) -> str:
    cue = _intent(one).text or ""
    if prompt.verdict_on:
        return prompt.verdict_on(cue)
    return check_cue(cue, second=prompt.cue_words > 1).verdict
