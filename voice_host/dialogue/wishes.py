"""What the table asks for during set-up, kept until there is a game to apply it to."""

from dataclasses import dataclass, replace

from voice_host.dialogue import length
from voice_host.dialogue.computers import LEVEL_ASKED
from voice_host.dialogue.conversation import Conversation
from voice_host.dialogue.roster import Roster
from voice_host.language.intent import Intent
from voice_host.lines import computer_players
from voice_host.lines import fitting as lines
from voice_host.rules import IllegalMove, moves
from voice_host.rules.state import Level

# The intents that `noted` takes.
WISHES = (*length.HANDLERS, *LEVEL_ASKED, "skip", "skip_giving", "guess_only", "give_again")


@dataclass(frozen=True, kw_only=True)
class Wishes:
    length: Intent | None = None
    guess_only: frozenset[str] = frozenset()
    skipping: frozenset[str] = frozenset()
    computers: frozenset[str] = frozenset()
    level: Level = "best"

    def following(self, old: Roster, new: Roster) -> "Wishes":
        """After a name has been mended, added or taken off the list."""
        called = dict(zip(old, new if len(old) == len(new) else old, strict=True))

        def kept(players: frozenset[str]) -> frozenset[str]:
            return frozenset(called[player] for player in players) & {*new}

        return replace(
            self,
            guess_only=kept(self.guess_only),
            skipping=kept(self.skipping),
            computers=kept(self.computers),
        )

    @property
    def moves(self) -> list[moves.Move]:
        skipping = sorted(self.skipping - self.guess_only)
        return [*map(moves.GuessOnly, sorted(self.guess_only)), *map(moves.SkipGiving, skipping)]


def noted(state: Conversation, wishes: Wishes, intent: Intent) -> tuple[Wishes, Conversation]:
    if level := LEVEL_ASKED.get(intent.name):
        state = state.read_back(computer_players.LEVEL[level], players=computer_players.ALL)
        return replace(wishes, level=level), state
    if intent.name == "full_game":
        return replace(wishes, length=None), state.read_back(lines.FULL_GAME_NOTED)
    if intent.name in length.HANDLERS:
        if intent.name == "minutes_left" and intent.number is None:
            raise IllegalMove(lines.HOW_LONG)
        return replace(wishes, length=intent), state.read_back(lines.LENGTH_NOTED)
    if not (player := intent.player):
        raise IllegalMove(lines.NAME_THEM)
    if intent.name == "guess_only":
        wishes, line = (
            replace(wishes, guess_only=wishes.guess_only | {player}),
            lines.GUESS_ONLY[True],
        )
    elif intent.name == "give_again":
        only, skipping = wishes.guess_only - {player}, wishes.skipping - {player}
        wishes, line = replace(wishes, guess_only=only, skipping=skipping), lines.GUESS_ONLY[False]
    else:
        wishes, line = replace(wishes, skipping=wishes.skipping | {player}), lines.SKIPS_NEXT
    return wishes, state.read_back(line, player=player)


def with_length(state: Conversation, wishes: Wishes) -> Conversation:
    """Once the game has begun, the players are known, and so is what it means for their turns."""
    wanted = wishes.length
    return length.HANDLERS[wanted.name](state, wanted) if wanted and state.game.giver else state
