"""Iliad, as the rest of the program sees it."""

from games.core.ask import Choice
from games.core.game import Game, Option, length_option
from games.core.plans import Planning
from games.core.scores import Scoring
from games.iliad.actions import Action
from games.iliad.computers.coach import COACH
from games.iliad.computers.easy import easy
from games.iliad.computers.plans import suggest
from games.iliad.computers.puzzles import PUZZLING
from games.iliad.computers.reviewing import REVIEWER
from games.iliad.computers.strong import strong
from games.iliad.data import QUICK_OPENING_HAND, QUICK_TARGET
from games.iliad.moves import planning
from games.iliad.moves.summaries import goal, hand, headline
from games.iliad.moves.verbs import VERBS, default
from games.iliad.rulebook import RULEBOOK
from games.iliad.rules.flow import apply, result, start
from games.iliad.state import State, waiting
from games.iliad.upgrades import UPGRADES, VERSION
from games.iliad.view import View, view

LENGTH = length_option(f"{QUICK_TARGET} points win, and you start with {QUICK_OPENING_HAND} cards")
TARGET = Option(
    "target",
    "Points to win",
    (
        Choice("12", "12 points", "The full game"),
        Choice("8", "8 points", "A short game"),
        Choice("6", "6 points", "The quick game"),
    ),
    quick=str(QUICK_TARGET),
)
HEROES = Option(
    "heroes",
    "Heroes",
    (
        Choice("add", "Add their number", "They count as Army Points, and break ties"),
        Choice("tiebreak", "Only break ties", "They add nothing to an army"),
    ),
)

PLANNING: Planning[Action, View] = Planning(
    foresee=planning.foresee,
    verbs=planning.verbs,
    kept=planning.kept,
    due=planning.due,
    describe=planning.describe,
    suggest=suggest,
)

ILIAD: Game[State, Action, View] = Game(
    key="iliad",
    title="Iliad",
    blurb="Build armies, break your rivals’, and know when to save your cards for the next siege.",
    seats=range(3, 6),
    options=(LENGTH, TARGET, HEROES),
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
    scoring=Scoring("points", lambda seen: [player.score for player in seen.players]),
    headline=headline,
    hand=hand,
    planning=PLANNING,
    coach=COACH,
    reviewer=REVIEWER,
    puzzling=PUZZLING,
)
