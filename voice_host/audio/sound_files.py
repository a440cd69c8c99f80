"""Recordings as phones and editors save them. The contents decide the format, never the name."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray

from voice_host.errors import BadInput
from voice_host.lines import files

# A row for each instant and a column for each channel.
Frames = NDArray[np.float32]

MAX_HOURS = 4
RATES = range(4000, 384_001)
# Of what is held in memory: a pipe, an MP3 file, or a WAV file with an unfinished header.
MAX_HELD_BYTES = 200_000_000

_NO_LENGTH = 2**63 - 1
_UNKNOWN_FORMAT = 1  # libsndfile's error code


def pieces(path: Path | str, seconds: float) -> Iterator[tuple[Frames, int]]:
    """The sound in pieces of that length, each with its rate."""
    import soundfile

    try:
        with nameless(path) as raw, _opened(path, raw) as file:
            rate, most = file.samplerate, MAX_HOURS * 3600 * file.samplerate
            if rate not in RATES:
                raise BadInput(files.BAD_RATE.format(path=path, rate=rate))
            # The length that libsndfile gives an MP3 file may be only an estimate.
            stated = 0 if file.frames == _NO_LENGTH or file.format == "MP3" else file.frames
            count = 0
            for frames in _frames(path, raw, file, round(rate * seconds)):
                count += len(frames)
                if max(stated, count) > most:
                    raise BadInput(files.TOO_LONG.format(path=path, most=MAX_HOURS))
                yield frames, rate
    except OSError as error:
        raise BadInput(files.CANT_READ(path=path, reason=error.strerror)) from error
    except soundfile.LibsndfileError as error:
        raise BadInput(files.BAD_SOUND.format(path=path, reason=error.error_string)) from error


@contextmanager
def nameless(path: Path | str) -> Iterator[BinaryIO]:
    """Hide the name, which soundfile would go by: macOS writes AIFF as .wav."""
    with Path(path).open("rb") as named, open(named.fileno(), "rb", closefd=False) as file:
        yield file if file.seekable() else _held(path, file)


def _held(path: Path | str, rest: BinaryIO) -> BinaryIO:
    if len(data := rest.read(MAX_HELD_BYTES + 1)) > MAX_HELD_BYTES:
        raise BadInput(files.TOO_BIG_TO_HOLD.format(path=path, most=MAX_HELD_BYTES))
    return io.BytesIO(data)


def _opened(path: Path | str, raw: BinaryIO) -> Any:
    import filetype
    import soundfile

    class Forwards(soundfile.SoundFile):  # type: ignore[misc]
        """soundfile seeks after every read, which fails in a FLAC file of unstated length."""

        def seekable(self) -> bool:
            return False

    try:
        file = Forwards(raw)
    except soundfile.LibsndfileError as error:
        raw.seek(0)
        kind = filetype.guess(raw.read(8192) or b" ")
        if error.code == _UNKNOWN_FORMAT and kind and kind.mime.startswith(("audio", "video")):
            reason = files.OTHER_FORMAT.format(path=path, kind=kind.extension.upper())
            raise BadInput(reason) from error
        if error.code == _UNKNOWN_FORMAT:
            raise BadInput(files.NOT_SOUND.format(path=path)) from error
        raise
    if file.format not in ("WAV", "WAVEX") or not _header_is_unfinished(raw, file.frames):
        return file
    with file:
        if not soundfile.check_format("RAW", file.subtype, "LITTLE"):
            raise BadInput(files.UNFINISHED.format(path=path))
        layout = (file.samplerate, file.channels, file.subtype)
    return Forwards(_held(path, raw), "r", *layout, endian="LITTLE", format="RAW")


def _header_is_unfinished(raw: BinaryIO, frames: int) -> bool:
    """A recorder that is cut off leaves a WAV header which counts none of the sound, or only the
    first of it. Then the file goes on past its stated end, and not with a tag."""
    samples_start = raw.tell()
    raw.seek(4)
    raw.seek(8 + int.from_bytes(raw.read(4), "little"))
    beyond = raw.read(1024)
    raw.seek(samples_start)
    return not frames or (len(beyond) == 1024 and b"ID3" not in beyond[:16].upper())


def _frames(path: Path | str, raw: BinaryIO, file: Any, size: int) -> Iterator[Frames]:
    if file.format == "MP3":
        yield from _mp3_frames(path, raw, file.samplerate, file.channels, size)
        return
    while len(frames := file.read(size, dtype="float32", always_2d=True)):
        yield frames


def _mp3_frames(
    path: Path | str, raw: BinaryIO, rate: int, channels: int, size: int
) -> Iterator[Frames]:
    """libsndfile stops at the length that it estimates, which may be a fraction of the file."""
    import miniaudio

    raw.seek(0)
    data = _held(path, raw).read()
    try:
        for block in miniaudio.stream_memory(
            data, miniaudio.SampleFormat.FLOAT32, channels, rate, size
        ):
            yield np.frombuffer(block, np.float32).reshape(-1, channels)
    except miniaudio.MiniaudioError as error:
        raise BadInput(files.BAD_SOUND.format(path=path, reason=f"{error.args[0]}.")) from error
