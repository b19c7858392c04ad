"""What one person may see of a table. Every message about a game is made from this."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from msgspec import structs

from bot.model.deals import Offer
from bot.model.ids import UserId
from bot.model.player import Player
from bot.model.ratings import Rerating
from bot.model.table import Status, Table
from bot.play import contact
from bot.play.asking import answers_making, asked, open_step
from bot.play.story import as_told, bookmark
from bot.store import deals, log, tables, whispers
from bot.store.database import Transaction
from games.core.ask import Choice
from games.core.events import Line
from games.core.game import AnyGame
from games.core.log import Entry, Kind, can_be_undone, lines_in_force
from games.core.refusal import Refused
from games.core.seats import REFEREE, Seat
from games.core.slips import why_it_stands
from games.core.steps import Step
from games.core.story import Heard, story_of
from games.core.summing import Summary, summaries
from games.core.taps import Tap, taps

RECENT = 400
"""The most entries that a story covers: more than pass between two turns of one player."""
SPECTATORS_LINES = 3


@dataclass(frozen=True)
class Scene:
    table: Table
    player: Player | None
    view: Any
    lines: list[Line]
    stretch: str = ""
    """The entries that `lines` come from, as bookmarks: "first-last", or "first" for until now."""
    heard: Sequence[Heard] = ()
    """The same lines with their entries and causes. Without these, none is summed up."""
    offers: int = 0
    """How many offers wait for this person's answer. A referee's count has every recorded deal."""
    whispers: int = 0
    """How many whispers wait on their panel, because no DM could bring them."""
    whisperers: Sequence[UserId] = ()
    """Who has whispered to them since their last move, apart from any whom they now mute."""
    declined: Offer | None = None
    """An offer of theirs that has been declined since their last move."""
    viewer: UserId | None = None
    seat_view: Any = None
    """The view of a referee's own seat, while `view` is the referee's."""

    may_undo: bool = False
    """They have just made a move of a kind that can be taken back."""
    last_act: str = ""
    """For a referee, that move's bookmark: an assistant may make another before they tap Undo."""
    waited_for_elsewhere: bool = False
    breakdown: Sequence[str] = ()
    """Where each seat's final score came from, once the game is over."""
    rerating: Rerating | None = None
    """What the result did to the ratings, in a scene from `Transactions.with_ratings`."""

    @property
    def hand(self) -> str:
        return self.table.game.hand(self.hand_view)

    @property
    def mid_move(self) -> bool:
        return bool((self.step and self.step.picks) or (self.player and self.player.held))

    @property
    def shows_story(self) -> bool:
        """Not in the middle of a move or a plan. Off their turn, more may happen at any time."""
        is_moving = self.player and self.mid_move and self.table.is_up(self.player)
        return not (self.planning or is_moving)

    @cached_property
    def summaries(self) -> list[Summary]:
        """What can stand in for some of `lines`, if they are too many."""
        table, seat = self.table, self.player.acting if self.player else None
        return [
            Summary(places, as_told(table, self.heard[places[0]].entry, line))
            for places, line in summaries(self.heard, seat, teams=bool(table.game.teams))
        ]

    @cached_property
    def taps(self) -> list[Tap]:
        return taps(*self.asked, self.step) if self.step else []

    @cached_property
    def asked(self) -> tuple[AnyGame, Any]:
        game = self.table.game
        return asked(game, self.player, self.view) if self.player else (game, self.view)

    @property
    def may_plan(self) -> bool:
        """Whether they could add a move to their plan now."""
        table, player = self.table, self.player
        if not (table.game.planning and player and table.waiting) or table.is_up(player):
            return False
        return replace(self, player=structs.replace(player, planning=True)).step is not None

    @property
    def planning(self) -> bool:
        return bool(self.player and self.player.planning and self.step)

    @property
    def hand_view(self) -> Any:
        return self.seat_view or self.view

    @cached_property
    def step(self) -> Step | None:
        if self.player is None or self.player.held:
            return None
        try:
            self.table.check_running()
            return open_step(*self.asked, self.player.picks)
        except Refused:
            return None

    @property
    def held_answers(self) -> list[Choice]:
        """The answers that were tapped to make the held move. A typed move has none."""
        table, player = self.table, self.player
        if not (player and player.held and player.picks and table.waiting):
            return []
        action = table.game.load_action(player.held.action)
        return answers_making(action, table.game, self.view, player.picks)


