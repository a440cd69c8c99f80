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
STALE = Line("The game had moved on, so that did not count. Look again first.")

NO_SUCH_SEAT = Line("Nobody of that name is playing.")
SEAT_HELD = Line("Another phone has {player}'s seat. It can be freed on the host's computer.")
SEAT_HAS_SECRET = Line(
    "{player} has a card or a target in play. On the host's computer, open Phones and let them in."
)
TAKE_A_SEAT = Line("Choose your seat first.")
TABLE_ONLY = Line("That can be done only on the table screen.")
HOST_ONLY = Line("That can be done only on the host's own computer.")
GIVER_ONLY = Line("Only the giver can do that, in private.")
ON_THE_PHONE = Line("{player}'s card is shown on their phone only.")

WRONG_ADDRESS = Line("Open the address that the host gave.")
WRONG_ORIGIN = Line("Only the host's own pages may connect.")

NO_SUCH_PORT = Line("There is no port {port}. Choose one from 1024 to 65535.")
PORT_IN_USE = Line(
    "Port {port} is in use, so there is no table screen. Choose another with --port."
)
PORT_REFUSED = Line(
    "Port {port} can't be opened, so there is no table screen. Choose another with --port."
)
