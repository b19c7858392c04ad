"""What one person may see of a table. Every message about a game is made from this."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from msgspec import structs

from bot.store import log, offers
from bot.store.database import Transaction
from bot.tables.player import Player, UserId
from bot.tables.table import Status, Table
from games.core.events import Line
from games.core.game import AnyGame
from games.core.refusal import Refused
from games.core.steps import Step, walk

RECENT = 120
"""More entries than one message can tell, so that a long absence is no slower to catch up on."""
GLIMPSE = 3
"""The lines that a spectator is shown."""


@dataclass(frozen=True)
class Scene:
    table: Table
    player: Player | None
    view: Any
    lines: list[Line]
    stretch: str = ""
    """Bookmarks for the entries that `lines` come from: the first, and any last."""
    offers: int = 0
    """How many offers wait for this person's answer."""
    viewer: UserId | None = None
    seat_view: Any = None
    """That of a referee's own seat, while `view` is the referee's."""

    @property
    def hand_view(self) -> Any:
        return self.seat_view or self.view

    @cached_property
    def step(self) -> Step | None:
        if self.player is None or self.player.pending:
            return None
        try:
            self.table.check_running()
            game = self.table.rules
            return open_step(game, asked_view(game, self.player, self.view), self.player.draft)
        except Refused:
            return None


def asked_view(game: AnyGame, player: Player, view: Any) -> Any:
    return game.queueing.as_if_up(view) if game.queueing and player.queueing else view


def open_step(game: AnyGame, view: Any, draft: list[str]) -> Step:
    """The question that a player faces. A stored draft never makes a move by itself."""
    reached = walk(game, view, draft)
    return reached if isinstance(reached, Step) else open_step(game, view, draft[:-1])


async def present(tx: Transaction, table: Table, user_id: UserId | None) -> Scene:
    """The game now, and what has happened since this person's last move."""
    if not table.entries:
        table.check_live()
    player = table.find(user_id)
    if player is None:
        scene = await scene_of(tx, table, None, range(table.entries))
        return replace(scene, lines=scene.lines[-GLIMPSE:], stretch="", viewer=user_id)
    scene = await scene_of(tx, table, player, range(player.last_move, table.entries))
    scene = replace(scene, stretch=table.bookmark(player.last_move))
    if player.holding != player.acting:
        state = await log.state_after(tx, table, table.entries - 1)
        scene = replace(scene, seat_view=table.rules.view(state, player.holding))
    if not table.rules.trading:
        return scene
    standing = await offers.standing(tx, table)
    return replace(scene, offers=sum(offer.taker == player.holding for offer in standing))


async def scene_of(tx: Transaction, table: Table, player: Player | None, span: range) -> Scene:
    """The game as it stood after the entries of `span`, with their lines."""
    seat = player.acting if player else None
    view = table.rules.view(await log.state_after(tx, table, span[-1]), seat)
    if table.status is Status.OVER and span.stop == table.entries:
        # The rules do not know that a game was resigned.
        view = structs.replace(view, waiting=())
    lines = await log.heard(tx, table.id, seat, span[-RECENT:])
    return Scene(
        table, player, view, lines, f"{table.bookmark(span[0])}-{table.bookmark(span[-1])}"
    )
