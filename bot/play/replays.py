"""A game's past. Until it is over, that is only what the spectators saw."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from msgspec import Raw, json, structs

from bot.model import letters
from bot.model.ids import TableId, UserId
from bot.model.moderation import Member
from bot.model.table import Status, Table
from bot.play.admission import check_not_banned
from bot.play.authority import is_moderator
from bot.play.change import Change
from bot.play.scene import Scene, scene_of
from bot.play.upgrades import rule_changes
from bot.store import labels, log, tables
from bot.store.database import Transaction
from bot.store.states import unpack
from games.core.chance import fingerprint
from games.core.exports import Export, LaterKey, digest, inherited_from
from games.core.log import Entry, Kind
from games.core.refusal import Refused

MOST_HIGHLIGHTS = 40
_NOT_OVER = "A game can be animated once it is over."


@dataclass(frozen=True)
class Frame:
    scene: Scene
    place: int
    places: int
    hands: list[str]
    """Each seat's hand, once the game is over."""
    rule_changes: list[str]
    """The changes of rules that have come since this position was played."""


@dataclass(frozen=True)
class Highlights:
    scenes: list[Scene]
    rule_changes: list[str]
    """The changes of rules that have come since the game began."""


async def played_by(tx: Transaction, user_id: UserId, guild_id: int | None) -> dict[TableId, str]:
    return await labels.of_person(tx, user_id, guild_id)


async def open_to_moderator(
    tx: Transaction, member: Member, channels: Sequence[int], most: int | None
) -> dict[TableId, str]:
    """For a moderator, the labels of the `most` latest finished games in these channels."""
    if not await is_moderator(tx, member):
        return {}
    return await labels.finished_in(tx, member.guild_id, most, channels)


async def frame(tx: Transaction, table_id: TableId, place: int) -> Frame:
    """One position of a replay. `place` counts only public entries, to hide how many are secret."""
    table = await tables.load(tx, table_id)
    table.check_begun()
    numbers = await log.public_numbers(tx, table.id)
    place = min(place, len(numbers) - 1)
    span, game, hands = range(numbers[place], numbers[place] + 1), table.game, []
    if table.status is Status.OVER:
        state = await log.state_after(tx, table, span.start)
        hands = [game.hand(game.view(state, seat)) for seat in range(table.seating.size)]
    scene = await scene_of(tx, table, None, span)
    return Frame(scene, place, len(numbers), hands, await rule_changes(tx, table, span.start))


async def highlights(tx: Transaction, table: Table) -> Highlights:
    """Evenly spaced positions as the spectators saw them, ending with the last."""
    if table.status is not Status.OVER:
        raise Refused(_NOT_OVER)
    numbers = await log.public_numbers(tx, table.id)
    stride = ceil(len(numbers) / MOST_HIGHLIGHTS)
    shown = reversed(numbers[::-stride])
    scenes = [await scene_of(tx, table, None, range(n, n + 1)) for n in shown]
    return Highlights(scenes, await rule_changes(tx, table, 0))


def why_not_to_post(table: Table, user_id: UserId) -> str:
    """Why this person cannot post the game's animation to its thread. Empty if they can."""
    if table.status is not Status.OVER:
        return _NOT_OVER
    if user_id not in (player.user_id for player in table.seating.all_who_played):
        return "Only someone who played in this game can post its animation."
    if not table.delivery.thread_id:
        return "This game has no thread."
    return "Its animation has been posted already." if table.delivery.animation_posted else ""


async def post_animation(change: Change, user_id: UserId) -> None:
    table = change.table
    if refusal := why_not_to_post(table, user_id):
        raise Refused(refusal)
    await check_not_banned(change.tx, table.guild_id, user_id)
    table.delivery.animation_posted = True
    table.delivery.archived = False  # The post reopens its thread.
    await change.retry_letters()
    await change.owe(letters.Animated())


async def whole_log(tx: Transaction, table: Table) -> tuple[list[Entry], list[bytes]]:
    """Every entry and packed state, for `export`."""
    if table.status is not Status.OVER:
        raise Refused("A game can be exported once it is over: the export shows every hand.")
    entries = await log.all_entries(tx, table)
    return entries, await log.packed_states(tx, table.id)


def export(table: Table, entries: list[Entry], packed: list[bytes]) -> bytes:
    """The game as a JSON file. This is slow for a long game, so run it in a thread."""
    assert table.result is not None
    game = table.game
    first, *later = (LaterKey(n, key.hex(), fingerprint(key)) for n, key in table.keys.items())
    made = Export(
        game=table.game_key,
        version=game.version,
        seats=table.seating.size,
        options=table.options,
        key=first.key,
        key_sha256=first.key_sha256,
        later_keys=later,
        log=[_without_private_notices(entry) for entry in entries],
        states=[digest(unpack(game, each)) for each in packed],
        inherited={
            n: Raw(json.encode(unpack(game, packed[n]))) for n in inherited_from(game, entries)
        },
        result=table.result,
        ruling=table.ruling,
    )
    return json.format(json.encode(made), indent=1)


def _without_private_notices(entry: Entry) -> Entry:
    """An earlier release logged why a plan stopped, in a private notice. Rivals never learn it."""
    if entry.kind is not Kind.NOTICE:
        return entry
    return structs.replace(entry, lines=[line for line in entry.lines if line.audience is None])
