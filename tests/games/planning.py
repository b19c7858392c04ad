"""One seat's plan in a position, kept and made as a table would."""

from dataclasses import replace

from games.core.chance import Chance
from games.core.refusal import Refused
from games.core.seats import with_names
from games.core.steps import Step, walk, walk_typed


def composing(game, plan):
    """The game, asking for the next part of a plan in place of a move."""
    return replace(game, verbs=game.planning.verbs(plan))


class Planner:
    def __init__(self, game, state, seat, names, plan=()):
        self.game, self.state, self.seat, self.names = game, state, seat, names
        self.plan, self.made, self.stopped = plan, [], None
        self.heard = []
        """The lines that reached its owner in the last `play`."""

    @property
    def view(self):
        return self.game.view(self.state, self.seat)

    @property
    def foreseen(self):
        return self.game.planning.foresee(self.view, self.plan)

    @property
    def words(self):
        return [with_names(self.game.planning.describe(each), self.names) for each in self.plan]

    def offered(self, *picks):
        step = walk(composing(self.game, self.plan), self.foreseen, picks)
        return [choice.value for choice in step.choices]

    def add(self, verb, **typed):
        asking = composing(self.game, self.plan)
        planned = walk_typed(asking, self.foreseen, {"move": verb, **typed}, self.names)
        assert not isinstance(planned, Step), f"it stops at {planned}"
        self.plan += (planned,)
        return self

    def play(self, *actions):
        """Each is made by whoever is up, and is followed by what the plan then has due."""
        self.heard = []
        for action in actions:
            self._make(action)
            while (due := self._unless_stopped(self.game.plan_due, self.view)) and due[0]:
                actions_due, self.plan = due
                for each in actions_due:
                    if self.view.waiting:
                        self._make(each)
                        self.made.append(each)

    def _make(self, action):
        before = self.view
        events = self.game.play(self.state, before.waiting[0], action, Chance(b"plans"))
        self.heard += [event.line() for event in events if event.line().reaches(self.seat)]
        self.plan = self._unless_stopped(self.game.plan_after, before, self.view, events) or ()

    def _unless_stopped(self, judge, *given):
        try:
            return judge(self.plan, *given)
        except Refused as refusal:
            self.plan, self.stopped = (), with_names(str(refusal), self.names)
            return None
