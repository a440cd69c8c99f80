"""Lets the tests under Wine make their sounds with the programs of the Linux around it."""

import ctypes
import os
import shlex
import subprocess
import tempfile
import time
from pathlib import Path

LINUX_PROGRAMS = {"flite", "sox"}

_run = subprocess.run
_linux_name = ctypes.CDLL("kernel32").wine_get_unix_file_name
_linux_name.restype = ctypes.c_char_p


def _for_linux(word):
    return _linux_name(str(word)).decode() if Path(word).is_absolute() else str(word)


def run(words, **options):
    """Wine can start a Linux program but can't wait for it, so its status comes back in a file."""
    if words[0] not in LINUX_PROGRAMS:
        return _run(words, **options)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        script, status = Path(folder, "run.sh"), Path(folder, "status")
        command = shlex.join(map(_for_linux, words))
        script.write_bytes(f"{command}\necho $? > {shlex.quote(_for_linux(status))}\n".encode())
        os.spawnv(os.P_NOWAIT, r"Z:\bin\sh", ["sh", _for_linux(script)])
        deadline = time.monotonic() + 120
        while not (status.exists() and status.read_text().endswith("\n")):
            assert time.monotonic() < deadline, command
            time.sleep(0.02)
        done = subprocess.CompletedProcess(words, int(status.read_text()))
    done.check_returncode()
    return done


subprocess.run = run
