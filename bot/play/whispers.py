"""Private messages between the players of a game with deals."""

from collections.abc import Sequence

from bot import utc
from bot.model import letters
from bot.model.ids import UserId, random_id
from bot.model.player import Player
from bot.model.table import Table
from bot.model.whispers import LONGEST_WHISPER, MOST_AN_HOUR, MOST_IN_A_GAME, Whisper
from bot.play import contact
from bot.play.change import Change
from bot.play.typed_text import short_line
from bot.store import whispers
from bot.store.database import Transaction
from games.core.refusal import Refused
from games.core.seats import REFEREE, Seat, who, with_names
from games.core.words import listed

GONE = "That whisper is gone: its author has deleted their data."


async def listeners(
    tx: Transaction, table: Table, user_id: UserId, meant: Sequence[Seat] = ()
) -> list[Seat]:
    """The seats that this person can whisper to now. Refuses if none of the `meant` is one."""
    player = table.seating.player(user_id)
    if meant:
        await _reachable(tx, table, player, meant)
    readers = await _reachable(tx, table, player, table.seating.other_seats(player))
    return sorted({*readers.values()})


async def send(change: Change, user_id: UserId, to: Sequence[Seat], text: str) -> Whisper:
    whisper = await write(change, change.player(user_id), to, text)
    for reader in whisper.readers:
        if change.player(reader).seat in to:
            change.player(reader).told.whisper_came(whisper.id)
            await change.owe(letters.Whispered(whisper.id), reader)
    return whisper


async def write(
    change: Change, player: Player, to: Sequence[Seat], text: str, offer_id: int | None = None
) -> Whisper:
    """Store a whisper for those of the seats that it can reach, and for the author's own team."""
    table, text = change.table, short_line(text, "whisper or note", LONGEST_WHISPER)
    readers = await _reachable(change.tx, table, player, to)
    if not text:
        raise Refused("That whisper is empty: write a few words.")
    team = [p.user_id for p in table.seating.people if p.seat == player.seat and p is not player]
    whisper = Whisper(
        id=random_id(),
        table_id=table.id,
        author=player.user_id,
        seats=[player.seat, *sorted({*readers.values()})],
        text=text,
        made=utc.now(),
        offer_id=offer_id,
        readers=[*readers, *team],
    )
    await whispers.add(change.tx, whisper)
    await _note_read(change, player, whisper.readers)
    return whisper


async def leave_on_panel(change: Change, user_id: UserId, whisper_id: int) -> None:
    await whispers.set_waiting(change.tx, whisper_id, user_id, True)


async def read(change: Change, user_id: UserId, whisper_id: int) -> tuple[int, int]:
    """Take a whisper off their panel: this one or, with no id, the oldest.

    Returns its id, and how many still wait there.
    """
    waiting = await whispers.waiting_for(change.tx, change.table.id, user_id)
    whisper_id = whisper_id or next(iter(waiting), 0)
    await whispers.set_waiting(change.tx, whisper_id, user_id, False)
    player, whisper = change.table.seating.find(user_id), await whispers.find(change.tx, whisper_id)
    if player and whisper:
        await _note_read(change, player, [whisper.author])
    return whisper_id, len({*waiting} - {whisper_id})


async def _note_read(change: Change, player: Player, authors: Sequence[UserId]) -> None:
    """Someone who opens or answers a person's whisper needs no more telling that they wrote."""
    new = await whispers.with_ids(change.tx, player.told.new_whispers)
    player.told.whispers_read([each.id for each in new if each.author in authors])


async def _reachable(
    tx: Transaction, table: Table, player: Player, to: Sequence[Seat]
) -> dict[UserId, Seat]:
    """The people in these seats who take whispers from this player. Refuses if there are none."""
    await _check_may_write(tx, table, player)
    if not to or {*to} - {*table.seating.other_seats(player)}:
        raise Refused("A whisper goes to other players of this game.")
    held = {other.user_id: other.seat for other in table.seating.people if other.seat in to}
    unwilling = await contact.not_listening(tx, table, player.user_id, player.seat)
    if readers := {user_id: seat for user_id, seat in held.items() if user_id not in unwilling}:
        return readers
    seats = sorted({*held.values()} or to)
    names, several = listed(map(who, seats)), len(seats) > 1
    if held:
        why = f"{names} {'are' if several else 'is'} not taking whispers from you."
    else:
        verb = "have" if several else "has"
        why = f"{names} {verb} no person to read it: only people get whispers and notes."
    raise Refused(with_names(why, table.names))


async def _check_may_write(tx: Transaction, table: Table, player: Player) -> None:
    if table.game.trading is None:
        raise Refused(f"{table.game.title} has no deals, and so no whispers. Talk in its thread.")
    table.check_running()
    if player.seat == REFEREE:
        raise Refused("Whispers and notes are between players, and a referee holds no seat.")
    times = await whispers.times_written(tx, table.id, player.user_id)
    if len(times) >= MOST_IN_A_GAME:
        raise Refused(f"You have sent {MOST_IN_A_GAME} whispers, the most that one game holds.")
    if sum(made > utc.now() - utc.HOUR for made in times) >= MOST_AN_HOUR:
        raise Refused(f"You have sent {MOST_AN_HOUR} whispers in an hour, the most there can be.")
