"""The names and tags of forum posts."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.messages.post import thread_name
from bot.model.leagues import League, LeagueStage
from bot.model.table import Status, Table
from games.core.game import AnyGame
from games.core.words import clipped
from games.registry import GAMES

OPEN = ("open", "lobby", "sign-up", "looking for players")
RUNNING = ("running", "in progress", "playing", "ongoing")
FINISHED = ("finished", "over", "ended", "closed")
STATES = (*OPEN, *RUNNING, *FINISHED)
"""The names that a forum's tag can have, for each state of a game or league."""
LEAGUE = ("league", "leagues")


class Heading(NamedTuple):
    title: str
    """What its name starts with, and no other post's does. It holds nobody's words."""
    name: str
    tags: Sequence[str]
    """The post carries those of the forum's tags that have one of these names."""


HOME = Heading("Polemos", "Polemos: start here", ())


def of_table(table: Table) -> Heading:
    state = {Status.LOBBY: OPEN, Status.RUNNING: RUNNING}.get(table.status, FINISHED)
    name = thread_name(table) if table.entries else table.title
    return Heading(table.title, name, [*state, *tag_names(table.game)])


def of_league(league: League) -> Heading:
    state = {LeagueStage.SIGN_UP: OPEN, LeagueStage.RUNNING: RUNNING}.get(league.stage, FINISHED)
    name = clipped(f"{league.title}: {league.name}", 100)
    return Heading(league.title, name, [*state, *tag_names(league.game), *LEAGUE])


def tag_names(game: AnyGame) -> list[str]:
    """A refereed mode also goes by the name of its game."""
    online = GAMES.get(game.online_key, game)
    return [game.title, game.key, online.title, online.title.replace("&", "and"), online.key]


def meaningful_tags() -> list[str]:
    """The names that say which game a post is of, or how far it has got."""
    return [*STATES, *LEAGUE, *(name for game in GAMES.values() for name in tag_names(game))]
