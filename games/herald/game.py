"""Herald, as the rest of the program sees it."""

from dataclasses import replace

from games.core.ask import Choice
from games.core.deals import Trading
from games.core.game import Game, Option, Sheets
from games.herald.actions import Action
from games.herald.computers.coach import COACH
from games.herald.computers.easy import easy
from games.herald.computers.haggling import hagglers
from games.herald.computers.strong import strong
from games.herald.moves import summaries
from games.herald.moves.verbs import VERBS, default
from games.herald.rulebook import RULEBOOK
from games.herald.rules import deals, flow
from games.herald.state import State, waiting
from games.herald.upgrades import UPGRADES, VERSION
from games.herald.view import View, view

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


_TRADING: Trading[View] = Trading(
    wares=deals.wares,
    holdings=deals.holdings,
    partners=lambda seen: seen.rivals,
    haggles_now=lambda seen: not seen.mine.moved,
    hagglers={},
)
"""The hagglers are made from this, since they need it to choose what they pay."""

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
    start=flow.start,
    apply=flow.apply,
    waiting=waiting,
    result=flow.result,
    view=view,
    compose=VERBS,
    default=default,
    computers={"strong": strong, "easy": easy},
    headline=summaries.headline,
    hand=summaries.hand,
    trading=replace(_TRADING, hagglers=hagglers(_TRADING)),
    coach=COACH,
    sheets=Sheets("Chronicle", summaries.sheets),
    closes_on_time=True,
    out_of_turn=True,
)
