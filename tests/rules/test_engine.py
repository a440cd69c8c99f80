import json

import pytest

from voice_host.rules import IllegalMove, Square, apply, moves, new_game, settings_for, view
from voice_host.rules.board import track_place

THREE, FOUR = ["Maya", "Sam", "Priya"], ["Maya", "Sam", "Priya", "Lee"]
CARD = tuple(map(Square.parse, ("A1", "H15", "P30", "C22")))
at = Square.parse


def play(game, script):
    """Squares are guesses or the target, `pass` passes, and anything else is a cue."""
    for word in script.split():
        if word == "pass":
            game = apply(game, moves.Pass())
        elif game.phase.endswith("cue"):
            game = apply(game, moves.Cue(word))
        elif game.phase == "reveal":
            game = apply(game, moves.Reveal(at(word)))
        else:
            game = apply(game, moves.Guess(game.waiting_for, at(word)))
    return game


def blank_rounds(game, count):
    for _ in range(count):
        far = " ".join(f"A{column}" for column in range(1, len(game.players)))
        game = play(game, f"cue {far} pass P30")
    return game


def givers(game):
    order = []
    while game.phase != "finished":
        order.append(game.giver)
        game = blank_rounds(game, 1)
    return order


def adjusted(game, **points):
    for player, amount in points.items():
        game = apply(game, moves.Adjust(player, amount))
    return game


def tied_game(**house):
    """Maya and Sam have 5 each when the rotation ends."""
    game = new_game(FOUR, settings_for(circuits="one", **house))
    return blank_rounds(adjusted(game, Maya=5, Sam=5), 4)


@pytest.mark.parametrize("text", ["H15", "h15", " H 15 ", "H-15", "15H", "h,15", "Ｈ１５"])
def test_ways_to_write_a_square(text):
    assert at(text) == Square("H", 15)


@pytest.mark.parametrize("text", ["Q31", "Q1", "A31", "A0", "", "HH1", "15"])
def test_what_is_no_square(text):
    with pytest.raises(IllegalMove):
        at(text)


@pytest.mark.parametrize(("players", "giver"), [(THREE, 4), (FOUR, 2)])
def test_the_worked_example(players, giver):
    extra = len(players) - 3
    game = play(new_game(players), f"a H15 F13 {'A1 ' * extra} b {'A2 ' * extra} E12 G14 H15")
    assert game.scores == {"Maya": giver, "Sam": 5, "Priya": 1} | dict.fromkeys(players[3:], 0)


def test_nothing_wraps_around_an_edge():
    assert play(new_game(THREE), "a A30 P1 b B2 C3 A1").scores == {"Maya": 2, "Sam": 1, "Priya": 2}


@pytest.mark.parametrize(("score", "place"), [(0, (1, 0)), (50, (1, 50)), (53, (2, 3))])
def test_laps(score, place):
    assert track_place(score) == place


@pytest.mark.parametrize(
    ("players", "reason"),
    [
        (["A", "B"], "not 2"),
        (list("ABCDEFGHIJK"), "not 11"),
        (["Zoë", "Sam", " zoe "], "name Zoë is taken"),
        (["Maya", "Sam", "?!"], "A name needs"),
        (["Maya", "Sam", "x" * 31], "1 to 30"),
    ],
)
def test_bad_tables(players, reason):
    with pytest.raises(IllegalMove, match=reason):
        new_game(players)


def test_names_in_any_script_are_kept_and_control_characters_are_not():
    players = new_game(["李明", "  Mary   Ann ", "मीरा", "मारा", "Bo\x1b\x07"]).players
    assert players == ("李明", "Mary Ann", "मीरा", "मारा", "Bo")


