"""The pictures beside the board: a hand, the twelve cards, and each army's roster."""

from collections.abc import Sequence

from games.core.seats import with_names
from games.triumph.data import ARMIES, CARDS, COPIES
from games.triumph.moves.summaries import hand as hand_in_words
from games.triumph.view import View
from renderers.kit import plates
from renderers.kit.canvas import Canvas
from renderers.kit.palette import CLAY, LIVERIES, NIGHT
from renderers.renderer import Picture
from renderers.triumph import armies, figures, treachery, words


def hand(view: View, names: Sequence[str]) -> Picture:
    cards = [(figures.legend(held.card), held) for held in view.hand]
    png = treachery.hand(cards, view.me.seat, names)
    return Picture(png, with_names(hand_in_words(view), names))


def sheet(view: View, names: Sequence[str], which: str) -> Picture:
    if which == "cards":
        legends = [figures.legend(card) for card in CARDS]
        text = "\n".join(f"{each.name} ({each.when}): {each.effect}" for each in legends)
        return Picture(treachery.deck(legends, f"{COPIES} of each"), text)
    sort, _, key = which.partition(":")
    camp = view.camps[int(key)] if sort == "army" else None
    army = ARMIES[camp.army if camp and camp.army else key]
    notes = words.conditions(view, camp) if camp else {}
    canvas = Canvas(plates.TITLE_HEIGHT + armies.roster_height(army), NIGHT)
    if camp:
        plates.title(canvas, camp.seat, names[camp.seat], army.name)
    else:
        plates.heading(canvas, army.name, f"{army.points} points")
    colour = LIVERIES[camp.seat].colour if camp else CLAY
    armies.roster(canvas, army, notes, colour, plates.TITLE_HEIGHT)
    entries = (words.entry(kind, notes.get(kind, "")) for kind in army.units)
    return Picture(canvas.png(), "\n".join([f"{army.name}.", *entries]))