async def present(tx: Transaction, table: Table, user_id: UserId | None) -> Scene:
    """The game now, and what has happened since this person's last move."""
    table.check_begun()
    player = table.seating.find(user_id)
    if player is None:
        scene = await scene_of(tx, table, None, range(table.entries))
        latest = scene.lines[-SPECTATORS_LINES:]
        return replace(scene, lines=latest, heard=(), stretch="", viewer=user_id)
    scene = await scene_of(tx, table, player, range(player.told.story_from, table.entries))
    if table.puzzle and table.game.puzzling and table.result and table.result.winners:
        return Scene(table, player, table.game.puzzling.solved(scene.view), lines=[])
    elsewhere = not table.waits_for(player.user_id) and await tables.calling(tx, player.user_id)
    scene = replace(
        scene,
        stretch=bookmark(table, player.told.story_from),
        waited_for_elsewhere=any(other != table.id for other in elsewhere or ()),
    )
    if player.holding != player.acting:
        state = await log.state_after(tx, table, table.entries - 1)
        scene = replace(scene, seat_view=table.game.view(state, player.holding))
    if not table.game.trading:
        return scene
    waiting = [
        offer
        for offer in await deals.unanswered(tx, table)
        if player.holding in offer.awaited or (player.referee and offer.recorded)
    ]
    declined = player.told.declined_offer
    return replace(
        scene,
        whisperers=await _whisperers(tx, table, player),
        declined=await deals.find(tx, table.id, declined) if declined else None,
        offers=len(waiting),
        whispers=len(await whispers.waiting_for(tx, table.id, player.user_id)),
    )


async def _whisperers(tx: Transaction, table: Table, player: Player) -> list[UserId]:
    new = await whispers.with_ids(tx, player.told.new_whispers)
    return [
        author
        for author, seat in {each.author: each.seats[0] for each in new}.items()
        if player.user_id not in await contact.not_listening(tx, table, author, seat)
    ]


async def scene_of(tx: Transaction, table: Table, player: Player | None, span: range) -> Scene:
    """The game as it stood after the entries of `span`, with their lines."""
    seat = player.acting if player else None
    view = table.game.view(await log.state_after(tx, table, span[-1]), seat)
    breakdown = []
    if table.status is Status.OVER and span.stop == table.entries:
        whole = await log.all_entries(tx, table)
        breakdown = table.game.scoring.breakdown(view, lines_in_force(whole))
        # The rules do not know that a game was resigned.
        view = structs.replace(view, waiting=())
    entries = await log.entries(tx, table.id, span[-RECENT:])
    heard, move = story_of(entries, seat), _undoable(table, entries, seat)
    return Scene(
        table,
        player,
        view,
        [as_told(table, each.entry, each.line) for each in heard],
        f"{bookmark(table, span[0])}-{bookmark(table, span[-1])}",
        heard=heard,
        may_undo=move is not None,
        last_act=bookmark(table, move.number) if move and seat == REFEREE else "",
        breakdown=breakdown,
    )


def _undoable(table: Table, entries: list[Entry], seat: Seat | None) -> Entry | None:
    """A player's move must be the last that they heard of. A referee's need only be their last."""
    if seat == REFEREE:
        act = next((entry for entry in reversed(entries) if entry.seat == REFEREE), None)
        return act if act and act.kind is Kind.MOVE and not why_it_stands(table.game, act) else None
    last = next((e for e in reversed(entries) if any(line.reaches(seat) for line in e.lines)), None)
    return last if last and can_be_undone(last, seat) else None
