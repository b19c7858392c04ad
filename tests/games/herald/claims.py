"""What Herald's previews say, held against whole rounds played by the real rules."""

import re
from collections import Counter

from msgspec import structs

from games.core.chance import Chance
from games.core.steps import walk
from games.herald.actions import Seal
from games.herald.events import BattleFought, Reported
from games.herald.game import HERALD
from games.herald.pieces import Delivery, Errand, Orders, Play, Site
from games.herald.printed.data import WORKS
from games.herald.printed.pieces import Roll
from games.herald.printed.rules.goals import feed
from games.herald.rules.rounds import fight_battle
from tests.games.herald.kit import AJAX, DOUBLE, HECTOR, LOW, PLAIN, THIRTEEN, TRIPLE, Loaded, Race
from tests.games.herald.printed import claims as printed
from tests.games.herald.printed.claims import (
    AGAINST,
    AMOUNTS,
    PERCENT,
    TERMS,
    bundle,
    check_odds,
    outcome,
)
from tests.games.positions import copy, key
from tests.games.promises import Claim

_SHARED = "(; your defence needs that Tyche)?"


def played(state, seat, orders, rivals=None, chance=None):
    """The state after the round. Rivals keep their own orders only if `rivals` is "free"."""
    state = copy(HERALD, state)
    for other, player in enumerate(state.players):
        player.ready = other != seat
        if rivals != "free":
            player.orders = (rivals or {}).get(other)
    events = HERALD.play(state, seat, Seal(orders, ready=True), chance or Chance(b"round"))
    return state, events


def completed(state, seat):
    return [
        each.goal for each in state.chronicles[-1].deliveries if each.seat == seat and each.goal
    ]


def without_dice(state, orders):
    card = state.economy.catalogue.card
    sure = tuple(play for play in orders.plays if card(play.card).roll is Roll.AUTOMATIC)
    return structs.replace(orders, plays=sure)


def standing_orders(promise):
    return HERALD.default(promise.view).orders


def worlds(promise):
    for number in range(3):
        chance = Chance(key(number))
        twin = promise.setup.twin(promise.state, promise.seat, chance)
        yield played(twin, promise.seat, promise.action.orders, "free", chance)


def battle_loss(promise):
    """In an idle round that is not the last, only the opening battle changes a score."""
    state = copy(HERALD, promise.state)
    state.round = min(state.round, state.pace.rounds - 1)
    return -played(state, promise.seat, Orders())[0].chronicles[-1].arete[promise.seat]


def battle_costs(promise, arete):
    assert battle_loss(promise) == arete


def closing_battle(promise, arete):
    """Left to themselves the orders end in a battle, which takes this much if rivals fed more."""
    state, seat = copy(HERALD, promise.state), promise.seat
    assert state.round == state.pace.rounds
    # The opening battle comes first, since it would clear what the rivals have fed.
    fight_battle(state)
    for rival in promise.view.rivals:
        state.players[rival].fed = 999
    _, events = played(state, seat, without_dice(state, promise.action.orders))
    (battle,) = (each for each in events if isinstance(each, BattleFought))
    assert [(each.seat, each.amount) for each in battle.losses] == [(seat, -arete)]


def idle_colossus(promise):
    state, seat = copy(HERALD, promise.state), promise.seat
    assert state.economy.factions[seat].stores["Colossus"]
    holding, _ = played(state, seat, promise.action.orders)
    state.economy.factions[seat].stores["Colossus"] = 0
    assert holding.winners
    assert holding.score(seat) == played(state, seat, promise.action.orders)[0].score(seat)


def not_paid(events, seat):
    """The work and the cards that the faction is told that it could not pay for."""
    notes = [note for e in events if isinstance(e, Reported) and e.seat == seat for note in e.notes]
    found = (re.match(r"No (\w+): |([\w ]+) is not played: ", note) for note in notes)
    return {each[1] or each[2] for each in found if each}


