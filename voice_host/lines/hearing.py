"""What the host says of its recognisers."""

from voice_host.lines import Line

NO_VOSK = Line("Vosk won't load here ({reason}). Install it again, or play with --text.")
NO_SPHINX = Line("PocketSphinx won't load here ({reason}). Install it again, or play with --text.")
NO_FALLBACK = Line(
    "I have no Vosk model to listen with, and PocketSphinx is not installed. "
    "Run `voice-host models download`, and name no other model."
)
NO_SCRATCH_FOLDER = Line(
    "The recogniser can't use the folder {folder}: {reason}. Set TMPDIR to another folder."
)
NOT_ASCII = "its path has letters other than A to Z"
BAD_MODEL = Line(
    "Vosk can't load the model in {folder}. Unpack it again, or run `voice-host models`."
)
NO_GRAMMARS = Line(
    "The model {model} can't be told what to expect, so I will miss more moves. "
    "A small or lgraph model can."
)
CONFIRMS_MORE = Line("This recogniser is less sure than Vosk, so I will ask more often.")
