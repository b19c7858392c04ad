"""A trade race with as much in it as the pictures could ever have to show."""

from games.herald.data import CARDS, COMMODITIES, FACTIONS, FAVOURS, catalogue
from games.herald.events import Battle, Played, PricedOut
from games.herald.pieces import Delivery, Errand, Orders, Play, Site
from games.herald.printed.data import HEROES, MEGAPROJECT, TALENTS, TYCHE, WORKS
from games.herald.printed.events import Delivered, StasisChecked
from games.herald.printed.pieces import Track
from games.herald.printed.state import Economy, Faction
from games.herald.state import Chronicle, Player, State

SEATS = tuple(range(8))
GOALS = ["Palace", "Festival", "Wonders", "Banquet", "Timber", "Armada", "Parade", "Arena"]


def crowded():
    """Eight factions in the last round, after a round in which everything happened."""
    economy = Economy(
        catalogue=catalogue(slaves=True),
        factions=[_faction(name) for name in reversed(FACTIONS)],
        tracks=dict.fromkeys(COMMODITIES, Track(48)),
        stasis=20,
        act=3,
        outlawed=True,
    )
    orders = Orders(
        (Errand(Site.HARBOUR, "Timber", 15), Errand(Site.COURT, rival=1)),
        (Play("Scandal", 1, 3), Play("Blockade", 1, 2)),
        2,
        tuple(Delivery(goal, limit=48) for goal in GOALS),
    )
    players = [
        Player(list(COMMODITIES[: 3 + seat % 4]), fed=188, orders=orders, ready=seat < 7)
        for seat in SEATS
    ]
    chronicles = [_chronicle(number) for number in range(1, 6)]
    return State(
        economy=economy, players=players, first=0, quick=False, round=6, chronicles=chronicles
    )


def _faction(name):
    return Faction(
        name=name,
        income=48,
        stores={TALENTS: 188, **dict.fromkeys((TYCHE, HEROES, *WORKS), 2)}
        | {good: 15 * place for place, good in enumerate(COMMODITIES)},
        placed=[MEGAPROJECT] * 4,
        arete=30,
        doom=3,
        cards=[card.name for card in CARDS],
        favours=[card.name for card in FAVOURS],
        goals=list(GOALS),
    )


def _chronicle(number):
    paid = dict.fromkeys(COMMODITIES[:3], 30)
    plays = [Played(seat, "Blockade", 7 - seat, True, (6, 6, 6), (4, 4, 4)) for seat in SEATS]
    plays += [Played(None, "Arson", seat, True, (1, 2, 3)) for seat in SEATS]
    return Chronicle(
        round=number,
        act=3,
        battles=(Battle(SEATS, 11), Battle(SEATS, 11)),
        plays=tuple(plays),
        order=SEATS,
        deliveries=tuple(Delivered(seat, goal, paid) for seat in SEATS for goal in GOALS),
        priced_out=tuple(PricedOut(seat, 7 - seat, "Festival") for seat in SEATS),
        opening=dict.fromkeys(COMMODITIES, 24),
        closing=dict.fromkeys(COMMODITIES, 48),
        stasis=StasisChecked(COMMODITIES[3:], 15, 20),
        incomes=(12, -3) * 4,
        arete=(12, -3) * 4,
        outlawed=True,
    )
