"""Takes the pictures of docs/screen.md, from a real game in Chromium.

Run it as `.venv/bin/python -m scripts.make_screenshots`, after `scripts/setup dev`.
"""

import base64
from pathlib import Path
from unittest.mock import patch

from playwright.sync_api import sync_playwright

from tests.ui.web.pages import Browser, Hosted, Screen
from voice_host.ui.web import server

IMAGES = Path(__file__).parents[1] / "docs" / "images"
PLAYERS = ("Maya", "Sam", "Priya", "Tom", "Noor")
ROUNDS = (
    "coffee, B2, C3, A4, D5, pass, B3",
    "flamingo, C13, D14, B12, E15, pass, C14",
    "lagoon, M20, L17, N23, K19, shallow water, L18, M22, J17, L21, L19",
)
QUICK_ROUND = "use the box, quick rounds, seashell, warm sand, I13, Sam 3 and 2, Maya 1, Noor H14"


def main() -> None:
    # The invitation shows a made-up address, and the server listens on this computer only.
    made_up = {"EVERY_NETWORK": server.LOOPBACK, "lan_address": lambda: "192.168.1.20"}
    with patch.multiple(server, **made_up), sync_playwright() as playwright:
        host = Hosted(PLAYERS, lan=True)
        browser = Browser(playwright)
        maya, sam = (Screen.phone(browser, host, player) for player in PLAYERS[:2])
        maya.press(maya.draw()[1])
        phones = [maya.page.screenshot()]
        host.type("undo", "use the screen")

        lines = ", ".join(ROUNDS).split(", ")
        guess = lines.index("K19")
        sam.shows("#line", host.type(*lines[:guess]))
        sam.choose(lines[guess])
        phones.append(sam.page.screenshot())
        sam.shows("#line", host.type(*lines[guess:]))
        phones.append(sam.page.screenshot(animations="disabled"))

        table = Screen.table(browser, host.url)
        table.page.screenshot(path=IMAGES / "table.png", animations="disabled")
        table.shows("#line", host.type(*QUICK_ROUND.split(", ")))
        table.page.screenshot(path=IMAGES / "quick.png", animations="disabled")
        row = browser.chromium.new_page()
        images = (
            f'<img src="data:image/png;base64,{base64.b64encode(p).decode()}">' for p in phones
        )
        style = "display: inline-flex; gap: 12px; background: #555"
        row.set_content(f'<div style="{style}">{"".join(images)}</div>')
        row.locator("div").screenshot(path=IMAGES / "phones.png")
        host.web.close()


if __name__ == "__main__":
    main()
