"""What people say or type at each prompt. The wording model's sentences are of its fitting part."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random

from training.ranker.line import Line
from training.ranker.lists import lists
from training.ranker.prompts import PROMPTS, prompts_for
from training.wordings import people, samples
from voice_host.language.catalogue import Act
from voice_host.language.examples import CHAT, Example, Label, examples, wordings_of
from voice_host.language.grammar import grammar, shapes, small
from voice_host.language.vocabulary import listed, remarks, shading_words
from voice_host.language.words import number_words

_LEAD_INS = ("my cue is", "my clue is", "the clue is", "the cue is")
_DRAWN_ELSEWHERE = (Act.SQUARE, Act.CUE, Act.SPELL, Act.ANSWER, Act.YES, Act.NO)
# How often each intent is said, and how often if it puts something right.
_TAKES_OF_A_MOVE, _TAKES_OF_A_COMMAND = (40, 100), (2, 24)
# The usual short answers: what each is, if not in the host's own wording, and where it is said.
_ANSWERS = [
    (None, "(yes|yeah|yep|no|nope|correct|that's right|wrong)", "was that the square"),
    (None, "(yes|yeah|no|no|lemon)", "was that the cue"),
    (None, "(no|no|nope|that was {player}|that was me)", "guess after a cone"),
    (
        None,
        "(bravo|delta|B|D|bravo five|D five|neither|the second one|the first one)",
        "which square",
    ),
    (None, "(lemon|melon|linen|neither|the first one|the second one)", "which cue"),
    (None, "(pass|I pass|no second cue|no)", "second cue after a cone"),
    (None, "(one|two|one cone|two cones|just one|it was one cone|both)", "one cone or two"),
    (None, "(one cone|two cones)", "one cone or two"),
    (None, "(yes|yeah|no|nope|that's right)", "was that the report"),
    (Act.REPORT, "(I got|I have|I scored) {points}", "who scored"),
    (Act.REPORT, "({points}|{points} and {points}|I got {points}|Sam, {points})", "how many"),
    (None, "{player}, {square}", "guess"),
    (None, "(um,|okay,|I'll go with|my guess is) {square}", "guess after a cone"),
    (None, "(Hotel|November|Foxtrot|Kilo|Oscar|row K)", "guess"),
    (None, "{column}", "rest of a square"),
    (None, "{player}", "first giver"),
    (None, "(standard|summary|whole board|done)", "rules"),
    (None, "(done|that's everyone|that's all)", "more names"),
    (None, "(host|my cue is spelled {letters}|spell {letters})", "first cue"),
    (Act.INSTEAD, "(no,|no, I said|sorry,) ({column}|{square})", "guess after a cone"),
    (Act.INSTEAD, "(no,|no, I said|sorry,) {square}", "second cue after a cone"),
    (None, "(the target was|it was) {square}", "reveal"),
]


def lines(typed: bool) -> list[Line]:
    """Typed lines cost no decoding, so there are more of them."""
    found = [*_examples(typed), *_peoples(typed), *_cues(typed), *_short(typed)]
    if typed:
        return [_as_typed(line) for line in found]
    return [*found, *_templates(), *_hard_to_place(), *_asides(), *_unfinished(), *lists()]


def _drawn(example: Example, dice: Random, typed: bool) -> Line:
    pieces, act = samples.drawn(example, dice), example.label.act
    value = ", ".join(one.text for one in pieces if one.slot in samples.TAGGED)
    value = value.replace(" and ", ", ") if act is Act.ANSWER else value.replace(",", "")
    line = Line(samples.text_of(pieces), dice.choice(prompts_for(act)), example.label, value)
    return line if typed else _at_times_woken(line, dice)


def _at_times_woken(line: Line, dice: Random) -> Line:
    act = line.label.act
    is_request = act and act not in PROMPTS[line.prompt].bare and not line.label.needs_a_game
    woken = dice.random() < (0.6 if is_request else 0.06 if act else 0.01)
    return replace(line, text=f"host, {line.text}") if woken else line


def _examples(typed: bool) -> Iterator[Line]:
    for example in examples():
        is_move = example.label.needs_a_game or example.label.act is Act.ANSWER
        times = (3 if typed else 1) * (2 if is_move else 1)
        for turn in range(times if people.part_of(example.line) == "fitting" else 0):
            yield _drawn(example, Random(f"{example.line} {turn} {typed}"), typed)


def _peoples(typed: bool) -> Iterator[Line]:
    for text, label, part in people.written():
        dice, is_unrelated = Random(text), label == people.UNRELATED
        if part != "fitting" or (is_unrelated and dice.random() > (0.8 if typed else 0.12)):
            continue
        for turn in range(3 if typed and not is_unrelated else 1):
            at_cue = typed and is_unrelated and dice.random() < 0.6
            prompt = dice.choice(prompts_for(Act.CUE if at_cue else label.act))
            woken = not (typed or turn) and dice.random() < (0.2 if is_unrelated else 0.6)
            yield Line("host, " * woken + text, prompt, label)


def _cues(typed: bool) -> Iterator[Line]:
    pairs = sorted(cue for cue in listed("cues") if " " in cue)
    shading = sorted(shading_words())
    for turn in range(700 if typed else 800):
        dice = Random(f"cue {turn}")
        cues = [
            samples.some_cue(dice),
            dice.choice([dice.choice(pairs), f"{dice.choice(shading)} {samples.some_cue(dice)}"]),
            dice.choice(sorted(listed("colour_forms"))),
        ]
        # Phrases that the referee will refuse, and cues of everyday words.
        cues += [f"{samples.any_word(dice)} {cues[0]}", dice.choice(_listed("everyday_cues"))]
        (cue,) = dice.choices(cues, [2, 2, 0, 3, 3] if typed else [12, 6, 1, 1, 0])
        prompts = [
            p for p in prompts_for(Act.CUE) if typed or PROMPTS[p].cue_words > cue.count(" ")
        ]
        lead = "" if typed or turn % 3 == 0 else f"{dice.choice(_LEAD_INS)} "
        yield Line(lead + cue, dice.choice(prompts or ["second cue"]), Label(Act.CUE), cue)
    for turn in range(200 if typed else 40):
        dice = Random(f"name {turn}")
        names = [samples.some_name(dice).title() for _ in range(dice.randint(1, 4) if typed else 1)]
        thing = dice.choice(["", "the ", "a ", "my "]) + samples.some_cue(dice)
        text, prompt = (", ".join(names), "more names") if turn % 3 else (thing, "objects")
        yield Line(text, prompt, Label(Act.ANSWER), text)


def _short(typed: bool) -> Iterator[Line]:
    """A word or two is the hardest to place."""
    idle = sorted(remarks() - small("typed_cues") - grammar().reserved)
    places = [(text, prompts_for(Act.CUE)) for text in idle]
    places += [(text, ["guess", "guess after a cone", "who scored", "more names"]) for text in idle]
    if not typed:
        commands = sorted(grammar().reserved - {"no"})
        alike = [*_listed("look_alikes"), *commands * 2]
        places += [(text, ["guess", "guess after a cone", "reveal"]) for text in alike]
    for turn, (text, prompts) in enumerate(places):
        prompt = Random(f"{text} {turn}").choice(prompts)
        if not any(text in wordings_of(act) for act in PROMPTS[prompt].bare):
            yield Line(text, prompt, CHAT)
    for turn in range(0 if typed else 640):
        dice = Random(f"answer {turn}")
        act, line, prompt = dice.choice(_ANSWERS)
        yield Line(samples.filled(line, dice), prompt, act and Label(act), take=turn)


def _hard_to_place() -> Iterator[Line]:
    """Talk that has a number or a thing in it, and words that are spelled because they are rare."""
    numbers = grammar().lists["number"]
    talk = [
        text
        for text, label, part in people.written()
        if (label, part) == (people.UNRELATED, "fitting")
    ]
    spoken = (
        re.sub(r"\d+", lambda digits: number_words(int(digits[0]) % 100), text) for text in talk
    )
    for text in spoken:
        words = set(text.split())
        if len(words) < 11 and words & (numbers.keys() | listed("cues")):
            prompts = ["guess", "reveal"] if words & numbers.keys() else ["first cue", "second cue"]
            yield Line(text, Random(text).choice(prompts), CHAT)
    for turn in range(90):
        dice = Random(f"spelled {turn}")
        letters = (
            grammar().alphabet[letter]
            for letter in samples.any_word(dice).upper()[:6]
            if letter.isalpha()
        )
        yield Line(f"spell {', '.join(letters)}", "first cue", None)


def _asides() -> Iterator[Line]:
    """Two or three words are as long as a square. A guess's tail may come after a pause."""
    idle = (one for one in examples() if one.label == CHAT and "{" not in one.line)
    fitting = (one for one in idle if people.part_of(one.line) == "fitting")
    short = [said for one in fitting for said in one.wordings() if 1 < len(said.split()) < 4]
    for prompt in ("guess", "guess after a cone", "last guess", "reveal", "which square"):
        yield from (Line(said, prompt, CHAT) for said in short)
    for prompt in ("guess after a cone", "second cue after a cone", "last guess"):
        for ending in ("", ".", "!", "?"):
            yield from (Line(tail + ending, prompt, CHAT) for tail in grammar().tails)


