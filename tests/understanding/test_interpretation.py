from dataclasses import replace
from itertools import groupby

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.readings import impression, interpreted, utterance
from voice_host.dialogue.calls.call import CALLING
from voice_host.language.intent import Intent
from voice_host.language.prompt import Prompt
from voice_host.recognition.sound_classes import Kind
from voice_host.rules.board import SQUARES, Square
from voice_host.understanding.timing import decide

GUESS = Prompt(expect="coordinate", players=("Maya", "Sam", "Priya"))
CUE = Prompt(expect="cue")


def decided(prompt, scores, **more):
    decision = decide(interpreted(prompt, scores, **more), utterance(prompt))
    return decision.action, [str(i.square or i.text or i.name) for i in decision.intents]


def test_nothing_heard_is_ignored():
    assert decided(GUESS, {}) == ("ignore", [])
    assert decided(GUESS, {"": 0}) == ("ignore", [])


def test_a_clear_margin_is_accepted():
    assert decided(GUESS, {"b five": 0, "d five": -7}) == ("accept", ["B5"])


def test_a_close_call_offers_at_most_three_best_first():
    scores = {"e five": -1, "b five": 0, "p five": -1.5, "d five": -0.5}
    assert decided(GUESS, scores) == ("ask", ["B5", "D5", "E5"])


def test_two_wordings_of_one_square_are_no_doubt():
    assert decided(GUESS, {"h fifteen": 0, "um h fifteen": 4}) == ("accept", ["H15"])


def test_a_less_reliable_recogniser_is_believed_less():
    scores = {"my cue is coffee": 0, "my cue is toffee": -3}
    vosk, sphinx = (interpreted(CUE, scores, engine=one).decision for one in ("vosk", "sphinx"))
    assert vosk.chances[0] > sphinx.chances[0]


def test_a_wake_word_that_fits_worse_than_silence_is_not_believed():
    assert decided(GUESS, {"host undo": 0, "undo": 3})[0] != "accept"
    assert decided(GUESS, {"host undo": 0, "undo": -12}) == ("accept", ["undo"])


def test_words_that_sound_the_same_are_not_offered_together():
    assert decided(CUE, {"my cue is sea": 0, "my cue is see": 0}) == ("accept", ["sea"])


def test_the_game_s_own_verdicts_decide_what_differs_in_legality():
    scores = {"my cue is bread": 0, "my cue is lemon": -3.5}
    prompt = replace(CUE, verdict_on=lambda cue: "illegal" if cue == "lemon" else "legal")
    assert decided(prompt, scores) == ("ask", ["bread", "lemon"])


def test_oh_no_takes_nothing_back():
    assert decided(replace(GUESS, also=frozenset({"no"})), {"oh no": 0}) == ("ignore", [])


def test_chat_that_fits_the_sound_better_wins():
    assert interpreted(GUESS, {"a three": 0, "agree": 12}).decision.words == "agree"
    assert decided(GUESS, {"a three": 0, "agree": 12}) == ("ignore", [])


def test_a_square_that_may_well_be_chat_is_confirmed():
    actions = (decided(GUESS, {"hotel five": 0, "near hotel five": n})[0] for n in range(30))
    assert [action for action, _ in groupby(actions)] == ["accept", "ask", "ignore"]


def test_a_square_beats_words_that_only_sound_the_same():
    assert decided(GUESS, {"c four": 0, "see for": 0}) == ("accept", ["C4"])


def test_a_square_inside_a_remark_is_not_taken():
    assert decided(GUESS, {"near h fifteen": 0, "er h fifteen": -14})[0] != "accept"


def test_a_clear_square_off_the_board_is_passed_on_and_not_snapped():
    decision = decide(interpreted(GUESS, {"h fifty": 0, "h fifteen": -9}), utterance(GUESS))
    assert (decision.action, decision.intents) == ("accept", (Intent("square", "H", 50),))


def test_a_square_off_the_board_is_a_doubt_but_never_an_option():
    assert decided(GUESS, {"h fifty": 0, "h fifteen": -1}) == ("ask", ["H15"])
    assert decided(GUESS, {"t fifty": 0, "v fifty": 0}) == ("ask", [])


def test_a_likely_square_is_offered_before_one_off_the_board_is_refused():
    assert decided(GUESS, {"hotel forty": 0, "hotel fourteen": -2}) == ("ask", ["H14"])


