"""A finished game's export, and checking one by playing it again."""

from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from itertools import zip_longest

from msgspec import DecodeError, Struct, json, to_builtins

from games.core.chance import Chance, fingerprint
from games.core.events import Event, Line
from games.core.game import AnyGame, Result
from games.core.log import Entry, Kind, moves_in_force, play_again, to_undo, why_final
from games.core.match import Match
from games.core.refusal import Refused
from games.core.seats import REFEREE

FORMAT = 1
_SAMPLE_MOVES = 150


class Record(Struct, kw_only=True):
    format: int = FORMAT
    game: str
    edition: str
    """Of the rules that the game began under."""
    seats: int
    options: dict[str, str]
    key: str
    key_sha256: str
    log: list[Entry]
    states: list[str]
    """A digest of the whole state after each entry, secrets included."""
    result: Result


def digest(state: object) -> str:
    """Sets are sorted first: their order differs from one process to the next."""
    return sha256(json.encode(to_builtins(state, order="deterministic"))).hexdigest()[:16]


@cache
def edition(game: AnyGame) -> str:
    """The digest of the rulebook and of one seeded game, so it changes when the rules do."""
    match = Match(game, game.seats[0], bytes(32))
    told = [event.line() for event in match.opening]
    while match.waiting and match.moves < _SAMPLE_MOVES:
        seat = match.waiting[0]
        told += [event.line() for event in match.play(seat, match.think("random", seat))]
    return digest([game.rulebook, told, match.state])


def verify(game: AnyGame, record: Record) -> bool:
    """Whether the rules ended the game. Refused names the first place where the record fails."""
    try:
        key = bytes.fromhex(record.key)
    except ValueError:
        key = b""
    if len(key) != 32 or fingerprint(key) != record.key_sha256:
        raise Refused("The key does not have the SHA-256 that was posted at the start.")
    if not record.log or len(record.states) != len(record.log):
        raise Refused("The log and the list of states differ in length.")
    saved: list[bytes] = []
    for number, entry in enumerate(record.log):
        try:
            saved.append(json.encode(state := _state_after(game, record, key, saved, number)))
            if digest(state) != record.states[number]:
                raise Refused("the game is left in another state than the one recorded.")
        except (Refused, DecodeError, LookupError) as error:
            raise Refused(f"At entry {number} ({entry.kind}): {error}") from error
    by_the_rules = game.result(game.load(saved[-1]))
    # A game can be stopped early, with a winner only if one of two has resigned.
    stopped = record.log[-1].kind is Kind.NOTICE and len(record.result.winners) <= (
        record.seats == 2
    )
    if by_the_rules != record.result and (by_the_rules or not stopped):
        raise Refused("At the end: the result is not the one that the rules give.")
    return by_the_rules is not None


def _state_after(
    game: AnyGame, record: Record, key: bytes, saved: list[bytes], number: int
) -> object:
    entry = record.log[number]
    if entry.number != number or (entry.kind is Kind.START) != (number == 0):
        raise Refused("an entry is missing or out of place.")
    if entry.kind is Kind.START:
        state, events = game.begin(record.seats, record.options, Chance(key, 0))
        _check_told(entry, events)
    elif entry.kind is Kind.UNDO:
        move, secrets = to_undo(record.log[:number], entry.seat or 0)
        state = game.load(saved[move.number - 1])
        for secret in secrets:
            play_again(game, state, key, secret)
    elif entry.kind is Kind.ROLLBACK:
        if entry.target not in [move.number for move in moves_in_force(record.log[:number])]:
            raise Refused("it goes back to no move of this game.")
        state = game.load(saved[(entry.target or 0) - 1])
    else:
        state = game.load(saved[-1])
        if entry.kind is Kind.MOVE:
            _check_move(game, record, state, entry, Chance(key, number))
    return state


def _check_move(game: AnyGame, record: Record, state: Struct, entry: Entry, dice: Chance) -> None:
    seats = [*range(record.seats), *([REFEREE] if game.referee else [])]
    if entry.seat is None or entry.seat not in seats or entry.action is None:
        raise Refused("it is no move by a seat of this game.")
    action = game.load_action(entry.action)
    events = game.play(state, entry.seat, action, dice)
    _check_told(entry, events)
    if entry.final != why_final(action, events, dice):
        raise Refused("it is wrongly marked as to whether it can be undone.")


def _check_told(entry: Entry, events: Iterable[Event]) -> None:
    lines = [event.line() for event in events]
    for recorded, replayed in zip_longest(entry.lines, lines, fillvalue=Line("nothing")):
        if recorded != replayed:
            said, given = (f"{line.text} {line.detail}".strip() for line in (recorded, replayed))
            raise Refused(f"the log says “{said}”, but the move and the key give “{given}”.")
