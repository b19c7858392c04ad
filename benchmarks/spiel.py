"""Our games as OpenSpiel's Python ISMCTS bot needs them. Each question of a move is one action."""

from collections.abc import Hashable
from time import process_time
from types import SimpleNamespace
from typing import Any, TypeVar

import numpy
import pyspiel
from msgspec import json
from open_spiel.python.algorithms import ismcts, mcts

from games.core.ask import Ask, AtRandom, Question
from games.core.chance import Chance
from games.core.game import AnyGame

T = TypeVar("T")

# The bot asks a game only for its type.
KIND = SimpleNamespace(
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
)
FEWEST_SIMULATIONS = 8


class Open(Exception):
    """The allowed options of the first question that has no answer yet."""


class Answers(Ask):
    """Makes no labels or previews, and asks only where there is a choice."""

    def __init__(self, given: list[Any], then: Ask | None = None) -> None:
        self._given = list(given)
        self._then = then

    def answer(self, question: Question[T]) -> T:
        if not self._given and self._then:
            return self._then.answer(question)
        legal = [option for option in question.options if not question.why_not(option)]
        if len(legal) == 1:
            return legal[0]
        if not self._given:
            raise Open(legal)
        given: T = self._given.pop(0)
        return given


class World:
    """A whole state, the answers of a half-made move, and the dice of one simulation."""

    def __init__(self, player: "Ismcts", state: Any, answers: list[Any]) -> None:
        self.player, self.game = player, player.game
        self.state, self.answers = state, list(answers)
        self.options: list[Any] = []
        self._go_on()

    def get_game(self) -> Any:
        return SimpleNamespace(get_type=lambda: KIND)

    def is_chance_node(self) -> bool:
        return False

    def is_terminal(self) -> bool:
        return not self.game.waiting(self.state)

    def current_player(self) -> int:
        return self.game.waiting(self.state)[0]

    def information_state_string(self) -> bytes:
        return json.encode([self._view(), [self.player.number(each) for each in self.answers]])

    def legal_actions(self, _player: int | None = None) -> list[int]:
        return [self.player.number(option) for option in self.options]

    def apply_action(self, number: int) -> None:
        self.answers.append(self.options[self.legal_actions().index(number)])
        self._go_on()

    def returns(self) -> list[float]:
        result, seats = self.game.result(self.state), range(self.player.seats)
        sharing = (result and result.winners) or seats
        return [2 * (seat in sharing) / len(sharing) - 1 for seat in seats]

    def play_out(self) -> list[float]:
        """At the game's own full speed, so that the adapter costs the bot no simulations."""
        while not self.is_terminal():
            self._play(Answers(self.answers, AtRandom(self.player.chance)))
        return self.returns()

    def _view(self) -> Any:
        return self.game.view(self.state, self.current_player())

    def _play(self, ask: Ask) -> None:
        action = self.game.compose(self._view(), ask)
        self.game.play(self.state, self.current_player(), action, self.player.chance)
        self.answers = []

    def _go_on(self) -> None:
        try:
            while not self.is_terminal():
                self._play(Answers(self.answers))
        except Open as question:
            self.options = question.args[0]


class RandomRollouts(mcts.Evaluator):  # type: ignore[misc]
    def evaluate(self, state: World) -> list[float]:
        return state.play_out()

    def prior(self, state: World) -> list[tuple[int, float]]:
        return [(number, 1 / len(state.options)) for number in state.legal_actions()]


class Ismcts:
    """Thinks from a view, with our own guesses at what is hidden, for as long as it is granted."""

    def __init__(self, game: AnyGame, guess: Any, seats: int, seed: int) -> None:
        self.game, self.seats = game, seats
        self.chance = Chance(b"ismcts", seed)
        self.simulations = 0
        self.seconds = 0.0
        self._guess = guess
        self._random = numpy.random.RandomState(seed)
        self._numbers: dict[Hashable, int] = {}

    def number(self, option: Any) -> int:
        return self._numbers.setdefault(repr(option), len(self._numbers))

    def think(self, view: Any, granted: float) -> Any:
        """`granted` is its thinking time in all so far. Each question gets half of what is left."""
        answers: list[Any] = []

        def resample(*_: object) -> World:
            return World(self, self._guess(view, self.chance), answers)

        while True:
            try:
                return self.game.compose(view, Answers(answers))
            except Open:
                began, root = process_time(), resample()
            each = self.seconds / self.simulations if self.simulations else 0.01
            count = max(int((granted - self.seconds) / 2 / each), FEWEST_SIMULATIONS)
            bot = ismcts.ISMCTSBot(
                root.get_game(), RandomRollouts(), 2, count, random_state=self._random
            )
            bot.set_resampler(resample)
            answers.append(root.options[root.legal_actions().index(bot.step(root))])
            self.simulations += count
            self.seconds += process_time() - began
