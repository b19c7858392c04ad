"""The Treachery deck, and the hands that are dealt from it."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence

from games.core.chance import Chance
from games.core.events import Event
from games.core.seats import Seat
from games.core.words import counted
from games.triumph.printed.data import HAND_LIMIT
from games.triumph.printed.events import Discarded, Drew, Overflowed
from games.triumph.printed.pieces import Held
from games.triumph.printed.rules.paychests import pay
from games.triumph.printed.state import PrintedState


def allowance(paychests: Sequence[int], seat: Seat) -> int:
    """Cards at the start of a round: 1 if richer than all the others, 3 if poorer, else 2."""
    others = [paychest for other, paychest in enumerate(paychests) if other != seat]
    if paychests[seat] > max(others):
        return 1
    return 3 if paychests[seat] < min(others) else 2


def take_up(cards: Sequence[str], armed: Container[str]) -> list[Held]:
    """New cards as they come into a hand. `armed` are the kinds that come armed."""
    return [Held(card, armed=card in armed) for card in cards]


def draw(
    printed: PrintedState, seat: Seat, count: int, chance: Chance, armed: Container[str] = ()
) -> tuple[int, list[Event]]:
    """Returns how many cards there were to draw, and what the seat is told."""
    cards = []
    for _ in range(count):
        if not printed.deck:
            _reshuffle(printed)
        if printed.deck:
            cards.append(chance.draw(printed.deck))
    printed.players[seat].hand += take_up(cards, armed)
    return len(cards), [Drew(seat, tuple(cards)), *enforce_limit(printed, seat)] if cards else []


def excess(hand: Sequence[Held]) -> int:
    return max(len(hand) - HAND_LIMIT, 0)


def enforce_limit(printed: PrintedState, seat: Seat) -> Iterator[Event]:
    """Whoever is present chooses what to discard, before all else. Nobody else is waited for."""
    hand = printed.players[seat].hand
    if seat != printed.active and not printed.all_present and excess(hand):
        lost = discard(printed, seat, least_wanted(hand)).cards
        printed.players[seat].overflow += lost
        yield Overflowed(seat, lost, tuple(held.card for held in hand))


def least_wanted(hand: Sequence[Held]) -> tuple[str, ...]:
    """The cards over the limit: the oldest that are not kept, then the oldest."""
    return tuple(held.card for held in sorted(hand, key=lambda held: held.kept)[: excess(hand)])


def why_discard_first(hand: Sequence[Held]) -> str | None:
    if excess(hand):
        return f"A hand holds {HAND_LIMIT} cards: discard {counted(excess(hand), 'card')} first."
    return None


def why_not_discard(hand: Sequence[Held], cards: Sequence[str]) -> str | None:
    if not excess(hand):
        return f"You discard only when you hold more than {HAND_LIMIT} cards."
    if len(cards) != excess(hand) or Counter(cards) - Counter(held.card for held in hand):
        return f"Discard {counted(excess(hand), 'card')} from your hand."
    return None


def discard(printed: PrintedState, seat: Seat, cards: Sequence[str]) -> Discarded:
    printed.players[seat].discards += [take(printed, seat, card) for card in cards]
    return Discarded(seat, tuple(cards))


def take(printed: PrintedState, seat: Seat, card: str) -> str:
    return take_from(printed.players[seat].hand, card).card


def take_from(hand: list[Held], card: str) -> Held:
    """Remove a card from a hand. Of two copies a kept one stays, or else an armed one."""
    copies = [held for held in hand if held.card == card]
    taken = min(copies, key=lambda held: (held.kept, held.armed))
    hand.remove(taken)
    return taken


def play(printed: PrintedState, seat: Seat, held: Held, cost: int) -> None:
    printed.players[seat].hand.remove(held)
    printed.played.append(held.card)
    pay(printed, seat, -cost)


def _reshuffle(printed: PrintedState) -> None:
    for pile in printed.played, *(player.discards for player in printed.players):
        printed.deck += pile
        pile.clear()
    printed.deck.sort()
