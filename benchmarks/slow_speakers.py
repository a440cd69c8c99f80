"""How often the host answers a slow speaker who has not finished."""

import argparse
from collections import Counter
from random import Random

import numpy as np

from benchmarks.evenings import voices
from benchmarks.hearing.rooms import AFTER, MARGIN, RATE, any_room, in_room
from benchmarks.hearing.synthetic import PLAYERS, VOICES, spoken
from benchmarks.hearing.trials import remembering
from training.speech.sox import with_effects
from voice_host.audio.samples import BLOCK
from voice_host.dialogue.calls.call import CALLING
from voice_host.language.prompt import Prompt
from voice_host.language.vocabulary import listed
from voice_host.rules.board import SQUARES
from voice_host.voice.pipeline import Pipeline

# The pace, and the longest pause between two words, and at a comma. These are assumptions.
_PACE, _BETWEEN_WORDS, _AT_A_COMMA = (0.6, 0.85), 0.5, 0.35
_GUESS = Prompt(expect="coordinate", players=PLAYERS, for_now=frozenset(CALLING))
_CUE = Prompt(expect="cue", players=PLAYERS, cue_words=2)
# What follows the square changes the move.
_GOING_ON = ("{square} for Priya", "{square}, no, {other}", "{square} is far too green")


def squares(dice, held_out):
    """Real speakers' words, with a pause after each."""
    words = voices.words_of(dice.choice(voices.speakers(held_out)))
    texts = (voices.said(square).lower().split() for square in SQUARES)
    said = dice.choice([text for text in texts if words.keys() >= {*text}])
    return " ".join(said), [dice.choice(words[word]) for word in said], _BETWEEN_WORDS, _GUESS


def sentences(dice, held_out):
    square, other = (voices.said(one) for one in dice.sample(SQUARES[30:], 2))
    text = dice.choice(_GOING_ON).format(square=square, other=other)
    return text, _synthesised(text.split(", "), dice, held_out), _AT_A_COMMA, _GUESS


def cues(dice, held_out):
    first, second = dice.choice(sorted(cue for cue in listed("cues") if " " in cue)).split()[:2]
    parts = ["my cue is", first, second]
    return " ".join(parts), _synthesised(parts, dice, held_out), _BETWEEN_WORDS, _CUE


def _synthesised(parts, dice, held_out):
    voice = dice.choice([one for one in VOICES if VOICES[one] == held_out and "high" not in one])
    return [voices.read(spoken(part, voice)) for part in parts]


def is_split(text, parts, longest_pause, prompt, dice):
    """Whether the host replied before the last word was over, and without that word."""
    slowed = f"pad 0 0.1 tempo -s {(pace := dice.uniform(*_PACE)):.2f}"
    pieces = []
    for part in map(voices.levelled, parts):
        pause = np.zeros(int(RATE * dice.uniform(0, longest_pause)), np.float32)
        pieces += [with_effects(part, slowed)[: int(len(part) / pace)], pause]
    random = np.random.default_rng(dice.getrandbits(32))
    sound = in_room(np.pad(np.concatenate(pieces[:-1]), MARGIN), "table", any_room(random), random)
    pipeline = Pipeline(remembering("kaldi"))
    pipeline.expect(prompt)
    ends = range(BLOCK, len(sound) - AFTER - MARGIN, BLOCK)
    heard = (pipeline.feed(sound[end - BLOCK : end]) for end in ends)
    replies = (one.decision for one in heard if one and one.decision.action != "ignore")
    return any(reply.words.split()[-1:] != text.lower().split()[-1:] for reply in replies)


def main():
    parser = argparse.ArgumentParser(prog="scripts/bench slow_speakers", description=__doc__)
    parser.add_argument("--count", type=int, default=60, help="of each kind")
    parser.add_argument("--tuning", action="store_true", help="other speakers")
    args = parser.parse_args()
    for kind in (squares, sentences, cues):
        found = Counter()
        for turn in range(args.count):
            dice = Random(f"{kind.__name__} {turn}")
            found[is_split(*kind(dice, not args.tuning), dice)] += 1
        print(f"{kind.__name__}: {found[True]} of {args.count} split", flush=True)


if __name__ == "__main__":
    main()
