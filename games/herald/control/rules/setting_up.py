"""The starting economy, and loading a group's own material into it."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from games.core.events import Event
from games.core.fuzzy import words_in
from games.core.refusal import Refused
from games.core.words import listed
from games.herald import data as race
from games.herald.control import data
from games.herald.control.actions import Load, LoadCards, LoadCommodities, LoadGoals
from games.herald.control.events.rounds import DecksSetOut, GoalsReplaced, SetOut
from games.herald.control.state import State
from games.herald.printed.data import FREE_GOALS
from games.herald.printed.pieces import Card, Catalogue, Goal
from games.herald.printed.rules.deals import goal_key
from games.herald.printed.rules.rounds import new_economy
from games.herald.printed.state import Economy


def load(state: State, move: Load) -> Iterator[Event]:
    catalogue = _with(state.economy.catalogue, move)
    _check_distinct(catalogue)
    _check_enough_goals(catalogue, len(state.seats))
    state.economy = starting_economy(catalogue, len(state.seats), state.economy.mutual_thirteen)
    if isinstance(move, LoadCommodities):
        state.harvests = {}
        yield GoalsReplaced()
    yield set_out(catalogue)
    if isinstance(move, LoadCards) and any(card.factions for card in move.cards):
        yield _decks(move.cards, state.seats)


def starting_economy(catalogue: Catalogue, seats: int, mutual: bool) -> Economy:
    names = race.FACTIONS[:seats]
    return new_economy(catalogue, names, race.INCOME, race.STARTING_STORES, mutual=mutual)


def _with(old: Catalogue, move: Load) -> Catalogue:
    match move:
        case LoadCommodities(names):
            return structs.replace(old, commodities=names, goals=data.stock_goals(names))
        case LoadGoals(goals):
            return structs.replace(old, goals={goal.name: _fitted(goal, old) for goal in goals})
        case LoadCards(cards, favours):
            return structs.replace(old, cards=data.by_name(cards), favours=data.by_name(favours))


def _fitted(goal: Goal, catalogue: Catalogue) -> Goal:
    """With its needs spelt as the commodities are."""
    known = {tuple(words_in(good)): good for good in catalogue.commodities}
    for need in goal.needs:
        if tuple(words_in(need)) not in known:
            raise Refused(
                f"The goal {goal.name} needs “{need}”, but the commodities are "
                f"{listed(catalogue.commodities)}. Load commodities before goals."
            )
    return structs.replace(goal, needs=tuple(known[tuple(words_in(need))] for need in goal.needs))


def _check_distinct(catalogue: Catalogue) -> None:
    seen = set()
    cards = *catalogue.cards, *catalogue.favours
    for name in (*catalogue.commodities, *cards, *map(goal_key, catalogue.goals)):
        if (key := tuple(words_in(name))) in seen:
            raise Refused(f"“{name}” would mean two things: rename it, or replace the other first.")
        seen.add(key)


def _check_enough_goals(catalogue: Catalogue, factions: int) -> None:
    cards = sum(goal.copies for goal in catalogue.goals.values() if goal.act == 1)
    if cards < (needed := FREE_GOALS * factions):
        raise Refused(
            f"{factions} factions are dealt {needed} goals a round, but Act I has only {cards}. "
            "Add goals, or raise their copies."
        )


def set_out(catalogue: Catalogue) -> Event:
    sizes = len(catalogue.goals), len(catalogue.cards), len(catalogue.favours)
    return SetOut(catalogue.commodities, *sizes)


def _decks(cards: Sequence[Card], seats: range) -> Event:
    sizes = tuple(sum(card.copies for card in cards if card.is_for(seat)) for seat in seats)
    absent = {seat for card in cards for seat in card.factions} - set(seats)
    return DecksSetOut(sizes, tuple(race.FACTIONS[seat] for seat in sorted(absent)))