def cannot_pay(promise, names):
    for _, events in worlds(promise):
        assert set(re.split(", | and ", names)) <= not_paid(events, promise.seat)


def cancels(promise, names):
    done, orders, seat = outcome(promise), promise.view.mine.orders, promise.seat
    before, after = (not_paid(played(s, seat, orders)[1], seat) for s in (done.before, done.after))
    assert set(re.split(", | and ", names)) <= after
    assert after - before


def replaces_orders(promise):
    assert promise.action.orders != promise.view.mine.orders


def goals_only(promise):
    orders = promise.action.orders
    assert not any([*orders.errands, *orders.plays, *(each.feed for each in orders.deliveries)])


def goals_paid(promise, number, arete, dice):
    orders, seat = promise.action.orders, promise.seat
    after, _ = played(promise.state, seat, without_dice(promise.state, orders) if dice else orders)
    acts = [after.economy.catalogue.goals[name].act for name in completed(after, seat)]
    assert (len(acts), sum(acts)) == (number, arete)
    assert dice or not any(play.dice for play in after.chronicles[-1].plays)
    assert "The battle" in promise.text or not battle_loss(promise)
    check_nothing_is_left_out(promise)


def check_nothing_is_left_out(promise):
    state, seat, orders = promise.state, promise.seat, promise.action.orders
    after, events = played(state, seat, without_dice(state, orders))
    assert "cannot pay" in promise.text or not not_paid(events, seat) & set(WORKS)
    if after.winners:
        assert "Colossus in hand" in promise.text or not promise.view.mine.stores["Colossus"]
        closes = len(after.chronicles[-1].battles) > promise.view.battle_due
        assert "losing battle" in promise.text or not (
            closes and after.economy.factions[seat].arete
        )


def public_games(promise, arete):
    """With Talents to spare, they bring that much unless a 13 is rolled."""
    plays = tuple(play for play in promise.action.orders.plays if play.card == "Public Games")
    chance = Loaded(*PLAIN, *[1] * 20)
    after, _ = played(calm(promise, Talents=99), promise.seat, Orders(plays=plays), chance=chance)
    assert after.chronicles[-1].arete[promise.seat] == arete


def no_goal_paid(promise, income, tiebreak, proviso):
    last = not promise.view.rounds_left
    assert bool(tiebreak) == bool(last and income)
    alone = played(promise.state, promise.seat, without_dice(promise.state, promise.action.orders))
    for after, _ in [alone, *([] if proviso else worlds(promise))]:
        assert not completed(after, promise.seat)
        if income or not last:
            assert after.chronicles[-1].incomes[promise.seat] == (income or 0)
    check_nothing_is_left_out(promise)


def errand(promise, *errands, state=None):
    """What the errands add to the stores, beside a round without them."""
    ends = (played(state or promise.state, promise.seat, Orders(e))[0] for e in ((), errands))
    idle, busy = (end.economy.factions[promise.seat] for end in ends)
    changes = {name: busy.stores[name] - n for name, n in idle.stores.items()}
    return {name: n for name, n in changes.items() if n}, len(busy.favours) - len(idle.favours)


def calm(promise, **stores):
    """The position with these stores, and no battle to halve them at either end of the round."""
    state = copy(HERALD, promise.state)
    state.economy.stasis = 0
    state.economy.factions[promise.seat].stores |= stores
    return state


def harbour(promise, load, price):
    good, rich = next(iter(promise.view.tracks)), calm(promise, Talents=99)
    gained, _ = errand(promise, Errand(Site.HARBOUR, good, load), state=rich)
    assert gained == {good: load, "Talents": -load * price}


