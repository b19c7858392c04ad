"""The leak check: deal again all that a seat cannot see, and nothing that it is shown changes."""

from games.core.chance import Chance
from games.core.deals import GONE, Exchange
from games.core.refusal import Refused
from games.core.seats import REFEREE, who
from tests.games.positions import key, spread
from tests.games.walking import attempt, wander

STRAY_ACTIONS = 4
OTHER_MOVES = 6


class Leak(AssertionError):
    pass


def check_no_leaks(setup, positions=250):
    chance = Chance(key(setup), "leaks")
    differed = False
    for move in spread(setup.moves, setup.sample(positions)):
        for seat in dict.fromkeys([move.seat, chance.choice(setup.onlookers), None]):
            twin = setup.twin(move.state, seat, chance)
            differed |= twin != move.state
            setup.subject.check_conserved(twin)
            worlds = _Worlds(setup.game, setup.subject.reveals, move, twin, seat)
            worlds.compare_position()
            if seat is not None:
                strays = [chance.choice(setup.moves).action for _ in range(STRAY_ACTIONS)]
                worlds.compare_refusals(strays)
            worlds.compare_same_move()
            if seat != move.seat:
                worlds.compare_other_moves(chance)
    assert differed, "redeal never changed anything, so nothing was checked"


class _Worlds:
    """The world in which `move` was made and its twin, as `seat` sees them."""

    def __init__(self, game, reveals, move, twin, seat):
        self.game, self.reveals, self.move, self.twin, self.seat = game, reveals, move, twin, seat
        self.played = self._play(move.state, move.seat, move.action)

    def compare_position(self):
        states = self.move.state, self.twin
        views = [self._view(state) for state in states]
        self._same("who is waited for", *map(self.game.waiting, states))
        self._same("the view", *views)
        self._same("the hand", *map(self.game.hand, views))
        self._same("the headline", *map(self.game.headline, views))
        if self.seat in self.game.waiting(self.twin):
            self._same("the steps", *(wander(self.game, v, self.move.chance()) for v in views))

    def compare_refusals(self, actions):
        for action in actions:
            tried = [self._play(state, self.seat, action) for state in (self.move.state, self.twin)]
            self._compare_refusal(action, *(each.refusal for each in tried))

    def compare_same_move(self):
        """A seat learns only from events: ones that reveal, and ones meant for it alone."""
        other = self._play(self.twin, self.move.seat, self.move.action)
        if other.refusal:
            if self.seat == self.move.seat:
                self._compare_refusal(self.move.action, None, other.refusal)
            return
        heard = [*self._heard(self.played), *self._heard(other)]
        if not any(isinstance(e, self.reveals) and e.audience() is None for e in heard):
            waiting = [self.game.waiting(each.state) for each in (self.played, other)]
            self._same("who is waited for after a move", *waiting)
        if not any(isinstance(e, self.reveals) or e.audience() for e in heard):
            self._same(
                "the view after a move", self._view(self.played.state), self._view(other.state)
            )
        self._compare_lines(other)

    def compare_other_moves(self, chance):
        """Moves that look alike, such as two cards played face down, must also sound alike."""
        if any(event.landmark for event in self.played.events):
            return  # The end of a round may sweep away what told two public moves apart.
        view = self.game.view(self.twin, self.move.seat)
        sensible = ["easy"] if "easy" in self.game.computers else []
        for level in sensible + ["random"] * OTHER_MOVES:
            if self.move.seat not in view.waiting:
                level = "random"
            try:
                action = self.game.think(level, view, chance)
            except Refused:
                return  # Out of turn, the twin's mover may have no move at all.
            other = self._play(self.twin, self.move.seat, action)
            if any(event.landmark for event in other.events):
                continue
            if not (self._is_ruled_on(self.played) or self._is_ruled_on(other)):
                self._compare_lines(other)

    def _is_ruled_on(self, played):
        """A referee's private word about a seat is told to it, even if it changes nothing."""
        private = (event.tell() for event in self._heard(played) if event.audience())
        return self.move.seat == REFEREE and any(who(self.seat) in text for text in private)

    def _compare_refusal(self, action, here, there):
        """An offer shows its taker what the maker gives, so they may learn that it has lapsed."""
        if not (isinstance(action, Exchange) and {here, there} == {None, GONE}):
            self._same("a refusal", here, there)

    def _compare_lines(self, other):
        heard = [self._heard(each) for each in (self.played, other)]
        revealed = any(isinstance(event, self.reveals) for events in heard for event in events)
        if not revealed and self._view(self.played.state) == self._view(other.state):
            self._same("an event", *([event.line() for event in events] for events in heard))

    def _heard(self, played):
        return [event for event in played.events if event.line().reaches(self.seat)]

    def _play(self, state, seat, action):
        return attempt(self.game, state, seat, action, self.move.chance())

    def _view(self, state):
        return self.game.view(state, self.seat)

    def _same(self, what, here, there):
        if here != there:
            where = f"seat {self.seat}, move {self.move.place} of {self.move.key}"
            raise Leak(f"Leak in {what} ({where}):\n{here}\n{there}")
