"""The shape of config.toml, which holds the defaults and says what each key means."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, NamedTuple

from voice_host.lines import Detail
from voice_host.rules.settings import RULE_SETS, VARIANTS, Settings, settings_for


class Between(NamedTuple):
    low: int
    high: int


class OneOf(NamedTuple):
    names: tuple[str, ...]


RATES = Between(80, 400)
VOLUMES = Between(10, 100)

RuleSetName = Annotated[str, OneOf(tuple(RULE_SETS))]
VariantName = Annotated[str, OneOf(tuple(VARIANTS))]
WakeWord = Annotated[str, "letters and spaces"]
Phrase = Annotated[str, "words, (choices|and) [optional parts]"]


@dataclass(frozen=True)
class GameConfig:
    rules: RuleSetName
    variants: tuple[VariantName, ...]
    room: tuple[str, ...]
    colour_help: bool


@dataclass(frozen=True)
class ListeningConfig:
    mode: Literal["hands-free", "wake-word", "push-to-talk"]
    wake_word: WakeWord
    patience: Annotated[float, Between(1, 60)]
    objection: Annotated[float, Between(0, 60)]
    reminder: Annotated[float, Between(0, 3600)]


@dataclass(frozen=True)
class VoiceConfig:
    speak: bool
    engine: Literal["pyttsx3", "piper"]
    name: str
    rate: Annotated[int, RATES]
    volume: Annotated[int, VOLUMES]
    detail: Detail
    rows: Literal["nato", "letters"]
    sounds: bool


@dataclass(frozen=True)
class DevicesConfig:
    microphone: str
    speaker: str
    headphones: str


@dataclass(frozen=True)
class DisplayConfig:
    screen_reader: bool
    board: Literal["box", "screen"]


@dataclass(frozen=True)
class Config:
    game: GameConfig
    house: Mapping[str, Any]
    listening: ListeningConfig
    voice: VoiceConfig
    devices: DevicesConfig
    display: DisplayConfig
    referee: Mapping[str, tuple[str, ...]]
    pronounce: Mapping[str, str]
    phrases: Mapping[str, tuple[Phrase, ...]]

    @property
    def settings(self) -> Settings:
        return settings_for(self.game.rules, self.game.variants, **self.house)

    def changed(self, section: str, /, **values: Any) -> "Config":
        old = getattr(self, section)
        new: Any = {**old, **values} if isinstance(old, Mapping) else replace(old, **values)
        return replace(self, **{section: new})
