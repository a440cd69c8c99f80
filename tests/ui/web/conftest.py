from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright

from tests.ui.web.pages import CHROMIUM, Browser, Host, Hosted


@pytest.fixture(scope="package")
def playwright():
    if not CHROMIUM:
        pytest.skip("needs chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def shared_browser(playwright):
    return Browser(playwright)


@pytest.fixture
def browser(shared_browser):
    yield shared_browser
    shared_browser.put_away()


@pytest.fixture
def hosted():
    """Starts a game with the table screen, in this process."""
    with ExitStack() as stack:

        def start(*arguments, **options):
            host = Hosted(*arguments, **options)
            stack.callback(host.web.close)
            return host

        yield start


@pytest.fixture
def play():
    """Starts a typed game with the table screen."""
    with ExitStack() as stack:
        yield lambda *arguments: stack.enter_context(Host("--text", *arguments))
