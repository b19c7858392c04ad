"""A game's log, and the rules for taking moves back. Undoing only ever adds to the log."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum

from msgspec import Struct

from games.core.chance import Chance
from games.core.deals import Exchange
from games.core.events import Event, Line
from games.core.game import AnyGame
from games.core.refusal import Refused, refuse_if
from games.core.seats import Seat
from games.core.stored import StoredValue

MOVED_ON = "Your last move cannot be taken back: the game has moved on since."
BY_CHANCE = "It drew cards or rolled dice."


class Kind(StrEnum):
    START = "start"
    MOVE = "move"
    NOTICE = "notice"
    """Something that happened to the table and left the game's state as it was."""
    UNDO = "undo"
    ROLLBACK = "rollback"
    RULE_CHANGE = "rule change"


class Mover(StrEnum):
    PERSON = "person"
    COMPUTER = "computer"
    DEFAULT = "default"


class Entry(StoredValue, frozen=True):
    number: int
    kind: Kind
    lines: list[Line]
    seat: Seat | None = None
    action: str | None = None
    mover: Mover | None = None
    final: str = ""
    """Why this move cannot be undone, if it cannot."""
    target: int | None = None
    """What an undo takes back, where a rollback starts, or the act that a move reverses."""
    version: int = 1
    """The game's version when the entry was made."""
    worded_by: str = ""
    """A digest of the code that told its lines, if that is known."""

    @property
    def public(self) -> bool:
        return any(line.audience is None for line in self.lines)


def why_final(action: object, events: Sequence[Event], chance: Chance) -> str:
    """Why a move cannot be undone, or nothing if it can. An undo must not leave its maker wiser."""
    if isinstance(action, Exchange):
        return "A deal is final."
    if all(event.audience() is not None for event in events):
        return "What you do in secret is changed on your panel, not undone."
    if chance.used:
        return BY_CHANCE
    return next((event.final for event in events if event.final), "")


def can_be_undone(entry: Entry, seat: Seat | None) -> bool:
    """Whether this seat could undo the entry, if nothing had happened since."""
    return entry.seat == seat and entry.mover is Mover.PERSON and not entry.final


def moves_in_force(entries: Iterable[Entry]) -> list[Entry]:
    """The moves that have not been taken back."""
    moves: list[Entry] = []
    for entry in entries:
        if entry.kind is Kind.MOVE:
            moves.append(entry)
        elif entry.kind is Kind.UNDO:
            moves = [move for move in moves if move.number != entry.target]
        elif entry.kind is Kind.ROLLBACK:
            moves = [move for move in moves if move.number < (entry.target or 0)]
    return moves


def lines_in_force(entries: Sequence[Entry]) -> list[Line]:
    """The lines of the game's start, and of the moves that have not been taken back."""
    return [line for entry in [entries[0], *moves_in_force(entries)] for line in entry.lines]


def to_undo(entries: Sequence[Entry], seat: Seat) -> tuple[Entry, list[Entry]]:
    """The seat's last move, and the secret moves that others have made since."""
    moves = moves_in_force(entries)
    own = [move for move in moves if move.seat == seat]
    if not own or own[-1].mover is not Mover.PERSON:
        raise Refused("You have no move of your own to take back.")
    last = own[-1]
    refuse_if(last.final and f"Your last move cannot be taken back. {last.final}")
    later = [move for move in moves if move.number > last.number]
    since = {entry.kind for entry in entries if entry.number > last.number}
    if since & {Kind.ROLLBACK, Kind.RULE_CHANGE} or any(move.public for move in later):
        raise Refused(MOVED_ON)
    return last, later


def resume_from(entries: Sequence[Entry], number: int) -> tuple[int, list[Entry]]:
    """How to reach the state before a move: an entry to start from, and the moves to play again.

    It is not always the entry before, whose state may hold an act that has since been undone.
    """
    first = number
    for entry in reversed(entries):
        if entry.kind is Kind.UNDO and entry.target and entry.number > first:
            first = min(first, entry.target)
    return first - 1, [move for move in moves_in_force(entries) if first <= move.number < number]


def dice_at(keys: Mapping[int, bytes], number: int) -> Chance:
    """The dice of one entry of the log. `keys` has each of the table's keys by its first entry."""
    return Chance(keys[max(start for start in keys if start <= number)], number)


def play_again(game: AnyGame, state: Struct, keys: Mapping[int, bytes], move: Entry) -> list[Event]:
    """Make a logged move once more, with the dice of its own place in the log."""
    if move.seat is None or move.action is None:
        raise Refused("That entry is not a move.")
    return game.play(state, move.seat, game.load_action(move.action), dice_at(keys, move.number))
