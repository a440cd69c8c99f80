"""A report of which only the name, or only the points, were heard well."""

from collections import Counter
from dataclasses import replace

from voice_host.language.catalogue import Act
from voice_host.language.intent import Intent, Scored
from voice_host.thresholds import POLICY
from voice_host.understanding.candidates import Candidate


def sure_part(meant: list[Candidate]) -> Candidate | None:
    """The half on which the likely reports agree, if the likeliest is probably wrong.

    One question for the other half is then quicker than offering them in turn.
    """
    best = meant[0]
    if not (best.intent and len(best.intent.reports) == 1):
        return None
    halves: Counter[Scored] = Counter()
    for one in meant:
        if one.intent and len(one.intent.reports) == 1:
            (said,) = one.intent.reports
            parts = (Scored(said.player), replace(said, player=""))
            halves.update({part: one.chance for part in parts if part != Scored("")})
    total = sum(one.chance for one in meant if one.intent and one.intent.reports)
    for half, chance in halves.most_common(1):
        if 2 * best.chance < total and chance >= POLICY.favourite * total:
            return replace(best, intent=Intent(Act.REPORT, reports=(half,)), chance=chance)
    return None
