"""Phalanx, as the rest of the program sees it."""

from games.core.game import Game
from games.phalanx import moves, rules
from games.phalanx.actions import Action
from games.phalanx.coach import COACH
from games.phalanx.easy import easy
from games.phalanx.rulebook import RULEBOOK
from games.phalanx.state import State, waiting
from games.phalanx.strong import strong
from games.phalanx.upgrades import UPGRADES, VERSION
from games.phalanx.view import View, hand, headline, view

PHALANX: Game[State, Action, View] = Game(
    key="phalanx",
    title="Phalanx",
    blurb="March by the cards, lock shields, and reach the enemy’s city-state first.",
    seats=range(2, 3),
    rulebook=RULEBOOK,
    version=VERSION,
    upgrades=UPGRADES,
    state_type=State,
    action_type=Action,
    start=rules.start,
    apply=rules.apply,
    waiting=waiting,
    result=rules.result,
    view=view,
    compose=moves.compose,
    default=moves.default,
    computers={"strong": strong, "easy": easy},
    headline=headline,
    hand=hand,
    coach=COACH,
)
