"""Working out reviews, a move at a time, whenever no computer has to think."""

import asyncio
from dataclasses import dataclass, field
from typing import Any

from bot import faults, utc
from bot.model.ids import TableId, UserId
from bot.play import reviews
from bot.play.reviews import ReviewRequest
from bot.play.transactions import Transactions
from bot.service import worker
from bot.service.worker import Lane, Priority
from games.core.chance import derived_key
from games.core.refusal import Refused
from games.core.reviewing import Mistake

MOST_AT_ONCE = 10
LONGEST = 12 * utc.MINUTE
"""Discord lets an answer be changed for 15 minutes."""
RESTARTING = "I am restarting. Please try again in a minute."


@dataclass
class ReviewProgress:
    table_id: TableId
    moves: int
    done: int = 0
    trouble: str = RESTARTING
    """Once its task has ended: why there is no review, or nothing if there is one."""
    task: asyncio.Task[None] = field(init=False)


class Reviews:
    def __init__(self, transactions: Transactions, thinker: worker.Worker) -> None:
        self._transactions = transactions
        self._thinker = thinker
        self._under_way: dict[UserId, ReviewProgress] = {}
        self._closed = False

    def start(self, asked: ReviewRequest) -> ReviewProgress:
        """Start on a review, unless it is under way already."""
        user_id = asked.review.user_id
        if progress := self._under_way.get(user_id):
            if progress.table_id != asked.table.id:
                raise Refused("I am reviewing another game for you. Ask again when that is done.")
            return progress
        if self._closed:
            raise Refused(RESTARTING)
        if len(self._under_way) >= MOST_AT_ONCE:
            raise Refused(
                f"I am working on {MOST_AT_ONCE} reviews, which is my limit. "
                "Please try again in a minute or two."
            )
        progress = self._under_way[user_id] = ReviewProgress(asked.table.id, len(asked.moves))
        progress.task = asyncio.create_task(self._run(asked, progress))
        progress.task.add_done_callback(lambda _: self._under_way.pop(user_id))
        return progress

    async def close(self) -> None:
        self._closed = True
        tasks = [progress.task for progress in self._under_way.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _run(self, asked: ReviewRequest, progress: ReviewProgress) -> None:
        try:
            async with asyncio.timeout(LONGEST):
                mistakes = await self._examine(asked, progress)
            async with self._transactions.writing() as batch:
                await reviews.keep(batch, asked, mistakes)
            progress.trouble = ""
        except TimeoutError:
            progress.trouble = "Running games have kept me too busy. Please try again later."
        except Refused as refusal:
            progress.trouble = str(refusal)
        except Exception as error:
            reference = faults.report(error, f"reviewing table {asked.table.id}")
            progress.trouble = faults.apology(reference)

    async def _examine(
        self, asked: ReviewRequest, progress: ReviewProgress
    ) -> dict[int, Mistake[Any]]:
        table, mistakes = asked.table, {}
        for move in asked.moves:
            async with self._transactions.reading() as tx:
                view = await reviews.view_before(tx, table, asked.seat, move.number)
            assert move.action is not None
            played = table.game.load_action(move.action)
            key = derived_key(table.key, f"review {move.number}")
            if mistake := await self._thinker.run(
                Lane.REVIEWS, Priority.REVIEW, worker.examine, table.game_key, view, played, key
            ):
                mistakes[move.number] = mistake
            progress.done += 1
        return mistakes
