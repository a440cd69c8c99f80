"""The installed command, run as a user would run it."""

import json
import os
import shutil
import subprocess
import sysconfig

_INSTALLED = shutil.which("voice-host", path=sysconfig.get_path("scripts"))
# scripts/test-wine names the Windows program here.
VOICE_HOST = os.environ.get("VOICE_HOST_UNDER_TEST", _INSTALLED)
NEW_GAME = ("play", "--text", "--players", "Maya,Sam,Priya")


def run(*args, typing=(), command=VOICE_HOST, **options):
    typed = typing if isinstance(typing, bytes) else "".join(f"{t}\n" for t in typing).encode()
    done = subprocess.run(
        [command, *args], input=typed, capture_output=True, timeout=300, **options
    )
    done.stdout, done.stderr = (
        data.decode().replace(os.linesep, "\n") for data in (done.stdout, done.stderr)
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done


def shown(**options):
    return json.loads(run("show", "--json", **options).stdout)


class Host:
    """A running `voice-host`, typed to a line at a time."""

    def __init__(self, *args, **options):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        self.process = subprocess.Popen([VOICE_HOST, *args], encoding="utf-8", **pipes, **options)

    def __enter__(self):
        self.opening = self.line()
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()

    def line(self):
        return self.process.stdout.readline().strip()

    def types(self, *lines):
        for line in lines:
            print(line, file=self.process.stdin, flush=True)
            answer = self.line()
        return answer
