"""The ladder, and what a result says of ratings."""

from collections import defaultdict

from bot.messages.blocks import Message
from bot.messages.text import plain
from bot.model.ids import UserId
from bot.model.ratings import NewRating, Rerating
from bot.model.table import Table
from bot.model.unrated import Unrated
from bot.play.ratings import ENOUGH_OPPONENTS, Rating
from games.core.game import AnyGame
from games.core.words import clipped, counted, listed

TOP = 15

_REASONS = {
    Unrated.PRACTICE: "it was practice",
    Unrated.REFEREED: "it had a referee",
    Unrated.COMPUTERS: "it began with a computer in a seat",
    Unrated.RESTORED: "it was restored from a backup",
    Unrated.ABANDONED: "it was stopped with no winner",
    Unrated.COMPUTER_WON: "it was given up to a computer",
    Unrated.DECIDED_EARLY: "a moderator ended it before everyone had had two turns",
    Unrated.UNKNOWN: "it ended before I began to keep the reason",
    Unrated.VOIDED: "a moderator has voided it",
    Unrated.LEFT_EARLY: "someone dropped out before everyone had had two turns",
    Unrated.SUBSTITUTE: "a substitute is rated only for a win",
    Unrated.RIVAL_REMOVED: "a moderator who played in it removed a rival",
    Unrated.NO_RIVAL: "no rival's result counts",
}


def ladder_page(
    game: AnyGame, ratings: list[Rating], reader: UserId | None, days: int | None
) -> Message:
    shown = [
        (place, each)
        for place, each in enumerate(ratings, start=1)
        if place <= TOP or each.user_id == reader
    ]
    rows = [f"`{place:>2}` {_rated(each)}" for place, each in shown if not each.is_provisional]
    if provisional := [f"- {_rated(each)}" for _, each in shown if each.is_provisional]:
        why = f"-# They have yet to meet {ENOUGH_OPPONENTS} different opponents."
        rows += ["### Provisional", why, *provisional]
    return [
        f"### The {game.title} ladder"
        + (f", over the last {counted(days, 'day')}" if days else ""),
        "\n".join(rows) or f"No rated game has ended here {'in that time' if days else 'yet'}.",
        "-# Games with computers, practice, and abandoned or voided games do not count.",
    ]


def _rated(rating: Rating) -> str:
    return f"**{plain(rating.name)}** {rating.points} · won {rating.wins} of {rating.games}"


def own_rating(rerating: Rerating | None, reader: UserId | None) -> str:
    """For a panel. It is empty while the game runs, and for a spectator of a rated game."""
    if isinstance(rerating, Unrated):
        return _not_rated(rerating)
    own = rerating.get(reader) if rerating and reader else None
    if isinstance(own, Unrated):
        return _not_rated(own, "you")
    if own is None:
        return ""
    return f"Your rating: **{_moved(own)}**{', provisional' if own.is_provisional else ''}"


def all_ratings(table: Table, rerating: Rerating | None) -> str:
    """For the thread. Someone who has deleted their data is no longer among the table's players."""
    if isinstance(rerating, Unrated):
        return _not_rated(rerating)
    if not rerating:
        return ""
    rated, unrated = [], defaultdict(list)
    for player in table.seating.players:
        match rerating.get(player.user_id):
            case NewRating() as new:
                rated.append(f"**{plain(player.name)}** {_moved(new)}")
            case Unrated() as why:
                unrated[why].append(player.name)
    reasons = [_not_rated(why, plain(clipped(listed(who), 100))) for why, who in unrated.items()]
    return "\n".join(["New ratings:", *rated, *reasons] if rated else reasons)


def _moved(rating: NewRating) -> str:
    return f"{rating.points} ({rating.change:+})".replace("-", "\N{MINUS SIGN}")


def _not_rated(why: Unrated, whom: str = "") -> str:
    for_whom = f" for {whom}" if whom else ""
    return f"-# Not rated{for_whom}: {_REASONS[why]}."
