"""What a reader is told of a stretch of the log: only what still stands, with its causes."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec import structs

from games.core.events import Line, Points, notice
from games.core.log import Entry, Kind, moves_in_force
from games.core.scores import gained
from games.core.seats import Seat, who
from games.core.words import listed


class Heard(NamedTuple):
    entry: int
    line: Line
    root: int
    """The place, in the story, of the line that it comes of in the end. That may be its own."""


def story_of(
    entries: Sequence[Entry], reader: Seat | None, before: Sequence[Entry] = ()
) -> list[Heard]:
    """The lines of these entries that the reader may hear, apart from those of undone moves.

    `before` holds the entries from `earliest_needed` up to these.
    """
    whole = [*before, *entries]
    standing = {move.number for move in moves_in_force(whole)}
    story: list[Heard] = []
    for place, entry in enumerate(entries):
        if entry.kind is Kind.MOVE and entry.number not in standing:
            continue
        lines = entry.lines
        if entry.target is not None:
            gone = _taken_back(whole[: len(before) + place + 1])
            lines = _going_back(entry, [m for m in gone if m.number < entries[0].number], reader)
        roots: dict[int | None, int] = {}
        for number, line in enumerate(lines):
            if line.reaches(reader):
                roots[number] = roots.get(line.cause, len(story))
                story.append(Heard(entry.number, line, roots[number]))
    return story


def earliest_needed(entries: Sequence[Entry]) -> int:
    """The first entry that a story of these needs, since they may take back earlier moves."""
    return min(entry.number if entry.target is None else entry.target for entry in entries)


def undo_lines(move: Entry, *, was_told: bool) -> list[Line]:
    """Say what an undo takes back. Each part goes only to those who could hear of it.

    If the others have not been told of the move, they are not told of its undoing either.
    """
    assert move.seat is not None
    by_audience: dict[tuple[Seat, ...] | None, list[str]] = {None: []}
    for line in move.lines:
        by_audience.setdefault(line.audience, []).append(line.text)
    public = " ".join(by_audience.pop(None))
    return [
        notice(f"↩️ Taken back by {who(move.seat)}: “{public}”", landmark=was_told),
        *(notice(f"↩️ And this: “{' '.join(texts)}”", each) for each, texts in by_audience.items()),
    ]


def net_points(lines: Iterable[Line]) -> dict[Seat, int]:
    """What these lines add up to, for each seat whose score they change."""
    totals: Counter[Seat] = Counter()
    for points in (each for line in lines for each in line.points):
        totals[points.seat] += points.amount
    return {seat: amount for seat, amount in totals.items() if amount}


def _taken_back(entries: Sequence[Entry]) -> list[Entry]:
    """The moves that the last of these entries takes back."""
    left = {move.number for move in moves_in_force(entries)}
    return [move for move in moves_in_force(entries[:-1]) if move.number not in left]


def _going_back(entry: Entry, told_before: list[Entry], reader: Seat | None) -> list[Line]:
    """The lines of an undo or a rollback. `told_before` are its moves from before this story.

    The reader has counted their points, so those are told again, the other way.
    """
    is_news = any(line.landmark for line in entry.lines) or reader == entry.seat
    if not (is_news or told_before):
        return []
    changes = net_points(line for move in told_before for line in move.lines)
    if not changes:
        return entry.lines
    back = notice(
        f"Scores go back: {listed(f'{who(s)} {gained(-n)}' for s, n in changes.items())}."
    )
    points = tuple(Points(seat, -amount, "taken back") for seat, amount in changes.items())
    return [*entry.lines, structs.replace(back, points=points)]
