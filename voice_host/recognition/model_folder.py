"""An unpacked Vosk model: whether it is whole, and how one is put in place."""

import hashlib
import json
import shutil
import tempfile
import zipfile
import zlib
from pathlib import Path

from voice_host.errors import BadInput, HostError
from voice_host.lines import model_store

# Written beside the files as they are unpacked: each one's size and SHA-256.
CONTENTS = "voice-host-contents.json"
MAX_UNPACKED_BYTES = 10_000_000_000

_ALWAYS = ("am/final.mdl", "conf/mfcc.conf", "conf/model.conf")
_DYNAMIC_GRAPH = ("graph/HCLr.fst", "graph/Gr.fst", "graph/disambig_tid.int")
_STATIC_GRAPH = ("graph/HCLG.fst", "graph/words.txt")
_IVECTOR = tuple(
    f"ivector/{name}"
    for name in (
        *("final.dubm", "final.ie", "final.mat"),
        *("global_cmvn.stats", "online_cmvn.conf", "splice.conf"),
    )
)


def model_within(folder: Path) -> Path | None:
    """The model that a user meant by `folder`: unzipping often adds a level or two."""
    levels = ([folder], folder.glob("*"), folder.glob("*/*"), [folder.parent])
    for level in levels:
        for candidate in sorted(level):
            looks_right = any((candidate / name).is_file() for name in _ALWAYS)
            near = candidate != folder.parent or folder.name in ("am", "conf", "graph", "ivector")
            if looks_right and near and not candidate.name.startswith("."):
                return candidate
    return None


def missing_from(folder: Path) -> list[str]:
    """The files that are absent, empty or cut short. Quick enough for every start."""
    graph = _STATIC_GRAPH if (folder / _STATIC_GRAPH[0]).exists() else _DYNAMIC_GRAPH
    needed = _ALWAYS + graph + (_IVECTOR if (folder / "ivector").exists() else ())
    absent = {name for name in needed if _size(folder / name) <= 0}
    short = {name for name, (size, _) in _contents(folder).items() if _size(folder / name) != size}
    return sorted(absent | short)


def changed_in(folder: Path) -> list[str] | None:
    """The files that differ from what was unpacked; None if the host did not unpack it."""
    contents = _contents(folder)
    if not contents:
        return None
    return [
        name
        for name, (_, digest) in contents.items()
        if not (folder / name).is_file() or sha256(folder / name) != digest
    ]


def unpack(archive: Path, destination: Path) -> None:
    """Unpack beside `destination` and rename, so that a failure never replaces a good model."""
    try:
        destination.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".unpacking-", dir=destination.parent) as scratch:
            model = _extract(archive, Path(scratch, "new"))
            files = sorted(path for path in model.rglob("*") if path.is_file())
            contents = {f.relative_to(model).as_posix(): (_size(f), sha256(f)) for f in files}
            (model / CONTENTS).write_text(json.dumps(contents, indent=1), encoding="utf-8")
            if destination.exists():
                shutil.move(destination, Path(scratch, "old"))
            model.rename(destination)
    except OSError as error:
        raise HostError(
            model_store.CANT_UNPACK(folder=destination.parent, reason=error.strerror)
        ) from error


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _extract(archive: Path, into: Path) -> Path:
    try:
        with zipfile.ZipFile(archive) as zipped:
            if sum(entry.file_size for entry in zipped.infolist()) > MAX_UNPACKED_BYTES:
                raise BadInput(model_store.TOO_BIG.format(archive=archive))
            zipped.extractall(into)
    # zipfile raises RuntimeError for a password and for a compression that it lacks.
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise BadInput(model_store.BAD_ZIP.format(archive=archive)) from error
    model = model_within(into)
    if model is None or missing_from(model):
        raise BadInput(model_store.NO_MODEL_INSIDE.format(archive=archive))
    return model


def _contents(folder: Path) -> dict[str, tuple[int, str]]:
    try:
        listed = json.loads((folder / CONTENTS).read_bytes())
        return {name: (size, digest) for name, (size, digest) in listed.items()}
    except (OSError, ValueError, TypeError, AttributeError):
        return {}


def _size(path: Path) -> int:
    return path.stat().st_size if path.is_file() else -1
