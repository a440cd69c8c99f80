"""What the pages show and do, in Chromium."""

import re

from playwright.sync_api import expect

from tests.support.transcript import PLAYERS
from tests.ui.web.pages import PHONE, Screen, covered_by
from tests.ui.web.phases import SETTING_UP
from voice_host import palette
from voice_host.rules import Square, settings_for
from voice_host.ui.web.routes import STATIC


def test_the_frame_stops_at_the_edge_and_stays_until_the_next_cue(browser, hosted):
    host = hosted(("Maya", "Max", "Sam"))
    table = Screen.table(browser, host.url)
    host.type("coffee", "B29", "H15", "pass", "A30")
    table.turn_is("Max’s first cue")
    assert covered_by(table, ".frame") == ["A29", "A30", "B29", "B30"]
    assert len(covered_by(table, ".reach")) == 9
    assert covered_by(table, "#board .cone:text-is('Mx')") == ["B29"]
    assert covered_by(table, "#board .cone:text-is('S')") == ["H15"]
    host.type("moss")
    expect(table.page.locator("#board .over")).to_have_count(0)


def test_with_the_box_the_board_shows_positions_until_it_is_switched(browser, hosted):
    table = Screen.table(browser, hosted().url)
    square = table.page.locator('[data-square="C4"]')
    ours = "rgb({}, {}, {})".format(*bytes.fromhex(palette.shade(Square("C", 4))[1:]))
    expect(table.page.locator("#box-note")).to_be_visible()
    expect(square).not_to_have_css("background-color", ours)
    table.press("Use screen shades")
    expect(square).to_have_css("background-color", ours)


def test_a_near_miss_on_a_phone_is_put_right_on_a_close_up_big_enough_for_a_thumb(browser, hosted):
    host = hosted()
    table = Screen.table(browser, host.url)
    sam = Screen.phone(browser, host, "Sam", PHONE | {"viewport": {"width": 360, "height": 660}})
    host.type("coffee")
    sam.turn_is("Your first guess")
    sam.choose("F12")
    box = sam.button("H15").bounding_box()
    assert min(box["width"], box["height"]) >= 44
    sam.press("H15")
    assert sam.button("H15").bounding_box() == box
    expect(sam.button("Put my cone on H15")).to_be_in_viewport(ratio=1)
    sam.page.get_by_label("Row").select_option("P")
    sam.page.get_by_label("Column").select_option("30")
    sam.press("Put my cone on P30")
    table.shows("#players", "P30")


def test_a_phone_on_its_side_shows_the_whole_board_beside_the_move(browser, hosted):
    host = hosted()
    sam = Screen.phone(browser, host, "Sam", PHONE | {"viewport": {"width": 844, "height": 340}})
    host.type("coffee")
    sam.turn_is("Your first guess")
    sam.choose("P30")
    for part in (*map(sam.page.locator, ("#board", "#zoom")), sam.button("Put my cone on P30")):
        expect(part).to_be_in_viewport(ratio=0.99)


def test_a_double_tap_does_not_press_the_button_that_takes_the_first_ones_place(browser, hosted):
    host = hosted()
    table = Screen.table(browser, host.url, prepare=lambda page: page.clock.install(time=0))
    host.type("coffee", "C4")
    table.turn_is("Priya’s first guess")
    table.choose("D5")
    # The page's clock stands still, so the second tap is quick however busy the machine is.
    table.page.clock.pause_at(3600)
    table.button("Put Priya’s cone on D5").dispatch_event("click")
    table.button("Pass").dispatch_event("click")
    table.type("whose turn")
    table.shows("#heard", "whose turn")
    assert table.state["game"]["phase"] == "second-cue"


def test_a_square_chosen_for_one_player_is_dropped_when_they_guess_aloud(browser, hosted):
    host = hosted()
    table = Screen.table(browser, host.url)
    priya = Screen.phone(browser, host, "Priya")
    host.type("coffee")
    for screen in (table, priya):
        screen.turn_is("Sam’s first guess")
        screen.choose("C4")
    host.type("D5")
    table.turn_is("Priya’s first guess")
    expect(table.page.locator(".cursor")).to_have_count(0)
    expect(priya.button("Put my cone on C4")).to_be_visible()


def test_a_typed_column_off_the_board_plays_nothing(browser, hosted):
    host = hosted()
    table = Screen.table(browser, host.url)
    host.type("coffee")
    table.turn_is("Sam’s first guess")
    for typed in ("h31", "q5", "b300"):
        table.page.locator("#board").focus()
        table.page.keyboard.type(f"{typed}\n")
        table.shows("#heard", typed)
        expect(table.page.locator("#typed")).to_be_empty()
    table.page.locator("#board").focus()
    table.page.keyboard.type("c4\n")
    table.turn_is("Priya’s first guess")
    assert table.state["game"]["cones"]["Sam"] == ["C4"]