def workshop(promise, cost, lack):
    stores, work = promise.view.mine.stores, promise.choice.label
    build, cost = Errand(Site.WORKSHOP, work), bundle(cost, stores)
    assert (work in errand(promise, build)[0]) == (not lack)
    gained, _ = errand(promise, build, state=calm(promise, **cost))
    assert gained == {work: 1} | {name: -n for name, n in cost.items()}
    idle, _ = played(promise.state, promise.seat, Orders())
    halved = idle.chronicles[-1].battles
    for name, n in bundle(lack or "", stores).items():
        held = stores[name] - stores[name] // 2 * bool(halved and name == "Talents")
        assert held + n == cost[name]


def temple(promise, tyche):
    favours = min(len(promise.state.economy.favour_deck), 1)
    assert errand(promise, Errand(Site.TEMPLE)) == ({"Tyche": tyche}, favours)


def trade_control(promise, proviso):
    after, _ = played(promise.state, promise.seat, Orders((Errand(Site.CONTROL),)))
    assert after.chronicles[-1].order[0] == promise.seat
    factions = promise.state.economy.factions
    assert proviso or not any("Blockade" in each.deck + each.cards for each in factions)


def stock(promise, hunger, held, lacks):
    """With just what a goal lacks, some number of deliveries leaves nothing."""
    good, state = promise.choice.label, copy(HERALD, promise.state)
    economy, stores = state.economy, state.economy.factions[promise.seat].stores
    assert (economy.tracks[good].hunger, stores[good]) == (hunger, held)
    if lacks:
        stores[good] += lacks
        for goal in promise.view.mine.goals:
            if good in goal.needs and stores[good] >= economy.tracks[good].hunger:
                feed(economy, promise.seat, good)
        assert stores[good] == 0


def list_is_full(promise):
    """It only describes: nothing is left to ask."""
    assert isinstance(promise.action, Seal)


def take_back(promise):
    assert not promise.action.orders.plays


def target(promise, arete, cards, replaced):
    rival = next(f for f in promise.view.factions if f.name.lower() == promise.choice.value).seat
    assert promise.state.score(rival) == arete
    assert len(promise.state.economy.factions[rival].cards) <= cards
    kept = next(promise.actions()).orders.errands
    gone = [each.site for each in standing_orders(promise).errands if each not in kept]
    assert gone == re.findall(r"replaces ([\w ]+)", replaced)


def own_roll(promise):
    """The dice of the card just added, given Talents for it and a larger hand to aim at."""
    orders = promise.action.orders
    after, _ = played(calm(promise, Talents=99), promise.seat, orders)
    return next(each for each in after.chronicles[-1].plays if each.card == orders.plays[-1].card)


def check_shared(promise, shared):
    """The warning comes just when one defence would leave an aimed card short of its Tyche."""
    orders = promise.action.orders
    left = max(
        promise.view.mine.tyche - sum(p.tyche for p in orders.plays[:-1]) - orders.defence, 0
    )
    assert bool(shared) == (orders.plays[-1].target is not None and left < orders.plays[-1].tyche)


def unopposed(promise, dice, percent, proviso, shared):
    check_shared(promise, shared)
    roll = own_roll(promise)
    assert (len(roll.dice), roll.against) == (dice, ())
    assert proviso or roll.success == (sum(roll.dice) != 13)
    check_odds(promise, percent, dice)


def opposed(promise, dice, *rest):
    *odds, shared = rest
    check_shared(promise, shared)
    assert len(own_roll(promise).dice) == dice
    for percent, against in zip(odds[::2], odds[1::2], strict=True):
        check_odds(promise, percent, dice, against)


def defence(promise, dice, *rest):
    *odds, proviso = rest
    state, seat, orders = calm(promise), promise.seat, promise.action.orders
    # The last to play attacks, after the faction's own cards have taken their Tyche.
    state.first, rival = seat, (seat - 1) % len(state.players)
    state.economy.factions[rival].cards.append("Piracy")
    attack = Orders((Errand(Site.COURT, rival=seat),), (Play("Piracy", seat),))
    after, _ = played(state, seat, orders, {rival: attack})
    (roll,) = (each for each in after.chronicles[-1].plays if each.target == seat)
    assert len(roll.against) <= dice if proviso else len(roll.against) == dice
    for percent, against in zip(odds[::2], odds[1::2], strict=True):
        check_odds(promise, percent, dice, against, defending=True)


