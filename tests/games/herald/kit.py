"""Positions for tests: three factions with nothing but what a test gives them."""

from games.core.chance import Chance
from games.core.deals import Exchange, Terms
from games.core.steps import walk_typed
from games.herald.actions import Seal
from games.herald.game import HERALD
from games.herald.pieces import Delivery, Errand, Orders, Play, Site
from games.herald.printed.pieces import Track
from games.herald.printed.rules.rounds import begin_act

AJAX, HECTOR, PARIS = range(3)
CONTROL, TEMPLE = Errand(Site.CONTROL), Errand(Site.TEMPLE)
PLAIN, DOUBLE, TRIPLE, THIRTEEN, HIGH = (1, 2, 3), (2, 2, 3), (3, 3, 3), (4, 4, 5), (4, 5, 6)
LOW = (1, 1, 2)


class Loaded(Chance):
    """Dice that fall as told."""

    def __init__(self, *dice):
        super().__init__(b"loaded")
        self.dice = list(dice)

    def die(self, sides=6):
        return self.dice.pop(0)


class Race:
    def __init__(self, round=1, seats=3, **options):
        self.state, _ = HERALD.begin(seats, options, Chance(b"race"))
        self.economy, self.factions = self.state.economy, self.state.economy.factions
        self.state.round, self.state.first = round, AJAX
        while self.economy.act < self.state.pace.act_of(round):
            begin_act(self.economy)
        for faction, player in zip(self.factions, self.state.players, strict=True):
            self.economy.goal_deck += faction.goals
            faction.goals, faction.stores, player.homes = [], dict.fromkeys(faction.stores, 0), []
            faction.income = 0

    def give(self, seat, *goals, cards=(), **stores):
        faction = self.factions[seat]
        faction.stores |= stores
        for goal in goals:
            self.economy.goal_deck.remove(goal)
            faction.goals.append(goal)
        for card in cards:
            own = card in faction.deck
            (faction.deck if own else self.economy.favour_deck).remove(card)
            (faction.cards if own else faction.favours).append(card)
            self.state.players[seat].cards_at_most += own
        return self

    def hunger(self, **levels):
        self.economy.tracks |= {good: Track(level) for good, level in levels.items()}
        return self

    def view(self, seat):
        return HERALD.view(self.state, seat)

    def stores(self, seat):
        return {key: n for key, n in self.factions[seat].stores.items() if n}

    def play(self, seat, action, chance=None):
        return HERALD.play(self.state, seat, action, chance or Chance(b"move"))

    def seal(self, seat, *deliveries, errands=(), plays=(), defence=0, ready=False):
        courts = {Errand(Site.COURT, rival=p.target) for p in plays if p.target is not None}
        listed = tuple(Delivery(d) if isinstance(d, str) else d for d in deliveries)
        return self.play(seat, Seal(Orders((*errands, *courts), (*plays,), defence, listed), ready))

    def deal(self, maker, taker, give, get):
        return self.play(taker, Exchange(maker, Terms(give, get)))

    def resolve(self, *dice):
        """Everyone takes the default move. Every die given must be rolled."""
        chance = Loaded(*dice)
        for seat in HERALD.waiting(self.state):
            self.events = self.play(seat, HERALD.default(self.view(seat)), chance)
        assert not chance.dice
        return self.state.chronicles[-1]

    def heard(self, seat):
        return " ".join(e.tell() for e in self.events if e.line().reaches(seat))


def deliverers(chronicle):
    return [made.seat for made in chronicle.deliveries]


def playing(card, target=None, tyche=0, options=None, **stores):
    race = Race(5, **options or {}).give(AJAX, cards=[card], **stores)
    race.seal(AJAX, plays=[Play(card, target, tyche)])
    return race


def building(**stores):
    """Ajax is Ready, with a Colossus and a Wine goal in his orders and just enough for them."""
    race = Race(2).give(
        AJAX, "Wine", **{"Talents": 15, "Timber": 3, "Bronze": 3, "Wine": 1} | stores
    )
    race.seal(AJAX, "Wine", errands=[Errand(Site.WORKSHOP, "Colossus")], ready=True)
    return race


def last_round(stasis=12, **stores):
    """Ajax has 5 Arête, and orders for a goal that he can pay."""
    race = Race(6).give(AJAX, "Wine", Wine=1, **stores)
    race.economy.stasis, race.factions[AJAX].arete = stasis, 5
    race.seal(AJAX, "Wine")
    return race


def asked(race, move, **options):
    return walk_typed(
        HERALD, race.view(AJAX), {"move": move, **options}, ["Ajax", "Hector", "Paris"]
    )
