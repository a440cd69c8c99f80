"""From the end of a spoken square or cue to the host's reply, on the virtual sound card.

The microphone and the speaker of a real `voice-host play` are both recorded. A move ends
where its dry recording does. Vosk's own end-pointing is then run on the very sound that the
microphone got, and is charged nothing for its computing or for the devices.
"""

import argparse
import json
import os
import random
import re
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from typing import NamedTuple

import numpy as np

from benchmarks.hearing.rooms import AFTER, CONDITIONS, MARGIN, heard_in
from benchmarks.hearing.synthetic import synthesised
from benchmarks.live_room import coordinates, live_room
from tests.support.soundcard import SoundCard
from tests.support.table import is_tone, live_host
from training.assets import install_natural_voice, vosk_model
from training.speech.corpus import Clip
from voice_host.audio.samples import BLOCK, RATE
from voice_host.language.grammar import grammar
from voice_host.language.words import number_words
from voice_host.rules.board import COLUMNS, ROWS

PLAYERS = "Maya,Sam,Priya,Tom,Noor,Ben,Ivy,Omar,Lena,Kai"
PIECE = RATE // 100
# After a move, this long is allowed for either end-pointing.
PATIENCE = 2 * RATE
# The pitch at which each tone starts, and its length in pieces.
TONES = {880: 8, 392: 20}


class Due(NamedTuple):
    """The move that is spoken in every trial."""

    clips: Callable[[int], list[Clip]]
    # What is typed to get there, a move that is sure to be taken, and the host's call for it.
    before: tuple[str, ...]
    typed: str
    prompt: str


def led_in_cues(count):
    clips = [c for c in synthesised() if c.kind == "lead-in cue" and c.part == "held-out"]
    return random.Random(0).sample(clips, count)


MOVES = {
    "squares": Due(coordinates, ("coffee",), "A1", r"Sam(, your guess)?\.$"),
    "cues": Due(led_in_cues, (), "my cue is coffee", r"(one-word cue|cue, Maya)\.$"),
}


def trial(host, play, microphone, sound, due):
    """Seconds to the first sound and the first word, if there was a reply; and what was heard."""
    host.wait_until_listening()
    first, lines, began = len(microphone.pieces), len(host.lines), time.monotonic()
    play(sound)
    # A second and a half of sound is queued ahead of it.
    time.sleep(2 + (len(sound) - AFTER + PATIENCE) / RATE)
    pieces = microphone.pieces[first:]
    heard = np.concatenate([piece for _, piece in pieces])
    start = position(sound, heard)
    end = start + len(sound) - AFTER - MARGIN
    ended = clock(pieces, end / PIECE)
    replies = host.lines[lines:]
    output = [(at, piece) for at, piece in host.speaker.pieces[:] if at > began]
    loud = [at for at, (_, piece) in enumerate(output) if np.abs(piece).max() > 0.01]
    delays = None
    if replies and loud:
        tone = next((n for hertz, n in TONES.items() if is_tone(output[loud[1]][1], hertz)), 0)
        word = next(at for at in loud if at >= loud[0] + tone)
        delays = clock(output, loud[0]) - ended, clock(output, word) - ended
    if replies:
        start_again(host, due)
    return delays, heard[start : end + PATIENCE], end - start


def start_again(host, due):
    """Whatever was heard, type until the same move is due again."""
    line = host.type("repeat")
    if "?" in line:
        line = host.type(due.typed)
    while not re.search(due.prompt, line):
        line = host.type("undo")


def position(sound, within):
    size = len(within) + len(sound)
    return int(np.fft.irfft(np.fft.rfft(within, size) * np.fft.rfft(sound, size).conj()).argmax())


def clock(pieces, at):
    """When the piece at this index began. The least late of its neighbours shows the true time."""
    near = range(max(int(at) - 20, 0), min(int(at) + 20, len(pieces)))
    return min(pieces[n][0] - (n + 1 - at) * PIECE / RATE for n in near)


def vosk_end_pointing(utterances, moves):
    """Seconds from the end of each until Vosk calls it finished. No grammar can list the cues."""
    import vosk

    vosk.SetLogLevel(-1)
    model = vosk.Model(str(vosk_model()))
    rows = [name.lower() for row in ROWS for name in (row, grammar().alphabet[row])]
    phrases = [f"{row} {number_words(column)}" for row in rows for column in COLUMNS]
    listed = [json.dumps([*phrases, "[unk]"])] if moves == "squares" else []
    for heard, end in utterances:
        decoder = vosk.KaldiRecognizer(model, RATE, *listed)
        pcm = (heard.clip(-1, 1) * 32767).astype("<i2")
        for at in range(BLOCK, len(pcm), BLOCK):
            if decoder.AcceptWaveform(pcm[at - BLOCK : at].tobytes()):
                decoder.Result()
                if at > end:
                    break
        yield (at - end) / RATE


def measure(condition, moves, count, web):
    due = MOVES[moves]
    sounds = [heard_in(condition, clip) for clip in due.clips(count)]
    with ExitStack() as stack:
        os.environ["VOICE_HOST_HOME"] = stack.enter_context(tempfile.TemporaryDirectory())
        install_natural_voice(os.environ["VOICE_HOST_HOME"])
        card = stack.enter_context(SoundCard())
        play = stack.enter_context(live_room(card, condition))
        flags = ["--web", "--port=0"] if web else []
        host = stack.enter_context(live_host(card, "--players", PLAYERS, *flags))
        host.wait_for_line("Round one")
        if web:
            from benchmarks.pages import connected

            stack.enter_context(connected(re.search(r"http://[\d.:]+/", host.lines[0])[0]))
        for line in due.before:
            host.type(line)
        microphone = stack.enter_context(card.recording("mic.monitor"))
        trials = [trial(host, play, microphone, sound, due) for sound in sounds]
    answered = [delays for delays, *_ in trials if delays]
    pages = ", 11 pages connected" if web else ""
    print(f"\n{condition}{pages}: {len(answered)} replies to {count} {moves}")
    report("first sound", [sound for sound, _ in answered])
    toned = [sound for sound, word in answered if word > sound]
    report(f"  {len(toned)} with a tone", toned)
    report("first word", [word for _, word in answered])
    report("Vosk's end-pointing", list(vosk_end_pointing((rest for _, *rest in trials), moves)))
    print(f"load average {os.getloadavg()[1]:.1f} on {os.cpu_count()} cores")


def report(name, seconds):
    median, high = 1000 * np.percentile(seconds, [50, 95])
    print(f"{name:20} median {median:4.0f} ms, 95th percentile {high:4.0f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--condition", default="table", choices=CONDITIONS)
    parser.add_argument("--moves", default="squares", choices=MOVES)
    parser.add_argument("--count", type=int, default=40)
    parser.add_argument("--web", action="store_true", help="with eleven pages connected")
    args = parser.parse_args()
    measure(args.condition, args.moves, args.count, args.web)


if __name__ == "__main__":
    main()
