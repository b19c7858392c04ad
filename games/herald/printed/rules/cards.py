"""Special Action cards: their price, buying them, and what playing one costs."""

from collections.abc import Mapping
from itertools import count

from games.core.chance import Chance
from games.core.refusal import Refused, refuse_if
from games.core.seats import Seat
from games.core.words import counted
from games.herald.printed.data import CARD_PRICES, FURTHER_CARD_PRICE, GOLD, TALENTS, TYCHE
from games.herald.printed.events import BoughtCards, DrewCards
from games.herald.printed.pieces import Card
from games.herald.printed.rules.stores import pay, why_short
from games.herald.printed.state import Economy, Faction


def price(cards: int, bought: int = 0) -> int:
    """The table is cumulative: `bought` is how many the faction has bought this round."""

    def total(number: int) -> int:
        further = max(number - len(CARD_PRICES) + 1, 0)
        return CARD_PRICES[number - further] + FURTHER_CARD_PRICE * further

    return total(bought + cards) - total(bought)


def worth(payment: Mapping[str, int]) -> int:
    """Gold counts two, here and nowhere else."""
    return sum(payment.values()) + payment.get(GOLD, 0)


def cards_for(value: int, bought: int = 0) -> int:
    return next(cards for cards in count() if price(cards + 1, bought) > value)


def why_not_draw_cards(cards: int, deck_size: int) -> str | None:
    if cards > deck_size:
        return f"Your deck has {counted(deck_size, 'card')} left. Cards return to it when played."
    return None


def buy_cards(
    economy: Economy, seat: Seat, payment: Mapping[str, int], chance: Chance
) -> tuple[BoughtCards, DrewCards]:
    """As many as the payment covers. No change is given."""
    faction, money = economy.factions[seat], (TALENTS, *economy.catalogue.commodities)
    if any(key not in money or number < 0 for key, number in payment.items()):
        raise Refused("Cards are bought with Talents and goods.")
    refuse_if(why_short(faction.stores, payment))
    cards = cards_for(worth(payment), faction.cards_bought)
    if not cards:
        raise Refused(f"Your next card costs {price(1, faction.cards_bought)}.")
    refuse_if(why_not_draw_cards(cards, len(faction.deck)))
    pay(faction, payment)
    drawn = sorted(chance.draw(faction.deck) for _ in range(cards))
    faction.cards = sorted(faction.cards + drawn)
    faction.cards_bought += cards
    return BoughtCards(seat, cards), DrewCards(seat, tuple(drawn))


def draw_favour(economy: Economy, seat: Seat, chance: Chance) -> str | None:
    if not economy.favour_deck:
        return None
    faction, favour = economy.factions[seat], chance.draw(economy.favour_deck)
    faction.favours = sorted([*faction.favours, favour])
    return favour


def cost_of(card: Card, tyche: int) -> dict[str, int]:
    return {TALENTS: card.cost, TYCHE: tyche}


def spend_card(economy: Economy, seat: Seat, card: Card, tyche: int) -> None:
    """The cost and the Tyche are gone whatever the dice say, and the card returns to its deck."""
    faction = economy.factions[seat]
    if card.name not in faction.hand:
        raise Refused(f"You do not hold {card.name}.")
    pay(faction, cost_of(card, tyche))
    if card.name in faction.cards:
        faction.cards.remove(card.name)
        faction.deck = sorted([*faction.deck, card.name])
    else:
        faction.favours.remove(card.name)
        economy.favour_deck = sorted([*economy.favour_deck, card.name])


def can_touch(card: Card, player: Faction, target: Faction) -> bool:
    """Judged once the card itself has left its player's hand."""
    return not card.larger_hand or len(target.hand) > len(player.hand)
