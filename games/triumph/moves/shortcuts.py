"""The first screen's one-tap orders: those of the next phase that has any, one for each rival."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple

from games.core.ask import Ask, Choice
from games.core.seats import Seat, who
from games.triumph.actions import Action, EndTurn
from games.triumph.geometry import Hex
from games.triumph.moves import advancing, aiming, ending, previews
from games.triumph.printed.pieces import Phase
from games.triumph.rules import army_orders, phases, spells
from games.triumph.view import View

_MOST = 3
"""How many fit a phone. The phase's own verb has the rest."""


class Shortcut(NamedTuple):
    """Its action and preview are worked out only if they are wanted."""

    phase: Phase
    value: str
    label: str
    action: Callable[[], Action]
    preview: Callable[[], str]


def shortcuts(view: View) -> list[Shortcut]:
    for of_phase in _spells, _advances, _volleys, _charges, _fights:
        if found := list(islice(of_phase(view), _MOST)):
            return found
    return []


def phase_of_shortcuts(view: View) -> Phase | None:
    is_up = view.seat == view.active
    return next((each.phase for each in shortcuts(view)), None) if is_up else None


def skipping(view: View, phase: Phase) -> str:
    """For a prompt of this phase, if answering it would give up an earlier one."""
    earliest = phase_of_shortcuts(view) or phase
    return f" This ends your {earliest.title} phase." if earliest < phase else ""


def why_no_shortcut(view: View) -> str | None:
    return None if shortcuts(view) else "Your army has no quick order left. End your turn."


def quick(view: View, ask: Ask) -> Action:
    def describe(shortcut: Shortcut) -> Choice:
        return Choice(shortcut.value, shortcut.label, shortcut.preview())

    prompt = f"Which order?{previews.PROVISO}"
    return ask.one("order", prompt, shortcuts(view), describe).action()


def label_of_advance(view: View, goal: Seat | Hex) -> str:
    name = previews.name_of_goal(view, goal)
    return f"To {name}" if isinstance(goal, str) else f"Advance on {name}"


def _advance_on(view: View, goal: Seat | Hex) -> Shortcut:
    def preview() -> str:
        return previews.of_advance(view, advancing.advance(view, goal))

    label = label_of_advance(view, goal)
    action = partial(advancing.advance, view, goal)
    return Shortcut(Phase.MOVEMENT, f"advance-{goal}", label, action, preview)


def _ready(
    phase: Phase, value: str, label: str, action: Action, preview: Callable[[], str]
) -> Shortcut:
    return Shortcut(phase, value, label, lambda: action, preview)


def _spells(view: View) -> Iterator[Shortcut]:
    """A ward is offered only if no rival is within reach of a bolt."""
    if spells.why_no_spell(view):
        return
    bolts = {rival: cast for rival in view.rivals if (cast := aiming.bolt(view, rival))}
    for rival in sorted(bolts, key=lambda rival: view.board.units[bolts[rival].target].strength):
        cast = bolts[rival]
        preview = partial(previews.of_bolt, view, view.board.units[cast.target])
        yield _ready(Phase.HERO, f"bolt-{rival}", f"Bolt {who(rival)}", cast, preview)
    if not bolts and (cast := aiming.ward(view)):
        friend = view.board.units[cast.target]
        preview = partial(previews.of_spell, view, friend)
        yield _ready(Phase.HERO, "ward", f"Ward {friend.kind}", cast, preview)


def _advances(view: View) -> Iterator[Shortcut]:
    """The nearest rivals, and the nearest objective."""
    if army_orders.why_no_advance(view):
        return
    away = partial(advancing.army_gap, view)
    rivals = [rival for rival in view.rivals if not army_orders.why_not_goal(view, rival)]
    for rival in sorted(rivals, key=away)[: _MOST - 1]:
        yield _advance_on(view, rival)
    yield _advance_on(view, min((each.centre for each in view.board.terrain.objectives), key=away))


def _volleys(view: View) -> Iterator[Shortcut]:
    volleys = [volley for rival in view.rivals if (volley := aiming.shoot_all(view, rival)).shots]
    for volley in sorted(volleys, key=partial(aiming.worth, view.board), reverse=True):
        rival, preview = volley.enemy, partial(previews.of_shoot_all, view, volley)
        yield _ready(Phase.SHOOTING, f"shoot-{rival}", f"Shoot {who(rival)}", volley, preview)


def _charges(view: View) -> Iterator[Shortcut]:
    charges = [each for rival in view.rivals if (each := aiming.charge_all(view, rival)).charges]
    for charge in sorted(charges, key=partial(aiming.worth, view.board), reverse=True):
        rival, preview = charge.enemy, partial(previews.of_charge_all, view, charge)
        yield _ready(Phase.CHARGE, f"charge-{rival}", f"Charge {who(rival)}", charge, preview)


def _fights(view: View) -> Iterator[Shortcut]:
    """These take the place of the button that ends the turn, and so give its warnings too."""
    for rival in phases.combat_enemies(view) if phases.contacts(view) else []:
        label, preview = f"Fight {who(rival)} and end turn", partial(_of_fight, view, rival)
        yield _ready(Phase.COMBAT, f"fight-{rival}", label, EndTurn(rival), preview)


def _of_fight(view: View, rival: Seat) -> str:
    return ". ".join(filter(None, [previews.of_combat(view, rival), ending.preview(view)]))
