"""What one person has been shown and told of a table."""

from collections.abc import Container, Iterable
from typing import Self

from msgspec import field

from games.core.stored import Stored, StoredValue

_MOST_NEW_WHISPERS = 20


class Pages(StoredValue, frozen=True):
    """The start of a story, which has been sent in messages of its own."""

    sent: int
    """How many of the story's lines they cover."""
    of: int
    """How many lines the story had then."""
    in_dms: bool


class Told(Stored):
    """Anything may read these fields, but only the methods below change them.

    A message counts as told once it is in the outbox.
    """

    can_start: bool = field(default=False, name="told_can_start")
    """They know that their lobby has enough players to start."""
    times_unready: int = 0
    """How often that lobby has lost the players that they were told it had."""
    is_up: bool = field(default=False, name="called")
    """They have been told that the game waits for them, and not yet that it has stopped waiting."""
    hand: str = field(default="", name="hand_shown")
    """The hand that their panel shows, as text."""
    panel_outdated: bool = False
    """They need a new panel, even if their hand and turn are as the last one showed them."""
    story_from: int = field(default=0, name="last_move")
    """The entry of the log at which their panel's story starts."""
    shown_until: int = 0
    """How many entries the log had when a panel last showed them their story."""
    pages: Pages | None = None
    lessons: list[str] = field(default_factory=list, name="taught")
    """The keys of the lessons that they have read."""
    in_thread: bool = False
    """They have been mentioned in the game's thread, which makes them a member of it."""
    new_whispers: list[int] = field(default_factory=list)
    """The ids of the latest whispers to them since their last move, unless opened or answered."""
    declined_offer: int | None = None
    """The id of their offer or recorded deal that fell through since their last move or offer."""

    def joined_thread(self) -> None:
        self.in_thread = True

    def thread_replaced(self) -> None:
        self.in_thread = False

    def lobby_can_start(self) -> None:
        self.can_start = True

    def lobby_needs_players(self) -> None:
        """They will be told again when it has enough."""
        self.can_start = False
        self.times_unready += 1

    def turn_begins(self) -> None:
        """They must be told of the new turn, even if they also had the one before it."""
        self.is_up = False

    def panel_shown(self, hand: str, *, is_up: bool) -> None:
        self.hand, self.is_up, self.panel_outdated = hand, is_up, False

    def outdate_panel(self) -> None:
        self.panel_outdated = True

    def forget_hand(self) -> None:
        """Erase its text, which may hold words that their writer has deleted."""
        self.hand, self.panel_outdated = "", True

    def panel_left_as(self, before: Self) -> None:
        """They were answered outside their DMs, so the panel there still shows what it did."""
        self.hand, self.is_up = before.hand, before.is_up
        self.panel_outdated = before.panel_outdated

    def story_read(self, last_entry: int) -> None:
        """Their next story starts with this entry, so that it shows their own last move.

        If others have moved since their story was last shown, it starts with those moves.
        """
        self.story_from, self.pages = min(last_entry, self.shown_until or last_entry), None
        self.new_whispers, self.declined_offer = [], None

    def story_shown(self, entries: int) -> None:
        self.shown_until = max(self.shown_until, entries)

    def pages_sent(self, pages: Pages) -> None:
        self.pages = pages

    def story_changed(self) -> None:
        """A move has been taken back, so their panel and any pages may tell what is not so."""
        self.panel_outdated, self.pages = True, None

    def lessons_read(self, keys: Iterable[str]) -> None:
        self.lessons = [*self.lessons, *keys]

    def whisper_came(self, whisper_id: int) -> None:
        self.new_whispers = [*self.new_whispers, whisper_id][-_MOST_NEW_WHISPERS:]

    def whispers_read(self, ids: Container[int]) -> None:
        self.new_whispers = [each for each in self.new_whispers if each not in ids]

    def offer_declined(self, offer_id: int) -> None:
        self.declined_offer = offer_id

    def offer_sent(self) -> None:
        self.declined_offer = None
