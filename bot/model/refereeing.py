"""What only a refereed table has."""

from msgspec import field

from games.core.stored import Stored


class RoundTimer(Stored):
    round: int
    kind: str
    """The kind of round, as its game calls it."""
    ends: int
    warned: bool = False
    told_over: bool = False
    stopped: bool = False
    """Its round has ended. An undo can bring that back, with the time that it had."""
    earlier: "RoundTimer | None" = None
    """The timer that this one followed, in case of such an undo."""


class Refereeing(Stored):
    guests: list[str] = field(default_factory=list)
    """The names of those without a Discord account, who have the last seats."""
    notes: dict[int, str] = field(default_factory=dict)
    """People's own words, by the number that the log knows them by."""
    minutes: dict[str, int] = field(default_factory=dict)
    """How many minutes each kind of round lasts, for those that are timed."""
    timer: RoundTimer | None = None

    @property
    def running_timer(self) -> RoundTimer | None:
        return self.timer if self.timer and not self.timer.stopped else None

    def forget_guests(self) -> None:
        self.guests = [f"Guest {number + 1}" for number in range(len(self.guests))]
