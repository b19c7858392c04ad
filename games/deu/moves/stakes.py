"""What a battle, as it stands, would cost each side."""

from functools import lru_cache

from games.core.seats import Seat
from games.deu.data import HAND_SIZE, Card
from games.deu.pieces import Battle, Play
from games.deu.rules.combat import clashes
from games.deu.view import View


def _cards_lost(battle: Battle, seat: Seat) -> int:
    if seat == battle.seat:
        return sum(clash.attacker_dies for clash in clashes(battle))
    return sum(clash.blocker_dies + clash.damage for clash in clashes(battle))


def is_fatal(view: View, battle: Battle) -> bool:
    """The viewer defends, and would be unable to fill a hand as soon as this turn ends."""
    seat = view.me.seat
    return seat != battle.seat and view.me.surviving - _cards_lost(battle, seat) < HAND_SIZE


@lru_cache(maxsize=4096)
def gain(battle: Battle, play: Play, seat: Seat) -> int:
    """The cards that a play saves this seat, and those that it costs the enemy.

    It is cached, because a panel asks its questions again for each of its buttons.
    """
    after = battle.playing([play])
    saved = _cards_lost(battle, seat) - _cards_lost(after, seat)
    return saved + _cards_lost(after, 1 - seat) - _cards_lost(battle, 1 - seat)


def _strengthens_enemy(battle: Battle, play: Play, seat: Seat) -> bool:
    """Each card adds only to attackers or only to blockers, whoever plays it."""
    for_attackers = play.card is Card.TREACHEROUS_TERRAIN or (
        play.fight is not None and not play.on_blocker
    )
    return for_attackers != (seat == battle.seat)


def helps_enemy(battle: Battle, play: Play, seat: Seat) -> bool:
    """Strengthening the enemy can pay, as when a blocker that would have won evades instead."""
    change = gain(battle, play, seat)
    return change < 0 or (change == 0 and _strengthens_enemy(battle, play, seat))
