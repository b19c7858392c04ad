"""One player's time for one turn."""

from bot import utc
from games.core.stored import Stored

LAST_CALL = 7
"""The last reminder comes when this many eighths of a turn's time have gone."""


class Clock(Stored):
    budget: int | None = None
    """The seconds that it had left when it was last stopped or started.

    None until it first runs.
    """
    deadline: int | None = None
    """When the time runs out, counting any holiday that comes first. None while it is stopped."""
    reminded: int = 0
    """How many eighths of its time had gone at the last reminder."""
    told_late: bool = False
    """The others have been told that its time is up."""

    @property
    def left(self) -> int | None:
        """The seconds that are left, which go below 0 once the time is up."""
        if self.budget is None or self.deadline is None:
            return self.budget
        return min(self.budget, self.deadline - utc.now())

    @property
    def is_overdue(self) -> bool:
        return self.left is not None and self.left <= 0

    def run(self, start: int, period: int) -> None:
        """Start counting at `start`, which is now or the end of a holiday.

        A new clock gets `period`.
        """
        left = period if self.left is None else self.left
        if self.deadline != start + left:
            if left > 0:
                self.reminded, self.told_late = min(self.reminded, LAST_CALL - 1), False
            self.budget, self.deadline = left, start + left

    def stop(self) -> None:
        self.budget, self.deadline = self.left, None

    def extend(self, seconds: int) -> None:
        """Add time. Someone who is overdue gets all of it, however late they are."""
        self.budget, self.deadline = max(self.left or 0, 0) + seconds, None
