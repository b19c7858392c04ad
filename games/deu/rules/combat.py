"""What comes of attackers, blockers and the Tactics played on them."""

from collections.abc import Iterable

from games.deu.data import (
    CLOSE_ORDER,
    ENTRENCHING,
    FORCE_BONUS,
    OVERRUN_BONUS,
    SHIELDING,
    UNITS,
    Card,
    Kind,
    Unit,
)
from games.deu.pieces import Battle, Clash, Effect, Fight, Outcome, Play


def clashes(battle: Battle) -> list[Clash]:
    return [
        clash(fight, [p for p in battle.plays if p.fight in (None, number)], battle.encircling)
        for number, fight in enumerate(battle.fights, 1)
    ]


def effects(battle: Battle, number: int) -> tuple[Effect, ...]:
    """What each of the Tactics that bear on this fight would do to it alone."""
    plays = [play for play in battle.plays if play.fight in (None, number)]
    return tuple(_effect(battle.fights[number - 1], play) for play in plays)


def damage_of(battle: Battle) -> int:
    return sum(each.damage for each in clashes(battle))


def clash(fight: Fight, plays: Iterable[Play] = (), encircling: bool = False) -> Clash:
    """`plays` are those that bear on this fight. Special Force comes first, then bonuses stack."""
    attacker = UNITS[fight.attacker]
    attack = defence = overrun = 0
    pinned = shielded = False
    blocker = UNITS[fight.blocker] if fight.blocker else None
    for play in plays:
        if play.card is Card.BLOODLUST and play.on_blocker:
            defence += FORCE_BONUS
        elif play.card is Card.BLOODLUST:
            attack += FORCE_BONUS
        elif play.card is Card.OVERRUN:
            overrun += OVERRUN_BONUS
        elif play.card is Card.TREACHEROUS_TERRAIN and attacker.kind in CLOSE_ORDER:
            attack += FORCE_BONUS
            pinned = True
        elif play.card in ENTRENCHING and blocker and blocker.kind is Kind.LIGHT_INFANTRY:
            defence += FORCE_BONUS
        elif play.card in SHIELDING and blocker and blocker.kind in CLOSE_ORDER:
            shielded = True
    if not blocker:
        damage = attacker.damage + overrun + encircling
        return Clash(fight, Outcome.UNBLOCKED, attack + attacker.force, damage=damage)
    attack += _force(attacker, blocker)
    defence += _force(blocker, attacker)
    evades = (shielded or attacker.kind in blocker.evades) and not pinned
    return Clash(fight, Outcome.EVADED if evades else _compare(attack, defence), attack, defence)


def _effect(fight: Fight, play: Play) -> Effect:
    old, new = clash(fight), clash(fight, [play])
    shields = new.outcome is Outcome.EVADED and old.outcome is not Outcome.EVADED
    changes = new.attack - old.attack, new.defence - old.defence, new.damage - old.damage
    return Effect(play.card, *changes, shields)


def _force(unit: Unit, enemy: Unit) -> int:
    return unit.special if enemy.kind in unit.beats else unit.force


def _compare(attack: int, defence: int) -> Outcome:
    if attack == defence:
        return Outcome.BOTH_DESTROYED
    return Outcome.ATTACKER_WINS if attack > defence else Outcome.BLOCKER_WINS
