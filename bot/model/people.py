"""A person, apart from any table."""

from enum import StrEnum
from typing import NamedTuple

from msgspec import field

from bot.model.ids import UserId
from games.core.stored import Stored


class Account(NamedTuple):
    user_id: UserId
    display_name: str
    username: str


class Invitee(NamedTuple):
    account: Account
    channels: frozenset[int]
    """The channels of the server that they can see."""
    hosts_channels: frozenset[int]
    """Those in which whoever invites them may write."""


class Reminders(StrEnum):
    MORE = "more"
    USUAL = "usual"
    FEWER = "fewer"


class Person(Stored):
    user_id: UserId
    dm_id: int | None = None
    dms_closed: bool = False
    """Remembered, because Discord bans bots that keep making refused requests."""
    zone: str = "UTC"
    quiet: tuple[int, int] | None = None
    """The start and end of their quiet hours, in minutes after their own midnight."""
    prefers_pings: bool = False
    text_only: bool = False
    reminders: Reminders = Reminders.USUAL
    holidays: list[tuple[int, int]] = field(default_factory=list)
    """The start and end of each holiday that they have taken in the last year."""

    @property
    def takes_dms(self) -> bool:
        return not (self.dms_closed or self.prefers_pings)

    @property
    def away_until(self) -> int:
        return self.holidays[-1][1] if self.holidays else 0

    def away_within(self, since: int, allowance: int) -> int:
        """When their holidays end, counting only `allowance` seconds of them after `since`."""
        until = 0
        for start, end in self.holidays:
            if (counted := min(end - max(start, since), allowance)) > 0:
                until, allowance = max(start, since) + counted, allowance - counted
        return until
