"""Armed cards, which play themselves when their situation comes."""

from collections.abc import Generator

from games.core.events import Event
from games.core.seats import Seat, clockwise, who
from games.triumph.data import CARDS, CROSS
from games.triumph.events.cards import PlayedInTurn, Sprung
from games.triumph.printed.events import Foiled
from games.triumph.printed.pieces import Held
from games.triumph.printed.rules import treachery
from games.triumph.state import State
from games.triumph.words import BRIEF_EFFECTS


def play_card(
    state: State, seat: Seat, held: Held, against: Seat | None = None
) -> Generator[Event, None, bool]:
    """Play a card, and return whether it works: a Double Cross goes before its effect.

    `against` is the player whom an armed card answers.
    """
    card, cost = held.card, CARDS[held.card].cost
    treachery.play(state.printed, seat, held, cost)
    if against is None:
        yield PlayedInTurn(seat, card, cost)
    else:
        yield Sprung(seat, card, cost, against, state.active)
    if (yield from trigger(state, CROSS, seat)):
        yield Foiled(f"{who(seat)}’s {card} ({BRIEF_EFFECTS[card]})")
        return False
    return True


def trigger(
    state: State, card: str, actor: Seat, *, only: Seat | None = None, most: int = 1
) -> Generator[Event, None, list[Seat]]:
    """Play the copies of a card that are armed against `actor`, and return whose worked.

    Each player answers once, in seat order from the active player, until `most` have worked.
    """
    worked: list[Seat] = []
    for seat in clockwise(state.active, len(state.generals)):
        if seat == actor or only not in (None, seat) or len(worked) == most:
            continue
        for held in state.printed.players[seat].hand:
            if held.card == card and held.armed and held.against in (None, actor):
                if (yield from play_card(state, seat, held, actor)):
                    worked.append(seat)
                break
    return worked
