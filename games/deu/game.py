"""DEU, as the rest of the program sees it."""

from games.core.ask import Choice
from games.core.game import Game, Option, Sheets, length_option
from games.core.scores import Scoring
from games.deu.actions import Action
from games.deu.computers.coach import COACH
from games.deu.computers.easy import easy
from games.deu.computers.strong import strong
from games.deu.data import ARMY_SIZE, QUICK_ARMY_SIZE
from games.deu.moves.summaries import goal, hand, headline, sheets
from games.deu.moves.verbs import VERBS, default
from games.deu.rulebook import RULEBOOK
from games.deu.rules.flow import apply, result, start
from games.deu.state import State, waiting
from games.deu.upgrades import UPGRADES, VERSION
from games.deu.view import View, view

LENGTH = length_option(f"Armies of {QUICK_ARMY_SIZE} cards, not {ARMY_SIZE}")
DECKS = Option(
    "decks",
    "Decks",
    (
        Choice("dealt", "Dealt decks", "Each side gets its cards at random"),
        Choice("mirrored", "Mirrored decks", "Both sides get the same cards"),
    ),
)

DEU: Game[State, Action, View] = Game(
    key="deu",
    title="DEU",
    blurb="Attack, block and outflank until the enemy has too few cards left to fill a hand.",
    seats=range(2, 3),
    options=(LENGTH, DECKS),
    rulebook=RULEBOOK,
    version=VERSION,
    upgrades=UPGRADES,
    state_type=State,
    action_type=Action,
    start=start,
    apply=apply,
    waiting=waiting,
    result=result,
    view=view,
    verbs=VERBS,
    default=default,
    computers={"strong": strong, "easy": easy},
    goal=goal,
    scoring=Scoring("cards left", lambda seen: [player.surviving for player in seen.players]),
    two_turns_over=lambda seen: seen.turn > 4,
    headline=headline,
    hand=hand,
    sheets=Sheets("Piles", sheets),
    coach=COACH,
)