def colossus(promise, arete):
    done = outcome(promise)
    assert done.after.score(promise.seat) - done.before.score(promise.seat) == arete


def megaproject(promise, harvested):
    done = outcome(promise)
    ends = [played(state, promise.seat, Orders())[0] for state in (done.before, done.after)]
    before, after = (len(end.players[promise.seat].homes) for end in ends)
    assert after - before == bool(harvested)


def left_short(promise):
    orders = promise.view.mine.orders or walk(HERALD, promise.view, ["accept"]).orders
    done = outcome(promise)
    before, after = (
        Counter(completed(played(s, promise.seat, without_dice(s, orders))[0], promise.seat))
        for s in (done.before, done.after)
    )
    return printed.goals_starved(promise) | set(before - after)


class Trial:
    """The chosen card, played in Act III by Ajax, who lacks Wine, at Hector, who hoards Gold."""

    def __init__(self, promise, dice=PLAIN):
        self.card = promise.view.catalogue.card(promise.choice.label)
        race = self.race = Race(5).hunger(Wine=50).give(HECTOR, cards=["Glut"], Gold=20, Talents=20)
        race.give(AJAX, "Wine", cards=[self.card.name], Talents=20)
        race.state.players[AJAX].homes = ["Timber"]
        race.economy.stasis, race.factions[AJAX].doom, race.factions[HECTOR].arete = 2, 1, 5
        race.state.first = HECTOR
        aim = HECTOR if self.card.aimed else None
        errands = (Errand(Site.COURT, rival=HECTOR),) * self.card.aimed
        orders = Orders(errands, (Play(self.card.name, aim),), deliveries=(Delivery("Wine"),))
        self.idle, _ = played(race.state, AJAX, Orders())
        self.after, _ = played(race.state, AJAX, orders, chance=Loaded(*dice, *LOW))
        self.round = self.after.chronicles[-1]

    def change(self, seat, name):
        idle, after = (state.economy.factions[seat] for state in (self.idle, self.after))
        if name not in idle.stores:
            return getattr(after, name) - getattr(idle, name)
        fee = self.card.cost * ((seat, name) == (AJAX, "Talents"))
        return after.stores[name] - idle.stores[name] + fee


def terms(promise, cost, roll):
    trial = Trial(promise, THIRTEEN)
    (play,) = trial.round.plays
    assert (bool(play.dice), bool(play.against)) == (bool(roll), roll == "an opposed")
    paid = [s.economy.factions[AJAX].stores["Talents"] for s in (trial.idle, trial.after)]
    assert paid[0] - paid[1] == (cost or 0)


def sure(promise):
    """A card's text that opens its preview has neither a cost nor a roll."""
    trial = Trial(promise)
    assert (trial.card.cost, trial.round.plays[0].dice) == (0, ())


def card(pattern, **changes):
    """Each change is "seat_name", with its amount from the pattern's numbers for each throw."""

    def check(promise, *numbers):
        if re.match(pattern, promise.text):
            sure(promise)
        for where, amounts in changes.items():
            whose, name = where.split("_")
            throws = zip((PLAIN, DOUBLE, TRIPLE), amounts(*numbers), strict=False)
            for dice, amount in throws:
                assert Trial(promise, dice).change(whose == "their", name) == amount

    return Claim(pattern, check)


def swift_ship(promise):
    assert Trial(promise).round.order[0] == AJAX


def blockade(promise):
    assert Trial(promise).round.order[-1] == HECTOR


def apollo(promise, stasis):
    trial = Trial(promise)
    assert (trial.change(AJAX, "doom"), trial.round.stasis.before) == (-1, 2 - stasis)


def gains(*numbers):
    return numbers


def loses(*numbers):
    return [-n for n in numbers]


