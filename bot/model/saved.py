"""An upload that a server keeps for its next event."""

from bot.model.ids import UserId
from games.core.stored import StoredValue

LONGEST_NAME = 40
MOST_EACH = 25
"""The most files that one person can have saved in one server."""


class Saved(StoredValue, frozen=True, kw_only=True):
    id: int
    guild_id: int
    author: UserId
    author_name: str
    kind: str
    name: str
    shared: bool
    """Whether anyone in the server can load it, or only its author."""
    made: int

    @property
    def label(self) -> str:
        return f"{self.name} ({self.kind}, by {self.author_name})"

    def is_named(self, text: str) -> bool:
        return self.name.casefold() == text.casefold()

    def is_open_to(self, user_id: UserId) -> bool:
        return self.shared or self.author == user_id


class SavedFile(Saved, frozen=True, kw_only=True):
    content: list[dict[str, str | int]]
    """Its rows as they were read, by column."""
