"""The answers to the open question, as buttons."""

from voice_host.language.intent import Intent
from voice_host.language.prompt import Prompt
from voice_host.language.wording import worded
from voice_host.lines import options as lines
from voice_host.rules.settings import RULE_SETS, VARIANTS


def choices(prompt: Prompt, *, setting_up: bool) -> list[tuple[str, Intent]]:
    """(label, intent). A page answers with a place in this list."""
    if prompt.expect == "yes-no":
        return [(lines.YES, Intent("yes")), (lines.NO, Intent("no"))]
    if prompt.options:
        return [(worded(option), option) for option in prompt.options] + [
            (lines.NEITHER, Intent("no"))
        ]
    if not setting_up:
        return []
    offered = [
        *(Intent("player", player=player) for player in prompt.players),
        *(Intent("rules", text=name) for name in RULE_SETS),
        *(Intent("variant", text=name) for name in VARIANTS),
    ]
    done = [(lines.DONE, Intent("done"))] if "done" in prompt.also else []
    return [(worded(intent), intent) for intent in offered if intent.name in prompt.also] + done
