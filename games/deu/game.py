"""DEU, as the rest of the program sees it."""

from games.core.ask import Choice
from games.core.game import Game, Option, Sheets
from games.deu import moves, piles, rules, turns
from games.deu.actions import Action
from games.deu.coach import COACH
from games.deu.easy import easy
from games.deu.rulebook import RULEBOOK
from games.deu.state import State, waiting
from games.deu.strong import strong
from games.deu.upgrades import UPGRADES, VERSION
from games.deu.view import View, hand, headline, view

DECKS = Option(
    "decks",
    "Decks",
    (
        Choice("dealt", "Dealt decks", "Each side gets 50 cards at random"),
        Choice("mirrored", "Mirrored decks", "Both sides get the same 50 cards"),
    ),
)

DEU: Game[State, Action, View] = Game(
    key="deu",
    title="DEU",
    blurb="Attack, block and outflank until the enemy has too few cards left to fill a hand.",
    seats=range(2, 3),
    options=(DECKS,),
    rulebook=RULEBOOK,
    version=VERSION,
    upgrades=UPGRADES,
    state_type=State,
    action_type=Action,
    start=turns.start,
    apply=rules.apply,
    waiting=waiting,
    result=turns.result,
    view=view,
    compose=moves.compose,
    default=moves.default,
    computers={"strong": strong, "easy": easy},
    headline=headline,
    hand=hand,
    sheets=Sheets("Piles", piles.sheets),
    coach=COACH,
)
