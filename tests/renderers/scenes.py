"""Positions of Iliad that strain its pictures."""

from games.iliad.data import GORGON, HELEN, Card, Oracle, Patron, Prize, Victory
from games.iliad.pieces import Army, Elephant, Horse, Phalanx
from games.iliad.state import LastMove, Player, State

NAMES = ["Achilles", "Penthesilea", "Odysseus", "Hector", "Cassandra"]
LONG_NAMES = ["W" * 32, "Щ" * 32, "Λεωνίδας της Σπάρτης", "Ж" * 32, "Zoë Nguyễn"]

FOUR, THREE, TWO, ONE = Card.HOPLITES_4, Card.HOPLITES_3, Card.HOPLITES_2, Card.HOPLITES_1
SINGLES = (Card.ARCHERS, Card.CHARIOT, Card.BALLISTA, Card.CATAPULT, Card.HARROW)


def position(*players, **details):
    usual = {"target": 12, "heroes_add": True, "deck": [], "victory_deck": [], "turn": 0}
    siege = {"siege": 3, "oracle": Oracle(penalty=2), "on_offer": [HELEN]}
    return State(players=list(players), **usual | siege | details)


def player(*pieces, **details):
    return Player(army=Army(pieces), **details)


def ambush():
    """Achilles has troops in a Horse, and has just shot at Penthesilea's phalanx."""
    return position(
        player(Horse((FOUR, Card.ARCHERS)), Elephant((THREE, TWO)), hand=[ONE, ONE, Card.HARROW]),
        player(Phalanx((4, 2)), won=(Victory(3, Prize.CITY),), patrons=(Patron.ATHENA,)),
        player(Card.CHARIOT, passed=True, hero=3, penalties=(1,)),
        turn=1,
        heroes=[2, 1],
        last_move=LastMove(0, "attack", Card.ARCHERS, Phalanx((4, 2)), 1, ONE),
    )


def crush():
    """More cards than the box holds, with every trophy in one camp."""
    pieces = (
        *(Phalanx(ranks) for ranks in [(4, 3, 2, 1), (4, 1), (3,), (3,), (2,), (1,)]),
        Elephant((FOUR, Card.ARCHERS)),
        Horse((THREE, TWO, Card.ARCHERS)),
        *SINGLES,
        Card.ARCHERS,
    )
    won = (HELEN, *[Victory(3, Prize.CITY), Victory(2, Prize.TRIREME)] * 4)
    rich = {"won": won, "patrons": tuple(Patron), "penalties": (2,) * 10, "hand": [*Card] * 2}
    return position(
        player(*pieces, **rich),
        *(player(*pieces, passed=True, hero=hero) for hero in (5, 4, 3, 2)),
        heroes=[1],
        on_offer=[HELEN, *[Victory(3, Prize.TRIREME)] * 2],
        last_move=LastMove(0, "attack", Card.CATAPULT, None, 1, Card.HORSE),
    )


def lopsided():
    """One army of 30 cards that form nothing large, against four empty ones."""
    phalanxes = [Phalanx((front, rear)) for front in (4, 3, 2) for rear in range(1, front)]
    horse = Horse((FOUR, FOUR, THREE, THREE, ONE, *[Card.ARCHERS] * 6))
    army = player(*phalanxes, horse, Elephant(), *SINGLES)
    return position(army, player(), player(), player(), player(), oracle=GORGON)
