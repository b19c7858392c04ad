"""Iliad's puzzles: the rivals have passed, and the right moves are sure to win the siege."""

from collections.abc import Iterator
from typing import NamedTuple, Self

from msgspec import structs

from games.core.chance import Chance
from games.core.puzzles import Puzzling
from games.core.seats import Seat, who
from games.core.words import counted
from games.iliad.actions import Action, Attack, Deploy, Pass
from games.iliad.computers.easy import easy
from games.iliad.data import HELEN, Card, in_order
from games.iliad.moves import choices
from games.iliad.pieces import Army
from games.iliad.rules.attacking import attackers_of, spent, struck, targets_in, why_safe
from games.iliad.rules.deploying import places
from games.iliad.rules.flow import apply
from games.iliad.rules.horses import emptied
from games.iliad.rules.imagining import imagined
from games.iliad.state import Player, State
from games.iliad.view import View
from games.iliad.view import view as view_of

MOST_CARDS = 5
LEAST_GAP = 12
"""How many Army Points the solver starts behind, at least."""
MOST_LEAD = 3
"""The best moves win by no more than this, so that little can be wasted."""
MOST_POSITIONS = 400
"""A puzzle with more is tiresome to think through, and slow to judge."""
MOST_LUCK = 0.2
"""How often moves at random may solve it."""

PRIMER = (
    "Army Points are the large numbers on the left. Deploy cards to add to yours, or attack to "
    "lower a rival’s. A falling row of Hoplites is multiplied by its length: 4-3 is worth 14."
)


class Standing(NamedTuple):
    """The solver's Army Points after passing, and those of the strongest rival."""

    own: int
    to_beat: int
    rival: Seat

    @property
    def lead(self) -> int:
        """The last to pass has the lowest Hero, and so needs a lead to win."""
        return self.own - self.to_beat


class Position(NamedTuple):
    """All that the solver's moves can change."""

    seat: Seat
    hand: tuple[Card, ...]
    armies: tuple[Army, ...]

    @classmethod
    def of(cls, view: View) -> Self:
        return cls(view.me.seat, view.hand, tuple(player.army for player in view.players))

    def moves(self) -> Iterator[Deploy | Attack]:
        own = self.armies[self.seat]
        for card in dict.fromkeys(self.hand):
            yield from (Deploy(card, onto) for onto in places(own, card))
        rivals = [(seat, army) for seat, army in enumerate(self.armies) if seat != self.seat]
        for attacker in attackers_of(own, self.hand):
            for seat, army in rivals:
                reached = (t for t in targets_in(army, seat) if not why_safe(army, attacker, t))
                yield from (Attack(attacker, target) for target in reached)

    def after(self, move: Deploy | Attack) -> "Position":
        hand, armies = list(self.hand), list(self.armies)
        if isinstance(move, Deploy):
            hand.remove(move.card)
            armies[self.seat] = armies[self.seat].deploying(move.card, move.onto)
        else:
            if move.attacker.from_hand:
                hand.remove(move.attacker.card)
            armies[self.seat] = spent(armies[self.seat], move.attacker)
            armies[move.target.seat] = struck(armies[move.target.seat], move.target)
        # Sorted, so that the same moves in another order give an equal position.
        armies[self.seat] = Army(tuple(sorted(armies[self.seat].pieces, key=str)))
        return Position(self.seat, tuple(hand), tuple(armies))


class Search:
    """Tries every way to finish the siege."""

    def __init__(self, view: View) -> None:
        self._heroes = [(p.hero or view.heroes[0]) if view.heroes_add else 0 for p in view.players]
        self._best: dict[Position, Standing] = {}
        self._luck: dict[Position, float] = {}

    @property
    def positions(self) -> int:
        return len(self._best)

    def on_passing(self, position: Position) -> Standing:
        armies = [emptied(army) if army.horses else army for army in position.armies]
        points = {seat: army.points + self._heroes[seat] for seat, army in enumerate(armies)}
        own = points.pop(position.seat)
        rival = max(points, key=points.__getitem__)
        return Standing(own, points[rival], rival)

    def best(self, position: Position) -> Standing:
        if position not in self._best:
            later = (self.best(position.after(move)) for move in position.moves())
            ends = [self.on_passing(position), *later]
            self._best[position] = max(ends, key=lambda end: end.lead)
        return self._best[position]

    def luck(self, position: Position) -> float:
        """The chance of winning by moving at random, and passing as soon as that wins."""
        if self.on_passing(position).lead > 0:
            return 1
        if position not in self._luck:
            later = [self.luck(position.after(move)) for move in position.moves()]
            self._luck[position] = sum(later) / len(later) if later else 0
        return self._luck[position]


