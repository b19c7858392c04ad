"""Herald Control, as the rest of the program sees it."""

from games.core.ask import Choice
from games.core.deals import Trading
from games.core.game import Game, Sheets
from games.core.referees import Referee
from games.core.seats import Seat, who
from games.core.wares import Bundle
from games.herald.control import materials, moves, rules, setting_up, verbs
from games.herald.control.actions import Action
from games.herald.control.previews import hand
from games.herald.control.rulebook import RULEBOOK
from games.herald.control.state import Phase, State, waiting
from games.herald.control.upgrades import UPGRADES, VERSION
from games.herald.control.view import View, headline, view
from games.herald.data import FACTIONS
from games.herald.game import HERALD
from games.herald.printed.rules import deals


def _holdings(seen: View) -> Bundle:
    mine = seen.faction
    return deals.holdings(mine.stores, mine.goals, mine.favours) if mine else {}


def _partners(seen: View) -> list[Seat]:
    """None while an upload may still change the wares."""
    dealing = seen.faction and seen.phase is not Phase.SETUP
    return [seat for seat in seen.seats if dealing and seat != seen.seat]


def _treasuries(seen: View) -> list[Choice]:
    return [Choice(str(s), who(s)) for s in seen.seats if seen.control or s == seen.seat]


CONTROL: Game[State, Action, View] = Game(
    key="control",
    title="Herald Control",
    blurb="Trade Control’s desk and every faction’s ledger, for a megagame played in a room.",
    seats=HERALD.seats,
    options=HERALD.options,
    rulebook=RULEBOOK,
    version=VERSION,
    upgrades=UPGRADES,
    state_type=State,
    action_type=Action,
    start=setting_up.start,
    apply=rules.apply,
    waiting=waiting,
    result=rules.result,
    view=view,
    compose=moves.compose,
    default=moves.default,
    computers={},
    headline=headline,
    hand=hand,
    trading=Trading(
        wares=lambda seen: deals.wares(seen.catalogue),
        holdings=_holdings,
        partners=_partners,
        haggles_now=lambda _seen: False,
        hagglers={},
    ),
    sheets=Sheets("Treasuries", _treasuries),
    referee=Referee(
        mode_of=HERALD.key,
        title="Control",
        sees="Control sees every faction’s stores, goals, cards, deals and plans.",
        sees_hands=True,
        verbs=frozenset(verbs.CONTROLS),
        teams=FACTIONS,
        materials=(materials.COMMODITIES, materials.GOALS, materials.CARDS),
    ),
    out_of_turn=True,
)
