"""What the audio stage hands on. It needs no sound package, so typed play may import it too."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from voice_host.language.prompt import Prompt
from voice_host.thresholds import SEGMENTER

if TYPE_CHECKING:
    from voice_host.audio.samples import Samples

BLOCKS_A_SECOND = 50
# In samples. The module that has their rate needs NumPy.
_BLOCK = 16_000 // BLOCKS_A_SECOND


@dataclass(frozen=True, kw_only=True)
class Overlap:
    """How an utterance stood to the host's own voice."""

    # The host has not finished its line.
    speaking: bool = False
    # That line puts the question, and has not all reached the table yet.
    asking: bool = False
    # Seconds by which the utterance was over before the question was.
    early: float = 0.0
    # It overlapped an audible echo, whose cancelling may have taken a syllable with it.
    echo: bool = False
    # That echo held the wake word.
    echoed_wake_word: bool = False
    # It matches what the speaker has just played.
    own_voice: bool = False
    # It never rose above the reverberation of the host's last word.
    reverberation: bool = False


@dataclass(frozen=True, kw_only=True, eq=False)
class Utterance:
    """Speech from block `start` up to block `end` of the stream. Levels are in decibels."""

    # With a little of the room at each end.
    samples: "Samples"
    # The question that was open when it began.
    prompt: Prompt
    start: int
    end: int
    peak: float
    mean: float
    floor: float
    # Too little has been heard yet for `floor` to be the room's.
    floor_guessed: bool = False
    # The level of steady talk further off, if the utterance was picked out of some.
    talk: float | None = None
    # Seconds of silence since `end`.
    pause: float = 0.0
    # That silence holds something that could be a weak last syllable.
    may_trail_off: bool = False
    # As `samples`, with more of the silence.
    padded: "Samples"
    # The speech before it, if that was about as loud.
    before: "Utterance | None" = None
    overlap: Overlap = Overlap()
    # The microphone lost some of it.
    dropout: bool = False

    @property
    def seconds(self) -> float:
        return (self.end - self.start) / BLOCKS_A_SECOND

    @property
    def is_word(self) -> bool:
        return self.seconds <= SEGMENTER.longest_word

    @property
    def snr(self) -> float:
        return self.peak - self.floor

    @property
    def mean_snr(self) -> float:
        """Talk further off has peaks that clear the floor too, but little between them."""
        return self.mean - self.floor

    @cached_property
    def density(self) -> float:
        """Mean power over peak power: about 0.02 for clean speech, and 0.2 or more if clipped."""
        power = self.samples**2
        return float(power.mean() / power.max()) if power.any() else 0.0

    @cached_property
    def starts_abruptly(self) -> bool:
        """Out of silence, and faster than any mouth: a noise gate has opened late."""
        power = self.samples**2
        if len(power) < _BLOCK:
            return False
        loudest = power[: len(power) // _BLOCK * _BLOCK].reshape(-1, _BLOCK).mean(axis=1).max()
        first = int((power > loudest * 10 ** (-SEGMENTER.gated / 10)).argmax())
        onset = power[first : first + _BLOCK // 4].mean()
        return bool(onset > loudest * 10 ** (-SEGMENTER.abrupt / 10))

    def seconds_after(self, earlier: "Utterance") -> float:
        """Negative if the two overlap."""
        return (self.start - earlier.end) / BLOCKS_A_SECOND

    def outlasts(self, earlier: "Utterance") -> bool:
        """There has been more speech since. An end may shift by a block without any."""
        return self.end > earlier.end + 1

    def is_fainter_than(self, other: "Utterance") -> bool:
        """So faint that it is the room, and not more of the same voice."""
        if other.talk is not None:
            return self.peak < (other.talk + other.peak) / 2
        return self.peak < other.peak - max(SEGMENTER.same_voice, other.snr / 2)
