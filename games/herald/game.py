"""Herald, as the rest of the program sees it."""

from games.core.deals import Trading
from games.core.game import Game, Sheets
from games.core.scores import Scoring
from games.herald.actions import Action
from games.herald.computers.coach import COACH
from games.herald.computers.easy import easy
from games.herald.computers.haggling import HAGGLERS
from games.herald.computers.strong import strong
from games.herald.data import RACE_OPTIONS, SEATS
from games.herald.moves import losses, summaries
from games.herald.moves.offers import usual_offers
from games.herald.moves.verbs import VERBS, default
from games.herald.rulebook import RULEBOOK
from games.herald.rules import deals, flow
from games.herald.state import State, waiting
from games.herald.upgrades import UPGRADES, VERSION
from games.herald.view import View, view

TRADING: Trading[View] = Trading(
    wares=deals.wares,
    holdings=deals.holdings,
    partners=lambda seen: seen.rivals,
    haggles_now=lambda seen: not seen.mine.moved,
    warning=losses.deal_warning,
    usual=usual_offers,
    is_seen_to_lack=deals.is_seen_to_lack,
    round_of=lambda seen: seen.round,
    hagglers=HAGGLERS,
)

HERALD: Game[State, Action, View] = Game(
    key="herald",
    title="Herald",
    blurb="Feed the hunger of Atlantis with goods that your rivals harvest. All act at once.",
    seats=SEATS,
    options=RACE_OPTIONS,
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
    scoring=Scoring(
        "Arête",
        lambda seen: [faction.arete for faction in seen.factions],
        tie_break=lambda seen, seat: seen.factions[seat].income,
    ),
    headline=summaries.headline,
    hand=summaries.hand,
    trading=TRADING,
    coach=COACH,
    sheets=Sheets("Chronicle", summaries.sheets),
    closes_on_time=True,
    out_of_turn=True,
)
