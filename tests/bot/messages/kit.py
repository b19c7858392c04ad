"""Scenes made from a game's state alone, with no bot and no database."""

from bot.model.delivery import Delivery
from bot.model.player import Player
from bot.model.seating import Seating
from bot.model.table import Status, Table
from bot.play.scene import Scene
from games.core.events import Line
from games.core.seats import REFEREE

LONG_STORY = [Line("{@0} does something that takes a good many words to tell.", detail="6")] * 100


def scene_at(game, state, seat, seats):
    """With names that double in length when they are escaped."""
    players = [Player(n, n, f"{n}".ljust(32, "_"), prompt=10**6) for n in range(seats)]
    if game.referee:
        players.append(Player(seats, REFEREE, "r".ljust(32, "_"), referee=True, prompt=10**6))
    table = Table(
        id=10**6,
        game_key=game.key,
        guild_id=2**63 - 1,
        delivery=Delivery(channel_id=2**63 - 1, thread_id=2**63 - 1),
        options={},
        level="easy",
        seating=Seating(seats, players),
        key=bytes(32),
        opened=0,
        status=Status.RUNNING if game.waiting(state) else Status.OVER,
        entries=1,
        waiting=game.waiting(state),
        result=game.result(state),
    )
    return Scene(
        table,
        None if seat is None else players[seat],
        game.view(state, seat),
        LONG_STORY,
        "" if seat is None else "a-b",
    )
