"""What an utterance meant, and how surely."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from voice_host.audio.utterance import Utterance
from voice_host.language.block_list import is_blocked
from voice_host.language.grammar import grammar
from voice_host.language.intent import Intent
from voice_host.language.prompt import Prompt
from voice_host.language.words import plain
from voice_host.recognition.transcript import Reading, Transcript
from voice_host.referee import check_cue
from voice_host.thresholds import LEAST_CHANCE, RANKING
from voice_host.understanding.candidates import Candidate, decent_readings, recognise
from voice_host.understanding.forms import Group, form_of
from voice_host.understanding.fusion import fused

MOST_OPTIONS = 3


@dataclass(frozen=True)
class Interpretation:
    certainty: Literal["sure", "doubtful", "none"]
    # The one that is sure, or those that a question would offer, best first.
    intents: tuple[Intent, ...] = ()
    # The best reading, and the chance of its meaning.
    words: str = ""
    chance: float = 0.0
    # More may follow, even after a pause.
    unfinished: bool = False
    # The best reading is finished, but one that is not comes close.
    may_go_on: bool = False
    # The wake word, and nothing else.
    is_call: bool = False
    # The first of the intents is well ahead of the others.
    has_favourite: bool = False

    @property
    def is_chat(self) -> bool:
        return self.certainty == "none" and not self.unfinished

    @property
    def is_sure(self) -> bool:
        return self.certainty == "sure" and not self.unfinished

    @property
    def is_sure_square(self) -> bool:
        return self.is_sure and self.intents[0].name == "square"

    @property
    def is_spelling(self) -> bool:
        return self.unfinished and any(intent.text for intent in self.intents)


NO_MOVE = Interpretation("none")


def interpret(transcript: Transcript, utterance: Utterance) -> Interpretation:
    prompt, readings = utterance.prompt, decent_readings(transcript, utterance.prompt)
    recognised = recognise(transcript, utterance)
    ranked, attempt = fused(recognised, transcript, utterance)
    if attempt < LEAST_CHANCE.attempt:
        # A grammar alone makes nonsense of chat.
        chat = "" if transcript.search == "grammar" else recognised.chat
        return Interpretation("none", (), chat, attempt)
    best, intent = ranked[0], ranked[0].meaning.intent
    if best.text == plain(prompt.wake_word):
        return Interpretation("none", (), best.text, best.chance, is_call=True)
    if prompt.wants_names and intent and _is_list_or_mending(intent):
        # There are too many ways to hear them to offer. The likeliest is read back to be mended.
        ranked = [best := best._replace(chance=1.0 if attempt > 1 - attempt else attempt)]
    options = _options(ranked, prompt)
    # "Hotel 40 is off the board" is no help to a player who may have said fourteen.
    doubtful = best.meaning.doubtful or bool(intent and intent.is_off_board and options)
    if recognised.like_command and form_of(best.text, intent).group is Group.SQUARE:
        doubtful = True
    least = _least_chance(intent, prompt)
    sure = best.chance >= least and not (doubtful or _may_be_denied(best, readings))
    contested = _verdicts_differ(options, prompt) or best.meaning.rival is not None
    share = 0 if contested else best.chance / attempt
    if share >= max(least, RANKING.unrivalled):
        # The doubt is whether it was meant for the host, not what it was.
        options = options[:1]
    going_on = sum(candidate.chance for candidate in ranked if candidate.meaning.unfinished)
    unfinished, may_go_on = best.meaning.unfinished, going_on >= RANKING.worth_waiting
    heard = Interpretation("doubtful", options, best.text, best.chance, unfinished, may_go_on)
    heard = replace(heard, has_favourite=share >= RANKING.favourite)
    # A scrap that may have been meant for the host is worth waiting on, but not a question.
    if unfinished and not options and attempt < LEAST_CHANCE.request:
        return replace(heard, certainty="none")
    if intent and sure and not contested:
        return replace(heard, certainty="sure", intents=(intent,))
    return heard


def _is_list_or_mending(intent: Intent) -> bool:
    return intent.name in ("rename", "join") or "," in (intent.text or "")


def _may_be_denied(best: Candidate, readings: Sequence[Reading]) -> bool:
    """Whether "it wasn't" fits the sound best, and only its prior put "it was" ahead."""
    closest = max(readings, key=lambda one: (one.score, one.text), default=best).text
    denials = set(closest.split()) - set(best.text.split())
    is_move = best.meaning.intent and (best.meaning.intent.square or best.meaning.intent.text)
    return bool(is_move) and not denials.isdisjoint(grammar().sentences["denials"])


def _least_chance(intent: Intent | None, prompt: Prompt) -> float:
    if intent in prompt.options:
        # It has been heard twice now, and a second question would be as doubtful as the first.
        return LEAST_CHANCE.request
    if intent and len(intent.reports) == 1 and not intent.closes and prompt.expect == "report":
        # It is read back now, and again before it counts. A slip in a list is easier to miss.
        return LEAST_CHANCE.request
    is_move = intent and (intent.row or intent.text or intent.name in ("yes", "no", "report"))
    return LEAST_CHANCE.move if is_move else LEAST_CHANCE.request


def _options(ranked: list[Candidate], prompt: Prompt) -> tuple[Intent, ...]:
    """What a question would offer: things of one kind, any of which could be played."""
    best = ranked[0]
    likely = [
        (chance, one.intent)
        for chance, _, one in ranked
        if one.intent and _is_playable(one.intent) and chance >= RANKING.offer * best.chance
    ]
    kind = best.meaning.intent and best.meaning.intent.name
    alike = [(chance, intent) for chance, intent in likely if intent.name == kind]
    if not alike or alike[0][0] < RANKING.worth_asking * best.chance:
        return ()
    # The likeliest spelling is the table's own word. Any other is the host's idea.
    alike[1:1] = [(best.chance, best.meaning.rival)] if best.meaning.rival else []
    others = (intent for _, intent in alike[1:] if not is_blocked(intent.text or ""))
    longest = max(prompt.cue_words, len((alike[0][1].text or "").split()))
    short = (one for one in others if len((one.text or "").split()) <= longest)
    free = [intent for intent in short if intent.square not in prompt.taken]
    return tuple(dict.fromkeys((alike[0][1], *free)))[:MOST_OPTIONS]


def _is_playable(intent: Intent) -> bool:
    if intent.reports:
        return all(one.is_possible for one in intent.reports)
    if intent.row is None or intent.column is None:
        # Half a square is enough to mend a whole one.
        return intent.name != "square"
    return intent.square is not None


def _verdicts_differ(options: tuple[Intent, ...], prompt: Prompt) -> bool:
    """`bread` or `red`: a mishearing must neither let a cue through nor forbid one."""
    cues = [option.text for option in options if option.name == "cue" and option.text]
    if len(cues) < 2:
        return False
    if prompt.verdict_on:
        return len(set(map(prompt.verdict_on, cues))) > 1
    return len({check_cue(cue, second=prompt.cue_words > 1).verdict for cue in cues}) > 1
