"""The chronicle of one round: the tracks, what each faction delivered, and the cards played."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from games.core.seats import Seat, with_names
from games.core.words import tallied
from games.herald import data
from games.herald.events import Played
from games.herald.moves.summaries import TOTALS
from games.herald.printed.data import UNLUCKY
from games.herald.printed.words import numeral
from games.herald.state import Chronicle
from games.herald.view import View
from renderers.herald import readings, words
from renderers.herald.printed import marks, notes, tracks
from renderers.herald.printed.notes import Note
from renderers.herald.totals import totals
from renderers.kit import plates
from renderers.kit.canvas import LEGIBLE, TALLEST, WIDTH, Box, Canvas
from renderers.kit.ornaments import MARGIN, emblem
from renderers.kit.palette import CREAM, FLAME, GOLD, LIVERIES, MIST, NIGHT, RAISED, Colour
from renderers.kit.text import Face
from renderers.renderer import Picture

_HEADER = 38
_ROW = 46
_ENTRY = 42
_DELIVERED, _INCOME, _ARETE = 290, 836, 940
_DOOM = f"A {UNLUCKY} or a Curse adds Doom. Every {data.DOOM_AN_ARETE} cost 1 Arête."
_EFFECTS = {
    data.GAMES.name: "+1 Arête",
    data.CURSE.name: "+1 Doom",
    data.APOLLO.name: "lowers Doom, Stasis",
}


class Entry(NamedTuple):
    """Half a line: who, what, to whom, and how it went."""

    seat: Seat | None
    what: str
    target: Seat | None
    outcome: str
    colour: Colour


def sheet(view: View, names: Sequence[str], which: str) -> Picture:
    if which == TOTALS:
        return totals(view, names)
    chronicle = view.chronicles[int(which.removeprefix("round:")) - 1]
    shown, entries = readings.after(chronicle), _entries(chronicle)
    news = notes.broken(Note(words.battles(view, chronicle), FLAME), 2)
    news += [Note("Slavery is outlawed.", GOLD)] if chronicle.outlawed else []
    news += [Note(_DOOM, MIST)] if any(map(_touches_doom, chronicle.plays)) else []
    scandal = any(play.card == data.SCANDAL.name and play.success for play in chronicle.plays)
    if scandal:
        news.append(Note("A Scandal that works takes 1 Arête, if there is any.", MIST))
    stasis_top = plates.HEADING_HEIGHT + tracks.height(len(shown))
    results_top = stasis_top + tracks.STASIS_HEIGHT
    news_top = results_top + _HEADER + _ROW * len(chronicle.order)
    entries_top = news_top + notes.LINE * len(news) + 4
    room = (TALLEST - 8 - entries_top) // _ENTRY * 2
    if len(entries) > room:
        entries[room - 1 :] = [Entry(None, f"and {len(entries) - room + 1} more", None, "", MIST)]
    canvas = Canvas(entries_top + _ENTRY * ceil(len(entries) / 2) + 8, NIGHT)
    plates.heading(canvas, f"Round {chronicle.round}", f"Chronicle · Act {numeral(chronicle.act)}")
    tracks.hunger(canvas, shown, plates.HEADING_HEIGHT)
    check = chronicle.stasis
    tracks.stasis(canvas, check.after, check.after - check.before, stasis_top)
    _results(canvas, chronicle, names, results_top)
    notes.draw(canvas, news, news_top)
    for place, entry in enumerate(entries):
        row, column = divmod(place, 2)
        _entry(canvas, entry, Box(MARGIN + 494 * column, entries_top + _ENTRY * row, 478, _ENTRY))
    return Picture(canvas.png(), with_names(words.sheet(chronicle, shown), names))


def _results(canvas: Canvas, chronicle: Chronicle, names: Sequence[str], top: int) -> None:
    y = top + 15
    canvas.text("In delivery order", (MARGIN + 4, y), LEGIBLE, MIST, Face.PLAIN, align="left")
    canvas.text("Goals", (_DELIVERED, y), LEGIBLE, MIST, Face.PLAIN, align="left")
    canvas.text("Income", (_INCOME, y), LEGIBLE, MIST, Face.PLAIN)
    canvas.text("Arête", (_ARETE, y), LEGIBLE, MIST, Face.PLAIN)
    for place, seat in enumerate(chronicle.order):
        box = Box(MARGIN, top + _HEADER + _ROW * place, WIDTH - 2 * MARGIN, _ROW - 4)
        _, y = box.centre
        plates.strip(canvas, box, lit=False)
        emblem(canvas, seat, (box.x + 22, y), 40)
        colour = LIVERIES[seat].colour
        canvas.text(names[seat], (box.x + 50, y), LEGIBLE, colour, align="left", width=215)
        made = [
            each.goal or f"fed {tallied(each.paid)}"
            for each in chronicle.deliveries
            if each.seat == seat
        ]
        at, ink = (_DELIVERED, y), CREAM if made else MIST
        canvas.text(tallied(made), at, LEGIBLE, ink, Face.PLAIN, align="left", width=510)
        for x, moved in ((_INCOME, chronicle.incomes[seat]), (_ARETE, chronicle.arete[seat])):
            canvas.text(marks.change(moved) or "0", (x, y), 32, FLAME if moved < 0 else CREAM)


def _entries(chronicle: Chronicle) -> list[Entry]:
    """Those that touch a rival come first, to be the last cut."""
    priced = (
        Entry(each.seat, "priced", each.rival, "out: +1 Arête", GOLD)
        for each in chronicle.priced_out
    )
    blamed = [
        Entry(seat, "fed least:", None, "loses Arête", FLAME)
        for battle in chronicle.battles
        for seat in battle.blamed
    ]
    entries = [*map(_play, chronicle.plays), *priced, *blamed]
    return sorted(entries, key=lambda entry: entry.target is None)


def _touches_doom(play: Played) -> bool:
    unlucky = UNLUCKY in (sum(play.dice), sum(play.against))
    return unlucky or play.card in (data.CURSE.name, data.APOLLO.name)


def _play(play: Played) -> Entry:
    sums = [sum(dice) for dice in (play.dice, play.against) if dice]
    if play.success:
        verdict = _EFFECTS.get(play.card, "works" if sums else "")
    else:
        verdict = "unlucky" if UNLUCKY in sums else "too low" if play.against else "too few cards"
    outcome = ": ".join(filter(None, ["–".join(map(str, sums)), verdict]))
    what = play.card if play.target is None else f"{play.card} on"
    return Entry(play.seat, what, play.target, outcome, CREAM if play.success else FLAME)


def _entry(canvas: Canvas, entry: Entry, box: Box) -> None:
    _, y = box.centre
    if entry.seat is not None:
        emblem(canvas, entry.seat, (box.x + 22, y), 38)
    elif entry.target is not None:
        canvas.disc((box.x + 22, y), 36, RAISED)
        canvas.text("?", (box.x + 22, y), LEGIBLE, CREAM)
    left = box.x + 50
    left += canvas.text(entry.what, (left, y), LEGIBLE, CREAM, Face.PLAIN, align="left") + 10
    if entry.target is not None:
        emblem(canvas, entry.target, (left + 17, y), 38)
        left += 44
    canvas.text(
        entry.outcome, (left, y), LEGIBLE, entry.colour, align="left", width=box.right - left
    )
