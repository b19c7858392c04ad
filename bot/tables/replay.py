"""A game's past. Until it is over, that is only what the spectators saw."""

from dataclasses import dataclass

from msgspec import json

from bot.store import log
from bot.store.database import Transaction
from bot.tables.scene import Scene, scene_of
from bot.tables.table import Status, Table
from games.core.chance import fingerprint
from games.core.record import Record, digest
from games.core.refusal import Refused


@dataclass(frozen=True)
class Frame:
    scene: Scene
    place: int
    places: int
    hands: list[str]
    """By seat, once the game is over."""


async def frame(tx: Transaction, table: Table, place: int) -> Frame:
    """Places count only public entries, so that they do not give away how many are secret."""
    if not table.entries:
        table.check_live()
    numbers = await log.public_numbers(tx, table.id)
    place = min(place, len(numbers) - 1)
    number = numbers[place]
    scene = await scene_of(tx, table, None, range(number, number + 1))
    if table.status is not Status.OVER:
        return Frame(scene, place, len(numbers), [])
    state, game = await log.state_after(tx, table, number), table.rules
    hands = [game.hand(game.view(state, seat)) for seat in range(table.seats)]
    return Frame(scene, place, len(numbers), hands)


async def highlights(tx: Transaction, table: Table, most: int) -> list[Scene]:
    """Evenly spaced positions, ending with the last."""
    numbers = await log.public_numbers(tx, table.id)
    stride = -(-len(numbers) // most)
    return [await scene_of(tx, table, None, range(n, n + 1)) for n in numbers[::-stride][::-1]]


async def export(tx: Transaction, table: Table) -> bytes:
    if table.status is not Status.OVER or table.result is None:
        raise Refused("A game can be exported once it is over: the export shows every hand.")
    record = Record(
        game=table.game,
        edition=table.edition,
        seats=table.seats,
        options=table.options,
        key=table.key.hex(),
        key_sha256=fingerprint(table.key),
        log=await log.entries(tx, table.id, range(table.entries)),
        states=[digest(table.rules.load(state)) for state in await log.saved_states(tx, table.id)],
        result=table.result,
    )
    return json.format(json.encode(record), indent=1)
