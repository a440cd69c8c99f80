"""The one path from readings, or a typed line, to a decision:

proposers -> candidates with evidence -> ranker -> chances -> least expected cost
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from voice_host.audio.utterance import Utterance
from voice_host.language.catalogue import Act, When
from voice_host.language.intent import Intent
from voice_host.language.prompt import Prompt
from voice_host.language.words import plain
from voice_host.recognition.transcript import TYPED, Reading, Transcript
from voice_host.thresholds import POLICY
from voice_host.understanding.candidates import Source
from voice_host.understanding.clauses import Clauses, clauses
from voice_host.understanding.decision import Decision, Interpretation, Reason
from voice_host.understanding.evidence import hypotheses
from voice_host.understanding.policy import least_costly
from voice_host.understanding.ranker import rank
from voice_host.understanding.search import candidates

# These take something back themselves, so "no, scratch that" is one thought.
_RETRACTING = (Act.NO, Act.UNDO, Act.STOP, Act.WAIT)


def decide_typed(text: str, prompt: Prompt) -> Decision:
    return _interpret(Transcript((Reading(text, 0),), TYPED), prompt, None).decision


def interpret(transcript: Transcript, utterance: Utterance) -> Interpretation:
    return _interpret(transcript, utterance.prompt, utterance)


def _interpret(
    transcript: Transcript, prompt: Prompt, sound: Utterance | None, may_cut: bool = True
) -> Interpretation:
    found = hypotheses(candidates(transcript, prompt), transcript, prompt, sound)
    ranking = rank(found, transcript)
    whole, best = least_costly(ranking, prompt, typed=sound is None), ranking.likeliest
    is_exact = best.source is Source.TEMPLATE and best.intent and not best.intent.text
    is_list = best.source is Source.REPORT or prompt.wants_names
    if is_exact or is_list or not may_cut or transcript.search == "grammar":
        return whole
    for at, cut in enumerate(clauses(best.text, prompt)):
        if first := _part(transcript, prompt, sound, at, 0):
            both = _both(first, cut, partial(_part, transcript, prompt, sound, at, 1)) or whole
            return replace(both, decision=replace(both.decision, words=whole.decision.words))
    return whole


def _part(
    transcript: Transcript, prompt: Prompt, sound: Utterance | None, at: int, side: int
) -> Interpretation | None:
    """One side of that cut in every reading, if it is clearly a request by itself."""
    cuts = ((clauses(text, prompt)[at:], score) for text, score in transcript.readings)
    readings = tuple(Reading(str(cut[0][side]), score) for cut, score in cuts if cut)
    alone = replace(transcript, readings=readings, impression=None)
    heard = _interpret(alone, prompt, sound, may_cut=bool(side))
    is_clear = heard.best and heard.decision.chances[0] >= POLICY.favourite
    return heard if is_clear and not heard.unfinished else None


def _both(
    first: Interpretation, cut: Clauses, later: Callable[[], Interpretation | None]
) -> Interpretation | None:
    one = first.decision.intents[0]
    if cut.replaces and one.name in _RETRACTING:
        return None
    if not cut.second:
        return Interpretation(
            Decision("accept", (Intent(Act.WAIT),), "", Reason.SURE, chances=(1,))
        )
    if cut.replaces:
        # The wording model finds the square or the cue that replaces another.
        return None if one.entry.when is When.DUE or one.row else later()
    second = later()
    if not (second and second.best) or (one.name, one.player) == (
        second.best.name,
        second.best.player,
    ):
        return None
    is_bare_text = plain(second.best.text or "") == plain(cut.second)
    if Act.UNSUPPORTED in (one.name, second.best.name) or is_bare_text:
        # "Skip this and play the next song" is all of a piece, and so is "ask Ben and Jerry".
        return None
    then = (replace(second.decision, then=()), *second.decision.then)
    return replace(second, decision=replace(first.decision, then=then))
