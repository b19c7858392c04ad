"""Tricks, as the rest of the program sees it."""

from games.core.game import Game
from games.core.scores import Scoring
from games.tricks.actions import Action
from games.tricks.computers.easy import easy
from games.tricks.moves.summaries import goal, hand, headline
from games.tricks.moves.verbs import VERBS, default
from games.tricks.rulebook import RULEBOOK
from games.tricks.rules.flow import apply, result, start
from games.tricks.state import State, waiting
from games.tricks.upgrades import UPGRADES, VERSION
from games.tricks.view import View, view

TRICKS: Game[State, Action, View] = Game(
    key="tricks",
    title="Tricks",
    blurb="Follow suit, and win the most tricks.",
    seats=range(2, 6),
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
    computers={"easy": easy},
    goal=goal,
    scoring=Scoring("tricks", lambda seen: seen.won),
    headline=headline,
    hand=hand,
)
