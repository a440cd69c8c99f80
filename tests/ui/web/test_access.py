"""The page by keyboard alone, and as axe-core sees it."""

import re

from playwright.sync_api import expect

from tests.ui.web.pages import SMALL_PHONE, Screen, audit

LAPTOP = {"viewport": {"width": 1280, "height": 720}}


class Keys:
    def __init__(self, screen):
        self.screen, self.keyboard = screen, screen.page.keyboard

    def tab_to(self, control):
        expect(control).to_be_visible()
        expect(control).to_be_enabled()
        for _ in range(40):
            if control.evaluate("control => control === document.activeElement"):
                return
            self.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {control}")

    def press(self, name):
        self.tab_to(self.screen.button(name))
        self.keyboard.press("Enter")

    def type(self, text):
        self.tab_to(self.screen.page.get_by_label("Type to the host"))
        self.keyboard.type(f"{text}\n")

    def play_square(self, *keys):
        self.tab_to(self.screen.page.get_by_role("application", name="Board"))
        for key in (*keys, "Enter"):
            self.keyboard.press(key)


def test_a_whole_game_from_set_up_by_keyboard_alone(browser, play):
    table = Screen.table(browser, play().url, LAPTOP)
    keys = Keys(table)
    keys.type("Maya, Sam, Priya")
    for answer in ("Maya", "One circuit", "Done"):
        keys.press(answer)
    table.shows("#line", "room")
    keys.press("Done")
    table.shows("#line", "quick")
    keys.press("No")

    table.turn_is("Maya’s first cue")
    keys.press("I’m Maya: show my card")
    keys.press("Draw a card")
    choice = table.page.locator(".card button").first
    keys.tab_to(choice)
    target = choice.inner_text().strip()
    keys.keyboard.press("Space")
    keys.press(f"Pick {target}")
    table.shows("#line", "picked")
    assert not re.search(rf"\b{target}\b", table.page.locator("body").inner_text())
    expect(table.page.locator(".secret, .cursor, .lit")).to_have_count(0)
    keys.type("coffee")
    table.turn_is("Sam’s first guess")
    keys.play_square(*target)
    table.turn_is("Priya’s first guess")
    keys.play_square(*("P30" if target < "H" else "A30"))
    keys.press("Pass")
    keys.press("Reveal the target")

    for giver, first, second, cue, more in (
        ("Sam", "Priya", "Maya", "lagoon", "swimming pool"),
        ("Priya", "Maya", "Sam", "moss", "pea soup"),
    ):
        table.turn_is(f"{giver}’s first cue")
        keys.type(cue)
        table.turn_is(f"{first}’s first guess")
        keys.play_square("ArrowDown")
        table.turn_is(f"{second}’s first guess")
        keys.play_square("ArrowDown", "ArrowDown", "ArrowRight")
        table.turn_is(f"{giver}’s second cue")
        keys.type(more)
        table.turn_is(f"{second}’s second guess")
        keys.play_square(*"a1")
        table.turn_is(f"{first}’s second guess")
        keys.play_square(*"b2")
        table.turn_is(f"{giver}’s reveal")
        keys.play_square(*"h15")

    table.turn_is("Sam wins")
    assert table.state["game"]["scores"] == {"Maya": 7, "Sam": 9, "Priya": 7}
    keys.press("Play again")
    keys.press("Yes")
    table.turn_is("Sam’s first cue")


def test_no_phase_has_a_wcag_violation_and_a_name_stays_text(browser, play):
    host = play("--variant=one-circuit")
    table = Screen.table(browser, host.url, LAPTOP)
    audit(table)
    host.type("<b>Zoë</b>, Sam, Priya")
    expect(table.button("<b>Zoë</b>")).to_be_visible()
    phone = Screen(browser, f"{host.url}join", SMALL_PHONE)
    phone.shows("#door-reason", "Enter the code")
    audit(table, phone)
    phone.page.get_by_label("Code").fill(table.state["invitation"]["code"])
    phone.press("Join")
    expect(phone.button("Sam")).to_be_visible()
    audit(phone)
    phone.press("<b>Zoë</b>")

    def after(*typed, turn):
        host.type(*typed)
        table.turn_is(turn)
        phone.shows("#line", table.page.locator("#line").inner_text())
        audit(table, phone)

    after("done", "done", "no", turn="<b>Zoë</b>’s first cue")
    phone.press("Draw a card")
    phone.page.locator(".card button").first.tap()
    audit(phone)
    phone.page.locator("#actions button").tap()
    phone.page.get_by_label("Your cue").fill("<i>red</i>")
    phone.press("Try in private")
    phone.shows("#verdict", "<i>red</i>")
    audit(phone)
    host.type("blueberry")
    phone.shows("#actions", "Does the table allow it?")
    audit(table, phone)
    after("yes", turn="Sam’s first guess")
    after("pause", turn="Paused")
    after("resume", "C4", "C5", turn="second cue")
    after("jam", turn="Priya’s second guess")
    after("D4", "D5", turn="reveal")
    after("reveal", turn="Sam’s first cue")
    table.press("I’m Sam: show my card")
    table.press("Draw a card")
    expect(table.page.locator(".card")).to_be_visible()
    audit(table)
    host.type("pick 1", "moss", "A1")
    phone.turn_is("Your first guess")
    phone.choose("B2")
    audit(phone)
    table.press("Phones")
    audit(table)
    table.press("Close")
    phone.press("Mend")
    table.open_player("Priya")
    audit(table, phone)
    for screen in (table, phone):
        screen.press("Close")
    after("end game", "yes", turn="win")
    for screen in (table, phone):
        screen.shows("#recap", "<b>Zoë</b>")
        expect(screen.page.get_by_role("img", name="Total scores by round")).to_be_visible()
        assert screen.page.locator("b:text-is('Zoë'), i").count() == 0
        assert all(url.startswith((host.url, "data:")) for url in screen.fetched)
