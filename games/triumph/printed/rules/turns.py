"""Rounds, turn cards, phases, and the enemy that is chosen in each."""

from collections.abc import Container, Iterator, Sequence

from games.core.chance import Chance
from games.core.events import Event
from games.core.seats import Seat, who
from games.core.words import listed
from games.triumph.printed.events import EnemyChosen, RoundBegan, TurnBegan
from games.triumph.printed.pieces import Phase
from games.triumph.printed.rules.paychests import pay_phase_bonus
from games.triumph.printed.rules.treachery import allowance, draw
from games.triumph.printed.state import PrintedState


def is_last_turn(printed: PrintedState) -> bool:
    return printed.round == printed.rounds and not printed.turn_cards


def next_turn(printed: PrintedState, chance: Chance, armed: Container[str] = ()) -> Iterator[Event]:
    """Draw a turn card. When none is left, they are all shuffled for a new round."""
    if printed.active is not None:
        printed.players[printed.active].overflow = ()
    new_round = not printed.turn_cards
    if new_round:
        printed.round += 1
        printed.turn_cards = list(printed.seats)
    printed.active = chance.draw(printed.turn_cards)
    printed.phase, printed.enemy = Phase.HERO, None
    if new_round:
        shares = [allowance(printed.paychests, seat) for seat in printed.seats]
        draws = [draw(printed, seat, share, chance, armed) for seat, share in enumerate(shares)]
        yield RoundBegan(printed.round, printed.rounds, tuple(count for count, _ in draws))
        yield from (event for _, events in draws for event in events)
    yield TurnBegan(printed.active)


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


def choose_enemy(
    printed: PrintedState, enemy: Seat, chance: Chance, armed: Container[str] = ()
) -> tuple[EnemyChosen, list[Event]]:
    """Each neutral rolls for a card. Returns what the table sees, and the secret draws."""
    assert printed.active is not None
    printed.enemy = printed.players[printed.active].enemy = enemy
    needed = 5 if len(printed.players) == 3 else 6
    rolls = [(seat, chance.die()) for seat in printed.seats if seat not in (printed.active, enemy)]
    draws = {seat: draw(printed, seat, 1, chance, armed) for seat, roll in rolls if roll >= needed}
    gainers = tuple(seat for seat, (count, _) in draws.items() if count)
    secrets = [event for _, events in draws.values() for event in events]
    return EnemyChosen(printed.phase, enemy, tuple(rolls), gainers), secrets


def end_phase(printed: PrintedState) -> Iterator[Event]:
    """After Battleshock comes `next_turn`, or the end of the game."""
    yield from pay_phase_bonus(printed)
    printed.phase, printed.enemy = Phase(min(printed.phase + 1, Phase.BATTLESHOCK)), None
