"""What a deal is worth to a computer, in coins.

Whatever one side pays, the other gains, so a card is priced at what it would earn in any hand.
Only facts that both sides know are used, so either side's view gives the same price.
"""

from games.core.deals import Terms
from games.core.seats import Seat
from games.core.wares import Bundle
from games.triumph.computers.easy import likely_bounty
from games.triumph.computers.evaluation import CARD_WORTH
from games.triumph.printed.data import COINS, HAND_LIMIT
from games.triumph.printed.rules.deals import ANY_CARD
from games.triumph.rules.deals import has_turn_left, truce_round
from games.triumph.rules.truces import TRUCE, has_betrayed
from games.triumph.view import View

_CARD_PRICES = CARD_WORTH | {ANY_CARD: max(CARD_WORTH.values())}
_BUYING_RATE = 2 / 3
"""The part of its price that is paid for a card, since people sell what they cannot use."""

_TRUST = 0.35
"""The part of a rival's likely attack that their truce is thought to save."""
_DEAREST_TRUCE = 60
"""So that no betrayal costs more than one brass coin."""
_CHEAPEST_TRUCE = 5
"""An army that is out of reach may come nearer."""
_CLOSE = 200
"""A lead that one kill can undo."""


def count_cards(bundle: Bundle) -> int:
    return sum(number for key, number in bundle.items() if key in _CARD_PRICES)


def gain(view: View, taker: Seat, maker: Seat, terms: Terms, markup: float) -> float:
    """What the taker makes by accepting.

    Its own truce is priced at what that costs it, and `markup` times what it saves the maker.
    """
    total: float = terms.give.get(COINS, 0) - terms.get.get(COINS, 0) - _card_price(terms.get)
    if not why_cards_are_worthless(view):
        total += _BUYING_RATE * _card_price(terms.give)
    if TRUCE in terms.give and not why_truce_is_worthless(view, maker, taker):
        total += truce_worth(view, maker, taker)
    if TRUCE in terms.get:
        total -= _truce_cost(view, taker, maker) + markup * truce_worth(view, taker, maker)
    return total


def why_never(view: View, taker: Seat, maker: Seat, terms: Terms) -> str | None:
    """Why the taker declines at any price, in its own words."""
    if TRUCE in terms.get and has_betrayed(view, maker, taker):
        return "You broke a truce with me, so I will not promise you one."
    if TRUCE in terms.get and not has_turn_left(view, taker):
        return "I have no turn left for a truce."
    if count_cards(terms.get) and view.players[taker].hand_size > HAND_LIMIT:
        return f"I can trade no card until I have discarded down to {HAND_LIMIT}."
    more_cards = count_cards(terms.give) - count_cards(terms.get)
    if more_cards > max(HAND_LIMIT - view.players[taker].hand_size, 0):
        return f"A hand holds {HAND_LIMIT} cards, and mine has too little room."
    return None


def why_cards_are_worthless(view: View) -> str | None:
    late = view.round == view.rounds
    return "I pay nothing for cards in the last round: I may never use them." if late else None


def why_truce_is_worthless(view: View, pledger: Seat, spared: Seat) -> str | None:
    """In the words of the one who would be spared."""
    if has_betrayed(view, pledger, spared):
        return "You broke a truce with me, so I will not pay for another."
    if any(truce.pledger == pledger and truce.spared == spared for truce in view.truces):
        return "You have promised me a truce already, and a second adds nothing."
    if truce_round(view, pledger) >= view.rounds:
        return "I pay nothing for a truce in your last turn: you would lose nothing by breaking it."
    return None


def truce_worth(view: View, pledger: Seat, spared: Seat) -> float:
    """Little, if the pledger would have attacked someone else anyway."""
    forgone, next_best = _targets(view, pledger, spared)
    chosen = forgone / (forgone + next_best) if forgone else 0
    return min(_TRUST * chosen * forgone, _DEAREST_TRUCE)


def _card_price(bundle: Bundle) -> int:
    return sum(_CARD_PRICES.get(key, 0) * number for key, number in bundle.items())


def _truce_cost(view: View, pledger: Seat, spared: Seat) -> float:
    """Parts of what the spared player saves, of what no other target pays, and of a long lead."""
    forgone, next_best = _targets(view, pledger, spared)
    lead = max(view.players[spared].paychest - view.players[pledger].paychest - _CLOSE, 0)
    return max(forgone / 12 + max(forgone - next_best, 0) / 2 + lead / 5, _CHEAPEST_TRUCE)


def _targets(view: View, pledger: Seat, spared: Seat) -> tuple[float, float]:
    """The bounty that a truce forgoes, and the best to be had from another player instead.

    Units that are in contact with the spared player fight on in spite of a truce.
    """
    board = view.board
    free = [
        unit
        for unit in board.army(pledger)
        if all(other.seat != spared for other in board.touching(unit.hex, pledger))
    ]
    others = (seat for seat in range(board.seats) if seat not in (pledger, spared))
    next_best = max(likely_bounty(board, free, seat) for seat in others)
    return likely_bounty(board, free, spared), next_best
