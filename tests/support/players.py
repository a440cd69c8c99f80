"""Players who talk to a live or a scripted host, and type nothing.

They follow its printed lines and do what people do: answer its question, say "no" to a wrong
read-back, and say it again. They count how often they had to.

    with scripted_host("--players", "Maya,Sam,Priya") as host:
        Players(host).move("my cue is coffee", "Coffee.")
"""

import itertools
import re

from tests.support import voices
from voice_host.language.grammar import grammar
from voice_host.language.words import number_words

SPELLING = grammar().alphabet
_PLACES = ("first", "second", "third")


class Players:
    ATTEMPTS = 8

    def __init__(self, host, recorded=False):
        """If `recorded`, squares are said in real voices where the shared folder has them."""
        self.host, self._recorded = host, recorded
        # Moves that were said again. An answer to a question is none.
        self.retries = 0
        self.utterances = 0
        self.wrong_read_backs = []
        # Real recordings that were understood without falling back on a synthesised voice.
        self.recordings_heard = 0
        self._takes = itertools.cycle(itertools.product((1.0, 1.15, 0.9), voices.VOICES))

    def move(self, words, reply, meaning=None, recordings=()):
        """Say `words`, or each of several wordings in turn, until the host replies with `reply`.

        `meaning` is how the host would name the move in a question; by default, as in `reply`.
        The `recordings` of real people saying the words are tried first.
        """
        meaning = (meaning or reply.strip(" .")).lower()
        recordings, line, real = list(recordings), "", False
        ways = itertools.cycle([words] if isinstance(words, str) else words)
        for attempt in range(self.ATTEMPTS):
            answer = self.answer_to(line, meaning)
            if answer is None:
                self.retries += attempt > 0
                words, real = next(ways), bool(recordings)
            line = self.say(answer or words, recordings.pop(0) if real and not answer else None)
            if reply in line.replace(", I think.", ".") and not _options_in(line):
                self.recordings_heard += real
                return line
            if line and not _options_in(line) and self._was_a_move(line):
                self._take_back(line)
                line = ""
        raise AssertionError(f"{words!r} never got the reply {reply!r}")

    def cue(self, text, reply=None):
        """After a few failures the giver spells it."""
        letters = ", ".join(SPELLING[letter] for letter in text.upper() if letter != " ")
        ways = [f"my cue is {text}"] * 3 + [f"spell, {letters}"] * (" " not in text)
        return self.move(ways, reply or f"{text.capitalize()}.", text)

    def square(self, square, reply="{}."):
        name = f"{SPELLING[square[0]]} {square[1:]}"
        recordings = voices.recordings("coordinate-nato").get(square, ()) if self._recorded else ()
        # flite would read "November 3" as a date.
        said = f"{SPELLING[square[0]]} {number_words(int(square[1:]))}"
        return self.move(said, reply.format(name), name, recordings)

    def short_round(self, cue, first, second, target):
        """A round of three players in which the giver passes."""
        self.cue(cue)
        self.square(first)
        self.square(second)
        self.move(["I pass", "no second cue"], "passes.", "pass")
        self.square(target, "Target {}.")

    def say(self, words, recording=None):
        """The host's reply, or "" if it gave none."""
        stretch, voice = next(self._takes)
        self.utterances += 1
        samples = voices.read(recording) if recording else voices.say(words, voice, stretch)
        return self.host.hear(samples, f"{words} ({recording.name if recording else voice})")

    def answer_to(self, line, meaning):
        """None if the thing to do is to say the move again."""
        options = _options_in(line)
        if len(options) == 1:
            return "yes" if options[0] == meaning else "no"
        if meaning in options:
            return f"the {_PLACES[options.index(meaning)]} one"
        return None

    def _was_a_move(self, line):
        return bool(re.match(_READ_BACK, line))

    def _take_back(self, line):
        self.wrong_read_backs.append(line)
        reply = self.say("no")
        for _ in range(self.ATTEMPTS):
            if "took back" in reply or "Taken back" in reply:
                return
            asked = _options_in(reply) in (["undo"], ["take that back"])
            reply = self.say("yes" if asked else "no" if _options_in(reply) else "host, undo that")
        raise AssertionError(f"could not take back {line!r}")


_READ_BACK = re.compile(
    r"(?!Sorry|Try |You can|Row |Column )[\w'-]+( [\w'-]+)?\. \w+(\.|, )"
    r"|Target |Player \d|\w+ passes|\w+ is on |\w+, \w+ \d+\. "
)
_QUESTION = re.compile(
    r"(?:Was that|Is your cue|Shall I|Did you say:) ([^.?]+)\?$|^([^.?]+ or [^.?]+)\?$"
)


def _options_in(line):
    """What a "which did you mean" question offers."""
    asked = _QUESTION.search(line)
    if not asked or line.startswith("Next name"):
        return []
    offered = (asked[1] or asked[2]).lower()
    # A report of several scores has commas, and is one option.
    options = re.split(", | or ", offered) if " or " in offered else [offered]
    return [option.strip() for option in options]