def pose(view: View, chance: Chance) -> State | None:
    """A Thanatos siege as it would stand if the rivals passed now."""
    has_secrets = any(horse.size for rival in view.rivals for horse in rival.army.horses)
    if has_secrets or view.oracle.gorgon or view.pickers:
        return None
    state = _as_whole_game(view, in_order(chance.shuffled(view.hand)[:MOST_CARDS]))
    posed = view_of(state, view.seat)
    search, position = Search(posed), Position.of(posed)
    if search.on_passing(position).lead > -LEAST_GAP or _easy_wins(posed, chance):
        return None
    if not 0 < search.best(position).lead <= MOST_LEAD or search.positions > MOST_POSITIONS:
        return None
    return state if search.luck(position) <= MOST_LUCK else None


def task(view: View) -> str:
    now = Search(view).on_passing(Position.of(view))
    return (
        "Your rivals have passed, so take as many turns as you like. Pass once you have the most "
        f"Army Points. {who(now.rival)} has {now.to_beat}."
    )


def refutation(view: View, action: Action) -> str:
    search, position = Search(view), Position.of(view)
    if isinstance(action, Deploy | Attack):
        end = search.best(position.after(action))
        outcome = f"After “{_as_tapped(view, action)}”, your best finish is"
    else:
        assert isinstance(action, Pass), "the only Victory card is taken without a choice"
        end, outcome = search.on_passing(position), "Passing ends the siege with"
    if end.lead > 0:
        return ""
    tie = "" if end.lead else ", and their higher Hero wins the tie"
    own = counted(end.own, "Army Point")
    return f"{outcome} {own} against {who(end.rival)}’s {end.to_beat}{tie}."


def solved(view: View) -> View:
    """The siege as it was decided. A game that is over would show only its scores."""
    players = (structs.replace(p, won=(), penalties=(), patrons=(), score=0) for p in view.players)
    return structs.replace(view, players=tuple(players), on_offer=(HELEN,), winners=())


def _as_tapped(view: View, move: Deploy | Attack) -> str:
    if isinstance(move, Attack):
        using = choices.for_attacker(move.attacker, "").label
        return f"{using} → {choices.for_target(move.target, '').label}"
    if len(places(view.me.army, move.card)) == 1:
        return f"Deploy {move.card}"
    return f"{move.card} → {choices.for_place(move.card, move.onto, '').label}"


def _as_whole_game(view: View, hand: list[Card]) -> State:
    """The siege as a game of its own, which whoever takes Helen wins. It needs no other cards."""
    heroes = list(view.heroes)
    players = [Player(army=player.army) for player in view.players]
    players[view.me.seat].hand = hand
    for rival in view.rivals:
        players[rival.seat].passed, players[rival.seat].hero = True, rival.hero or heroes.pop(0)
    return State(
        target=HELEN.points,
        heroes_add=view.heroes_add,
        players=players,
        deck=[],
        victory_deck=[],
        siege=1,
        oracle=view.oracle,
        on_offer=[HELEN],
        heroes=heroes,
        turn=view.me.seat,
    )


def _easy_wins(view: View, chance: Chance) -> bool:
    state, seat = imagined(view), view.me.seat
    while not state.winners:
        apply(state, seat, easy(view_of(state, seat), chance), chance)
    return state.winners == (seat,)


PUZZLING: Puzzling[State, Action, View] = Puzzling(
    pose=pose, task=task, primer=PRIMER, refutation=refutation, solved=solved
)
