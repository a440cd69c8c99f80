"""Finding, fetching and unpacking models, and what `voice-host models` prints."""

from voice_host.lines import Line

CANT_WRITE = Line("Can't write to {folder}: {reason}. Set VOICE_HOST_HOME to another folder.")
NO_MODEL = Line("There is no Vosk model at {path}. Name the folder that holds am and conf.")
INCOMPLETE = Line(
    "The model in {model} is incomplete: {file} is missing or cut short. Unpack it again."
)

CANT_FETCH = Line("Can't fetch the model: {reason}. Run `voice-host models download` to try again.")
STALLED = "the download stalled"
CUT_OFF = "the download was cut off"
BAD_CHECKSUM = "what arrived fails its checksum"

CANT_UNPACK = Line(
    "Can't unpack the model into {folder}: {reason}. Make room there, or set VOICE_HOST_HOME to "
    "another folder."
)
TOO_BIG = "{archive} unpacks to over 10 GB. Is it a Vosk model?"
BAD_ZIP = "{archive} is not a whole zip file. Download it again."
NO_MODEL_INSIDE = "{archive} holds no complete Vosk model. Download it again."

# `voice-host models`
MODEL = "model"
OWN_COPY = "your own copy"
ROW = "{name:29} {kind:12} {state:14} {megabytes:4} MB  {licence}"
KEPT_IN = Line("Downloads are kept in {folder}.")
LISTENS_WITH = Line("The host listens with {model}.")
FALLBACK = "PocketSphinx, the built-in fallback"
CANT_LISTEN = Line("The host can't listen until it has a Vosk model.")
FETCH_AGAIN = Line("To fetch it afresh, run: voice-host models download {name}")
# Labels for the values that --json gives.
KINDS = {"recogniser": "recogniser", "piper voice": "piper voice"}
STATES = {
    "installed": "installed",
    "verified": "verified",
    "damaged": "damaged",
    "not downloaded": "not downloaded",
}
