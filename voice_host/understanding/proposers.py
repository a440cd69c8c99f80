"""Everything that one reading or typed line could mean. The host's own wording is taken at its
word, and any other goes to the wording model as well."""

import math
import re
from collections.abc import Callable
from dataclasses import replace

from voice_host.language.catalogue import Act, Text
from voice_host.language.examples import Label
from voice_host.language.grammar import command_openings, grammar, small
from voice_host.language.intent import Intent
from voice_host.language.prompt import Prompt
from voice_host.language.vocabulary import is_talk, listed, rarities
from voice_host.language.wording_model import wording_model
from voice_host.language.words import SEPARATORS, plain
from voice_host.referee.lexicon import THING, is_a
from voice_host.rules.board import ROWS
from voice_host.thresholds import CANDIDATES
from voice_host.understanding.candidates import ATTEMPT, Candidate, Source
from voice_host.understanding.own_words import in_own_words
from voice_host.understanding.parser import MOST_WORDS, parse
from voice_host.understanding.report_parser import as_report
from voice_host.understanding.sentence import Sentence

_LONGEST_CUE = 2
# The wording model's chances for a sentence, or None if there is no time for this one.
Labeller = Callable[[Sentence], dict[Label, float] | None]


def propose(text: str, prompt: Prompt, typed: bool, labeller: Labeller) -> list[Candidate]:
    sentence = Sentence(text, prompt, typed)
    if sentence.woken and not sentence.words and not typed:
        return [Candidate(ATTEMPT, Source.TEMPLATE, text)]
    report, exact = as_report(text, prompt, typed), parse(text, prompt, typed)
    if exact and _is_verbatim(exact, sentence):
        if typed and not report and _can_only_be_text(text, prompt):
            return [Candidate(exact, Source.TEMPLATE, text)]
        exact = None
    if exact and (_has_talk_in_it(exact, typed) or (report and _is_out_of_turn(exact, prompt))):
        exact = None
    # After the round, "give Sam 2 points" changes a total.
    if report and not report.confirm and (prompt.expect == "report" or not exact):
        return [report]
    if (
        exact
        and exact.name is Act.NO
        and not (prompt.is_asking or sentence.called)
        and sentence.words[0] in grammar().fillers
    ):
        # "Oh no" is what people say to each other.
        return []
    if exact and _leaves_no_doubt(exact, sentence):
        return [_by_template(exact, text, sentence)]
    if exact is None and (renamed := sentence.renaming) and not typed:
        # Whatever the name is heard as, it answers no other question.
        player, name = renamed
        return [Candidate(Intent(Act.RENAME, player=player, text=name), Source.TEMPLATE, text)]
    found = [report] if report else []
    is_heard = sentence.called or not (prompt.wake_always or prompt.paused)
    if is_heard and 0 < len(sentence.words) <= MOST_WORDS and (labels := labeller(sentence)):
        found += in_own_words(text, sentence, labels)
    if exact is None:
        return found
    # With no better meaning, the dialogue says what is wrong with this one.
    unmeant = [one for one in found if one.intent is None]
    chance = sum(one.chance for one in unmeant) if found else 1
    template = replace(_by_template(exact, text, sentence), chance=chance, evidence={"loose": 1})
    return [template, *(one for one in found if one.intent)]


def _by_template(exact: Intent, text: str, sentence: Sentence) -> Candidate:
    prompt, said = sentence.prompt, _free_words(exact)
    spelled = bool(said) and (not {*said} <= {*sentence.words} or sentence.has("before_spelling"))
    # If "host, correction" ended at its pause, the square after it would pass for a guess.
    opens = sentence.woken and " ".join(sentence.words) in command_openings()
    # And "player three" would pass for the one who is new to the game, before "is Aisha".
    opens |= exact.name is Act.PLAYER and sentence.opens_with("before_a_seat")
    unfinished = spelled or opens or exact.is_half or bool(said and said[-1] in grammar().fillers)
    evidence = {"spelled": float(spelled)}
    # The letters of a known word are likelier than any letters.
    word = "".join(said) * spelled
    odds = 1 + len(ROWS) ** len(word) / math.exp(rarities()[word]) if word in rarities() else 1
    if spelled and exact.entry.text is Text.NAME and _is_misspelled(said, sentence):
        return Candidate(ATTEMPT, Source.TEMPLATE, text, CANDIDATES.least_chance, unfinished=True)
    # To "Bravo 5 or Delta 5?", "M" is Mike 5 for the same player, or only "erm".
    offered = [one for one in prompt.options if one.square]
    is_new = bool(offered and exact.square) and exact not in offered
    mends = is_new and not sentence.typed and all(one.is_half for one in sentence.squares)
    found = Candidate(exact, Source.TEMPLATE, text, odds, evidence, unfinished=unfinished)
    # A while after the read-back, "that was Sam" may be about anything.
    is_aside = exact.name is Act.THAT_WAS and not (sentence.objects or exact in prompt.options)
    return replace(found, confirm=mends or is_aside, objects=mends)


