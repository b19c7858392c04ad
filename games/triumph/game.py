"""Triumph & Treachery, as the rest of the program sees it."""

from games.core.game import Game, Sheets
from games.triumph import moves, rules, summaries
from games.triumph.actions import Action
from games.triumph.bargains import TRADING
from games.triumph.coach import COACH
from games.triumph.easy import easy
from games.triumph.printed.pieces import Scenario
from games.triumph.printed.rules import paychests
from games.triumph.printed.rules.setup import options
from games.triumph.rulebook import RULEBOOK
from games.triumph.state import State, waiting
from games.triumph.strong import strong
from games.triumph.upgrades import UPGRADES, VERSION
from games.triumph.view import View, view

_STAKES = {
    Scenario.BLOOD: "50 for each Warlord slain, and for each turn ended holding the centre",
    Scenario.ARTEFACT: '500 at the end for the most models within 6" of the centre',
    Scenario.MIGHT: "100 at the end for each territory held",
    Scenario.TOWER: "500 at the end for the unit in the Tower",
}

TRIUMPH: Game[State, Action, View] = Game(
    key="triumph",
    title="Triumph & Treachery",
    blurb="A battle of all against all, where every kill pays and every promise is for sale.",
    seats=range(3, 6),
    options=options(_STAKES),
    rulebook=RULEBOOK,
    version=VERSION,
    upgrades=UPGRADES,
    state_type=State,
    action_type=Action,
    start=rules.start,
    apply=rules.apply,
    waiting=waiting,
    result=lambda state: paychests.result(state.layer),
    view=view,
    compose=moves.compose,
    default=moves.default,
    computers={"strong": strong, "easy": easy},
    headline=summaries.headline,
    hand=summaries.hand,
    trading=TRADING,
    sheets=Sheets("Armies and cards", summaries.sheets),
    coach=COACH,
    out_of_turn=True,
)
