"""Herald's secrets are the stores, the goals and cards in hand, and the sealed orders."""

from collections import Counter

from games.herald.events import Resolved
from games.herald.pieces import Delivery, Errand, Orders, Play, Site
from games.herald.printed.data import HEROES
from tests.games.herald.claims import CLAIMS
from tests.games.herald.kit import AJAX, Race, building, last_round
from tests.games.subjects import Subject


def redeal(state, seat, chance):
    economy = state.economy
    others = [owner for owner in range(len(state.players)) if owner != seat]

    def deal(bag, most):
        return sorted(chance.draw(bag) for _ in range(chance.below(min(most, len(bag)) + 1)))

    for owner in others:
        economy.goal_deck += economy.factions[owner].goals
        economy.favour_deck += economy.factions[owner].favours
    for owner in others:
        faction, player = economy.factions[owner], state.players[owner]
        faction.stores |= {key: chance.below(12) for key in faction.stores if key != HEROES}
        faction.goals, faction.favours = deal(economy.goal_deck, 4), deal(economy.favour_deck, 2)
        faction.goals_drawn = 3 + chance.below(2)
        faction.deck += faction.cards
        faction.cards = deal(faction.deck, player.cards_at_most)
        player.moved = player.ready or bool(chance.below(2))
        player.orders = any_orders(economy, faction, chance) if player.moved else None


def any_orders(economy, faction, chance):
    unaimed = [name for name in faction.hand if not economy.catalogue.card(name).aimed]
    return Orders(
        errands=(Errand(chance.choice([Site.TEMPLE, Site.CONTROL])),),
        plays=tuple(map(Play, unaimed[:2])),
        defence=chance.below(3),
        deliveries=tuple(map(Delivery, chance.shuffled(faction.goals))),
    )


def check_conserved(state):
    economy = state.economy
    catalogue, factions = economy.catalogue, economy.factions

    def in_play(cards):
        return {name: card.copies for name, card in cards.items() if card.act <= economy.act}

    goals = [name for faction in factions for name in faction.goals]
    assert Counter(economy.goal_deck + goals) == in_play(catalogue.goals)
    favours = [name for faction in factions for name in faction.favours]
    assert Counter(economy.favour_deck + favours) == in_play(catalogue.favours)
    for faction, player in zip(factions, state.players, strict=True):
        assert Counter(faction.deck + faction.cards) == in_play(catalogue.cards)
        assert min(*faction.stores.values(), faction.income, faction.arete, faction.doom) >= 0
        assert len(faction.cards) <= player.cards_at_most


def with_a_colossus_to_place():
    return Race(2).give(AJAX, Colossus=1).state, AJAX, []


def paying_with_what_a_colossus_needs():
    return building().state, AJAX, ["buy", "1"]


def short_of_a_sealed_colossus():
    race = building(Timber=2)
    race.state.players[AJAX].ready = False
    return race.state, AJAX, []


def ready_with_other_orders_than_suggested():
    return building().state, AJAX, []


def at_the_end():
    return last_round().state, AJAX, []


def at_the_end_with_a_colossus():
    return last_round(Colossus=1).state, AJAX, []


def with_public_games_to_play():
    return Race().give(AJAX, cards=["Public Games"], Talents=15).state, AJAX, []


SUBJECT = Subject(
    redeal=redeal,
    check_conserved=check_conserved,
    reveals=(Resolved,),
    claims=CLAIMS,
    rare_steps=(
        with_a_colossus_to_place,
        paying_with_what_a_colossus_needs,
        short_of_a_sealed_colossus,
        ready_with_other_orders_than_suggested,
        with_public_games_to_play,
        at_the_end,
        at_the_end_with_a_colossus,
    ),
)
