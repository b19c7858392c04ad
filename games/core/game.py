"""What a game must provide, and the checks that are the same for all of them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

from msgspec import Raw, Struct, json

from games.core.ask import Ask, AtRandom, Choice
from games.core.chance import Chance
from games.core.coaching import Coach
from games.core.deals import Exchange, Trading
from games.core.events import Event
from games.core.materials import Material
from games.core.plans import Plan, Planned, Planning, without
from games.core.puzzles import Puzzling
from games.core.referees import Referee
from games.core.refusal import Refused
from games.core.reviewing import Reviewer
from games.core.rulebook import Rulebook
from games.core.scores import Scoring
from games.core.seats import REFEREE, Seat, who
from games.core.stored import StoredValue
from games.core.upgrades import Upgrade, Upgrades
from games.core.verbs import Verbs
from games.core.words import conjugated, listed

Options: TypeAlias = Mapping[str, str]

LENGTH, QUICK = "length", "quick"


class Option(Struct, frozen=True):
    """A setting of the lobby. The first choice is the default."""

    key: str
    title: str
    choices: tuple[Choice, ...]
    quick: str = ""
    """The default in a quick game, if that is another."""

    def default(self, chosen: Options) -> str:
        return (chosen.get(LENGTH) == QUICK and self.quick) or self.choices[0].value


def length_option(quick: str) -> Option:
    """`quick` says what differs in this game's quick form, which is a house rule."""
    full = Choice("full", "Full game", "As printed")
    return Option(LENGTH, "Length", (full, Choice(QUICK, "Quick game (house)", quick)))


class Result(StoredValue, frozen=True):
    winners: tuple[Seat, ...]
    """Several share the win. With none, the game was drawn or stopped without a winner."""
    summary: str


class SeatView(Struct, frozen=True):
    """All that one seat may know. A game's view adds its fields, each one named on purpose."""

    seat: Seat | None
    """None for the spectators."""
    waiting: tuple[Seat, ...]


State = TypeVar("State", bound=Struct)
Action = TypeVar("Action")
View = TypeVar("View", bound=SeatView)


@dataclass(frozen=True)
class Sheets(Generic[View]):
    """Pictures to browse, such as piles or rosters, behind a button of the panel."""

    label: str
    of: Callable[[View], Sequence[Choice]]


