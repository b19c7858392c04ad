"""The questions that move units. Only a lawful answer gets a preview."""

from functools import cache

from games.core.ask import Ask, Choice
from games.core.seats import Seat
from games.triumph.actions import Action, Advance, Move
from games.triumph.geometry import AXIAL, Hex
from games.triumph.moves import choices, previews
from games.triumph.printed.pieces import Phase
from games.triumph.rules import advancing, movement, phases
from games.triumph.view import RUN, TO, UNIT, View


def advance(view: View, ask: Ask) -> Action:
    names = {each.centre: each.name for each in view.board.terrain.objectives}

    def why_not(goal: Seat | Hex) -> str | None:
        return advancing.why_not_advance(view, Advance(goal))

    def describe(goal: Seat | Hex) -> Choice:
        preview = "" if why_not(goal) else previews.of_advance(view, goal)
        if isinstance(goal, str):
            return Choice(goal, f"T{names[goal][1:]}", preview)
        return choices.for_seat(goal, preview)

    prompt = "All advance on what? Units in contact stay, and those far from any target run."
    return Advance(ask.one("goal", prompt, advancing.goals(view), describe, why_not))


def why_no_move(view: View) -> str | None:
    if reason := phases.why_over(view, Phase.MOVEMENT):
        return reason
    reasons = (movement.why_not_mover(view, unit.hex) for unit in view.board.army(view.me.seat))
    return "No unit can still move." if all(reasons) else None


def move(view: View, ask: Ask) -> Action:
    board = view.board
    unit = ask.one(
        UNIT,
        "Which unit moves?",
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
        f"Where to? No shot or charge follows a run or a retreat.{previews.proviso(view)}",
        best_first + [here for here in AXIAL if here not in ways],
        describe,
        lambda here: movement.why_not_end(board, unit, here, ways),
    )
    return Move(unit.hex, to)