def _is_misspelled(name: list[str], sentence: Sentence) -> bool:
    """Letters were promised, and what came was not all letters."""
    is_unspelled = {*name} <= {*sentence.words} and not {*name} <= grammar().lists["row"].keys()
    return is_unspelled and not sentence.typed


def _free_words(exact: Intent) -> list[str]:
    is_listed = any(exact.text in values.values() for values in grammar().lists.values())
    return [] if is_listed and exact.name is not Act.CUE else plain(exact.text or "").split()


def _is_verbatim(exact: Intent, sentence: Sentence) -> bool:
    """Nothing led in the cue or the name, or what did may hold more names."""
    if exact.name not in (Act.CUE, Act.ANSWER) or exact in sentence.prompt.options:
        return False
    said, words = plain(exact.text or "").split(), plain(sentence.line).split()
    return said == words or (exact.name is Act.ANSWER and {*said} <= {*words})


def _can_only_be_text(line: str, prompt: Prompt) -> bool:
    """A typed cue or name needs no lead-in and no question, unless it reads like talk."""
    if Act.ANSWER not in prompt.bare:
        *before, last = plain(line).split() or [""]
        # "Well water" names a thing, unlike "um water" and "good guess".
        is_thing = (
            is_a(last, THING) and not is_talk(last) and small("before_bare_cue").isdisjoint(before)
        )
        short = (len(before) < prompt.cue_words or " " not in line) and "?" not in line
        # The referee says that a square is no cue.
        square = parse(line, Prompt(expect="coordinate"))
        return bool(square and square.square) or (short and (is_thing or not is_talk(plain(line))))
    between = "|".join(small("between_names") | small("end_of_list"))
    written = re.split(rf"[{SEPARATORS}&]|\b(?:{between})\b", line)
    # With no space in it, "J.R.R." is one word.
    items = (plain(one) if " " in one.strip() else plain(one).replace(" ", "") for one in written)
    others = [item.split() for item in items if item[1:] and item not in listed("names")]
    # "Add Lee" opens with a verb, unlike "Big Al" and "the twins".
    verbs = wording_model().usual - small("titles") - small("articles") - listed("names")
    leads_in = prompt.wants_names and any(words[1:] and words[0] in verbs for words in others)
    talk = any(len(words) > _LONGEST_CUE or is_talk(" ".join(words)) for words in others)
    return (
        bool(line.strip())
        and plain(line) not in small("end_of_list")
        and not (talk or leads_in or "?" in line)
    )


def _has_talk_in_it(exact: Intent, typed: bool) -> bool:
    """As "I doubt that Lee is joining" has, in the place of the name."""
    takes_any = exact.name in (Act.CUE, Act.RECUE, Act.CORRECT_CUE, Act.ANSWER, Act.FIND_THING)
    words = _free_words(exact)
    # A lone letter or a small word is a scrap of a word that was misheard.
    scraps = (
        not typed and len(words) > 1 and any(len(w) == 1 or w in small("scraps") for w in words)
    )
    return not takes_any and (scraps or not small("talk").isdisjoint(words))


def _is_out_of_turn(exact: Intent, prompt: Prompt) -> bool:
    """Where points can be reported, "Sam G14" is a guess only in Sam's turn."""
    is_due = prompt.expect == "coordinate" and exact.square and exact.player == prompt.turn_of
    return exact.name is Act.SQUARE and not is_due


def _leaves_no_doubt(exact: Intent, sentence: Sentence) -> bool:
    prompt, act = sentence.prompt, exact.name
    if exact in prompt.options:
        return True
    if act is Act.CUE:
        return len(_free_words(exact)) <= _LONGEST_CUE and not sentence.has("hesitations")
    if act in (Act.CORRECT, Act.INSTEAD) and exact.player is None:
        # "I said H13" may answer the open question.
        return act in prompt.also or not prompt.options
    return act in prompt.bare or act not in (Act.ANSWER, Act.DONE, Act.RECUE, Act.FIND_THING)
