"""Herald Control, as the rest of the program sees it."""

from games.core.deals import Trading
from games.core.game import Game, Sheets
from games.core.referees import Referee
from games.core.scores import Scoring
from games.herald.control.actions import Action
from games.herald.control.moves import materials, reversals, summaries
from games.herald.control.moves.offers import usual_offers
from games.herald.control.moves.verbs import VERBS, default
from games.herald.control.rulebook import RULEBOOK
from games.herald.control.rules import deals, flow
from games.herald.control.state import State, waiting
from games.herald.control.upgrades import UPGRADES, VERSION
from games.herald.control.view import View, view
from games.herald.data import FACTIONS, OPTIONS, SEATS

CONTROL: Game[State, Action, View] = Game(
    key="control",
    title="Herald Control",
    blurb="Trade Control’s desk and every faction’s ledger, for a megagame played in a room.",
    seats=SEATS,
    options=OPTIONS,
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
    goal=lambda _view: "The faction with the most Arête wins, when Control ends the game.",
    scoring=Scoring(
        "Arête",
        lambda seen: [faction.arete for faction in seen.factions],
        tie_break=lambda seen, seat: seen.factions[seat].income,
    ),
    headline=summaries.headline,
    hand=summaries.hand,
    trading=Trading(
        wares=deals.wares,
        holdings=deals.holdings,
        partners=deals.partners,
        usual=usual_offers,
        round_of=lambda seen: seen.round,
    ),
    sheets=Sheets("Treasuries", summaries.sheets),
    referee=Referee(
        mode_of="herald",
        title="Control",
        sees="Control sees every faction’s stores, goals, cards, deals and plans.",
        sees_hands=True,
        teams=FACTIONS,
        round_of=lambda seen: (seen.round, seen.phase.value),
        materials=(materials.COMMODITIES, materials.GOALS, materials.CARDS),
        reverse=reversals.reversal,
    ),
    out_of_turn=True,
)