def test_a_taken_square_is_not_snapped_to_a_free_one():
    prompt = replace(GUESS, taken=frozenset({Square("B", 5)}))
    assert decided(prompt, {"b five": 0, "d five": -7}) == ("accept", ["B5"])
    assert decided(prompt, {"b five": -1, "d five": 0, "e five": -1}) == ("ask", ["D5", "E5"])


def test_an_answer_that_is_as_doubtful_as_the_question_is_not_accepted():
    prompt = replace(GUESS, options=(Intent("square", "B", 5), Intent("square", "D", 5)))
    assert decided(prompt, {"b": 0, "d": -0.5}) == ("ask", ["B5", "D5"])
    assert decided(prompt, {"bravo": 0}) == ("accept", ["B5"])


@pytest.mark.parametrize(
    ("prompt", "text"),
    [(GUESS, "hotel"), (CUE, "my cue is"), (CUE, "spell alpha bravo")],
)
def test_what_may_go_on_is_unfinished(prompt, text):
    assert interpreted(prompt, {text: 0}).unfinished


def test_the_wake_word_alone_is_a_call():
    assert interpreted(GUESS, {"host": 0}).is_call


def test_a_bare_cue_is_never_accepted():
    assert decided(CUE, {"banana": 0}) == ("ask", ["banana"])
    assert decided(CUE, {"my cue is banana": 0}) == ("accept", ["banana"])


def test_a_likely_cue_beats_a_word_that_sounds_the_same():
    assert decided(CUE, {"my cue is pair": 0, "my cue is pear": 0})[1][0] == "pear"


def test_a_letter_is_a_rare_cue_though_it_is_a_common_row():
    assert decided(CUE, {"my clue is g": 0, "my clue is peach": -3})[1][0] == "peach"


def test_a_square_off_the_board_is_rarer_in_a_game():
    even = replace(GUESS, likely=(1 / len(SQUARES),) * len(SQUARES))
    scores = {"h fifty": 0, "h fifteen": -1}
    alone, playing = (dict(interpreted(one, scores).decision.ranked) for one in (GUESS, even))
    assert playing[Intent("square", "H", 15)] > alone[Intent("square", "H", 15)] + 0.1
    assert decided(even, {"h fifty": 0, "h fifteen": -15}) == ("accept", ["square"])


def test_a_doubt_that_decides_whether_a_cue_is_legal_is_always_asked():
    assert decided(CUE, {"my cue is bread": 0, "my cue is lemon": -3.5}) == ("accept", ["bread"])
    assert decided(CUE, {"my cue is bread": 0, "my cue is red": -3.5}) == ("ask", ["bread", "red"])


@pytest.mark.parametrize("word", ["yes", "no", "pass"])
def test_a_stray_word_counts_only_where_it_is_allowed(word):
    heard = {"impression": impression(Kind.WORD if word == "pass" else Kind(word))}
    assert decided(GUESS, {word: 0}, **heard) == ("ignore", [])
    allowed = replace(GUESS, also=frozenset({word}))
    assert decided(allowed, {word: 0}, **heard) == ("accept", [word])


TEXTS = ["b five", "d five", "t five", "five", "host undo", "host redo", "host", "no way", ""]


@given(st.dictionaries(st.sampled_from(TEXTS), st.integers(-30, 0)), st.integers(-9999, 9999))
def test_only_differences_matter_and_every_decision_is_well_formed(scores, shift):
    decision = decide(interpreted(GUESS, scores), utterance(GUESS))
    shifted = interpreted(GUESS, {text: score + shift for text, score in scores.items()})
    other = decide(shifted, utterance(GUESS))
    assert (other.action, other.intents) == (decision.action, decision.intents)
    assert len(decision.chances) == len(decision.intents)
    sizes = {"accept": [1], "ask": [0, 1, 2, 3], "ignore": [0]}
    assert len(decision.intents) in sizes[decision.action]
    assert len({intent.name for intent in decision.intents}) <= 1


def test_a_move_is_confirmed_if_its_denial_fits_the_sound_better():
    assert decided(GUESS, {"it was golf two": 0}) == ("accept", ["G2"])
    assert decided(GUESS, {"it was golf two": 0, "it wasn't golf two": 1}) == ("ask", ["G2"])


def test_a_name_that_is_being_spelled_is_waited_for():
    prompt = Prompt(expect="words", wants_names=True, players=("Ann",), also=frozenset({"rename"}))
    heard = interpreted(prompt, {"ann is spelled lima": 0, "ann is spelled leila": 0})
    assert heard.is_spelling and heard.decision.words == "ann is spelled lima"