CARDS = (
    card(r"Gain the Act’s number of each home commodity\.", own_Timber=lambda: [3]),
    card(
        r"Gain the Act’s number of what your goals lack most; ×(\d) on a double, ×(\d) on a triple",
        own_Wine=lambda double, triple: [3, 3 * double, 3 * triple],
    ),
    card(r"Gain (\d) of what your goals lack most\.", own_Wine=gains),
    card(r"Gain (\d) Tyche\.", own_Tyche=gains),
    card(r"Gain (\d) Talents; (\d) on a double, (\d+) on a triple\.", own_Talents=gains),
    card(r"Gain (\d) Talents\.", own_Talents=gains),
    card(r"Gain (\d) Arête\.", own_arete=gains),
    card(r"Gain a Hero\.", own_Heroes=lambda: [1]),
    card(
        r"Take up to (\d) from a rival’s largest store; (\d) on a double, (\d) on a triple\.",
        own_Gold=gains,
        their_Gold=loses,
    ),
    card(r"Burn half of a rival’s largest store\.", their_Gold=lambda: [-10]),
    card(
        r"Take up to (\d) Talents from a rival who holds more cards than you\.",
        own_Talents=gains,
        their_Talents=loses,
    ),
    card(r"Take up to (\d) Arête from a rival\.", own_arete=gains, their_arete=loses),
    card(r"A rival gains a Doom point\.", their_doom=lambda: [1]),
    Claim(r"Deliver as if you had gone to Trade Control\.", swift_ship),
    Claim(r"A rival delivers last in every wave\.", blockade),
    Claim(r"Lose a Doom point, and lower Stasis by (\d)\.", apollo),
    Claim(TERMS, terms),
)

CLAIMS = (
    *printed.payments(left_short),
    Claim(r"The battle costs you (\d) Arête", battle_costs),
    Claim(r"A closing battle takes (\d) Arête if you fed least", closing_battle),
    Claim(r"Closing battle may cost (\d)", closing_battle),
    Claim(r"A Colossus in hand scores nothing", idle_colossus),
    Claim(r"You cannot pay for your ([\w ,]+)", cannot_pay),
    Claim(r"Cancels your ([\w ,]+)", cancels),
    Claim(r"Instead:", replaces_orders),
    Claim(r"Goals only\.", goals_only),
    Claim(r"(\d+) goals? for (\d+) Arête, rivals( and dice)? permitting", goals_paid),
    Claim(r"Public Games may add (\d)(?: Arête)?", public_games),
    Claim(
        r"No goal paid(?:: income (−\d)( \(now only breaks ties\))?)?"
        r"(, unless cards or rivals help)?",
        no_goal_paid,
    ),
    Claim(r"Up to (\d+) of one commodity, at (\d) Talents each", harbour),
    Claim(rf"Costs {AMOUNTS}(?:; you lack {AMOUNTS})?", workshop),
    Claim(r"(\d) Tyche, and a Divine Favour if any is left", temple),
    Claim(r"Deliver early in each wave(, unless blockaded)?", trade_control),
    Claim(r"Hunger (\d+), you have (\d+)(?:; a goal lacks (\d+))?", stock),
    Claim(r"Play no cards after all", take_back),
    Claim(r"(−?\d+) Arête, at most (\d+) faction cards?((?:; replaces [\w ]+)*)", target),
    Claim(rf"(\d+) dice: {AGAINST}{_SHARED}", opposed),
    Claim(rf"(\d+) dice: {PERCENT}(, if their hand is larger)?{_SHARED}", unopposed),
    Claim(rf"(\d+) dice stop it {AGAINST}(; your cards need that Tyche)?", defence),
    Claim(r"\+(\d) Arête at once", colossus),
    Claim(r"(A new harvest from the next round)|Counts only as a work", megaproject),
    *CARDS,
    Claim(r"That is all that you can choose\.", list_is_full),
)
