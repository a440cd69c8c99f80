"""A round in WebKit, Safari's engine, as WebKitGTK builds it."""

import os
import shutil
import subprocess
from contextlib import ExitStack

import pytest
from selenium.common import StaleElementReferenceException
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.support.wait import WebDriverWait

DRIVER = shutil.which("WebKitWebDriver")
pytestmark = [
    pytest.mark.skipif(not (DRIVER and shutil.which("Xvfb")), reason="needs WebKitGTK and Xvfb"),
    # Selenium's own WebKitGTK class does this.
    pytest.mark.filterwarnings("ignore:setting remote_server_addr"),
]


class Window:
    def __init__(self, driver):
        self.driver = driver
        self._wait = WebDriverWait(driver, 60, 0.05, [StaleElementReferenceException])

    def find(self, xpath):
        def shown(driver):
            return next((e for e in driver.find_elements("xpath", xpath) if e.is_displayed()), None)

        return self._wait.until(shown, xpath)

    def press(self, name):
        enabled = "not(ancestor-or-self::*[@aria-disabled='true'])"
        button = self.find(f"//button[contains(., '{name}') and {enabled}]")
        # The driver does not scroll to one that is within the window but behind the phone's move.
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'nearest'})", button)
        button.click()

    def shows(self, element, text):
        self.find(f"//*[@id='{element}' and contains(., '{text}')]")

    def fits(self, *elements):
        return self.driver.execute_script(
            """return arguments[0].every((id) => {
                const box = document.getElementById(id).getBoundingClientRect();
                return box.height > 40 && box.right <= innerWidth && box.bottom <= innerHeight + 1;
            })""",
            elements,
        )


@pytest.fixture
def window():
    with ExitStack() as stack:
        screen = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]
        xvfb = stack.enter_context(subprocess.Popen(screen, stdout=subprocess.PIPE, text=True))
        stack.callback(xvfb.terminate)
        env = os.environ | {"DISPLAY": f":{xvfb.stdout.readline().strip()}"}
        # There is no graphics card to compose with.
        env["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
        driver = WebKitGTK(WebKitGTKOptions(), WebKitGTKService(DRIVER, env=env))
        stack.callback(driver.quit)
        yield Window(driver)


def test_a_phone_gives_and_a_table_screen_guesses_and_mends(window, hosted):
    host, driver = hosted(), window.driver
    driver.set_window_size(450, 760)
    driver.get(f"{host.url}join#{host.code}")
    window.press("Maya")
    window.press("Draw a card")
    window.shows("line", "has a card")
    target = str(host.game.round.card[0])
    window.press(target)
    window.press(f"Pick {target}")
    window.press("Hide my target")
    window.find("//input[@id='cue']").send_keys("coffee")
    window.press("Give cue")
    window.shows("turn", "Sam’s first guess")
    driver.refresh()
    window.shows("secret", "Show my target")
    assert window.fits("board", "play")
    window.press("Leave seat")
    window.press("Put this phone away")
    window.shows("lobby", "Who are you?")

    driver.set_window_size(1200, 820)
    driver.get(host.url)
    window.shows("turn", "Sam’s first guess")
    window.find("//*[@data-square='C4']").click()
    window.press("Put Sam’s cone on C4")
    window.shows("turn", "Priya’s first guess")
    window.find("//*[@data-square='C4']").click()
    window.press("Mend Sam’s cone")
    window.press("Move it")
    window.find("//*[@data-square='D9']").click()
    window.press("Move Sam’s cone to D9")
    window.shows("players", "D9")
    assert window.fits("board", "players", "caption")
    host.type("A1", "pass", "reveal", "end the game", "yes")
    window.shows("recap", target)
    assert window.fits("chart", "recap")