@pytest.mark.parametrize(
    ("script", "move", "reason"),
    [
        ("", moves.Pass(), "first cue comes first"),
        ("", moves.Guess("Sam", at("A1")), "first cue comes first"),
        ("a", moves.Cue("b"), "not all in"),
        ("a", moves.Guess("Priya", at("A1")), "Sam's guess"),
        ("a", moves.Guess("Maya", at("A1"), out_of_turn=True), "places no cone"),
        ("a", moves.Guess("Bob", at("A1")), "Nobody called Bob"),
        ("a A1", moves.Guess("Sam", at("A2"), out_of_turn=True), "has had this guess"),
        ("a A1 A2 b", moves.Guess("Priya", at("A2")), "taken by Priya"),
        ("a A1 A2", moves.CorrectCone("Sam", at("A1"), at("A2")), "taken by Priya"),
        ("a A1 A2 pass", moves.Reveal(), "don't know the target"),
        ("", moves.Uphold(), "no cue"),
        ("", moves.Leave("Sam"), "not 2"),
        ("", moves.Adjust("Sam", -1), "has only 0"),
    ],
)
def test_refusals(script, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        apply(play(new_game(THREE), script), move)


def test_extra_rounds_skip_the_tied_until_one_of_them_leads_alone():
    game = tied_game()
    assert (game.tied, game.giver) == ({"Maya", "Sam"}, "Priya")
    game = play(game, "a H15 A1 A2 b A3 A4 H14 H15")
    assert (game.leaders, game.winners, game.giver) == (("Maya", "Sam", "Lee"), (), "Lee")
    game = play(game, "a A1 H13 H15 pass H15")
    assert (game.leaders, game.winners, game.giver) == (("Sam", "Lee"), (), "Priya")
    game = play(game, "a H13 A1 A2 pass H15")
    assert (game.leaders, game.winners, game.giver) == (("Lee",), (), "Lee")
    assert play(game, "a A1 H14 A2 pass H15").winners == ()
    assert play(game, "a A1 H15 A2 pass H15").winners == ("Sam",)


def test_an_adjustment_or_a_departure_can_settle_a_tie_or_make_one():
    won = adjusted(tied_game(), Sam=1)
    assert won.winners == ("Sam",)
    assert adjusted(won, Sam=-1).tied == {"Maya", "Sam"}
    assert apply(tied_game(), moves.Leave("Sam")).winners == ("Maya",)


def test_somebody_who_was_skipped_may_still_guess():
    game = apply(play(new_game(THREE), "a"), moves.Skip("Sam"))
    assert view(apply(game, moves.Guess("Sam", at("A1"), out_of_turn=True)))["cones"]["Sam"] == [
        "A1"
    ]


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: moves.Guess("Sam", "H15"),
        lambda: moves.Adjust("Sam", 1.5),
        lambda: moves.Draw(("A1", "A2", "A3", "A4")),
        lambda: new_game("Tom"),
        lambda: new_game(THREE, room="sofa"),
        lambda: Square("H", 15.0),
    ],
)
def test_a_value_of_the_wrong_type_is_refused_at_once(mistake):
    with pytest.raises(IllegalMove):
        mistake()


@pytest.mark.parametrize(
    ("tie", "winners"), [("shared", ("Maya", "Sam")), ("latest-giver", ("Sam",))]
)
def test_other_ways_to_settle_a_tie(tie, winners):
    assert tied_game(tie=tie).winners == winners


def test_all_share_the_win_when_all_are_tied():
    assert blank_rounds(new_game(THREE), 6).winners == tuple(THREE)


def test_a_corrected_target_can_open_a_finished_game_and_close_it_again():
    game = blank_rounds(adjusted(new_game(THREE), Maya=5, Sam=4), 5)
    game = play(game, "cue A1 H17 pass P30")
    assert game.winners == ("Maya",)
    game = apply(game, moves.CorrectTarget(at("H15")))
    assert (game.winners, game.tied, game.giver) == ((), {"Maya", "Sam"}, "Priya")
    game = apply(play(game, "next"), moves.CorrectTarget(at("H16")))
    assert (game.winners, game.tied) == (("Sam",), frozenset())


def test_a_corrected_target_leaves_the_next_round_as_it_is():
    game = play(new_game(THREE), "a H15 A1 pass P30 b B2")
    corrected = apply(game, moves.CorrectTarget(at("H15")))
    assert (corrected.round, corrected.scores["Sam"]) == (game.round, 3)


