"""What is painted on each card."""

from typing import NamedTuple

from games.iliad.data import (
    PATRON_POINTS,
    POINTS,
    RANK,
    TROOPS,
    Card,
    Oracle,
    Patron,
    Prize,
    Victory,
)
from renderers.kit.palette import CLAY, CREAM, FLAME, GOLD, INK, SEA, TABLE, WINE, Colour


class Figure(NamedTuple):
    icon: str
    number: str = ""
    ground: Colour = CREAM
    ink: Colour = INK
    known_by_number: bool = False
    """Drawn small, the card keeps its number and loses its icon. Others do the opposite."""


FACE_DOWN = Figure("", "?", INK, CREAM)

_ARMY = dict.fromkeys(RANK, "spartan-helmet") | {
    Card.ARCHERS: "bowman",
    Card.CHARIOT: "chariot",
    Card.ELEPHANT: "elephant",
    Card.BALLISTA: "ballista",
    Card.CATAPULT: "catapult",
    Card.HARROW: "stakes-fence",
    Card.HORSE: "trojan-horse",
}
_PRIZES = {
    Prize.CITY: Figure("greek-temple", ground=WINE, ink=CREAM),
    Prize.TRIREME: Figure("trireme", ground=SEA, ink=CREAM),
    Prize.HELEN: Figure("shiny-apple", ground=GOLD),
}
_PATRONS = {Patron.AGAMEMNON: "crown", Patron.ATHENA: "owl", Patron.POSEIDON: "trident"}


def short_name(card: Card) -> str:
    return "Hoplites" if card in RANK else "Horse" if card is Card.HORSE else card


def of_card(card: Card) -> Figure:
    ground = CLAY if card in TROOPS else CREAM
    return Figure(_ARMY[card], str(POINTS[card] or ""), ground, known_by_number=card in RANK)


def of_destroyed(card: Card) -> Figure:
    return of_card(card)._replace(ground=TABLE, ink=FLAME)


def of_hero(hero: int) -> Figure:
    return Figure("spartan", str(hero), GOLD, known_by_number=True)


def of_victory(card: Victory) -> Figure:
    return _PRIZES[card.kind]._replace(number=str(card.points))


def of_patron(patron: Patron) -> Figure:
    return Figure(_PATRONS[patron], str(PATRON_POINTS[patron]))


def of_oracle(oracle: Oracle) -> Figure:
    if oracle.gorgon:
        return Figure("medusa-head", "", INK, CREAM)
    return Figure("grim-reaper", f"−{oracle.penalty}", INK, CREAM)
