"""The ladder, and a person's statistics."""

from bot import utc
from bot.messages.blocks import Message
from bot.messages.text import plain
from bot.model.ids import UserId
from bot.model.ratings import Participation
from bot.play.ratings import ENOUGH_OPPONENTS, Rating
from games.core.game import AnyGame
from games.core.words import counted
from games.registry import EVERY

TOP = 15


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


def stats_page(name: str, parts: list[Participation], promises: list[bool]) -> Message:
    lines = []
    for key, game in EVERY.items():
        if played := [each for each in parts if each.game == key and each.counts]:
            won, left = sum(each.won for each in played), sum(not each.stayed for each in played)
            undecided = sum(each.stayed and not each.decided for each in played)
            line = f"- **{game.title}:** won {won} of {len(played)}"
            if undecided:
                line += f", {undecided} without a winner"
            if left:
                line += f", left {left}"
            lines.append(line)
    if turns := sum(each.turns for each in parts):
        mean = sum(each.seconds for each in parts) // turns
        lines.append(
            f"- **Time a turn:** {_duration(mean)} on average, over {counted(turns, 'turn')}"
        )
    if lines:
        lines.append(f"- **Promises:** {promises.count(True)} kept, {promises.count(False)} broken")
    return [
        f"### {plain(name)}",
        "\n".join(lines) or "No finished game yet.",
        "-# Finished games, apart from practice.",
    ]


def _duration(seconds: int) -> str:
    hours, minutes = seconds // utc.HOUR, seconds % utc.HOUR // utc.MINUTE
    return f"{hours} h {minutes} min" if hours else f"{minutes} min"
