"""Reviewing a move: a missed win is proved, and any other loss is found by a shallow search."""

from games.core.chance import Chance
from games.core.reviewing import Judgement, Reviewer
from games.phalanx.actions import Action, Draw, Manoeuvre
from games.phalanx.computers import reasons
from games.phalanx.computers.evaluation import GAME, UNIT
from games.phalanx.computers.forced_wins import winning_draws
from games.phalanx.computers.hints import button_words
from games.phalanx.computers.strong import strong
from games.phalanx.computers.threats import rivals_cards
from games.phalanx.computers.weighing import weigh_plays
from games.phalanx.data import Card
from games.phalanx.moves import previews
from games.phalanx.moves.planning import following
from games.phalanx.view import View

SEARCH_BUDGET = 4000
DEPTH, BUDGET = 2, 12_000
"""For comparing two plays. The budgets count positions."""
CLEAR_LOSS = 0.6 * UNIT

_WIN_IN_ONE, _WIN_IN_TWO = 3 * GAME, 2 * GAME
"""What missing them counts for, which is more than any other mistake."""
_MISSED_WIN = frozenset([reasons.MISSED_ATTACK])


def _alternative(view: View, played: Action, chance: Chance) -> Action | None:
    """A draw is reviewed only if another would have forced a win."""
    if isinstance(played, Draw):
        return next(map(Draw, winning_draws(view, rivals_cards(view))), None)
    return strong(view, chance, SEARCH_BUDGET) if isinstance(played, Manoeuvre) else None


def _judge(view: View, played: Action, better: Action, chance: Chance) -> Judgement | None:
    if isinstance(played, Draw) and isinstance(better, Draw):
        return _missed_draw(view, played, better)
    if not (isinstance(played, Manoeuvre) and isinstance(better, Manoeuvre)):
        return None
    yours, other = following(view, played), following(view, better)
    if yours.winners or _forcing_draws(yours):
        return None
    if other.winners:
        return Judgement(_WIN_IN_ONE, "The better move wins the game at once.", _MISSED_WIN)
    if draws := _forcing_draws(other):
        return Judgement(_WIN_IN_TWO, reasons.forced_win(other, draws[0]), _MISSED_WIN)
    if yours.ending or other.ending:  # The search does not know that a lull ends the game.
        return None
    worths = weigh_plays(view, [played, better], chance, DEPTH, BUDGET)
    loss = worths[better] - worths[played]
    found = reasons.differences(view, yours, other) if loss >= CLEAR_LOSS else []
    if not found:
        return None
    topics = frozenset([button_words(better), *(reason.topic for reason in found)])
    return Judgement(loss, " ".join(reason.words for reason in found), topics)


def _missed_draw(view: View, played: Draw, better: Draw) -> Judgement | None:
    draws = _forcing_draws(view)
    if played.card in draws or better.card not in draws:
        return None
    return Judgement(_WIN_IN_TWO, reasons.forced_win(view, better.card), _MISSED_WIN)


def _forcing_draws(played: View) -> list[Card | None]:
    return list(winning_draws(played, rivals_cards(played)))


def _describe(view: View, action: Action) -> str:
    assert isinstance(action, Manoeuvre | Draw), "no other move is reviewed"
    effect = previews.of_manoeuvre(view, action) if isinstance(action, Manoeuvre) else ""
    return f"{button_words(action)} {effect}." if effect else button_words(action)


REVIEWER: Reviewer[Action, View] = Reviewer(
    alternative=_alternative, judge=_judge, worth_showing=0.75 * UNIT, describe=_describe
)
