"""What a reader is told of a stretch of the log: only what still stands, with its causes."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from games.core.events import Line, notice
from games.core.log import Entry, Kind, moves_in_force
from games.core.seats import Seat, who
from games.core.words import counted, listed, signed

MOST_QUOTED = 5


class Heard(NamedTuple):
    entry: int
    line: Line
    root: int
    """The place, in the story, of its first cause. With no cause, that is its own place."""


def story_of(entries: Sequence[Entry], reader: Seat | None) -> list[Heard]:
    """The lines of these entries that the reader may hear, apart from those of undone moves."""
    standing = {move.number for move in moves_in_force(entries)}
    story: list[Heard] = []
    for entry in entries:
        if entry.kind is Kind.MOVE and entry.number not in standing:
            continue
        roots: dict[int | None, int] = {}
        for number, line in enumerate(entry.lines):
            if line.reaches(reader):
                roots[number] = roots.get(line.cause, len(story))
                story.append(Heard(entry.number, line, roots[number]))
    return story


def undo_lines(move: Entry, told: tuple[Seat, ...] | None, scores: Sequence[int]) -> list[Line]:
    """Say what an undo takes back, to the seats that were `told` of it, or with None to everyone.

    A secret part of the move goes only to its own audience. `scores` are those that now stand.
    """
    assert move.seat is not None
    lines = [notice(f"↩️ Taken back by {who(move.seat)}:", told, landmark=told is None)]
    for line in move.lines:
        audience = (
            told if line.audience is None else tuple(filter(line.reaches, told or line.audience))
        )
        lines.append(notice(f"↩️ “{line.text}”", audience))
    return [*lines, *_scores_again([move], scores, told)]


def rollback_lines(moves: Sequence[Entry], scores: Sequence[int]) -> list[Line]:
    """`moves` are the public ones that it takes back. The first line of each of a few is quoted."""
    news = f"The game goes back {counted(len(moves), 'move')}. Draws and rolls will differ."
    firsts = (next(line for line in move.lines if line.audience is None) for move in moves)
    quoted = [notice(f"↩️ “{line.text}”") for line in firsts] if len(moves) <= MOST_QUOTED else []
    return [notice(news, landmark=True), *quoted, *_scores_again(moves, scores, None)]


def net_points(lines: Iterable[Line]) -> dict[Seat, int]:
    """What these lines add up to, for each seat whose score they change."""
    totals: Counter[Seat] = Counter()
    for points in (each for line in lines for each in line.points):
        totals[points.seat] += points.amount
    return {seat: amount for seat, amount in totals.items() if amount}


def _scores_again(
    moves: Sequence[Entry], scores: Sequence[int], audience: tuple[Seat, ...] | None
) -> list[Line]:
    """The scores that these moves had changed. That is true whichever of them a reader has seen."""
    changed = net_points(line for move in moves for line in move.lines)
    each = [f"{who(seat)} {signed(scores[seat])}" for seat in sorted(changed)]
    return [notice(f"↩️ The score is again: {listed(each)}.", audience)] if each else []
