"""Phalanx, as the rest of the program sees it."""

from games.core.game import Game, length_option
from games.core.plans import Planning
from games.core.scores import Scoring
from games.phalanx.actions import Action
from games.phalanx.computers.coach import COACH
from games.phalanx.computers.easy import easy
from games.phalanx.computers.plans import suggest
from games.phalanx.computers.puzzles import PUZZLING
from games.phalanx.computers.reviewing import REVIEWER
from games.phalanx.computers.strong import strong
from games.phalanx.data import QUICK_CAPTURES
from games.phalanx.moves import planning
from games.phalanx.moves.summaries import goal, hand, headline
from games.phalanx.moves.verbs import VERBS, default
from games.phalanx.rulebook import RULEBOOK
from games.phalanx.rules.flow import apply, result, start
from games.phalanx.state import State, waiting
from games.phalanx.upgrades import UPGRADES, VERSION
from games.phalanx.view import View, view

PLANNING: Planning[Action, View] = Planning(
    foresee=planning.foresee,
    verbs=planning.verbs,
    kept=planning.kept,
    due=planning.due,
    describe=planning.describe,
    suggest=suggest,
)

PHALANX: Game[State, Action, View] = Game(
    key="phalanx",
    title="Phalanx",
    blurb="March by the cards, lock shields, and reach the enemy’s city-state first.",
    seats=range(2, 3),
    options=(length_option(f"Capturing {QUICK_CAPTURES} units also wins"),),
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
    scoring=Scoring("units left", lambda seen: [len(army) for army in seen.field.armies]),
    headline=headline,
    hand=hand,
    planning=PLANNING,
    coach=COACH,
    reviewer=REVIEWER,
    puzzling=PUZZLING,
)
