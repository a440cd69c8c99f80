"""What `voice-host doctor` reports, and its advice. `sound_fixes` has the advice by platform."""

from voice_host.lines import Line

OR_DOWNLOAD = Line("Or run: voice-host models download")
NO_VOSK = Line("No Vosk model is in use, so PocketSphinx listens.")
GET_VOSK = Line("Run `voice-host models download`, and name no other model.")
CANT_SPEAK = Line("The host can't speak: {reason}.")
VOICE = "{voice}, through {engine}"
DEVICE = "{name}, at {rate} Hz (all: {names})"
UNUSABLE = Line("It can't be used: {error}.")
UNUSABLE_HEADPHONES = Line("The headphones can't be used: {error}.")
CHOOSE_HEADPHONES = Line("Plug them in, or choose with --headphones from: {names}")
CHOOSE_DEVICE = Line("Plug it in, or choose with --{kind} from: {names}")
NO_SOUND = Line("The microphone gives no sound.")
ONLY_ZEROS = Line("The microphone gives only zeros: it may be muted, or not allowed.")
NOISE = "{noise:.0f} dB"
LOUD = Line("The room is loud, at {noise:.0f} dB.")
QUIETEN = Line("Turn music down and move away from fans. {fix}")
NOTHING_HEARD = Line("Nothing was heard.")
HEARD = "{words}, at {level:.0f} dB"
UNSURE = "{words}, at {level:.0f} dB, but not surely."
MISHEARD = '{words} was heard as "{heard}", at {level:.0f} dB.'
SPEAK_UP = Line("Put the microphone in the middle of the table, and speak up. {fix}")

# What the user is asked to say, and the square that it names.
TRIAL = {"Hotel 15": "H15", "Bravo 4": "B4", "Mike 27": "M27"}

NO_SUCH_DEVICE = Line("No {kind} has '{name}' in its name. This computer has: {names}.")
NO_DEVICES = "none"
IF_OVERHEARD = Line(
    "If the loudspeaker said that only the headphones should, choose other headphones."
)
IF_NOT_HEARD = Line("If you did not hear the host: {fix}")

# Labels for the values that --json gives.
VERDICTS = {"ok": "ok", "warning": "warning", "failed": "failed"}
PARTS = {
    "settings": "settings",
    "games": "games",
    "model": "model",
    "voice": "voice",
    "speaker": "speaker",
    "headphones": "headphones",
    "microphone": "microphone",
    "noise": "noise",
    "hearing": "hearing",
    "sound": "sound",
}
