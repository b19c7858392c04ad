"""The tabletop, as the rest of the program sees it."""

from games.core.deals import Trading
from games.core.game import Game, Sheets
from games.core.referees import Referee
from games.core.seats import Seat
from games.core.wares import Bundle
from games.triumph.printed.pieces import Scenario
from games.triumph.printed.rules import deals, paychests
from games.triumph.printed.rules.setup import options
from games.triumph.tabletop import materials, moves, rules, summaries
from games.triumph.tabletop.actions import Action
from games.triumph.tabletop.rulebook import RULEBOOK
from games.triumph.tabletop.state import State, waiting
from games.triumph.tabletop.upgrades import UPGRADES, VERSION
from games.triumph.tabletop.view import View, view

STAKES = {
    Scenario.BLOOD: "50 for each laurel",
    Scenario.ARTEFACT: '500 for the most models within 6"',
    Scenario.MIGHT: "100 for each territory",
    Scenario.TOWER: "500 for holding the Tower",
}


def _holdings(view: View) -> Bundle:
    if view.seat is None or view.keeps_score:
        return {}
    return deals.holdings(view.accounts[view.seat].paychest, view.hand)


def _partners(view: View) -> list[Seat]:
    """Nobody, while the deck can still be changed."""
    return view.rivals_of(view.seat) if view.round and not view.keeps_score else []


TABLETOP: Game[State, Action, View] = Game(
    key="tabletop",
    title="Triumph & Treachery tabletop",
    blurb="Bring your miniatures. I draw the turn cards, deal the treachery and count the gold.",
    seats=range(3, 6),
    options=options(STAKES),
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
    computers={},
    headline=summaries.headline,
    hand=summaries.hand,
    trading=Trading(
        wares=lambda view: deals.wares(view.deck),
        holdings=_holdings,
        partners=_partners,
        haggles_now=lambda _view: False,
        hagglers={},
    ),
    sheets=Sheets("Rosters and cards", summaries.sheets),
    referee=Referee(
        mode_of="triumph",
        title="Scorekeeper",
        sees=(
            "The scorekeeper sees no player’s hand or private deal, only those of guests. "
            "A scorekeeper without guests may also play."
        ),
        sees_hands=False,
        verbs=frozenset(
            {"start", "next", "battleshock", "done", "kill", "laurel", "correct", "finish"}
        ),
        materials=(materials.ROSTER, materials.TREACHERY),
    ),
    out_of_turn=True,
)
