"""The questions of a spell, a shot, a charge or a blow. Only a lawful answer gets a preview."""

from collections.abc import Callable
from dataclasses import dataclass

from games.core.ask import Ask, Choice
from games.core.seats import Seat, who
from games.triumph.actions import Action, Cast, Charge, Fight, Shoot
from games.triumph.geometry import Hex
from games.triumph.moves import aiming, choices, previews
from games.triumph.moves.shortcuts import skipping
from games.triumph.pieces import Board, Unit
from games.triumph.printed.pieces import Phase
from games.triumph.rules import army_orders, charging, combat, phases, shooting, spells
from games.triumph.view import TARGET, TO, UNIT, View


def cast(view: View, ask: Ask) -> Action:
    def why_not(target: Unit) -> str | None:
        return spells.why_not_cast(view, Cast(target.hex))

    def describe(target: Unit) -> Choice:
        label = f"Ward {target.kind}" if target.seat == view.seat else f"Bolt {target.title}"
        preview = "" if why_not(target) else previews.of_spell(view, target)
        return Choice(target.hex, f"{label} {target.hex}", preview)

    units = sorted(view.board.units.values(), key=lambda u: (u.seat == view.seat, u.strength))
    prompt = f"A bolt at a rival, or a ward on a friend?{previews.PROVISO}"
    return Cast(ask.one(TARGET, prompt, units, describe, why_not).hex)


@dataclass(frozen=True)
class AttackQuestions:
    """The questions that shooting, charging and fighting share: which unit, and at what."""

    verb: str
    phase: Phase
    why_not: Callable[[View, Hex, Hex], str | None]
    worth: Callable[[Board, Unit, Unit], float]
    preview: Callable[[View, Unit, Unit], str]

    def targets(self, view: View, unit: Unit) -> list[Unit]:
        """The lawful ones, best first."""
        if phases.why_not_actor(view, self.phase, unit.hex):
            return []
        others = view.board.others(unit.seat)
        lawful = [target for target in others if not self.why_not(view, unit.hex, target.hex)]
        return sorted(lawful, key=lambda target: -self.worth(view.board, unit, target))

    def why_idle(self, view: View, unit: Unit) -> str | None:
        if reason := phases.why_not_actor(view, self.phase, unit.hex):
            return reason
        return None if self.targets(view, unit) else f"That unit has nothing to {self.verb}."

    def why_all_idle(self, view: View) -> str | None:
        if reason := phases.why_over(view, self.phase):
            return reason
        reasons = (self.why_idle(view, unit) for unit in view.board.army(view.me.seat))
        return f"None of your units has anything to {self.verb}." if all(reasons) else None

    def describe(self, view: View, unit: Unit) -> Choice:
        best = self.targets(view, unit)[:1]
        return choices.for_own(unit, "".join(f"Best target: {target.title}" for target in best))

    def ask_target(self, view: View, ask: Ask, unit: Unit) -> Unit:
        lawful = self.targets(view, unit)

        def describe(target: Unit) -> Choice:
            preview = self.preview(view, unit, target) if target in lawful else ""
            return choices.for_target(target, preview)

        others = [target for target in view.board.others(unit.seat) if target not in lawful]
        return ask.one(
            TARGET,
            f"{self.verb.capitalize()} what?{previews.PROVISO}",
            lawful + others,
            describe,
            lambda target: self.why_not(view, unit.hex, target.hex),
        )

    def ask_unit_or_all(
        self,
        view: View,
        ask: Ask,
        why_not_all: Callable[[Seat], str | None],
        preview_all: Callable[[Seat], str],
    ) -> Unit | Seat:
        def why_not(option: Unit | Seat) -> str | None:
            return self.why_idle(view, option) if isinstance(option, Unit) else why_not_all(option)

        def describe(option: Unit | Seat) -> Choice:
            if isinstance(option, Unit):
                return self.describe(view, option)
            preview = "" if why_not_all(option) else preview_all(option)
            return Choice(f"all-{option}", f"All {self.verb} {who(option)}", preview)

        options: list[Unit | Seat] = [*view.rivals, *view.board.army(view.me.seat)]
        prompt = f"All, or one unit?{skipping(view, self.phase)}{previews.PROVISO}"
        return ask.one(UNIT, prompt, options, describe, why_not)


SHOOTING = AttackQuestions(
    "shoot",
    Phase.SHOOTING,
    lambda view, unit, target: shooting.why_not_shoot(view, Shoot(unit, target)),
    lambda board, unit, target: shooting.odds_of(board, unit, target).worth(target),
    previews.of_shot,
)
CHARGING = AttackQuestions(
    "charge",
    Phase.CHARGE,
    lambda view, unit, target: charging.why_not_charge(view, Charge(unit, target)),
    charging.worth,
    previews.of_charge,
)
FIGHTING = AttackQuestions(
    "fight",
    Phase.COMBAT,
    combat.why_not_target,
    lambda board, unit, target: combat.odds_of(board, unit, target).worth(target),
    previews.of_blow,
)


def shoot(view: View, ask: Ask) -> Action:
    volleys = {rival: aiming.shoot_all(view, rival) for rival in view.rivals}
    unit = SHOOTING.ask_unit_or_all(
        view,
        ask,
        lambda rival: army_orders.why_not_shoot_all(view, volleys[rival]),
        lambda rival: previews.of_shoot_all(view, volleys[rival]),
    )
    if isinstance(unit, Unit):
        return Shoot(unit.hex, SHOOTING.ask_target(view, ask, unit).hex)
    return volleys[unit]


def charge(view: View, ask: Ask) -> Action:
    charges = {rival: aiming.charge_all(view, rival) for rival in view.rivals}
    unit = CHARGING.ask_unit_or_all(
        view,
        ask,
        lambda rival: army_orders.why_not_charge_all(view, charges[rival]),
        lambda rival: previews.of_charge_all(view, charges[rival]),
    )
    if isinstance(unit, Unit):
        return Charge(unit.hex, CHARGING.ask_target(view, ask, unit).hex)
    return charges[unit]


def fight(view: View, ask: Ask) -> Action:
    unit = ask.one(
        UNIT,
        f"Which unit fights next? The enemy then strikes back.{skipping(view, Phase.COMBAT)}",
        view.board.army(view.me.seat),
        lambda unit: FIGHTING.describe(view, unit),
        lambda unit: FIGHTING.why_idle(view, unit),
        obvious=True,
    )
    target = FIGHTING.ask_target(view, ask, unit)
    to = ask.one(
        TO,
        "From where?",
        combat.strike_hexes(view.board, unit, target),
        lambda here: Choice(here, f"Stay on {here}" if here == unit.hex else f"Pile in to {here}"),
        obvious=True,
    )
    return Fight(unit.hex, target.hex, to)
