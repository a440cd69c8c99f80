"""Ways to account for the calls of a round: whose each was, on which square, and at what odds."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import NamedTuple

from voice_host.dialogue.calls import habits
from voice_host.dialogue.calls.call import UNLISTED, Place, place_of
from voice_host.rules import Square
from voice_host.rules.state import Guessing

# An account in which cones change hands is acted on only if it is this much the likelier.
CLEARLY_BETTER = 2.0

_KEPT, NEGLIGIBLE = 16, 1e-5


class Slot(NamedTuple):
    """A cone that is to be called. The giver's is the target."""

    player: str
    guessing: Guessing


@dataclass(frozen=True)
class Account:
    odds: float = 1.0
    # In the order called.
    places: Mapping[Slot, Place] = field(default_factory=dict)

    @property
    def last(self) -> Slot | None:
        return next(reversed(list(self.places)), None)

    @property
    def squares(self) -> dict[Slot, Square | None]:
        return {slot: place.best for slot, place in self.places.items()}

    def ahead(self, order: tuple[Slot, ...]) -> tuple[Slot, ...]:
        """Those whose turn has yet to come."""
        called = [at for at, slot in enumerate(order) if slot in self.places]
        return order[max(called, default=-1) + 1 :]

    def has_passed_over(self, order: tuple[Slot, ...]) -> bool:
        """Whether the latest call came before that of the player whose turn is before it."""
        return any(slot == self.last and one not in self.places for one, slot in pairwise(order))

    def times(self, odds: float) -> "Account":
        return replace(self, odds=self.odds * odds)


def closed(accounts: Iterable[Account], order: tuple[Slot, ...]) -> tuple[Account, ...]:
    """The table has gone on, so it thinks that all of these have called."""
    return likeliest(one.times(habits.PASSED_OVER ** len(one.ahead(order))) for one in accounts)


def with_target(accounts: Iterable[Account], slot: Slot, target: Square) -> tuple[Account, ...]:
    """The giver has named it for certain, which some accounts have the giver doing already."""

    def named(one: Account) -> Account:
        earlier = one.places.get(slot)
        odds = habits.TARGET_AGAIN * earlier.chance(target) + UNLISTED if earlier else 1
        return replace(one.times(odds), places={**one.places, slot: Place({target: 1})})

    return likeliest(map(named, accounts))


def likeliest(accounts: Iterable[Account]) -> tuple[Account, ...]:
    """With odds that add up to 1. Those that come to the same cones are made one."""
    merged: dict[object, Account] = {}
    for one in sorted(accounts, key=lambda one: -one.odds):
        first = merged.get(key := (frozenset(one.squares.items()), one.last))
        merged[key] = replace(first, odds=first.odds + one.odds) if first else one
    kept = sorted(merged.values(), key=lambda one: -one.odds)[:_KEPT]
    total = sum(one.odds for one in kept)
    return tuple(one.times(1 / total) for one in kept if one.odds > NEGLIGIBLE * total)


def to_act_on(accounts: Iterable[Account], record: Mapping[Slot, Square]) -> Account:
    def worth(one: Account) -> float:
        moved = (q in record.values() and q != record.get(s) for s, q in one.squares.items())
        return one.odds / (CLEARLY_BETTER if any(moved) else 1)

    return max(accounts, key=worth)


def place_in(accounts: Iterable[Account], slot: Slot) -> Place:
    """By all the accounts together. A call that was missed could be any square."""
    chances: dict[Square, float] = defaultdict(float)
    for one in accounts:
        for square, chance in one.places[slot].chances.items() if slot in one.places else ():
            chances[square] += one.odds * chance
    return place_of(chances, max(1 - sum(chances.values()), 0), ())
