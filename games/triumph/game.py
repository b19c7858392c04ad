"""Triumph & Treachery, as the rest of the program sees it."""

from games.core.deals import Trading
from games.core.game import Game, Sheets, length_option
from games.core.scores import Scoring
from games.triumph.actions import Action
from games.triumph.computers.coach import COACH
from games.triumph.computers.easy import easy
from games.triumph.computers.haggling import HAGGLERS
from games.triumph.computers.strong import strong
from games.triumph.moves import summaries
from games.triumph.moves.offers import deal_warning, usual_offers
from games.triumph.moves.verbs import VERBS, default
from games.triumph.printed.data import SEATS
from games.triumph.printed.pieces import Scenario
from games.triumph.printed.rules.deals import why_no_cards
from games.triumph.printed.rules.setting_up import options
from games.triumph.rulebook import RULEBOOK
from games.triumph.rules import deals, flow
from games.triumph.state import State, waiting
from games.triumph.upgrades import UPGRADES, VERSION
from games.triumph.view import View, view

_STAKES = {
    Scenario.BLOOD: "50 for each Warlord slain, and for each turn ended holding the centre",
    Scenario.ARTEFACT: '500 at the end for the most models within 6" of the centre',
    Scenario.MIGHT: "100 at the end for each territory held",
    Scenario.TOWER: "500 at the end for the unit in the Tower",
}

TRADING: Trading[View] = Trading(
    wares=lambda _view: deals.WARES,
    holdings=deals.holdings,
    partners=lambda view: view.rivals,
    haggles_now=lambda view: view.just_arrived,
    why_busy=deals.why_busy,
    why_no_cards=lambda view: why_no_cards(view.hand),
    remarks=deals.remarks,
    warning=deal_warning,
    usual=usual_offers,
    pledged_for=deals.pledged_for,
    why_already_pledged=deals.why_already_pledged,
    is_seen_to_lack=deals.is_seen_to_lack,
    hagglers=HAGGLERS,
)

TRIUMPH: Game[State, Action, View] = Game(
    key="triumph",
    title="Triumph & Treachery",
    blurb="A battle of all against all, where every kill pays and every promise is for sale.",
    seats=SEATS,
    options=(length_option("3 rounds, not 5"), *options(_STAKES, quick_rounds="3")),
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
    verbs=VERBS,
    default=default,
    computers={"strong": strong, "easy": easy},
    goal=summaries.goal,
    scoring=Scoring("coins", lambda seen: [player.paychest for player in seen.players]),
    two_turns_over=lambda seen: seen.round > 2,
    headline=summaries.headline,
    hand=summaries.hand,
    trading=TRADING,
    sheets=Sheets("Armies and cards", summaries.sheets),
    coach=COACH,
    out_of_turn=True,
)
