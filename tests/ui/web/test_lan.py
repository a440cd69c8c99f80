"""Joining by the `--lan` invitation from another address, between two network namespaces."""

import re
import shlex
import shutil
import subprocess
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.support.soundcard import wait_for
from tests.ui.web.pages import CHROMIUM, PHONE, TV, Browser, Host, Screen

HOST, GUEST = "192.168.77.20", "192.168.77.31"


def namespace(stack, *command):
    """The prefix for commands in a new network namespace, and the process that holds it open."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    holder = stack.enter_context(subprocess.Popen([*command, "sh", "-c", "echo; cat"], **pipes))
    if not holder.stdout.readline():
        pytest.skip("may not make a network namespace")
    return ["nsenter", "-U", "-n", "--preserve-credentials", "-t", str(holder.pid)], holder.pid


@pytest.fixture
def network():
    """The prefixes for the host's computer and for the guests', with a cable between them."""
    if not all(map(shutil.which, ("unshare", "nsenter", "ip"))):
        pytest.skip("needs unshare, nsenter and ip")
    with ExitStack() as stack:
        host, _ = namespace(stack, "unshare", "-r", "-n")
        guests, pid = namespace(stack, *host, "unshare", "-n")
        cable = f"ip link add wifi type veth peer name wifi netns {pid}"
        if subprocess.run([*host, *cable.split()]).returncode:
            pytest.skip("may not make a virtual cable")
        for inside, address in ((host, HOST), (guests, GUEST)):
            # An IPv6 address would arrive two seconds later, and cut off Chromium's downloads.
            up = f"ip link set wifi addrgenmode none && ip addr add {address}/24 dev wifi"
            up += " && ip link set wifi up && ip link set lo up"
            subprocess.run([*inside, "sh", "-c", up], check=True)
        yield host, guests


def test_a_tv_and_phones_join_from_another_address(network, playwright, tmp_path):
    on_host, on_guests = network
    chromium = tmp_path / "chromium"
    chromium.write_text(f'#!/bin/sh\nexec {shlex.join([*on_guests, CHROMIUM])} "$@"\n')
    chromium.chmod(0o700)
    arguments = ("--text", "--lan", "--no-box", "--players=Maya,Sam,Priya")
    with Host(*arguments, prefix=on_host) as host, ExitStack() as stack:
        invitation = r"open (\S+) on your phone and enter ([\d ]+)"
        address, code = wait_for(lambda: re.search(invitation, host.output), 60).groups()
        assert address == f"{HOST}:{host.port}/join"
        browser = Browser(playwright, chromium)
        stack.callback(browser.chromium.close)

        tv = Screen(browser, f"http://{HOST}:{host.port}/", TV)
        tv.shows("#door-reason", "Enter the code")
        tv.page.get_by_label("Code").fill(code)
        tv.press("Join")
        tv.shows(".invitation", address)
        expect(tv.page.get_by_role("img", name="QR code for joining")).to_be_visible()

        # As the QR code has it.
        link = f"http://{address}#{code.replace(' ', '')}"
        maya, other = Screen(browser, link, PHONE), Screen(browser, link, PHONE)
        maya.press("Maya")
        card = maya.look()
        maya.pick(card[0])
        maya.give("coffee")
        tv.turn_is("Sam’s first guess")
        tv.guess("A1")
        maya.turn_is("Priya’s first guess")

        # Anybody with the code could open a table screen, so it can't hand a seat over.
        other.press("Maya taken")
        tv.shows("#line", "Hand it over?")
        expect(tv.button("Yes")).to_have_count(0)
        tv.type("yes")
        tv.shows("#line", "on the host's own computer")
        assert not any(screen.was_sent(*{*card} - {"A1"}) for screen in (tv, other))
        host.type("yes")
        expect(other.button("Show my target")).to_be_visible()
        assert tv.errors + maya.errors + other.errors == []
