"""The tabletop, as the rest of the program sees it."""

from games.core.deals import Trading
from games.core.game import Game, Sheets
from games.core.referees import Referee
from games.core.scores import Scoring
from games.triumph.printed.data import SEATS
from games.triumph.printed.moves.offers import card_offers, loss_from_hand
from games.triumph.printed.rules.deals import why_no_cards
from games.triumph.printed.rules.setting_up import options
from games.triumph.tabletop.actions import Action
from games.triumph.tabletop.moves import materials, reversals, rosters, summaries
from games.triumph.tabletop.moves.verbs import VERBS, default
from games.triumph.tabletop.rulebook import RULEBOOK
from games.triumph.tabletop.rules import deals, flow
from games.triumph.tabletop.state import State, waiting
from games.triumph.tabletop.upgrades import UPGRADES, VERSION
from games.triumph.tabletop.view import View, view
from games.triumph.tabletop.words import STAKES

TABLETOP: Game[State, Action, View] = Game(
    key="tabletop",
    title="Triumph & Treachery tabletop",
    blurb="Bring your miniatures. I draw the turn cards, deal the treachery and count the gold.",
    seats=SEATS,
    options=options(STAKES),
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
    computers={},
    goal=lambda view: (
        f"Have the most coins after {view.rounds} rounds. Kills and the scenario pay."
    ),
    scoring=Scoring("coins", lambda seen: [player.paychest for player in seen.players]),
    headline=summaries.headline,
    hand=summaries.hand,
    trading=Trading(
        wares=deals.wares,
        holdings=deals.holdings,
        partners=deals.partners,
        why_no_cards=lambda view: why_no_cards(view.hand),
        warning=lambda view, gives, gets: loss_from_hand(view.hand, gives, gets, chooses=True),
        usual=lambda view, _taker: card_offers(view.hand),
        is_seen_to_lack=deals.is_seen_to_lack,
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
        materials=(rosters.ROSTER, materials.TREACHERY),
        reverse=reversals.reversal,
    ),
    out_of_turn=True,
)