@dataclass(frozen=True, kw_only=True, eq=False)
class Game(Generic[State, Action, View]):
    key: str
    title: str
    blurb: str
    seats: range
    options: tuple[Option, ...] = ()
    rulebook: Rulebook

    version: int
    """Goes up with any change to what is legal, to what a move does, or to a stored shape."""
    upgrades: Mapping[int, Upgrade]
    """The way to each version after the first."""
    state_type: type[State]
    action_type: object
    """The tagged union of the game's actions."""

    start: Callable[[int, Options, Chance], tuple[State, Iterable[Event]]]
    apply: Callable[[State, Seat, Action, Chance], Iterable[Event]]
    """Change the state in place, or raise Refused before changing anything."""
    waiting: Callable[[State], tuple[Seat, ...]]
    """Whom the game waits for. This may depend only on what is public."""
    result: Callable[[State], Result | None]
    view: Callable[[State, Seat | None], View]

    verbs: Verbs[View, Action]
    default: Callable[[View], Action]
    """The least that a seat can do to let the game go on."""
    computers: Mapping[str, Callable[[View, Chance], Action]]
    """The computer players apart from `random`, best first. Any game by post needs `easy`."""
    goal: Callable[[View], str]
    """How the game is won, in a sentence or two."""
    scoring: Scoring[View]
    headline: Callable[[View], str]
    """Where the game stands, in a few words."""
    hand: Callable[[View], str]
    """What only this seat knows, as text. Its player's panel is renewed when it changes.

    A finished game's replay shows it to anyone, so it names the seat and does not say "you".
    """

    trading: Trading[View] | None = None
    """With this, `apply` also takes an `Exchange` from any seat, already checked for both sides."""
    sheets: Sheets[View] | None = None
    planning: Planning[Action, View] | None = None
    coach: Coach[Action, View] | None = None
    """Without one, practice has no lessons and no hints."""
    reviewer: Reviewer[Action, View] | None = None
    """Without one, a finished game has no Review."""
    puzzling: Puzzling[State, Action, View] | None = None
    referee: Referee | None = None
    two_turns_over: Callable[[View], bool] = lambda _view: True
    """Whether everyone has had two real turns, which a game needs before it is rated.

    Only a game that also waits for things that are no turn, such as a response, needs to say.
    """
    closes_on_time: bool = False
    """When time is up the default move is made at once, without first letting the others choose."""
    out_of_turn: bool = False
    """Seats may also act while nobody waits for them; the verbs and `apply` say how."""

    @property
    def levels(self) -> list[str]:
        return [*self.computers, "random"]

    @property
    def online_key(self) -> str:
        """Its own key or, for a refereed mode, that of the game that it is a mode of."""
        return self.referee.mode_of if self.referee else self.key

    @property
    def teams(self) -> tuple[str, ...]:
        """The seats' names, if each is held by several people."""
        return self.referee.teams if self.referee else ()

    @property
    def materials(self) -> tuple[Material, ...]:
        """The kinds of file that can be uploaded to it."""
        return self.referee.materials if self.referee else ()

    @property
    def has_quick_version(self) -> bool:
        return any(option.key == LENGTH for option in self.options)

    @property
    def quick_options(self) -> dict[str, str]:
        """The options that choose its quick version, if it has one."""
        return {LENGTH: QUICK} if self.has_quick_version else {}

    def verb(self, seat: Seat, verb: str) -> str:
        """The form of a verb that follows this seat's name. A team's name is plural."""
        return conjugated(verb, several=bool(self.teams) and seat != REFEREE)

    def doing(self, seat: Seat, verb: str) -> str:
        """'Ajax resigns', or 'Democrats resign'."""
        return f"{who(seat)} {self.verb(seat, verb)}"

    def upgrades_since(self, version: int) -> Upgrades:
        return Upgrades({to: self.upgrades[to] for to in range(version + 1, self.version + 1)})

    @property
    def rules_version(self) -> int:
        """The first version that had today's rules."""
        return max(self.upgrades_since(1).rule_changes, default=1)

    @property
    def shapes_version(self) -> int:
        """The first version whose states had today's shape."""
        return max(self.upgrades_since(1).shape_changes, default=1)

    def settings(self, chosen: Options) -> dict[str, str]:
        """Every option's value: the chosen one, or the default."""
        known = {option.key: [c.value for c in option.choices] for option in self.options}
        for key, value in chosen.items():
            if key not in known:
                others = listed(known) if known else "none"
                raise Refused(f"{self.title} has no option “{key}”. It has {others}.")
            if value not in known[key]:
                raise Refused(f"The option {key} is {listed(known[key], 'or')}, not “{value}”.")
        return {each.key: chosen.get(each.key, each.default(chosen)) for each in self.options}

    def check_seats(self, seats: int) -> None:
        if seats not in self.seats:
            raise Refused(f"{self.title} is for {self.seat_range} players, not {seats}.")

    @property
    def seat_range(self) -> str:
        fewest, most = self.seats[0], self.seats[-1]
        return str(most) if fewest == most else f"{fewest}–{most}"

    def begin(self, seats: int, chosen: Options, chance: Chance) -> tuple[State, list[Event]]:
        self.check_seats(seats)
        state, events = self.start(seats, self.settings(chosen), chance)
        return state, list(events)

    def check_turn(self, seat: Seat | None, waiting: tuple[Seat, ...]) -> None:
        if not waiting:
            raise Refused("This game is over.")
        if seat is None:
            raise Refused("You have no seat in this game.")
        if seat not in waiting and not self.out_of_turn:
            raise Refused(f"It is not your turn: the game waits for {listed(map(who, waiting))}.")

    def play(self, state: State, seat: Seat, action: Action, chance: Chance) -> list[Event]:
        self.check_turn(seat, self.waiting(state))
        if isinstance(action, Exchange):
            self._check_exchange(state, seat, action)
        return list(self.apply(state, seat, action, chance))

    def _check_exchange(self, state: State, seat: Seat, exchange: Exchange) -> None:
        taker = self.view(state, seat)
        if self.trading is None or exchange.maker not in self.trading.partners(taker):
            raise Refused("A deal is between two players of a game that has deals.")
        self.trading.check_exchange(taker, self.view(state, exchange.maker), exchange.terms)

    def compose(self, view: View, ask: Ask) -> Action:
        """Ask the questions that make one move."""
        return self.verbs.compose(view, ask)

    def think(self, level: str, view: View, chance: Chance) -> Action:
        if level == "random":
            return self.compose(view, AtRandom(chance))
        return self.computers[level](view, chance)

    def load(self, saved: bytes) -> State:
        return json.decode(saved, type=self.state_type)

    def load_plan(self, saved: str) -> Plan[Action]:
        turns = json.decode(saved or "[]", type=list[Planned[Raw]])
        return tuple(
            Planned(tuple(self.load_action(bytes(each)) for each in turn.actions), turn.when)
            for turn in turns
        )

    def save_plan(self, plan: Plan[Action]) -> str:
        return json.encode(plan).decode() if plan else ""

    def plan_after(
        self, plan: Plan[Action], before: View, after: View, events: Sequence[Event]
    ) -> Plan[Action]:
        """What is left of a plan after a move, judged only by what its owner sees and hears."""
        heard = [event for event in events if event.line().reaches(after.seat)]
        return self.planning.kept(plan, before, after, heard) if self.planning and plan else ()

    def plan_due(self, plan: Plan[Action], view: View) -> tuple[Sequence[Action], Plan[Action]]:
        """The actions that a plan makes now, if its owner is up, and what is then left of it."""
        if not (self.planning and plan and view.seat in view.waiting):
            return (), plan
        planned = self.planning.due(plan, view)
        return (planned.actions, without(plan, planned)) if planned else ((), plan)

    def load_action(self, saved: bytes | str) -> Action:
        action: Action = json.decode(saved, type=self.action_type)
        return action


AnyGame: TypeAlias = Game[Any, Any, Any]
