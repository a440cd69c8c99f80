"""Taking one more call into each account.

It may be the next player's, a later one's because somebody was missed or passed over, the same
player's again, an echo, or nobody's. The odds of each come from how tables behave, from the voice,
and from whether the squares agree.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from voice_host.dialogue.calls import habits
from voice_host.dialogue.calls.accounts import NEGLIGIBLE, Account, Slot, likeliest
from voice_host.dialogue.calls.call import Call, Place, place_of
from voice_host.dialogue.calls.voices import Voiceprint, Voices
from voice_host.rules import Square


@dataclass(frozen=True, kw_only=True)
class Situation:
    """What the table knew when a call was made."""

    # Who is to call for the current cue, in turn. The giver is last if the target comes next.
    order: tuple[Slot, ...]
    giver: str
    # The cones as the host has read them back.
    record: Mapping[Slot, Square]
    likely: Mapping[Square, float]
    # The squares of computer players.
    blocked: Collection[Square] = ()
    share_own_square: bool = False
    voices: Voices = field(default_factory=Voices)
    # The cone that the host has asked about, and the odds of anything but an answer.
    asked: Slot | None = None
    unanswered: float = 1.0


def after(accounts: Iterable[Account], call: Call, at: Situation) -> tuple[Account, ...]:
    """Likeliest first."""
    return likeliest(new for account in accounts for new in _ways_to_take(account, call, at))


def _ways_to_take(account: Account, call: Call, at: Situation) -> Iterator[Account]:
    voice, unnamed = _by_voice(account, call, at), call.named.get(None, 0)
    turns = _turns(account, call, at)
    for slot in dict.fromkeys((*at.order, *turns)):
        is_placed = slot in account.places
        odds = unnamed * turns.get(slot, 0) * voice[slot.player] + call.named.get(slot.player, 0)
        odds *= 1 if slot == at.asked else at.unanswered
        if odds * account.odds > NEGLIGIBLE:
            take = _again if is_placed else _first
            yield take(account.times(odds), slot, call, at)
    nobodys = 1 - min(call.attempt, 1) + call.attempt * habits.STRAY * at.unanswered
    if call.objects:
        nobodys = call.attempt * habits.STRAY * habits.NO_BY_THE_WAY
    for slot, place in account.places.items():
        if place.chances.keys().isdisjoint(call.chances):
            continue
        others = [odds for player, odds in voice.items() if player != slot.player]
        echo = (
            unnamed
            * (habits.ECHO if slot == account.last else habits.LATE_ECHO)
            * sum(others)
            / len(others)
        )
        nobodys += at.unanswered * echo * sum(_agreement(place, call, at).values())
    yield account.times(nobodys)


def _by_voice(account: Account, call: Call, at: Situation) -> dict[str, float]:
    """Each player's voice is known from earlier rounds, and from their calls in this account."""
    slots = (*at.order, *account.places, *filter(None, [at.asked]))
    lately: dict[str, list[Voiceprint]] = {at.giver: [], **{slot.player: [] for slot in slots}}
    for slot, place in account.places.items():
        lately[slot.player] += place.voices
    return at.voices.odds(call.voice, lately)


def _turns(account: Account, call: Call, at: Situation) -> dict[Slot, float]:
    """The odds that each cone is called now, before anything is heard."""
    ahead = account.ahead(at.order)
    behind = [slot for slot in at.order if slot not in account.places and slot not in ahead]
    odds = {slot: habits.PASSED_OVER**passed for passed, slot in enumerate(ahead)}
    back = habits.BACK_AT_ONCE if account.has_passed_over(at.order) else habits.BACK_LATER
    odds |= dict.fromkeys(behind, back)
    prompted = next((slot for slot in at.order if slot not in at.record), None)
    if prompted and prompted not in ahead:
        odds[prompted] = max(odds.get(prompted, 0), habits.BACK_WHEN_PROMPTED)
    total = max(sum(odds.values()), 1) / (habits.NO_BY_THE_WAY if call.objects else 1)
    odds = {slot: share / total for slot, share in odds.items()}
    if account.last in at.order:
        odds[account.last] = 1
    return odds | ({at.asked: 1} if at.asked else {})


def _first(account: Account, slot: Slot, call: Call, at: Situation) -> Account:
    blocked = () if slot.player == at.giver else at.blocked
    weights = {square: c for square, c in call.chances.items() if square not in blocked}
    last = account.last and account.places[account.last].best
    if account.last and last in at.record.values() and last != at.record.get(account.last):
        account = account.times(habits.UNOBJECTED)
    return _with(account, slot, weights, call.unlisted, call, at)


def _again(account: Account, slot: Slot, call: Call, at: Situation) -> Account:
    """Whoever says a square again has seldom heard it read back right."""
    old = account.places[slot]
    heard = next((square for square in old.chances if square in at.record.values()), None)
    heard = at.record[slot] if old.chance(at.record.get(slot)) else heard
    if call.objects or slot == at.asked:
        old = Place(
            {square: chance * (1 - habits.OVERRULED) for square, chance in old.chances.items()}
        )
        usual = same = 1.0
    elif heard is None:
        usual = same = habits.REPEATS
    else:
        usual, same = (
            habits.MENDS,
            habits.STRESSES if heard == at.record.get(slot) else habits.CLAIMS,
        )
    agreement, unlisted = _agreement(old, call, at), old.unlisted * call.unlisted
    odds = usual * unlisted + sum(x * (same if q == heard else usual) for q, x in agreement.items())
    # A voice is misheard the same way each time, so two hearings count for little more than one.
    weights = {square: x**0.5 for square, x in agreement.items()}
    if heard and heard == at.record.get(slot):
        weights[heard] *= habits.DENIED if call.objects else habits.SAID_AGAIN
    elif call.objects and old.best and heard is None:
        # It was offered in a question, and has been turned down.
        weights[old.best] *= habits.DENIED
    share = odds / (sum(weights.values()) + unlisted**0.5 or 1)
    weights = {square: weight * share for square, weight in weights.items()}
    return _with(account, slot, weights, unlisted**0.5 * share, call, at)


def _agreement(place: Place, call: Call, at: Situation) -> dict[Square, float]:
    """The odds that both are of each square. Both allow for how likely it is, which counts once."""
    return {
        square: (place.chance(square) + place.unlisted * at.likely[square])
        * (call.chances.get(square, 0) / at.likely[square] + call.unlisted)
        for square in {**place.chances, **call.chances}
    }


def _with(
    account: Account,
    slot: Slot,
    weights: Mapping[Square, float],
    unlisted: float,
    call: Call,
    at: Situation,
) -> Account:
    """A square holds one cone, so what this one gains the others lose."""
    rivals = {other: old for other, old in account.places.items() if _compete(other, slot, at)}
    least = habits.OVERRULED if slot == at.asked else 0
    free = {
        square: weight * max(1 - sum(old.chance(square) for old in rivals.values()), least)
        for square, weight in weights.items()
    }
    before = account.places[slot].voices if slot in account.places else ()
    place = place_of(free, unlisted, (*before, call.voice) if call.voice else before)
    left = {square: 1 - chance for square, chance in place.chances.items()}
    places = {
        other: old.weighted(left) if other in rivals and left.keys() & old.chances else old
        for other, old in account.places.items()
        if other != slot
    }
    return replace(account.times(sum(free.values()) + unlisted), places=places | {slot: place})


def _compete(one: Slot, other: Slot, at: Situation) -> bool:
    shares = at.share_own_square and one.player == other.player
    return one != other and not shares and at.giver not in (one.player, other.player)
