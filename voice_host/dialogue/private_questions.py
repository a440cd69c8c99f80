"""What a phone asks for itself. Neither the answer nor a refusal is said, or shown elsewhere."""

from voice_host.dialogue import aiming, dealing
from voice_host.dialogue.conversation import Conversation, Handler
from voice_host.language.intent import Intent
from voice_host.language.prompt import Prompt
from voice_host.lines import by_ear as lines
from voice_host.rules import IllegalMove
from voice_host.understanding.typed_lines import decide_typed

_QUESTIONS: dict[str, Handler] = {**aiming.QUESTIONS, "read_card": dealing.read_card}
# With no players, so that "where is rose" is the colour, whoever is at the table.
_PROMPT = Prompt(expect="command")
_IMPLIED = ("describe {}", "find {}")


def ask(state: Conversation, intent: Intent) -> Conversation:
    """A question typed in the player's own words. A square or a colour alone is one too."""
    text = intent.text or ""
    for wording in (text, *(lead.format(text) for lead in _IMPLIED)):
        meant = next(iter(decide_typed(wording, _PROMPT).intents), None)
        if meant and meant.name in _QUESTIONS:
            return _QUESTIONS[meant.name](state, meant)
    raise IllegalMove(lines.HOW_TO_ASK)


PRIVATE: dict[str, Handler] = {**_QUESTIONS, "ask": ask}
