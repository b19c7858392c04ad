"""A preview of any unit blocking any other, outside a game."""

from games.core.fuzzy import best_matches
from games.core.refusal import Refused
from games.core.words import listed
from games.deu import words
from games.deu.data import UNITS, Card
from games.deu.pieces import Fight
from games.deu.rules.combat import clash

_UNITS = sorted(UNITS)


def suggestions(text: str) -> list[Card]:
    if not text.strip():
        return _UNITS
    return best_matches(text, _UNITS, lambda card: [card], unfinished=True)


def matchup(attacker: str, blocker: str) -> list[str]:
    """The result without Tactics, then the two cards."""
    first, second = _unit(attacker), _unit(blocker)
    result = clash(Fight(first, second))
    return [
        f"{first} (Force {result.attack}) attacking {second} (Force {result.defence}): "
        f"{result.outcome}.",
        *(f"{card}: {words.in_full(card)}" for card in dict.fromkeys([first, second])),
    ]


def _unit(text: str) -> Card:
    meant = best_matches(text, list(Card), lambda card: [card])
    units = [card for card in meant if card in UNITS]
    if len(units) == 1:
        return units[0]
    if units:
        raise Refused(f"“{text}” could mean {listed(units, 'or')}. Which one?")
    raise Refused(f"“{text}” is not a unit. The units are {listed(_UNITS)}.")
