"""One faction's treasury, and Control's table of them all."""

from collections import Counter
from collections.abc import Sequence

from games.core.seats import Seat
from games.core.words import counted, tallied
from games.herald.control.moves.summaries import treasury
from games.herald.control.view import View
from games.herald.printed.data import TALENTS, TYCHE
from games.herald.printed.pieces import Goal
from games.herald.printed.rules.goals import is_dead
from games.herald.printed.state import Faction
from games.herald.printed.words import amounts
from renderers.herald import notes
from renderers.herald.printed import cards, goals, goods, stores
from renderers.kit import plates
from renderers.kit.canvas import LEGIBLE, TALLEST, WIDTH, Box, Canvas
from renderers.kit.ornaments import MARGIN, emblem
from renderers.kit.palette import CREAM, GOLD, INK, LIVERIES, MIST, MOSS, NIGHT, SEA, WINE
from renderers.renderer import Picture

_GOALS_DRAWN = 2 * goals.COLUMNS
_ROW = 52
_COLUMN = 64
_PURSE = {TALENTS: "two-coins", TYCHE: "rolling-dices"}


def hand(view: View, names: Sequence[str]) -> Picture:
    return _overview(view, names) if view.control else sheet(view, names, str(view.seat))


def sheet(view: View, names: Sequence[str], which: str) -> Picture:
    seat, catalogue = Seat(which), view.catalogue
    faction = view.desk.economy.factions[seat] if view.control else view.mine
    drawn = [_goal(view, faction, catalogue.goals[name]) for name in faction.goals[:_GOALS_DRAWN]]
    held = Counter(map(catalogue.card, faction.hand))
    lines = notes.listing("More goals", faction.goals[_GOALS_DRAWN:])
    lines += notes.listing("Completed", faction.completed) + notes.listing("Placed", faction.placed)
    goals_top = plates.TITLE_HEIGHT + stores.height(len(view.tracks))
    cards_top = goals_top + goals.height(drawn)
    if cards_top + cards.height(held) + notes.LINE * len(lines) + 8 > TALLEST:
        lines, held = lines + notes.listing("Cards", faction.hand), Counter()
    notes_top = cards_top + cards.height(held)
    canvas = Canvas(notes_top + notes.LINE * len(lines) + 8, NIGHT)
    tallies = f"{counted(faction.units, 'unit')} · {faction.doom} Doom"
    plates.title(canvas, seat, names[seat], tallies)
    stores.draw(canvas, faction.stores, catalogue.commodities, plates.TITLE_HEIGHT)
    goals.draw(canvas, drawn, goals_top)
    cards.draw(canvas, held, catalogue.favours.values(), cards_top)
    notes.draw(canvas, lines, notes_top)
    rest = f"{tallies}. Completed: {tallied(faction.completed)}. Placed: {tallied(faction.placed)}."
    return Picture(canvas.png(), f"{names[seat]}\n{treasury(view, faction)}\n{rest}")


def _goal(view: View, faction: Faction, goal: Goal) -> goals.GoalCard:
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


def _overview(view: View, names: Sequence[str]) -> Picture:
    """With many commodities, a faction's emblem has to stand for its name."""
    factions, columns = view.desk.economy.factions, [*_PURSE, *view.tracks]
    canvas = Canvas(_ROW * (len(factions) + 1) + 16, NIGHT)
    left = WIDTH - MARGIN - _COLUMN * len(columns)
    xs = {item: left + _COLUMN * place + _COLUMN // 2 for place, item in enumerate(columns)}
    for item, x in xs.items():
        if item in _PURSE:
            canvas.icon(_PURSE[item], (x, 32), 44, GOLD)
        else:
            goods.token(canvas, item, (x, 32), 48)
    room = left - MARGIN - 60
    for seat, faction in enumerate(factions):
        box = Box(MARGIN, _ROW * (seat + 1) + 10, WIDTH - 2 * MARGIN, _ROW - 4)
        _, y = box.centre
        plates.strip(canvas, box, lit=False)
        emblem(canvas, seat, (box.x + 28, y), 44)
        if room > _COLUMN:
            colour = LIVERIES[seat].colour
            canvas.text(names[seat], (box.x + 58, y), 30, colour, align="left", width=room)
        for item, x in xs.items():
            held = faction.stores[item]
            canvas.text(str(held or "·"), (x, y), LEGIBLE, CREAM if held else MIST, width=_COLUMN)
    lines = (
        f"{name}: {amounts({item: each.stores[item] for item in columns if each.stores[item]})}."
        for name, each in zip(names, factions, strict=False)
    )
    return Picture(canvas.png(), "\n".join(lines))
