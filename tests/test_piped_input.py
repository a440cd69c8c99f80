"""On Windows, a library that looks at standard input as it loads would hang behind our reader."""

import subprocess
import sys

PROGRAM = """
import os, stat, threading
from voice_host.textfile import input_lines
lines = input_lines(80)
print(next(lines))
threading.Thread(target=lambda: print(next(lines))).start()
import numpy
print(stat.S_ISFIFO(os.fstat(0).st_mode), flush=True)
"""


def test_a_pipe_that_is_being_read_is_no_longer_standard_input():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", PROGRAM], **pipes) as host:
        print("coffee", file=host.stdin, flush=True)
        assert [host.stdout.readline() for _ in range(2)] == ["coffee\n", "False\n"]
        assert host.communicate("H15\n", timeout=60)[0] == "H15\n"
