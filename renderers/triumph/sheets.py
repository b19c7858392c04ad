"""The pictures to browse: the twelve cards, and each army's roster."""

from collections.abc import Sequence

from games.triumph.data import ARMIES, CARDS, COPIES
from games.triumph.view import View
from renderers.kit import plates
from renderers.kit.canvas import Canvas
from renderers.kit.palette import CLAY, LIVERIES, NIGHT
from renderers.renderer import Picture
from renderers.triumph import armies, cards, figures, words


def sheet(view: View, names: Sequence[str], which: str) -> Picture:
    if which == "cards":
        texts = [figures.card_text(card) for card in CARDS]
        return Picture(cards.deck(texts, f"{COPIES} of each"), words.cards(texts))
    sort, _, key = which.partition(":")
    player = view.players[int(key)] if sort == "army" else None
    army = ARMIES[player.army if player and player.army else key]
    notes = words.conditions(view, player) if player else {}
    canvas = Canvas(plates.TITLE_HEIGHT + armies.roster_height(army), NIGHT)
    if player:
        plates.title(canvas, player.seat, names[player.seat], army.name)
    else:
        plates.heading(canvas, army.name, f"{army.points} points")
    colour = LIVERIES[player.seat].colour if player else CLAY
    armies.roster(canvas, army, notes, colour, plates.TITLE_HEIGHT)
    entries = (words.entry(kind, notes.get(kind, "")) for kind in army.units)
    return Picture(canvas.png(), "\n".join([f"{army.name}.", *entries]))