def test_on_the_whole_board_a_phone_picks_any_square_and_has_it_after_a_reload(browser, hosted):
    host = hosted(PLAYERS, "whole-board")
    table = Screen.table(browser, host.url)
    maya = Screen.phone(browser, host, "Maya")
    maya.choose("N27")
    maya.press("Pick N27")
    table.shows("#line", "picked")
    maya.page.reload()
    maya.shows(".own-target", "N27")
    maya.press("Hide my target")
    assert "N27" not in maya.page.locator("body").inner_text()
    assert not any("N27" in message for message in table.received)


def test_set_up_has_plain_names_that_show_what_is_on_and_can_be_turned_off(browser, hosted):
    host = hosted(opening=SETTING_UP)
    table, phone = Screen.table(browser, host.url), Screen.phone(browser, host)
    phone.page.get_by_label("Your name").fill("Lee")
    phone.press("Ask to join")
    phone.shows("#round", "Lee")
    host.type("Maya, Sam", "done", "Maya")
    for name, on in (("Objects and memories", True), ("Whole board", True), ("Whole board", False)):
        table.press(name)
        expect(table.button(name)).to_have_attribute("aria-pressed", str(on).lower())
    on = table.page.locator("#actions [aria-pressed=true]")
    expect(on).to_have_text(["Standard rules", "Objects and memories"])
    host.type("done", "done")
    assert host.game.settings == settings_for("standard", ["objects-and-memories"])
    assert host.game.players == ("Maya", "Sam", "Lee")


def test_a_cue_box_keeps_its_words_and_the_focus_and_a_notice_goes(browser, hosted):
    host = hosted()
    maya, sam = (Screen.phone(browser, host, player) for player in ("Maya", "Sam"))
    box = maya.page.get_by_label("Your cue")
    maya.give("red")
    maya.shows("#notice", "basic colour")
    box.fill("cof")
    sam.press("Pause")
    maya.shows("#line", "From Sam's phone: Paused")
    expect(maya.page.locator("#notice")).to_be_empty()
    sam.press("Resume")
    expect(box).to_be_visible()
    expect(box).to_have_value("cof")
    box.fill("coffee")
    maya.button("Give cue").press("Enter")
    maya.turn_is("Sam’s first guess")
    expect(maya.page.locator("#play")).to_be_focused()


def test_after_a_reveal_a_phone_says_that_the_cues_are_the_last_rounds(browser, hosted):
    host = hosted()
    priya = Screen.phone(browser, host, "Priya")
    host.type("coffee", "C4", "C5", "pass", "C6")
    priya.turn_is("Sam’s first cue")
    label = priya.page.get_by_text("Last round: Maya’s cues and target")
    expect(label).to_be_in_viewport(ratio=0.99)
    host.type("moss")
    expect(priya.page.locator("#cues")).to_have_text("Sam’s cuesmoss")


def test_both_pages_keep_the_screen_awake_and_take_the_lock_again(browser, hosted):
    # A headless browser has no screen, and refuses the real lock.
    counted = """window.locks = [];
        navigator.wakeLock.request = async (kind) => {
            locks.push(Object.assign(new EventTarget(), { kind }));
            return locks.at(-1);
        }"""
    host = hosted()
    for path in ("", f"join#{host.code}"):
        page = Screen(browser, host.url + path, PHONE, lambda p: p.add_init_script(counted)).page
        page.wait_for_function("() => locks[0]?.kind === 'screen'")
        page.evaluate("""() => {
            locks[0].dispatchEvent(new Event("release"));
            document.dispatchEvent(new Event("visibilitychange"));
        }""")
        assert page.evaluate("locks.length") == 2


def test_the_last_round_can_be_mended_from_the_recap(browser, hosted):
    host = hosted()
    host.type("coffee", "C4", "C5", "pass", "C6", "end the game", "yes")
    table = Screen.table(browser, host.url)
    table.choose("C4")
    expect(table.button("Mend Sam’s cone")).to_be_visible()
    table.press("Show the recap")
    expect(table.page.locator("#recap")).to_be_visible()


def test_the_style_sheets_need_no_recent_safari():
    styles = "".join(path.read_text("utf-8") for path in STATIC.glob("*.css"))
    queries = re.findall("@media[^{]*", styles)
    assert queries and not re.search("[<>]", "".join(queries))
    assert not re.search(r"color-mix|\dcq[whib]|@container", styles)
    assert styles.count("-webkit-user-select") == styles.count(" user-select") > 0
