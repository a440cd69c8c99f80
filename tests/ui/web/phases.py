"""One game through every phase that the pages have, for checking layouts and taking pictures."""

from functools import partial

from playwright.sync_api import expect

from tests.ui.web.pages import Screen
from voice_host.dialogue import setup
from voice_host.rules.board import SQUARES

TEN = ("Maya", "Sam", "Priya", "Max", "Noor", "Bartholomew", "Ivy", "Omar", "Wilhelmina", "Kai")
CUES = ("lagoon", "moss", "flamingo", "tiger", "plum", "brick", "ocean", "straw", "mud", "honey")
SETTING_UP = partial(setup.start, setup=setup.Setup(rules="standard", variants=(), room=()))
TABLE_SIZES = ((1920, 1080), (1024, 768))
PHONE_SIZES = ((320, 568), (375, 553), (568, 320), (667, 320))


def resize(screen, size):
    screen.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    # The board is fitted as the next frame is drawn.
    screen.page.evaluate("""async () => {
        for (const _ of "ab") await new Promise(requestAnimationFrame);
    }""")


def walk(browser, host, players):
    """Yields the name of each phase, and the pages that show something of their own in it.

    `host` is at its first set-up question. Maya gives first, and Sam guesses first.
    """
    table = Screen.table(browser, host.url)

    def typed(*lines):
        line = host.type(*lines)
        for screen in screens:
            expect(screen.page.locator("#line")).to_have_text(line)

    def guesses(target):
        taken = {cone.square for cone in host.game.round.cones}
        near = sorted({*SQUARES} - taken, key=lambda square: (square.distance(target), str(square)))
        typed(*map(str, near[len(host.game.rounds) % 3 :: 2][: len(host.game.still_to_guess)]))

    screens = [table]
    typed(", ".join(players))
    maya, sam = Screen.phone(browser, host, "Maya"), Screen.phone(browser, host)
    yield "set-up", [table, maya, sam]
    sam.press("Sam")
    screens += [maya, sam]
    typed("Maya", "objects and memories")
    yield "rules", [table]
    typed("undo", "done", "done", "teach us")
    yield "lesson", [table, maya]
    typed("no")
    yield "first-cue", [table, maya]
    square = maya.draw()[1]
    maya.press(square)
    yield "card", [maya]
    maya.press(f"Pick {square}")
    maya.give("reddish")
    maya.shows("#notice", "red")
    yield "refused-cue", [table, maya]
    typed("blueberry")
    yield "close-call", [table, maya]
    typed("no", "coffee")
    sam.choose("H15")
    yield "first-guess", [table, sam]
    sam.press("Put my cone on H15")
    table.turn_is("Priya")
    guesses(host.game.round.target)
    maya.give("sky blue")
    maya.shows("#notice", "colour")
    yield "second-cue", [table, maya]
    typed("burnt caramel")
    for screen in (table, sam):
        screen.choose("H15")
    yield "second-guess", [table, sam]
    typed("pause")
    yield "paused", [table, maya]
    typed("resume")
    guesses(host.game.round.target)
    yield "reveal", [table, maya]
    for screen in (table, sam):
        screen.press("Mend")
    yield "mending", [table, sam]
    for screen in (table, sam):
        screen.press("Close")
    typed("reveal")
    yield "scored", [table, maya]
    sam.press("Leave seat")
    sam.press("Put this phone away")
    table.press("I’m Sam: show my card")
    table.press(table.draw()[0])
    yield "look", [table]
    sam.press("Sam")
    sam.shows("#lobby-notice", "Waiting")
    yield "request", [table, sam]
    typed("yes", "undo")
    for number, cue in enumerate(CUES):
        if host.game.giver:
            target = SQUARES[47 * number + 35]
            host.type(cue)
            guesses(target)
            typed("pass", str(target))
            if host.game.tied:
                typed("end the game", "yes")
    yield "finished", [table, sam]
    table.press("Phones")
    yield "phones", [table]


def quick_walk(browser, host):
    """As `walk`, for a quick round. `host` is at the start of a game."""
    table = Screen.table(browser, host.url)
    maya, sam = (Screen.phone(browser, host, player) for player in ("Maya", "Sam"))

    def typed(*lines):
        line = host.type(*lines)
        for screen in (table, maya, sam):
            expect(screen.page.locator("#line")).to_have_text(line)

    for screen in (table, sam):
        screen.press("Game")
    yield "game", [table, sam]
    for screen in (table, sam):
        screen.press("Close")
    typed("quick rounds", "coffee", "dark chocolate", "H15", "Sam 3 and 2", "Priya G14 and F13")
    yield "reports", [table, maya, sam]
    for screen in (table, sam):
        screen.choose("J17")
    table.press("Whose cone is on J17?")
    yield "report-by-square", [table, sam]
    table.press("Close")
    typed("done")
    for screen in (table, sam):
        screen.open_player("Sam")
    yield "mending-a-report", [table, sam]
