"""News of the model, the microphone, the speaker and the voice."""

from voice_host.lines import Line

DOWNLOADING = Line("Downloading {name}, {megabytes} MB. This happens only once.")
FALLING_BACK = Line("{reason} Until then I listen with PocketSphinx, and will confirm more.")
BROKEN = Line("My hearing has failed ({error}). Start me again with --resume.")
LOST_UTTERANCE = Line("Something went wrong in my hearing. If that was a move, say it again.")
DEAF = Line("{reason} Until then, please type.")

NO_DEVICES = Line("I can't find a microphone or a speaker. `voice-host doctor` says what to do.")
MISSING = {
    "microphone": Line("I can't use the microphone: {reason}. Please type; I'll keep trying it."),
    "speaker": Line("I can't use the speaker: {reason}. Read me here; I'll keep trying it."),
}
LOST = {
    "microphone": Line("I've lost the microphone. Plug it in again, or type. The game is safe."),
    "speaker": Line("I've lost the speaker. Plug it in again, or read me here."),
}
BACK = Line("The {kind} is working now.")
STAND_IN = Line("I can't find a {kind} called {name}, so I'm using the default one.")
NO_HEADPHONES = Line("I can't use the headphones: {reason}. I'll try again when a card is read.")
NOT_READ = Line(
    "I can't use the headphones: {reason}. I won't read it aloud, so see to them and ask again."
)
SAME_DEVICE = Line(
    "The headphones and the speaker are both '{name}'. Name another device for one of them."
)

ONLY_ZEROS = Line(
    "The microphone gives me pure silence. Check that it isn't muted, and that I may use it."
)
OVERFLOW = Line("This computer is too busy, and I'm missing some sound. Close other programs.")
ROOM = {
    "too-loud": Line("It's loud in here. Move the microphone closer. {offer}"),
    "too-quiet": Line("You sound very faint. Move the microphone closer, or turn it up. {offer}"),
    "clipping": Line("The microphone is overloaded. Turn it down, or move it away. {offer}"),
}
OFFER = Line("You can also say: {wake}, use the wake word. Or: {wake}, use push to talk.")

NO_VOICE = Line("I can't speak: {reason}. Read me here; `voice-host doctor` says what to do.")
VOICE_BACK = Line("I can speak again.")
UNKNOWN_VOICE = Line("I have no voice called {name}, so I'm using my usual one.")
MUTE_VOICE = Line("The voice {name} makes no sound, so I'm using {other}.")
NO_PIPER = Line("I can't use Piper: {reason}. I'm using this computer's own voice.")

SPEAKER_TEST = Line("This is the host's voice.")
HEADPHONES_TEST = Line("Only the headphones should be saying this.")
SAY = Line("Please say: {words}.")