def test_a_list_of_scores_must_be_heard_more_surely_than_one_score():
    prompt = replace(GUESS, expect="report", turn_of="Maya", revealed=Square("H", 15))
    assert decided(prompt, {"sam three": 0, "sam two": -6})[0] == "accept"
    assert decided(prompt, {"priya one sam three": 0, "priya one sam two": -2})[0] == "ask"
    assert decided(prompt, {"priya one sam three": 0, "priya one sam two": -9})[0] == "accept"


def test_what_the_game_expects_settles_a_close_call_but_not_a_clear_one():
    likely = tuple(0.2 if str(square) == "D5" else 0.8 / 479 for square in SQUARES)
    prompt = replace(GUESS, likely=likely)
    assert decided(prompt, {"b five": 0, "d five": -1})[1][0] == "D5"
    heard = {"impression": impression(Kind.SQUARE, "B", 5)}
    assert decided(prompt, {"b five": 0, "d five": -7}, **heard) == ("accept", ["B5"])


def test_a_doubtful_guess_is_entered_for_now_with_its_rivals():
    prompt = replace(GUESS, for_now=frozenset(CALLING))
    decision = interpreted(prompt, {"b five": 0, "d five": -0.5}).decision
    assert (decision.action, decision.sure) == ("accept", False)
    assert [str(intent.square) for intent in decision.intents] == ["B5", "D5"]
    assert 1 > sum(decision.chances) > decision.chances[0] > decision.chances[1]


def test_a_guess_that_may_be_another_player_s_is_not_entered_for_now():
    prompt = replace(GUESS, for_now=frozenset(CALLING), turn_of="Sam")
    heard = [interpreted(prompt, {"priya b five": n, "b five": 0}).decision for n in range(12)]
    torn = [one for one in heard if len(one.ranked) > 1 and one.ranked[1][1] > 0.15]
    assert {one.action for one in torn} == {"ask"}


@pytest.mark.parametrize("text", ["host whatever next", "host order me a taxi"])
def test_whoever_calls_the_host_gets_a_reply(text):
    assert decided(CUE, {text: 0}) != ("ignore", [])


def test_a_doubtful_harmless_question_is_just_answered():
    assert decided(GUESS, {"host scores": 0, "host cones": -1}) == ("accept", ["scores"])


def test_only_what_could_be_a_cue_is_offered_beside_one():
    scores = {f"my cue is light {word}": 0 for word in ("purple", "virtual", "vertical")}
    assert decided(replace(CUE, cue_words=2), scores)[1] == ["light purple"]


def test_two_names_that_sound_alike_are_both_passed_on():
    prompt = Prompt(expect="words", wants_names=True)
    assert decided(prompt, {"anna joe joe and grandma": 0})[1] == ["anna, joe, joe, grandma"]


@pytest.mark.parametrize(("text", "column"), [("i eight", 8), ("i one", 1)])
def test_a_square_that_sounds_like_a_remark_is_never_entered_unasked(text, column):
    prompt, heard = replace(GUESS, for_now=frozenset(CALLING)), impression(Kind.SQUARE, "I", column)
    action, options = decided(prompt, {text: 0}, impression=heard)
    assert (action, options[0]) == ("ask", f"I{column}")
    assert decided(prompt, {text.replace("i ", "india "): 0}, impression=heard)[0] == "accept"


@pytest.mark.parametrize("word", ["house", "money", "water", "night"])
def test_an_everyday_word_alone_is_offered_as_the_cue(word):
    assert decided(CUE, {word: 0}, impression=impression(Kind.WORD)) == ("ask", [word])


def test_a_word_that_shades_the_first_cue_is_the_likeliest_start_of_a_second():
    prompt = replace(CUE, cue_words=2, cues=("moss",))
    scores = {f"my cue is {cue}": 0 for cue in ("mail moss", "pale boss", "pale moss")}
    assert decided(prompt, scores)[1][0] == "pale moss"


def test_the_one_thing_offered_is_no_likelier_for_being_heard_again():
    scores = {"my cue is lemon": 0, "my cue is melon": 0}
    first = interpreted(CUE, scores).decision
    asked = replace(CUE, expect="yes-no", also=CUE.bare, options=first.intents[:1])
    assert (first.action, decided(asked, scores)[0]) == ("ask", "ask")
