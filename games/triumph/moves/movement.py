"""The questions that move units. Only a lawful answer gets a preview."""

from functools import cache

from games.core.ask import Ask, Choice
from games.core.seats import Seat
from games.triumph.actions import Action, Move
from games.triumph.geometry import AXIAL, Hex
from games.triumph.moves import advancing, choices, previews
from games.triumph.moves.shortcuts import skipping
from games.triumph.printed.pieces import Phase
from games.triumph.rules import army_orders, movement, phases
from games.triumph.view import RUN, TO, UNIT, View


def advance(view: View, ask: Ask) -> Action:
    def why_not(goal: Seat | Hex) -> str | None:
        return army_orders.why_not_goal(view, goal)

    def describe(goal: Seat | Hex) -> Choice:
        preview = "" if why_not(goal) else previews.of_advance(view, advancing.advance(view, goal))
        if isinstance(goal, str):
            name = previews.name_of_goal(view, goal)
            return Choice(goal, name[0].upper() + name[1:], preview)
        return choices.for_seat(goal, preview)

    prompt = f"All advance on what? Units in contact stay.{skipping(view, Phase.MOVEMENT)}"
    return advancing.advance(
        view, ask.one("goal", prompt, army_orders.goals(view), describe, why_not)
    )


def why_no_move(view: View) -> str | None:
    if reason := phases.why_over(view, Phase.MOVEMENT):
        return reason
    reasons = (movement.why_not_mover(view, unit.hex) for unit in view.board.army(view.me.seat))
    return "No unit can still move." if all(reasons) else None


def move(view: View, ask: Ask) -> Action:
    board = view.board
    unit = ask.one(
        UNIT,
        f"Which unit moves?{skipping(view, Phase.MOVEMENT)}",
        board.army(view.me.seat),
        lambda unit: choices.for_own(unit, ""),
        lambda unit: movement.why_not_mover(view, unit.hex),
        obvious=True,
    )
    ways = movement.routes(board, unit, view.me.last_enemy)
    runs = {here: movement.run_needed(board, unit, way) for here, way in ways.items()}
    destinations = previews.Destinations(view, unit)

    @cache
    def describe(here: Hex) -> Choice:
        if here not in ways:
            return Choice(here, here)
        label = here + RUN if runs[here] else here
        return Choice(here, label, destinations.preview(here, runs[here]), row=here[0])

    best_first = sorted(ways, key=lambda here: (runs[here], -destinations.appeal(here)))
    to = ask.one(
        TO,
        f"Where to? No shot or charge follows a run or a retreat.{previews.PROVISO}",
        best_first + [here for here in AXIAL if here not in ways],
        describe,
        lambda here: movement.why_not_end(board, unit, here, ways),
    )
    return Move(unit.hex, to)
