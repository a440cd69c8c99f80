"""Why a text file or a sound file can't be used."""

from voice_host.lines import Line

CANT_READ = Line("Can't read {path}: {reason}. Check the name.")
TOO_BIG = "{path} is over the limit of {most:,} bytes. Is it the right file?"
NOT_TEXT = "{path} is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8."
CODE_PAGE = (
    "{path} is not UTF-8, so I read it as Windows-1252. If line {number} should not be '{line}', "
    "or other letters come out wrong, save the file as UTF-8."
)
A_FILE = "a file"
CANT_USE = Line("Can't use {path}: {reason}. Check that it is there, and its permissions.")

NOT_SOUND = "{path} is damaged or is not sound. Give a WAV, FLAC, MP3 or Ogg file."
OTHER_FORMAT = "{path} is {kind}, which I can't decode. Export it as WAV, FLAC, MP3 or Ogg."
BAD_SOUND = "{path} is damaged, or coded in a way that I can't decode. Export it as WAV. {reason}"
UNFINISHED = "{path} has a header that the recorder did not finish. Export it again, as WAV."
TOO_BIG_TO_HOLD = "{path} is over the limit of {most:,} bytes. Save it as a WAV or FLAC file."
NO_CLIP = "{path} is missing or is not sound."
BAD_RATE = "{path} has {rate} samples a second. Convert it to between 4 and 384 kHz."
TOO_LONG = "{path} is over the limit of {most} hours. Cut it into parts."
