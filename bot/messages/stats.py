"""A person's record, on one phone screen."""

from bot import utc
from bot.messages.blocks import Button, Message
from bot.messages.ids import Press, Route
from bot.messages.links import title_link
from bot.messages.replays import APART
from bot.messages.screen import SCREEN, height, rows
from bot.messages.text import plain
from bot.model.ratings import Participation, Title
from bot.model.table import Table
from bot.play.ratings import Rating
from bot.play.stats import Stats
from games.core.words import clipped, counted, listed
from games.registry import EVERY

MOST_TITLES = 2
"""The most leagues that are named."""


def stats_page(name: str, stats: Stats, ratings: dict[str, Rating]) -> Message:
    """`ratings` has their rating in each game in which they have one."""
    # Each of these is empty if it does not apply to them.
    lines = [
        f"-# 🧩 {counted(stats.puzzles_solved, 'puzzle')} solved" if stats.puzzles_solved else "",
        _titles(stats.titles),
        *(_results(key, stats.parts, ratings.get(key)) for key in EVERY),
        _meetings(stats.meetings),
        _time_a_turn(stats.parts),
        _promises(stats.promises),
    ]
    message: Message = [f"### {plain(name)}", *filter(None, lines)]
    if len({part.guild_id for part in stats.parts}) > 1 and ratings:
        message.append("-# Each rating is from the server of your last rated game.")
    if not stats.latest:
        return [*message, "No finished game to show. Practice is not listed."]
    latest = stats.latest
    while len(latest) > 1 and height([*message, *_latest(latest)]) > SCREEN:
        latest = latest[:-1]
    return [*message, *_latest(latest)]


def _titles(titles: list[Title]) -> str:
    names = [f"**{plain(clipped(title.name, 30))}**" for title in titles[:MOST_TITLES]]
    if unnamed := len(titles[MOST_TITLES:]):
        names.append(counted(unnamed, "other league"))
    return f"🏆 Champion of {listed(names)}" if names else ""


def _results(game: str, parts: list[Participation], rating: Rating | None) -> str:
    played = [part for part in parts if part.game == game and part.counts]
    if not played:
        return ""
    points = f" {rating.points}" if rating else ""
    won = sum(part.won for part in played)
    line = f"**{EVERY[game].title}**{points} · won {won} of {len(played)}"
    remarks = ["provisional rating"] if rating and rating.is_provisional else []
    if undecided := sum(part.stayed and not part.decided for part in played):
        remarks.append(f"{undecided} without a winner")
    if left := sum(not part.stayed for part in played):
        remarks.append(f"left {left}")
    return f"{line}\n-# {' · '.join(remarks)}" if remarks else line


def _meetings(meetings: list[tuple[Participation, Participation]]) -> str:
    if not meetings:
        return ""
    yours, theirs = sum(own.won for own, _ in meetings), sum(other.won for _, other in meetings)
    games = counted(len(meetings), "game")
    return f"**Against you:** in {games}, you won {yours} and they won {theirs}"


def _time_a_turn(parts: list[Participation]) -> str:
    turns = sum(part.turns for part in parts)
    if not turns:
        return ""
    hours, minutes = divmod(sum(part.seconds for part in parts) // turns // utc.MINUTE, 60)
    if hours:
        return f"**Average turn:** {hours} h {minutes} min"
    return f"**Average turn:** {minutes or 'under 1'} min"


def _promises(kept: list[bool]) -> str:
    return f"**Promises:** {kept.count(True)} kept, {kept.count(False)} broken" if kept else ""


def _latest(games: list[tuple[Participation, Table]]) -> Message:
    lines = [
        f"{title_link(table)} · {_outcome(part)}\n-# with {_rivals(part, table)}"
        for part, table in games
    ]
    replays = [
        Button(f"Replay #{table.id}", Press(Route.REPLAY, table.id, value=APART))
        for _, table in games
    ]
    return ["### Latest games", *lines, *rows(replays)]


def _rivals(part: Participation, table: Table) -> str:
    """Whoever began in the other seats, even if a computer or a substitute took over."""
    people = [] if table.game.teams else table.seating.all_who_played
    began = {player.seat: player.name for player in people if not player.substitute}
    names = [began.get(seat, name) for seat, name in enumerate(table.names) if seat != part.seat]
    return plain(clipped(listed(names), 36))


def _outcome(part: Participation) -> str:
    if not part.counts:
        return "not counted"
    if not part.stayed:
        return "left"
    if not part.decided:
        return "no winner"
    return "won" if part.won else "lost"
