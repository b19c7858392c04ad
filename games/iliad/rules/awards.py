"""The end of a siege: Agamemnon, the gods, and whether the game is won."""

from collections.abc import Iterator, Sequence

from games.core.events import Event
from games.core.seats import Seat
from games.iliad.data import GODS, HELEN, QUICK_TARGET, Patron, Prize, Victory
from games.iliad.events import Favoured, SiegeEnded
from games.iliad.state import State


def end_siege(state: State, victor: Seat) -> Iterator[Event]:
    yield from _award(state, Patron.AGAMEMNON, victor)
    for god, kind in GODS.items():
        if (seat := favourite([player.won for player in state.players], kind)) is not None:
            yield from _award(state, god, seat)
    scores = [player.score for player in state.players]
    reached = max(scores) >= state.target
    too_soon = is_too_soon(state.target, state.siege)
    if (reached and not too_soon) or not (state.victory_deck or state.on_offer):
        best = _highest(scores)
        with_helen = [seat for seat in best if HELEN in state.players[seat].won]
        state.winners = tuple(with_helen or best)
    yield SiegeEnded(state.siege, tuple(scores), reached and too_soon)


def is_too_soon(target: int, siege: int) -> bool:
    """A quick game is not won in its first siege, where Helen alone would be enough."""
    return target == QUICK_TARGET and siege == 1


def favourite(won: Sequence[Sequence[Victory]], kind: Prize) -> Seat | None:
    """The one seat with most points of this kind. In a tie, also at none, a god stays put."""
    best = _highest([sum(card.points for card in cards if card.kind is kind) for cards in won])
    return best[0] if len(best) == 1 else None


def _highest(points: list[int]) -> list[Seat]:
    most = max(points)
    return [seat for seat, own in enumerate(points) if own == most]


def _award(state: State, patron: Patron, seat: Seat) -> Iterator[Event]:
    players = state.players
    loser = next((owner for owner, player in enumerate(players) if patron in player.patrons), None)
    if loser != seat:
        for player in players:
            player.patrons = tuple(held for held in player.patrons if held is not patron)
        players[seat].patrons += (patron,)
        yield Favoured(seat, patron, loser)
