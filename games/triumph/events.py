"""What happens on the field, in words."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Any, ClassVar

from msgspec import Struct, structs

from games.core.deals import Verdict
from games.core.events import Event, Gist, Secret
from games.core.seats import Seat, who
from games.core.words import counted, listed, tallied
from games.triumph.data import AMBUSH, ARMIES, CROSS, JACKAL, Kind
from games.triumph.geometry import Hex
from games.triumph.pieces import Stance, Unit
from games.triumph.printed.events import (
    CardEffect,
    Destroyed,
    EnemyChosen,
    Harm,
    Played,
    in_turn_of,
)
from games.triumph.printed.pieces import Held, Scenario
from games.triumph.words import BRIEF_EFFECTS, as_order, held_as

_ARMED = "It could have set off an armed card."


def _short_by(roll: int, needed: int) -> str:
    return f"(rolled {roll}, needed {needed})"


def _attack_on(victim: Seat, by: Seat) -> Gist:
    """A bolt, a shot, a charge and a blow share one verb, which keeps a summary short."""
    return Gist(by, "attack", who(victim))


class Opened(Event, frozen=True):
    scenario: Scenario
    rounds: int

    def tell(self) -> str:
        return f"{self.scenario.full_name}, over {self.rounds} rounds. Everyone picks an army."


class Mustered(Event, frozen=True):
    seat: Seat
    army: str

    def tell(self) -> str:
        return f"{who(self.seat)} musters the {ARMIES[self.army].name}."

    def gists(self) -> tuple[Gist, ...]:
        return (Gist(self.seat, "muster"),)


class Returned(Event, frozen=True):
    unit: Unit

    def tell(self) -> str:
        return f"Back from the dead, just once: {self.unit.title}, at {self.unit.hex}."

    def gists(self) -> tuple[Gist, ...]:
        return (Gist(self.unit.seat, "bring back", f"the {self.unit.kind}"),)


class EnemyChanged(Event, frozen=True):
    seat: Seat
    enemy: Seat

    def tell(self) -> str:
        return f"{who(self.seat)} turns on {who(self.enemy)}."

    def gists(self) -> tuple[Gist, ...]:
        return in_turn_of(self.seat)


class NeutralsRolled(Event, frozen=True):
    choices: tuple[EnemyChosen, ...]
    active: Seat

    @property
    def gainers(self) -> list[Seat]:
        """A seat for each card won."""
        return sorted(seat for choice in self.choices for seat in choice.gainers)

    def tell(self) -> str:
        if not self.gainers:
            return "The neutral players roll for cards, and win none."
        return f"Cards won on neutrals’ dice: {tallied(map(who, self.gainers))}."

    def detail(self) -> str:
        return "\n".join(choice.detail() for choice in self.choices)

    def gists(self) -> tuple[Gist, ...]:
        return in_turn_of(self.active, *(Gist(seat, "win", "card", 1) for seat in self.gainers))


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


class PlayedInTurn(Played, frozen=True):
    """A summary only counts cards, since a name alone would not say what one does."""

    def gists(self) -> tuple[Gist, ...]:
        return (Gist(self.seat, "play", "card", 1),)


class Sprung(Played, frozen=True):
    """An armed card plays itself."""

    against: Seat
    active: Seat

    def tell(self) -> str:
        """Any other card is explained by the line that tells its effect."""
        purpose = ", to cancel their card" if self.card == CROSS else ""
        return f"{super().tell().removesuffix('.')} against {who(self.against)}{purpose}."

    def follows_from(self, earlier: Event) -> bool:
        """The other armed cards are told before the attack that they answer."""
        answered = {CROSS: Played, JACKAL: Destroyed, AMBUSH: Charged}
        return self.card in answered and isinstance(earlier, answered[self.card])

    def gists(self) -> tuple[Gist, ...]:
        return in_turn_of(self.active, Gist(self.seat, "play", "card", 1))


class WoundedByCard(CardEffect, Harm, frozen=True):
    card: str
    target: Unit
    wounds: int

    def tell(self) -> str:
        return f"The {self.card} deals {counted(self.wounds, 'wound')} to {self.target.title}."


class BoonGained(CardEffect, frozen=True):
    seat: Seat
    card: str
    threatened: tuple[Seat, ...] = ()
    """The rivals against whom it could be used."""

    def tell(self) -> str:
        return f"{who(self.seat)}’s units have {BRIEF_EFFECTS[self.card]} this phase."

    def involved(self) -> tuple[Seat, ...]:
        return self.threatened


class Hindered(CardEffect, frozen=True):
    charger: Unit

    def tell(self) -> str:
        return f'The Caltrops take 3" off the charge of {self.charger.title}.'


class Looked(CardEffect, frozen=True):
    seat: Seat
    rival: Seat

    def tell(self) -> str:
        return f"{who(self.seat)} looks at {who(self.rival)}’s hand."


class Prepared(Secret, frozen=True):
    held: Held

    def tell(self) -> str:
        return f"In secret: {self.held.card} is {held_as(self.held) or 'neither armed nor kept'}."


class StanceTaken(Secret, frozen=True):
    stance: Stance

    def tell(self) -> str:
        return f"In secret, a standing order: {as_order(self.stance)}."


class TruceEnded(Verdict, frozen=True):
    spared: Seat

    def audience(self) -> tuple[Seat, ...]:
        return (self.pledger, self.spared)

    def tell(self) -> str:
        keeps = "keeps" if self.kept else "breaks"
        return f"{who(self.pledger)} {keeps} the truce with {who(self.spared)}."


class Mergeable(Event, frozen=True):
    """Several of one kind become one line if one move makes them, as shots do."""

    parts: tuple[Any, ...]


def merged(events: Iterable[Event]) -> list[Event]:
    """The events, with each mergeable one joined to the first of its kind.

    None is moved back past a card, so that a card is told before whatever it changes.
    """
    told: list[Event] = []
    places: dict[type, int] = {}
    for event in events:
        if isinstance(event, Played):
            places.clear()
        place = places.setdefault(type(event), len(told))
        if place < len(told) and isinstance(event, Mergeable):
            first = told[place]
            assert isinstance(first, Mergeable)
            told[place] = structs.replace(first, parts=first.parts + event.parts)
        else:
            told.append(event)
    return told


class UnitMove(Struct, frozen=True):
    kind: Kind
    to: Hex
    run: int | None


class Moved(Mergeable, frozen=True):
    parts: tuple[UnitMove, ...]
    seat: Seat

    def tell(self) -> str:
        marches = ", ".join(f"{march.kind} to {march.to}" for march in self.parts)
        return f"{who(self.seat)} moves: {marches}." if marches else f"{who(self.seat)} holds."

    def gists(self) -> tuple[Gist, ...]:
        return (Gist(self.seat, "move" if self.parts else ""),)

    def detail(self) -> str:
        return "\n".join(f'Run, {each.kind}: +{each.run}"' for each in self.parts if each.run)


class RanShort(Mergeable, frozen=True):
    parts: tuple[tuple[Kind, Hex], ...]
    seat: Seat

    def tell(self) -> str:
        runs = listed(f"{kind} ran for {aim}" for kind, aim in self.parts)
        return f"{who(self.seat)}’s {runs}, but rolled short."

    def follows_from(self, earlier: Event) -> bool:
        return isinstance(earlier, Moved)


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


class StanceShown(Mergeable, frozen=True):
    """A stance other than the usual one is made public, since its targets give it away."""

    parts: tuple[tuple[Seat, Stance], ...]
    active: Seat

    def tell(self) -> str:
        seat, stance = self.parts[0]
        return f"{who(seat)}’s standing order: {as_order(stance)}."

    def involved(self) -> tuple[Seat, ...]:
        return (self.active,)

    def gists(self) -> tuple[Gist, ...]:
        return in_turn_of(self.active)
