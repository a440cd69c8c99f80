"""How unlikely a report of who scored was, in nats."""

from voice_host.language.prompt import Prompt
from voice_host.language.report_phrases import ENDINGS, LINKS
from voice_host.language.vocabulary import chat_cost
from voice_host.rules.scoring import cone_points
from voice_host.thresholds import PRIORS, REPORTS
from voice_host.understanding.grammar_priors import Meaning
from voice_host.understanding.report_parser import read_report
from voice_host.understanding.report_terms import Term


def meaning_as_report(text: str, prompt: Prompt) -> Meaning | None:
    report = read_report(text, prompt)
    if report is None:
        return None
    intent = report.intent
    cost = PRIORS.expected if prompt.expect == "report" else PRIORS.allowed
    cost += sum(_cost(term, prompt) for term in report.terms)
    partial = any(not (one.player and one.is_told) for one in intent.reports)
    unfinished = (partial and not prompt.half) or report.terms[-1].words[0] in LINKS
    cost += REPORTS.partial * unfinished
    cost += REPORTS.impossible * sum(
        one.player == prompt.turn_of and prompt.expect == "report" for one in intent.reports
    )
    cost += REPORTS.impossible * sum(not one.is_possible for one in intent.reports)
    return Meaning(intent, cost, report.doubtful, unfinished)


def _cost(term: Term, prompt: Prompt) -> float:
    further = PRIORS.set_word * (len(term.words) - 1)
    match term.kind:
        case "player":
            return REPORTS.player + further
        case "points":
            is_usual = len(term.words) == 1 and 1 <= term.points[0] <= 3
            return (REPORTS.points if is_usual else REPORTS.other_points) + further
        case "square":
            square, target = term.square and term.square.square, prompt.revealed
            scores = square and target and cone_points(square, target)
            return REPORTS.scoring_square if scores else REPORTS.other_square
        case "unknown":
            return REPORTS.other_word + chat_cost(term.words[0])
        case "closing":
            return (
                REPORTS.ending if " ".join(term.words) in ENDINGS else REPORTS.other_ending
            ) + further
    return (REPORTS.link if term.words[0] in LINKS else REPORTS.other_word) + further
