"""Control sees everything. A faction sees nothing of a rival's stores, cards, plans or Tyche."""

from collections import Counter

from msgspec import structs

from games.core.seats import REFEREE
from games.herald.control.events.attempts import CarriedOut, Challenged, Judged, Outcome, Wasted
from games.herald.control.events.factions import Supplied
from games.herald.control.events.rounds import SetOut
from games.herald.control.pieces import Attempt, Success
from tests.games.herald.control.claims import CLAIMS
from tests.games.herald.control.kit import Megagame, piracy
from tests.games.subjects import Subject


def redeal(state, seat, chance):
    if seat == REFEREE:
        return
    economy = state.economy
    others = [owner for owner in range(len(economy.factions)) if owner != seat]
    rivals = [economy.factions[owner] for owner in others]
    economy.goal_deck += [goal for rival in rivals for goal in rival.goals]
    economy.favour_deck += [card for rival in rivals for card in rival.favours]

    def deal(bag, count):
        return sorted(chance.draw(bag) for _ in range(min(count, len(bag))))

    for rival in rivals:
        rival.stores = {key: chance.below(12) for key in rival.stores}
        rival.goals = deal(economy.goal_deck, len(rival.goals))
        rival.favours = deal(economy.favour_deck, chance.below(3))
        rival.deck += rival.cards
        rival.cards = deal(rival.deck, chance.below(5))
        rival.cards_bought, rival.goals_drawn = chance.below(4), 3 + chance.below(2)
    state.successes = [each for each in state.successes if each.attempt.seat == seat]
    state.successes += [Success(Attempt(owner, note=1)) for owner in others if chance.below(2)]
    for owner in others:
        state.deeds[owner].successes = chance.below(3)
        state.harvests[owner] = {chance.choice(economy.catalogue.commodities): 1 + chance.below(9)}
    for number, plan in state.plans.items():
        state.plans[number] = plan if plan.seat == seat else structs.replace(plan, note=99)
    for contest in state.contests.values():
        for side in set(others) & set(contest.tyche) - set(contest.silent):
            contest.tyche[side] = chance.below(4)


def check_conserved(state):
    economy = state.economy
    catalogue, factions = economy.catalogue, economy.factions
    piles = [
        (catalogue.goals, [economy.goal_deck, *(f.goals + f.completed for f in factions)]),
        (catalogue.favours, [economy.favour_deck, *(f.favours for f in factions)]),
        *((catalogue.cards, [f.deck, f.cards]) for f in factions),
    ]
    for printed, places in piles:
        in_play = {name: card.copies for name, card in printed.items() if card.act <= economy.act}
        assert Counter(name for place in places for name in place) == in_play
    assert all(amount >= 0 for faction in factions for amount in faction.stores.values())


def with_a_roll_unanswered():
    game = piracy()
    (roll,) = game.asked(REFEREE, "queue").choices
    return game.state, REFEREE, ["queue", roll.value]


def ending_with_nothing_waiting():
    return Megagame().type(REFEREE, "close").state, REFEREE, ["finish"]


SUBJECT = Subject(
    redeal=redeal,
    check_conserved=check_conserved,
    reveals=(
        SetOut,
        Supplied,
        Challenged,
        Judged,
        Outcome,
        Wasted,
        CarriedOut,
    ),
    claims=CLAIMS,
    positions_previewed=200,
    rare_steps=(with_a_roll_unanswered, ending_with_nothing_waiting),
)
