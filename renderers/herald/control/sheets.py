"""One faction's treasury."""

from collections.abc import Sequence

from games.core.seats import Seat
from games.herald.control.view import View
from games.herald.printed.pieces import Goal
from games.herald.printed.rules.goals import is_dead
from games.herald.printed.state import Faction
from renderers.herald.control import words
from renderers.herald.printed import goals, notes, sheets
from renderers.kit import plates
from renderers.kit.palette import CREAM, INK, MOSS, SEA, WINE
from renderers.renderer import Picture


def sheet(view: View, names: Sequence[str], which: str) -> Picture:
    seat, catalogue = Seat(which), view.catalogue
    faction = view.secrets.economy.factions[seat] if view.control else view.mine
    wanted = [goal_card(view, faction, catalogue.goals[name]) for name in faction.goals]
    facts = notes.listing("Completed", faction.completed) + notes.listing("Placed", faction.placed)
    facts += notes.broken(notes.Note(words.harvest(view, seat)), 2)
    canvas = sheets.drawn(catalogue, faction.stores, wanted, faction.hand, facts=facts)
    plates.title(canvas, seat, names[seat], words.units_and_doom(faction))
    return Picture(canvas.png(), words.sheet(view, seat, faction, names[seat]))


def goal_card(view: View, faction: Faction, goal: Goal) -> goals.GoalCard:
    demands = tuple(
        goals.Demand(good, hunger, max(hunger - faction.stores[good], 0))
        for good, hunger in view.demand(goal.needs).items()
    )
    if not demands:
        verdict, ground = "Control certifies", SEA
    elif is_dead(goal, outlawed=view.outlawed):
        verdict, ground = "Outlawed", INK
    elif missing := sum(demand.missing for demand in demands):
        verdict, ground = f"Lacks {missing}", WINE
    else:
        verdict, ground = "In store", MOSS
    condition = "" if demands else goal.text
    return goals.GoalCard(goal, demands, plates.Tag(verdict, ground, CREAM), condition)
