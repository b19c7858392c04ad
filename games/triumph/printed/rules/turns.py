"""Rounds, turn cards, phases, and the enemy that is chosen in each."""

from collections.abc import Iterator, Sequence

from games.core.chance import Chance
from games.core.events import Event
from games.core.seats import Seat, who
from games.core.words import listed
from games.triumph.printed.events import EnemyChosen, RoundBegan, TurnBegan
from games.triumph.printed.pieces import Phase
from games.triumph.printed.rules.paychests import pay_phase_bonus
from games.triumph.printed.rules.treachery import allowance, draw
from games.triumph.printed.state import Layer


def is_last_turn(layer: Layer) -> bool:
    return layer.round == layer.rounds and not layer.turn_cards


def next_turn(layer: Layer, chance: Chance) -> Iterator[Event]:
    """Draw a turn card. When none is left, they are all shuffled for a new round."""
    if layer.active is not None:
        layer.players[layer.active].overflow = ()
    new_round = not layer.turn_cards
    if new_round:
        layer.round += 1
        layer.turn_cards = list(layer.seats)
    layer.active = chance.draw(layer.turn_cards)
    layer.phase, layer.enemy = Phase.HERO, None
    if new_round:
        shares = [allowance(layer.paychests, seat) for seat in layer.seats]
        draws = [draw(layer, seat, share, chance) for seat, share in enumerate(shares)]
        yield RoundBegan(layer.round, layer.rounds, tuple(count for count, _ in draws))
        yield from (event for _, events in draws for event in events)
    yield TurnBegan(layer.active)


def why_not_enemy(
    enemy: Seat, rivals: Sequence[Seat], phase: Phase, contacts: Sequence[Seat]
) -> str | None:
    """`contacts` are the players with models within 3" of the active player's."""
    if phase is Phase.BATTLESHOCK:
        return "No enemy is chosen in the Battleshock phase."
    if enemy not in rivals:
        return "The enemy is one of the other players."
    if phase is Phase.COMBAT and contacts and enemy not in contacts:
        return f'In combat the enemy is a player within 3": {listed(map(who, contacts), "or")}.'
    return None


def choose_enemy(layer: Layer, enemy: Seat, chance: Chance) -> tuple[EnemyChosen, list[Event]]:
    """Each neutral rolls for a card. Returns what the table sees, and the secret draws."""
    assert layer.active is not None
    layer.enemy = layer.players[layer.active].enemy = enemy
    needed = 5 if len(layer.players) == 3 else 6
    rolls = [(seat, chance.die()) for seat in layer.seats if seat not in (layer.active, enemy)]
    draws = {seat: draw(layer, seat, 1, chance) for seat, roll in rolls if roll >= needed}
    gainers = tuple(seat for seat, (count, _) in draws.items() if count)
    secrets = [event for _, events in draws.values() for event in events]
    return EnemyChosen(layer.phase, enemy, tuple(rolls), gainers), secrets


def end_phase(layer: Layer) -> Iterator[Event]:
    """After Battleshock comes `next_turn`, or the end of the game."""
    yield from pay_phase_bonus(layer)
    layer.phase, layer.enemy = Phase(min(layer.phase + 1, Phase.BATTLESHOCK)), None
