"""The table's odds as records: who would survive a vote, and who backs whom."""

from ...analysis.report import Odds, answers
from ...core.words import NUMBERED
from ...core.work import Work
from ..model.castle import OUT
from ..model.pieces import EVERYONE
from ..model.position import HIDDEN
from ..model.view import KingMeView
from ..words import report as ask
from ..words.names import NAMES
from .beliefs import beliefs_of, share_of_unseen
from .odds import contenders, is_contest, prospect


def report(view: KingMeView) -> Work[list[Odds]]:
    """List the odds of a round in play. Between rounds nothing is in doubt."""
    table, found = view.table, list[Odds]()
    if table.stage not in {"placing", "climbing", "voting"}:
        return found
    if is_contest(table.castle) and table.goals[view.seat] != HIDDEN:
        question = ask.survival(view.seat, table.deck, NUMBERED)
        for who in contenders(table.castle):
            yield
            found += answers(question, [NAMES[who]], [prospect(view, who).survival])
    left = [who for who in EVERYONE if table.castle[who] != OUT]
    called = [NAMES[who] for who in left]
    found += answers(ask.on_a_card(table.deck), called, (share_of_unseen(view, w) for w in left))
    for rival, row in beliefs_of(view).backing.items():
        found += answers(ask.backs(rival, table.deck, NUMBERED), called, (row[w] for w in left))
    return found
