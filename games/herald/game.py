"""Herald, as the rest of the program sees it."""

from games.core.ask import Choice
from games.core.game import Game, Option, Sheets
from games.herald import moves, rules
from games.herald.actions import Action
from games.herald.bargains import TRADING
from games.herald.coach import COACH
from games.herald.easy import easy
from games.herald.previews import hand
from games.herald.rulebook import RULEBOOK
from games.herald.state import State, waiting
from games.herald.strong import strong
from games.herald.upgrades import UPGRADES, VERSION
from games.herald.view import View, headline, view

SLAVES = Option(
    "slaves",
    "Slaves",
    (
        Choice("on", "Slaves are a commodity", "As printed; a majority may outlaw slavery"),
        Choice("off", "Marble instead of Slaves", "There is no vote on slavery"),
    ),
)
THIRTEEN = Option(
    "thirteen",
    "A 13 in an opposed roll",
    (
        Choice("either", "Either side’s 13 fails the action", "36.6% to succeed without Tyche"),
        Choice("roller", "Whoever rolls 13 loses", "45.4% to succeed without Tyche"),
    ),
)


def _chronicles(seen: View) -> list[Choice]:
    return [Choice(f"round:{each.round}", f"Round {each.round}") for each in seen.chronicles[::-1]]


HERALD: Game[State, Action, View] = Game(
    key="herald",
    title="Herald",
    blurb="Feed the hunger of Atlantis with goods that your rivals harvest. All act at once.",
    seats=range(3, 9),
    options=(SLAVES, THIRTEEN),
    rulebook=RULEBOOK,
    version=VERSION,
    upgrades=UPGRADES,
    state_type=State,
    action_type=Action,
    start=rules.start,
    apply=rules.apply,
    waiting=waiting,
    result=rules.result,
    view=view,
    compose=moves.compose,
    default=moves.default,
    computers={"strong": strong, "easy": easy},
    headline=headline,
    hand=hand,
    trading=TRADING,
    coach=COACH,
    sheets=Sheets("Chronicle", _chronicles),
    closes_on_time=True,
    out_of_turn=True,
)
