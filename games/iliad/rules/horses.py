"""Emptying an army's Trojan Horses in the way that scores most."""

from games.iliad.data import Card, in_order
from games.iliad.pieces import Army, Elephant, Horse, Host, Phalanx
from games.iliad.rules.deploying import places


def hidden_troops(army: Army) -> list[Card]:
    return in_order(card for horse in army.horses for card in horse.troops)


def emptied(army: Army) -> Army:
    """Troops come out highest first, so that each can follow any that came before it."""
    armies = [Army(tuple(Horse() if isinstance(p, Horse) else p for p in army.pieces))]
    for card in hidden_troops(army):
        tried = (each.deploying(card, onto) for each in armies for onto in _promising(each, card))
        armies = list(dict.fromkeys(tried))
    return max(armies, key=lambda each: each.points)


def _promising(army: Army, card: Card) -> list[Host | None]:
    """The best place on foot, and a seat on an Elephant if there is one.

    All seats score alike. On foot, the phalanx that gains most from this card also gains most
    from the lower ones that follow it, so no other needs trying.
    """
    allowed = places(army, card)
    phalanxes = [onto for onto in allowed if isinstance(onto, Phalanx)]
    on_foot = max(phalanxes, key=lambda p: p.joined_by(card).points - p.points, default=None)
    return [on_foot, *[onto for onto in allowed if isinstance(onto, Elephant)][:1]]
