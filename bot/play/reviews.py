"""Which of a player's moves are reviewed, and the positions that a finished review shows."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from bot.model.ids import TableId, UserId
from bot.model.player import Player, SeatStatus
from bot.model.reviews import Moment, Review
from bot.model.table import Status, Table
from bot.play.batch import Batch
from bot.store import log, reviews, tables
from bot.store.database import Transaction
from games.core.log import Entry, Mover, moves_in_force
from games.core.refusal import Refused
from games.core.reviewing import Mistake, worst
from games.core.seats import Seat


@dataclass(frozen=True)
class ReviewRequest:
    table: Table
    seat: Seat
    moves: list[Entry]
    review: Review
    """It has no moments yet."""


@dataclass(frozen=True)
class ReviewPage:
    table: Table
    review: Review
    number: int
    view: Any
    """What the player saw at the moment of that number. None if the review found no moment."""


def can_be_reviewed(table: Table) -> bool:
    return table.status is Status.OVER and table.game.reviewer is not None and not table.puzzle


async def request(tx: Transaction, table_id: TableId, user_id: UserId) -> ReviewRequest:
    """The moves that stand, and that this person chose with the position in front of them."""
    table = await tables.load(tx, table_id)
    player = _reviewed_player(table, user_id)
    tenure = range(player.held_from, player.held_until or table.entries)
    own = [
        move
        for move in moves_in_force(await log.all_entries(tx, table))
        if move.number in tenure and move.seat == player.seat and move.mover is Mover.PERSON
    ]
    current = [move for move in own if move.version >= table.game.rules_version]
    planned = await log.planned_numbers(tx, table.id)
    moves = [move for move in current if move.number not in planned]
    review = Review(
        table.id,
        user_id,
        table.game.version,
        examined=len(moves),
        under_earlier_rules=len(own) - len(current),
        planned=len(current) - len(moves),
    )
    return ReviewRequest(table, player.seat, moves, review)


async def view_before(tx: Transaction, table: Table, seat: Seat, entry: int) -> Any:
    return table.game.view(await log.state_after(tx, table, entry - 1), seat)


async def keep(batch: Batch, asked: ReviewRequest, mistakes: Mapping[int, Mistake[Any]]) -> None:
    """Store the worst mistakes, unless the player has had their data deleted meanwhile."""
    table, review = await tables.load(batch.tx, asked.table.id), asked.review
    _reviewed_player(table, review.user_id)
    assert table.game.reviewer is not None
    describe = table.game.reviewer.describe
    for entry, (played, better, judgement) in worst(mistakes).items():
        view = await view_before(batch.tx, table, asked.seat, entry)
        moment = Moment(entry, describe(view, played), describe(view, better), judgement.reason)
        review.moments.append(moment)
    await reviews.save(batch.tx, review)


async def page(
    tx: Transaction, table_id: TableId, user_id: UserId, number: int
) -> ReviewPage | None:
    """None if the review has yet to be worked out under today's rules."""
    table = await tables.load(tx, table_id)
    player = _reviewed_player(table, user_id)
    review = await reviews.find(tx, table_id, user_id)
    if review is None or review.version < table.game.rules_version:
        return None
    if not review.moments:
        return ReviewPage(table, review, 0, None)
    number = min(number, len(review.moments) - 1)
    view = await view_before(tx, table, player.seat, review.moments[number].entry)
    return ReviewPage(table, review, number, view)


def _reviewed_player(table: Table, user_id: UserId) -> Player:
    if table.status is not Status.OVER:
        raise Refused("A game can be reviewed only once it is over.")
    if not can_be_reviewed(table):
        raise Refused(f"{table.title} has no review.")
    player = table.seating.record_of(user_id)
    if player is None or player.status in (SeatStatus.INVITED, SeatStatus.HOSTING):
        raise Refused("A review is of your own moves, and you did not play in this game.")
    return player
