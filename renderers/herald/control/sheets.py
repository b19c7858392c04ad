"""One faction's treasury."""

from collections import Counter
from collections.abc import Sequence

from games.core.seats import Seat
from games.herald.control.view import View
from games.herald.printed.pieces import Goal
from games.herald.printed.rules.goals import is_dead
from games.herald.printed.state import Faction
from renderers.herald.control import words
from renderers.herald.printed import cards, goals, notes, stores
from renderers.kit import plates
from renderers.kit.canvas import TALLEST, Canvas
from renderers.kit.palette import CREAM, INK, MOSS, NIGHT, SEA, WINE
from renderers.renderer import Picture

_GOALS_DRAWN = 2 * goals.COLUMNS


def sheet(view: View, names: Sequence[str], which: str) -> Picture:
    seat, catalogue = Seat(which), view.catalogue
    faction = view.secrets.economy.factions[seat] if view.control else view.mine
    drawn = [
        goal_card(view, faction, catalogue.goals[name]) for name in faction.goals[:_GOALS_DRAWN]
    ]
    held = Counter(map(catalogue.card, faction.hand))
    lines = notes.listing("More goals", faction.goals[_GOALS_DRAWN:])
    lines += notes.listing("Completed", faction.completed) + notes.listing("Placed", faction.placed)
    lines += notes.broken(notes.Note(words.harvest(view, seat)), 2)
    goals_top = plates.TITLE_HEIGHT + stores.height(len(view.tracks))
    cards_top = goals_top + goals.height(drawn)
    if cards_top + cards.height(held) + notes.LINE * len(lines) + 8 > TALLEST:
        lines, held = lines + notes.listing("Cards", faction.hand), Counter()
    notes_top = cards_top + cards.height(held)
    canvas = Canvas(notes_top + notes.LINE * len(lines) + 8, NIGHT)
    plates.title(canvas, seat, names[seat], words.units_and_doom(faction))
    stores.draw(canvas, faction.stores, catalogue.commodities, plates.TITLE_HEIGHT)
    goals.draw(canvas, drawn, goals_top)
    cards.draw(canvas, held, catalogue.favours.values(), cards_top)
    notes.draw(canvas, lines, notes_top)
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
