"""Spells, shots, charges, blows and Battleshock."""

import re
from collections import Counter
from typing import ClassVar

from msgspec import Struct

from games.core.events import Event, Gist
from games.core.seats import Seat, who
from games.core.words import counted, listed
from games.triumph.data import Kind
from games.triumph.events.effects import BoonGained, Hindered
from games.triumph.events.merging import Mergeable
from games.triumph.pieces import Unit
from games.triumph.printed.events import Harm, in_turn_of

_ARMED = "It could have set off an armed card."


def _short_by(roll: int, needed: int) -> str:
    return f"(rolled {roll}, needed {needed})"


def _attack_on(victim: Seat, by: Seat) -> Gist:
    """A bolt, a shot, a charge and a blow share one verb, which keeps a summary short."""
    return Gist(by, "attack", who(victim))


def spell_title(caster: Seat, target: Unit) -> str:
    if target.seat == caster:
        return f"{who(caster)}’s ward on the {target.kind}"
    return f"{who(caster)}’s bolt at {target.title}"


class SpellCast(Harm, frozen=True):
    final: ClassVar[str] = _ARMED

    seat: Seat
    target: Unit
    ward: bool
    needed: int
    roll: int
    unbinding: int | None
    works: bool
    wounds: int = 0

    def tell(self) -> str:
        spell = spell_title(self.seat, self.target)
        if self.roll < self.needed:
            return f"{spell} fails {_short_by(self.roll, self.needed)}."
        if not self.works:
            return f"{spell} is unbound: the enemy’s Wizard rolled higher."
        return f"{spell}: {'+1 to saves' if self.ward else '−' + counted(self.wounds, 'wound')}."

    def detail(self) -> str:
        unbinding = f", unbinding {self.unbinding}" if self.unbinding else ""
        return f"Casting on {self.needed}+: {self.roll}{unbinding}"

    def gists(self) -> tuple[Gist, ...]:
        if not self.ward:
            return (_attack_on(self.target.seat, self.seat),)
        if not self.works:
            return in_turn_of(self.seat)
        return (Gist(self.seat, "ward", f"the {self.target.kind}"),)


class Throw(Struct, frozen=True):
    name: str
    needed: int
    dice: tuple[int, ...]

    @property
    def passed(self) -> int:
        return sum(die >= self.needed for die in self.dice)


class Attack(Struct, frozen=True):
    attacker: Unit
    target: Unit
    throws: tuple[Throw, ...]
    wounds: int


class Attacked(Mergeable, Harm, frozen=True):
    final: ClassVar[str] = _ARMED

    parts: tuple[Attack, ...]
    active: Seat

    def involved(self) -> tuple[Seat, ...]:
        return tuple(attack.attacker.seat for attack in self.parts)

    def gists(self) -> tuple[Gist, ...]:
        """The enemy's blows go without saying, unless they are the only ones."""
        own = [attack for attack in self.parts if attack.attacker.seat == self.active]
        attacks = (_attack_on(each.target.seat, each.attacker.seat) for each in own or self.parts)
        return in_turn_of(self.active, *attacks)

    def attackers(self) -> str:
        """'Ajax’s Archers and Catapult', if all are one player's."""
        kinds = dict.fromkeys(attack.attacker.kind for attack in self.parts)
        return f"{who(self.parts[0].attacker.seat)}’s {listed(kinds)}"

    def wounds_dealt(self) -> str:
        """'Ajax’s Guards −3 wounds, Riders unhurt; Hector’s Warlord −2'."""
        wounds: dict[Seat, Counter[Kind]] = {}
        for attack in self.parts:
            wounds.setdefault(attack.target.seat, Counter())[attack.target.kind] += attack.wounds
        told = "; ".join(
            f"{who(seat)}’s "
            + ", ".join(f"{kind} −{n}" if n else f"{kind} unhurt" for kind, n in by_kind.items())
            for seat, by_kind in wounds.items()
        )
        return re.sub(r"−(\d+)", lambda n: f"−{counted(int(n[1]), 'wound')}", told, count=1)

    def detail(self) -> str:
        return "\n".join(
            f"{attack.attacker.title} at {attack.target.kind}: "
            + " · ".join(
                f"{throw.name} {throw.needed}+ [{''.join(map(str, throw.dice))}]"
                for throw in attack.throws
                if throw.dice
            )
            for attack in self.parts
        )


class Shot(Attacked, frozen=True):
    def tell(self) -> str:
        return f"Shooting: {self.attackers()} → {self.wounds_dealt()}."


class Fought(Attacked, frozen=True):
    def tell(self) -> str:
        """If both sides strike, the wounded are enough to say who fought."""
        sides = {attack.attacker.seat for attack in self.parts}
        by = f"{self.attackers()} → " if len(sides) == 1 else ""
        return f"Combat: {by}{self.wounds_dealt()}."

    def follows_from(self, earlier: Event) -> bool:
        return isinstance(earlier, BoonGained)


class ChargeRoll(Struct, frozen=True):
    kind: Kind
    target: Unit
    needed: int
    roll: int

    def tell(self) -> str:
        if self.roll < self.needed:
            return f"{self.kind} fell short {_short_by(self.roll, self.needed)}"
        return f"{self.kind} reached {self.target.kind}"


class Charged(Mergeable, frozen=True):
    final: ClassVar[str] = _ARMED

    parts: tuple[ChargeRoll, ...]
    seat: Seat

    def tell(self) -> str:
        outcome = ", ".join(charge.tell() for charge in self.parts)
        return f"{who(self.seat)} charges {who(self.parts[0].target.seat)}: {outcome}."

    def follows_from(self, earlier: Event) -> bool:
        return isinstance(earlier, Hindered) and earlier.charger.kind is self.parts[0].kind

    def gists(self) -> tuple[Gist, ...]:
        return (_attack_on(self.parts[0].target.seat, self.seat),)

    def detail(self) -> str:
        return "\n".join(f"Charge, {e.kind}, on {e.needed}+: {e.roll}" for e in self.parts)


class BattleshockRoll(Struct, frozen=True):
    unit: Unit
    die: int
    fled: int


class Shaken(Mergeable, Harm, frozen=True):
    final: ClassVar[str] = _ARMED

    parts: tuple[BattleshockRoll, ...]
    active: Seat

    def tell(self) -> str:
        flights = [f"{test.fled} of {test.unit.title}" for test in self.parts if test.fled]
        return f"Battleshock after losses: {listed(flights or ['nobody'])} fled."

    def involved(self) -> tuple[Seat, ...]:
        """The owners of the units that test, and those whose attacks made them."""
        seats = (seat for test in self.parts for seat in (test.unit.seat, test.unit.hurt_by))
        return tuple(seat for seat in seats if seat is not None)

    def gists(self) -> tuple[Gist, ...]:
        flights = (
            Gist(test.unit.seat, "lose", "model to battleshock", test.fled, "models to battleshock")
            for test in self.parts
            if test.fled
        )
        return in_turn_of(self.active, *flights)

    def detail(self) -> str:
        return "\n".join(
            f"Battleshock, {test.unit.title}: {test.die} + {test.unit.losses} lost "
            f"− Bravery {test.unit.profile.bravery}"
            for test in self.parts
        )
