"""What only a refereed table has."""

from msgspec import field

from games.core.stored import Stored


class Refereeing(Stored):
    guests: list[str] = field(default_factory=list)
    """The names of those without a Discord account, who have the last seats."""
    notes: dict[int, str] = field(default_factory=dict)
    """People's own words, by the number that the log knows them by."""

    def forget_guests(self) -> None:
        self.guests = [f"Guest {number + 1}" for number in range(len(self.guests))]
