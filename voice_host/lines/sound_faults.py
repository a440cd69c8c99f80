"""Why a device or the synthesiser can't be used. Most are clauses for a line of `devices`."""

from voice_host.lines import Line

NO_PORTAUDIO = Line("PortAudio can't be loaded ({error}). {fix}")
NO_ALSA_DEVICES = Line(
    "ALSA's configuration names no sound devices. Check ALSA_CONFIG_PATH and ~/.asoundrc."
)
WONT_OPEN = "{name} won't open ({reason})"
WONT_START = "it won't start"
UNPLUGGED = "none is plugged in"

SYNTHESISER_WONT_START = "the synthesiser won't start ({reason})"
SYNTHESISER_STOPPED = "the synthesiser has stopped"
SYNTHESISER_SILENT = "the synthesiser wrote no sound"
SYNTHESISER_HANGS = "the synthesiser does not answer"

NO_VOICES = "no voice is installed"
NO_PIPER_VOICES = "no voice is installed; run `voice-host models download piper`"
PIPER_MISSING = "it is not installed; run `pip install piper-tts`"
CLOSING = "the host is closing"

# Why the headphones can't be used.
NO_SUCH_OUTPUT = "no output is called {name}"
IS_THE_SPEAKER = "{name} is the table's speaker too, so name another device for one of them"
FOLLOWS_THE_DEFAULT = "{name} plays on the default speaker, so name the device itself"
PULLED_OUT = "they have been unplugged"
