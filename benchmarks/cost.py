"""What listening costs: the time to be ready, processor and memory, and whether they stay flat.

The first figures are of a real `voice-host play` in the table condition. The long game is the
listening thread alone, fed its hours of sound as fast as it can take them.
"""

import argparse
import itertools
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time

import numpy as np
import psutil

from benchmarks.hearing.rooms import heard_in
from benchmarks.live_room import background, live_room
from tests.support.room import host_voice
from tests.support.soundcard import SoundCard
from tests.support.table import live_host
from training.assets import install_natural_voice, vosk_model
from training.speech.corpus import recorded
from voice_host.audio.samples import BLOCK, RATE
from voice_host.audio.streams import SILENCE, Played
from voice_host.language.prompt import Prompt
from voice_host.recognition.recogniser import open_recogniser
from voice_host.rules.board import SQUARES
from voice_host.voice.pipeline import Pipeline

LISTENING_SECONDS = 60
# What `play` imports and does, up to the moment at which the recogniser has loaded.
READY = """
import sys, time, voice_host.commands.play
from voice_host.config.file import load
from voice_host.voice.channel import VoiceChannel
voice = VoiceChannel(load(), lambda event: None, sys.argv[1])
while voice.state != "listening":
    time.sleep(0.01)
print(flush=True)
voice.close()
"""


def time_to_be_ready(card):
    began, command = time.monotonic(), [sys.executable, "-c", READY, vosk_model()]
    with subprocess.Popen(command, env=card.env, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline()
        return time.monotonic() - began


def live(card):
    print(f"ready in {statistics.median(time_to_be_ready(card) for _ in range(5)):.2f} s")
    with live_room(card, "table") as play, live_host(card, "--players", "Maya,Sam,Priya") as host:
        host.wait_for_line("Round one")
        process = psutil.Process(host.process.pid)
        for prompt, talkative in itertools.product(("cue", "coordinate"), (False, True)):
            if (prompt, talkative) == ("coordinate", False):
                host.type("coffee")
            host.wait_until_listening()
            chat = np.concatenate([heard_in("table", clip) for clip in clips("chatter")[:30]])
            if talkative:
                play(chat[: (LISTENING_SECONDS - 2) * RATE])
            before, own = host.usage()[3], sum(process.cpu_times()[:2])
            time.sleep(LISTENING_SECONDS)
            megabytes, *_, after = host.usage()
            room = "chat beside the microphone" if talkative else "babble"
            listening = (sum(process.cpu_times()[:2]) - own) / LISTENING_SECONDS
            # The synthesiser renders ahead in the first minutes of a game, and then rests.
            rendering = (after - before) / LISTENING_SECONDS - listening
            shares = f"{listening:.1%} of a core, and {rendering:.1%} for the synthesiser"
            print(f"at a {prompt} prompt, {room}: {shares}; {megabytes:.0f} MB", flush=True)


def clips(kind):
    found = [clip for clip in recorded() if clip.kind == kind]
    return random.Random(0).sample(found, len(found))


def turns():
    """For ever: a prompt, and the room's sound until the next. Each takes about 20 seconds."""
    noise, chat = background("table"), itertools.cycle(clips("chatter"))
    moves = {kind: itertools.cycle(clips(kind)) for kind in ("cue", "coordinate")}
    for number in itertools.count():
        expect = "coordinate" if number % 4 else "cue"
        taken = frozenset(random.Random(number).sample(SQUARES, number % 4))
        prompt = Prompt(expect=expect, id=number, players=("Maya", "Sam", "Priya"), taken=taken)
        said = [heard_in("table", next(source)) for source in (chat, moves[expect])]
        yield prompt, np.concatenate([*itertools.islice(noise, 14), *said])


def long_game(hours):
    pipeline = Pipeline(open_recogniser(vosk_model()))
    line, seconds, spent, reported = host_voice("Hotel 15. Sam, your guess."), 0.0, 0.0, 0.0
    print("hours  share of a core  MB")
    for prompt, sound in turns():
        sound[RATE // 10 :][: len(line)] += 0.3 * line
        began = time.process_time()
        pipeline.expect(prompt)
        for at in range(0, len(sound) - BLOCK, BLOCK):
            speaking = at + BLOCK <= len(line)
            played = Played(line[at : at + BLOCK], speech=True) if speaking else SILENCE
            pipeline.feed(sound[at : at + BLOCK], played)
        spent += time.process_time() - began
        seconds += len(sound) / RATE
        if seconds - reported >= hours * 3600 / 6:
            megabytes = psutil.Process().memory_info().rss / 1e6
            share = spent / (seconds - reported)
            print(f"{seconds / 3600:5.1f} {share:16.1%} {megabytes:4.0f}", flush=True)
            spent, reported = 0.0, seconds
            if seconds >= hours * 3600:
                return


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hours", type=float, help="run a long game instead")
    hours = parser.parse_args().hours
    with tempfile.TemporaryDirectory() as home, SoundCard() as card:
        os.environ["VOICE_HOST_HOME"] = home
        install_natural_voice(home)
        long_game(hours) if hours else live(card)
    print(f"load average {os.getloadavg()[1]:.1f} on {os.cpu_count()} cores")


if __name__ == "__main__":
    main()
