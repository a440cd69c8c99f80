"""What people say to the host that is neither a move nor about the game in hand."""

from dataclasses import replace

from voice_host.dialogue.conversation import Conversation, Handler, saying
from voice_host.language.intent import Intent
from voice_host.lines import round as lines
from voice_host.lines import table


def wait(state: Conversation, intent: Intent) -> Conversation:
    """Nothing has a time limit, so "hang on" needs no pause, only no reminder."""
    return replace(state, reminded=True).say(lines.REMINDER).replying(prompts=False)


HANDLERS: dict[str, Handler] = {
    "wait": wait,
    "hello": saying(table.HELLO),
    "about_players": saying(table.ABOUT_PLAYERS),
}
