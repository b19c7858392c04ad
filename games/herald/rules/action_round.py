"""What an Action Round keeps track of while it is resolved."""

from games.core.chance import Chance
from games.core.seats import Seat, clockwise
from games.herald.pieces import Orders
from games.herald.printed.data import HEROES
from games.herald.state import State


class ActionRound:
    def __init__(self, state: State, chance: Chance) -> None:
        self.state = state
        self.economy = state.economy
        self.factions = state.economy.factions
        self.chance = chance
        self.seats = clockwise(state.first, len(state.players))
        self.orders = [player.orders or Orders() for player in state.players]
        self.fresh_heroes = [faction.stores[HEROES] for faction in self.factions]
        self.early: set[Seat] = set()
        self.blockaded: set[Seat] = set()
        self.notes: list[list[str]] = [[] for _ in self.seats]
        """For each faction's eyes only."""