def _unfinished() -> Iterator[Line]:
    """The "um" after a lead-in is no cue."""
    for turn in range(160):
        dice = Random(f"unfinished {turn}")
        text = f"{dice.choice(_LEAD_INS)}, {dice.choice(sorted(small('hesitations')))}"
        yield Line(text, dice.choice(prompts_for(Act.CUE)), Label(Act.ATTEMPT), take=turn)


def _templates() -> Iterator[Line]:
    """The host's own wording. Answers and corrections are said all evening, and the rest seldom."""
    lists, commands = grammar().lists, grammar().commands
    moves = {act: said for act, said in grammar().moves.items() if act not in _DRAWN_ELSEWHERE}
    for act, written in {**moves, **commands}.items():
        usual, mending = _TAKES_OF_A_MOVE if act in moves else _TAKES_OF_A_COMMAND
        for turn in range(mending if act.entry.kept or act is Act.UNDO else usual):
            dice = Random(f"{act} {turn}")
            shape = dice.choice(shapes(dice.choice(written))).replace("{text}", "{thing}")
            for name in lists.keys() - {"row", "column", "number"}:
                shape = shape.replace(f"{{{name}}}", dice.choice(sorted(lists[name])))
            text = "host, " * (act in commands) + samples.filled(shape, dice)
            prompts = prompts_for(act if act in moves else None)
            yield Line(text, dice.choice(prompts), None, take=turn)


def _as_typed(line: Line) -> Line:
    """With digits, and a question mark at times."""
    dice, numbers = Random(line.text), grammar().lists["number"]
    spelled = "|".join(sorted(numbers.keys() - small("pronoun"), key=len, reverse=True))
    text = re.sub(rf"\b({spelled})\b", lambda said: str(numbers[said[0]]), line.text)
    text = re.sub(r"\b([A-Z]) (\d)", r"\1\2", text) if dice.random() < 0.7 else text
    asks = re.match(r"(wh\w+|how|is|are|was|can|could|should|do|does|did)\b", text)
    return (
        line if line.value else replace(line, text=text + "?" * bool(asks and dice.random() < 0.5))
    )


def _listed(name: str) -> list[str]:
    _, *rows = Path(__file__).with_name(f"{name}.txt").read_text("utf-8").splitlines()
    return " ".join(rows).split(", ")
