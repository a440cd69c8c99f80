"""How to join, why a page's request is refused, and why the server can't start."""

from voice_host.lines import Line

INVITATION = Line(
    "Scan the QR code on the table screen, or open {address} on your phone and enter {code}."
)
NEEDS_LAN = Line("Phones can join only when I am started with play --web --lan.")
NO_NETWORK = Line("Phones can't join, because this computer is not on a network.")

NEEDS_CODE = Line("Enter the code from the table screen.")
WRONG_CODE = Line("That is not the code. Look on the table screen, or ask the host how to join.")
TOO_MANY_CODES = Line("Too many wrong codes. Wait a minute and try again.")
TOO_MANY_PAGES = Line("{most} pages are open already. Close one and try again.")
TOO_FAST = Line("That was too many taps at once. Wait a moment and try again.")
UNREADABLE = Line("The host could not read that. Reload the page.")
TOO_LONG = Line("Keep it to {most} characters.")
GIVER_ONLY = Line("Only the giver can do that, in private.")

CANCEL = "Cancel"
RULE_NAMES = {
    "standard": "Standard rules",
    "summary": "Summary rules",
    "whole-board": "Whole board",
    "one-circuit": "One circuit",
    "objects-and-memories": "Objects and memories",
}

SEATS_LOST = Line("I can't read {path}, so phones have to join again.")
PHONES_WAIT = Line("Phones were in use. To let them back in, start me again with --web --lan.")

WRONG_ADDRESS = Line("Open the address that the host gave.")
WRONG_ORIGIN = Line("Only the host's own pages may connect.")

NO_SUCH_PORT = Line("There is no port {port}. Choose one from 1024 to 65535.")
PORT_IN_USE = Line(
    "Port {port} is in use, so there is no table screen. Choose another with --port."
)
PORT_REFUSED = Line(
    "Port {port} can't be opened, so there is no table screen. Choose another with --port."
)
