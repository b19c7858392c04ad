"""A game's past. Until it is over, that is only what the spectators saw."""

from dataclasses import dataclass

from msgspec import Raw, json, structs

from bot.model.ids import TableId, UserId
from bot.model.table import Status, Table
from bot.play.scene import Scene, scene_of
from bot.play.upgrades import rule_changes
from bot.store import log, tables
from bot.store.database import Transaction
from bot.store.states import unpack
from games.core.chance import fingerprint
from games.core.exports import Export, LaterKey, digest, inherited_from
from games.core.log import Entry, Kind
from games.core.refusal import Refused


@dataclass(frozen=True)
class Frame:
    scene: Scene
    place: int
    places: int
    hands: list[str]
    """Each seat's hand, once the game is over."""
    rule_changes: list[str]
    """The changes of rules that have come since this position was played."""


async def played_by(tx: Transaction, user_id: UserId, guild_id: int | None) -> dict[TableId, str]:
    return await tables.labels_of(tx, user_id, guild_id)


async def frame(tx: Transaction, table_id: TableId, place: int) -> Frame:
    """One position of a replay. `place` counts only public entries, to hide how many are secret."""
    table = await tables.load(tx, table_id)
    if not table.entries:
        table.check_live()
    numbers = await log.public_numbers(tx, table.id)
    place = min(place, len(numbers) - 1)
    span, game, hands = range(numbers[place], numbers[place] + 1), table.game, []
    if table.status is Status.OVER:
        state = await log.state_after(tx, table, span.start)
        hands = [game.hand(game.view(state, seat)) for seat in range(table.seating.size)]
    scene = await scene_of(tx, table, None, span)
    return Frame(scene, place, len(numbers), hands, await rule_changes(tx, table, span.start))


async def highlights(tx: Transaction, table: Table, most: int) -> list[Scene]:
    """Evenly spaced positions, ending with the last."""
    if table.status is not Status.OVER:
        raise Refused("A game can be animated once it is over.")
    numbers = await log.public_numbers(tx, table.id)
    stride = -(-len(numbers) // most)
    return [await scene_of(tx, table, None, range(n, n + 1)) for n in numbers[::-stride][::-1]]


async def whole_log(tx: Transaction, table: Table) -> tuple[list[Entry], list[bytes]]:
    """Every entry and packed state, for `export`."""
    if table.status is not Status.OVER:
        raise Refused("A game can be exported once it is over: the export shows every hand.")
    entries = await log.entries(tx, table.id, range(table.entries))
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
    """Leave out private notices, such as why a plan stopped. Rivals never learn that."""
    if entry.kind is not Kind.NOTICE:
        return entry
    return structs.replace(entry, lines=[line for line in entry.lines if line.audience is None])
