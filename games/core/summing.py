"""Shortening a story by summing up what does not concern its reader. Nothing is dropped."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from games.core.events import Gist, Line, Points
from games.core.scores import gained
from games.core.seats import REFEREE, Seat, who
from games.core.story import Heard, net_points
from games.core.words import conjugated, counted, listed


class Summary(NamedTuple):
    places: list[int]
    """The lines of the story that it can stand for. It takes the place of the first."""
    line: Line


def summaries(story: Sequence[Heard], reader: Seat | None, *, teams: bool = False) -> list[Summary]:
    """One for each seat's doings between two lines that everyone is shown, the oldest first.

    A cause and its effects are summed up together, and only if none of them concerns the reader.
    The names of `teams` are plural.
    """
    found = []
    for stretch in _stretches(story, reader):
        doings = {seat: [story[n].line for n in places] for seat, places in stretch.items()}
        for seats in _alike(doings):
            lines = doings[seats[0]]
            line = _summed(lines, teams) if len(seats) == 1 else _shared(seats, _gists(lines))
            if any(gist.verb for gist in _gists(lines)):
                found.append(Summary(sorted(n for seat in seats for n in stretch[seat]), line))
    return sorted(found, key=lambda summary: summary.places[0])


def shortened(lines: Sequence[Line], chosen: Sequence[Summary]) -> dict[int, Line]:
    """The story with these summaries in it, by each line's place in the whole."""
    told = dict(enumerate(lines))
    for (first, *others), line in chosen:
        told[first] = line
        for place in others:
            del told[place]
    return told


def _stretches(story: Sequence[Heard], reader: Seat | None) -> list[dict[Seat | None, list[int]]]:
    """The places that can be summed up together, by whose doing they are."""
    whole = {each.root for each in story if reader in each.line.concerns}
    stretches: list[dict[Seat | None, list[int]]] = []
    stretch: dict[Seat | None, list[int]] = {}
    with_root: dict[int, list[int]] = {}
    for place, (_, line, root) in enumerate(story):
        if place != root:
            with_root.get(root, []).append(place)
        elif line.gists and root not in whole:
            with_root[root] = stretch.setdefault(line.gists[0].seat, [])
            with_root[root].append(place)
        elif line.gists and (seat := line.gists[0].seat) in stretch:
            # What that seat does after this line must not be told before it.
            stretches.append({seat: stretch.pop(seat)})
        elif not line.gists and line.audience is None:
            # It may give the scores, which nothing that comes later must be told before.
            stretches.append(stretch)
            stretch = {}
    return [*stretches, stretch]


def _alike(doings: Mapping[Seat | None, Sequence[Line]]) -> list[list[Seat | None]]:
    """Group the seats that did the same things, with nobody else and for no points."""
    alone: list[list[Seat | None]] = []
    by_deeds: dict[str, list[Seat | None]] = {}
    for seat, lines in doings.items():
        gists = _gists(lines)
        if seat is None or net_points(lines) or any(gist.seat != seat for gist in gists):
            alone.append([seat])
        else:
            by_deeds.setdefault(_deeds(gists, several=True), []).append(seat)
    order = list(doings)
    return sorted([*alone, *by_deeds.values()], key=lambda seats: order.index(seats[0]))


def _gists(lines: Sequence[Line]) -> list[Gist]:
    return [gist for line in lines for gist in line.gists]


def _summed(lines: Sequence[Line], teams: bool) -> Line:
    """Such as "Nestor moves and slays 2 units: +400. Circe −50."."""
    gists, changes = _gists(lines), net_points(lines)
    sentences = []
    for seat in dict.fromkeys([*(gist.seat for gist in gists), *changes]):
        theirs = [gist for gist in gists if gist.seat == seat]
        deeds = _deeds(theirs, several=teams and seat not in (None, REFEREE))
        change = gained(changes[seat]) if seat is not None and seat in changes else ""
        if said := ": ".join(filter(None, [deeds, change])):
            sentences.append(f"{'Someone' if seat is None else who(seat)} {said}.")
    points = tuple(Points(seat, amount, "") for seat, amount in changes.items())
    return Line(" ".join(sentences), points=points)


def _shared(seats: Sequence[Seat | None], gists: Sequence[Gist]) -> Line:
    """For several seats that have each done the same."""
    deeds = _deeds(gists, several=True)
    each = " each" if any(gist.count for gist in gists) else ""
    names = listed(who(seat) for seat in seats if seat is not None)
    return Line(f"{names}{each} {deeds}.")


def _deeds(gists: Sequence[Gist], *, several: bool) -> str:
    """Such as "moves, plays Horns and Shields, and slays 2 units"."""
    counts: Counter[tuple[str, str, str]] = Counter()
    for gist in gists:
        counts[gist.verb, gist.what, gist.plural] += gist.count
    things: dict[str, list[str]] = {}
    for (verb, what, plural), count in counts.items():
        if verb:
            things.setdefault(verb, []).append(counted(count, what, plural) if count else what)
    deeds = [
        f"{conjugated(verb, several=several)} {listed(filter(None, each)) if any(each) else ''}"
        for verb, each in things.items()
    ]
    return listed(deed.strip() for deed in deeds) if deeds else ""
