"""Why a text file or a sound file can't be used."""

from voice_host.lines import Line

CANT_READ = Line("Can't read {path}: {reason}. Check the name.")
TOO_BIG = "{path} is over the limit of {most:,} bytes. Is it the right file?"

NOT_SOUND = "{path} is damaged or is not sound. Give a WAV or FLAC file."
NO_CLIP = "{path} is missing or is not sound."
BAD_RATE = "{path} has {rate} samples a second. Convert it to between 4 and 384 kHz."
TOO_LONG = "{path} is over the limit of {most} hours. Cut it into parts."
