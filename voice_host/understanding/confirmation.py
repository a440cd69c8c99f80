"""Which intents, when found in people's own words, are asked about before they are carried out."""

from voice_host.language.intent import Intent
from voice_host.language.prompt import Prompt
from voice_host.thresholds import OWN_WORDS
from voice_host.understanding.sentence import Sentence
from voice_host.understanding.symbols import LOOSE_SQUARE

# These change the game or the evening in ways that are easily missed, so they are always confirmed.
_WEIGHTY = frozenset(
    {"join", "leave", "swap", "skip", "rename", "add_points", "take_points", "abandon", "overrule"}
    | {"quit", "card", "redo", "skip_giving", "guess_only", "give_again"}
    | {"last_round", "more_rounds", "short_game", "minutes_left", "full_game"}
    | {"add_computer", "play_easy", "play_best", "square_taken"}
)
# These only answer, or ask the table before they do anything.
_HARMLESS = frozenset(
    {"scores", "whose_turn", "repeat", "current_cues", "used_cues", "cones", "help", "wait", "why"}
    | {"about_ending", "about_scoring", "about_passing", "about_cues", "about_guessing", "hello"}
    | {"about_players", "last_target", "is_allowed", "recap", "seating", "what_is_on"}
    | {"end_game", "challenge", "describe"}
    | {"find_shades", "step_shade", "compare_shades", "spell_cue"}
)
# A remark could set these off, so speech without the wake word is confirmed.
_DISRUPTIVE = frozenset(
    {"undo", "pause", "rematch", "teach", "detail"} | {"faster", "slower", "louder", "quieter"}
)


def least_chance(intent: Intent, prompt: Prompt) -> float:
    """The chance under which it is confirmed."""
    harmless = intent.name in _HARMLESS or (intent.name == "no" and prompt.options)
    return OWN_WORDS.fairly_sure if harmless else OWN_WORDS.sure


def is_risky(intent: Intent, label: str, sentence: Sentence, prompt: Prompt) -> bool:
    if intent.name in _HARMLESS:
        return False
    denies = label in ("amend", "recue", "rename", "no") or intent.name == "no"
    if (sentence.has("denials") and not denies) or (sentence.is_question and label != "square"):
        return True
    if intent.name in ("cue", "recue"):
        return not sentence.cue_stands_apart
    if intent.name == "square":
        # "I meant J eleven" may be about an earlier cone, and not the square that is due.
        late = label == "amend" and not (prompt.options or prompt.half)
        # "E five looks more like chocolate" starts as a guess does.
        runs_on = sentence.words_after_square > OWN_WORDS.words_after_square
        out_of_turn = intent.player not in (None, prompt.turn_of)
        return (
            late or runs_on or sentence.breaks_off or out_of_turn or LOOSE_SQUARE in sentence.names
        )
    if intent.name in ("instead", "correct"):
        amends = label == "amend" or sentence.opens_with("objections")
        return not amends or "no" not in prompt.also or LOOSE_SQUARE in sentence.names
    return intent.name in _WEIGHTY and not (intent.text and prompt.wants_names)


def may_be_overheard(intent: Intent, sentence: Sentence) -> bool:
    if intent.name in ("cue", "recue"):
        return not sentence.has("cue_nouns")
    return intent.name in _DISRUPTIVE
