"""What is said where the host asks for names or points, at tables with all sorts of names."""

from collections.abc import Iterator
from random import Random

from training.ranker.line import Line
from training.ranker.prompts import TARGET, prompts_for
from training.wordings import people, samples
from voice_host.language.catalogue import Act
from voice_host.language.examples import CHAT, Label, examples
from voice_host.language.grammar import grammar, small
from voice_host.language.vocabulary import listed, rarities
from voice_host.language.words import number_words
from voice_host.rules.board import SQUARES
from voice_host.rules.scoring import cone_points

_REPORTS = ("{name}, {cones}", "{name} got {cones}", "{cones} for {name}", "{name} has {cones}")
_ENDINGS = ("done", "that's all", "that's it", "nobody", "no one")
_LISTS = ("{}", "{}", "it's {}", "we've got {}", "okay, {}", "{} are playing")
_MENDS = ("player {} is {}", "player {} is {}", "no, player {} is {}", "player {} is called {}")
# Each table needs recognisers of its own, which take as long to make as some lines to decode.
_TABLES, _LINES_A_TABLE = 24, 40


def lists() -> Iterator[Line]:
    idle = [one for one in examples() if one.label == CHAT and "{square}" not in one.line]
    talk = [one.line for one in idle if people.part_of(one.line) == "fitting"]
    for table in range(_TABLES):
        dice = Random(f"table {table}")
        # The giver of the prompts sits last.
        players = (*(name.title() for name in _names(dice, 5) if name != "lee"), "Lee")
        for _ in range(_LINES_A_TABLE):
            yield _report(dice, players)
            yield _about_names(dice, players)
        for prompt in [*prompts_for(Act.REPORT), *prompts_for(Act.ANSWER)] * 3:
            seated = () if prompt == "names" else players
            yield Line(samples.filled(dice.choice(talk), dice), prompt, CHAT, "", seated)


def _names(dice: Random, count: int) -> list[str]:
    """Half are as likely as the host takes them to be, and half are any on its list."""
    every = sorted(listed("names"))
    least = min(rarities(names=True).values())
    common = [name for name in every if rarities(names=True)[name] == least]
    return list(dict.fromkeys(dice.choice(dice.choice([every, common])) for _ in range(count)))


def _report(dice: Random, players: tuple[str, ...]) -> Line:
    names = dice.sample(players[:-1], dice.choice((1, 1, 1, 1, 2, 3)))
    wording, by_square = dice.choice(_REPORTS), dice.random() < 0.2
    said = ", ".join(wording.format(name=name, cones=_cones(dice, by_square)) for name in names)
    asked = dice.choice(prompts_for(Act.REPORT))
    ways = {
        (said, asked): 20,
        (f"{said}, {dice.choice(_ENDINGS[:2])}", asked): 2,
        (f"I got {_cones(dice, by_square)}", asked): 4,
        (dice.choice(_ENDINGS), asked): 5,
        (dice.choice(sorted(small("endings"))), "who else"): 1,
        (dice.choice(("{}", "{}", "that was {}", "{} did")).format(names[0]), "who got it"): 4,
        (f"{names[0]}, two", "who got it"): 1,
        (f"no, {names[0]} got {_cones(dice, False)}", "was that the report"): 2,
        (f"host, correction, {names[0]} got {_cones(dice, False)}", "first cue after a tally"): 2,
    }
    ((text, prompt),) = dice.choices(list(ways), list(ways.values()))
    return Line(text, prompt, Label(Act.REPORT), "", players)


def _cones(dice: Random, by_square: bool) -> str:
    near = [square for square in SQUARES if cone_points(square, TARGET)]
    cones = dice.sample(near, dice.choice((1, 1, 2)))
    rows = grammar().alphabet if dice.random() < 0.5 else {}
    squares = (f"{rows.get(one.row, one.row)} {number_words(one.column)}" for one in cones)
    points = (number_words(dice.randint(1, 3)) for _ in cones)
    return " and ".join(squares if by_square else points)


def _about_names(dice: Random, players: tuple[str, ...]) -> Line:
    *others, name = _names(dice, dice.randint(1, 4))
    asked, kind = dice.choice(prompts_for(Act.RENAME)), dice.random()
    if kind < 0.45:
        said = dice.choice(_LISTS).format(" and ".join(filter(None, (", ".join(others), name))))
        value = ", ".join([*others, name])
        where = ("names", ()) if len(others) > 1 else (asked, players)
        return Line(said, where[0], Label(Act.ANSWER), value, where[1])
    seat = number_words(dice.randint(1, len(players)))
    if kind < 0.7:
        said = dice.choice(_MENDS).format(seat, name)
        return Line(said, asked, Label(Act.RENAME), "", players)
    letters = ", ".join(grammar().alphabet.get(letter, "space") for letter in name.upper()[:5])
    exact = [f"player {seat} is spelled {letters}", f"{name} sits after player {seat}"]
    answers = ["yes", "no", "no", "that's everyone", "done", dice.choice(players)]
    if kind < 0.85:
        return Line(dice.choice(exact), asked, None, "", players)
    return Line(dice.choice(answers), "anybody new", None, "", players)
