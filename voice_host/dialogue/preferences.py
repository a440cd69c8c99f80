"""How the host speaks and listens. The app remembers whatever changes here."""

from dataclasses import replace

from voice_host.config.file import defaults
from voice_host.config.schema import RATES, VOLUMES, Between
from voice_host.dialogue.conversation import Conversation, Handler
from voice_host.dialogue.prompts import PRACTICE_TARGET
from voice_host.language.intent import Intent
from voice_host.lines import table

# Large enough to hear at once.
_RATE_STEP = 25
_VOLUME_STEP = 20


def rate(state: Conversation, intent: Intent) -> Conversation:
    step = _RATE_STEP if intent.name == "faster" else -_RATE_STEP
    rate = _within(RATES, state.config.voice.rate + step)
    return state.configured("voice", rate=rate).say(table.RATE, rate=rate)


def volume(state: Conversation, intent: Intent) -> Conversation:
    step = _VOLUME_STEP if intent.name == "louder" else -_VOLUME_STEP
    volume = _within(VOLUMES, state.config.voice.volume + step)
    return state.configured("voice", volume=volume).say(table.VOLUME, volume=volume)


def _within(limits: Between, value: int) -> int:
    return min(max(value, limits.low), limits.high)


def change_voice(state: Conversation, intent: Intent) -> Conversation:
    name = state.next_voice() if state.next_voice else ""
    if name in ("", state.config.voice.name):
        return state.say(table.NO_VOICE)
    return state.configured("voice", name=name).say(table.NEW_VOICE)


def detail(state: Conversation, intent: Intent) -> Conversation:
    return state.configured("voice", detail=intent.text).say(table.DETAIL, text=intent.text)


def rows(state: Conversation, intent: Intent) -> Conversation:
    return state.configured("voice", rows=intent.text).say(table.ROWS, square=PRACTICE_TARGET)


def mode(state: Conversation, intent: Intent) -> Conversation:
    return state.configured("listening", mode=intent.text).say(table.MODES[intent.text or ""])


def board(state: Conversation, intent: Intent) -> Conversation:
    state = replace(state, party=replace(state.party, back_to_box=intent.text == "box"))
    return state.configured("display", board=intent.text).say(table.BOARDS[intent.text or ""])


def reminders(state: Conversation, intent: Intent) -> Conversation:
    usual = state.config.listening.reminder or defaults().listening.reminder
    state = state.configured("listening", reminder=usual if intent.text == "on" else 0.0)
    return state.say(table.SWITCHED, what=intent.name, text=intent.text)


def sounds(state: Conversation, intent: Intent) -> Conversation:
    state = state.configured("voice", sounds=intent.text == "on")
    return state.say(table.SWITCHED, what=intent.name, text=intent.text)


HANDLERS: dict[str, Handler] = {
    "faster": rate,
    "slower": rate,
    "louder": volume,
    "quieter": volume,
    "change_voice": change_voice,
    "detail": detail,
    "rows": rows,
    "mode": mode,
    "board": board,
    "reminders": reminders,
    "sounds": sounds,
}