@pytest.mark.parametrize(
    ("script", "phase", "cones", "used"),
    [
        ("a", "first-cue", 0, []),
        ("a A1", "first-cue", 0, []),
        ("a A1 A2 b", "second-cue", 2, ["a"]),
        ("a A1 A2 b A3", "first-cue", 0, ["a"]),
        ("a A1 A2 pass", "first-cue", 0, []),
    ],
)
def test_an_upheld_challenge(script, phase, cones, used):
    game = apply(play(new_game(THREE), script), moves.Uphold())
    assert (game.phase, len(game.round.cones), view(game)["used"]) == (phase, cones, used)
    assert (game.giver, game.rounds) == ("Maya", ())


def test_a_replaced_cue_keeps_the_target_and_an_abandoned_round_does_not():
    game = play(apply(apply(new_game(THREE), moves.Draw(CARD)), moves.Pick(CARD[1])), "a")
    assert apply(game, moves.Uphold()).round.target == CARD[1]
    abandoned = apply(game, moves.Abandon())
    assert (abandoned.round.card, abandoned.round.target) == ((), None)
    assert view(abandoned)["used"] == ["a"]


def test_only_the_giver_sees_the_card_and_no_answer_gives_the_target_away():
    game = apply(apply(new_game(THREE), moves.Draw(CARD)), moves.Pick(at("C22")))
    game = play(game, "a B1 B2 pass")
    assert view(game, "Maya")["target"] == "C22"
    assert not any("C22" in json.dumps(view(game, viewer)) for viewer in (None, "", "Sam"))
    for square in ("C22", "A1"):
        with pytest.raises(IllegalMove, match="just say: reveal"):
            apply(game, moves.Reveal(at(square)))
    assert view(apply(game, moves.Reveal()))["rounds"][0]["target"] == "C22"


def test_the_whole_board_has_no_cards():
    game = new_game(THREE, settings_for(variants=["whole-board"]))
    assert apply(game, moves.Pick(at("B7"))).round.target == at("B7")
    with pytest.raises(IllegalMove, match="no cards"):
        apply(game, moves.Draw(CARD))


def test_a_late_arrival_gives_cues_in_the_circuits_that_are_left():
    game = apply(blank_rounds(new_game(THREE), 4), moves.Join("Lee", after="Maya"))
    assert givers(game) == ["Sam", "Priya", "Lee"]


def test_changing_seats_costs_nobody_a_turn():
    game = apply(blank_rounds(new_game(THREE), 1), moves.Swap("Maya", "Priya"))
    assert givers(game) == ["Sam", "Priya", "Sam", "Maya", "Priya"]


def test_a_giver_who_leaves_drops_the_round_and_keeps_their_points_for_their_return():
    game = apply(play(adjusted(new_game(FOUR), Maya=4), "a A1"), moves.Leave("Maya"))
    assert (game.giver, game.round.cones) == ("Sam", ())
    assert givers(game) == ["Sam", "Priya", "Lee"] * 2
    assert apply(game, moves.Join("maya", after="Lee")).scores["Maya"] == 4


def test_the_guessing_closes_when_the_last_guesser_leaves():
    assert apply(play(new_game(FOUR), "a A1 A2"), moves.Leave("Lee")).phase == "second-cue"


def test_a_new_name_replaces_the_old_everywhere():
    game = apply(play(tied_game(), "a A1 A2"), moves.TakeCones("Maya", "red"))
    renamed = apply(game, moves.Rename("Maya", "Mia"))
    assert "Maya" not in repr(renamed)
    assert apply(renamed, moves.Rename("Mia", "Maya")) == game


def test_a_name_is_the_same_when_it_is_read_back_from_a_saved_game():
    players = new_game(["Mary \x07 Ann", "Zoe\u200b\u0308", "Sam"]).players
    assert players == ("Mary Ann", "Zoë", "Sam") == new_game(players).players
