"""What a table keeps if it is someone's daily puzzle."""

from bot import utc
from games.core.stored import Stored


class DailyPuzzle(Stored):
    day: int
    """The day of the puzzle, in days since 1970 began in UTC."""
    refutation: str = ""
    """Why the last move that was tried was wrong, if it was."""

    @property
    def date(self) -> str:
        moment = utc.start_of(self.day)
        return f"{moment.day} {moment:%B}"
