"""What moderators are shown. It is made from tables' records alone, never from a game's state."""

from collections.abc import Iterable
from itertools import starmap

from bot import utc
from bot.messages.blocks import Beside, Button, Buttons, Message, page_buttons
from bot.messages.board import TROUBLES, until
from bot.messages.commands import clickable
from bot.messages.ids import Press, Route
from bot.messages.links import title_link
from bot.messages.text import plain, said
from bot.model.delivery import Trouble
from bot.model.moderation import Act
from bot.model.people import Person
from bot.model.table import Status, Table
from bot.play.timing.clocks import overdue
from games.core.seats import Seat, who, with_names
from games.core.words import clipped, listed

PAGE = 5
AUDIT_PAGE = 4
"""Acts on a page. They are few because a reported whisper can take a quarter of a message."""


def tables_page(tables: list[tuple[Table, list[Person]]], page: int, pages: int) -> Message:
    turns = page_buttons(page, pages, lambda other: Press(Route.ADMIN_TABLES, number=other))
    rows = "\n".join(starmap(_table_row, tables)) or "No game is open or running."
    return ["### This server's games", rows, Buttons(turns)]


def audit_page(acts: list[tuple[Act, Table | None]], page: int, more: bool) -> Message:
    pages_known = page + 2 if more else page + 1
    turns = page_buttons(page, pages_known, lambda other: Press(Route.AUDIT, number=other))
    return [
        "### Moderators' acts and players' reports",
        "\n".join(starmap(_audit_row, acts)) or "Nothing yet.",
        Buttons(turns),
    ]


def reports_page(reports: list[tuple[Act, Table | None]]) -> Message:
    return [
        "### Reported whispers",
        "\n".join(starmap(_audit_row, reports)) or "No report waits for you.",
        clickable("-# /admin audit keeps the reports that have been read."),
    ]


def report_waits() -> Message:
    return [Beside("🚩 A report waits for a moderator.", Button("Read it", Press(Route.REPORTS)))]


def stalled(table: Table, people: list[Person]) -> Message:
    return [f"**Stalled:** {_table_row(table, people)}"] if table.is_stalled else []


def logged(act: Act, table: Table | None) -> Message:
    return [f"🛡️ {title_link(table) + ': ' if table else ''}{act_text(act, table)}"]


def _audit_row(act: Act, table: Table | None) -> str:
    title = f"{table.title}: " if table else ""
    return clipped(f"- <t:{act.at}:d> {title}{act_text(act, table)}", 950)


def _table_row(table: Table, people: list[Person]) -> str:
    def names(seats: Iterable[Seat]) -> str:
        return plain(clipped(with_names(listed(map(who, seats)), table.names), 60))

    late, holidays = overdue(table), {person.user_id: person.away_until for person in people}
    away = {
        p.seat: n for p in table.seating.people if (n := holidays.get(p.user_id, 0)) > utc.now()
    }
    since = min(
        filter(None, (p.up_since for p in table.seating.people if table.is_up(p))), default=0
    )
    if table.status is Status.LOBBY or table.pause:
        state = "paused" if table.pause else "lobby"
    elif late:
        state = f"⌛ **overdue:** {names(late)}, up since <t:{since}:R>"
    else:
        state = f"waiting for {names(table.waiting)}{until(table, table.waiting)}"
    if away:
        state += f" · 🏖️ **away:** {names(away)}, until <t:{max(away.values())}:d>"
    seated = plain(clipped(", ".join(table.names), 60)) or "nobody"
    if table.delivery.trouble is not Trouble.NONE:
        state += f" ⚠️ {TROUBLES.get(table.delivery.trouble, 'it has met a fault')}."
    return f"{title_link(table)} · {state}\n-# Seated: {seated}"


def moderated(table: Table, act: Act) -> Message:
    return [f"🛡️ {act_text(act, table)}"]


def act_text(act: Act, table: Table | None) -> str:
    deleted = "Someone" if act.whisper_id else "A moderator"
    moderator = f"<@{act.moderator_id}>" if act.moderator_id else deleted
    mention = f" by <@{act.subject_id}>" if act.whisper_id else f" (<@{act.subject_id}>)"
    subject = mention if act.subject_id else ""
    done = (
        table.as_of(act.entry, act.description)
        if table and act.entry is not None
        else act.description
    )
    description = said(done, table.names if table else [])
    return f"{moderator} {description}{subject}" + (
        f": “{plain(act.reason)}”" if act.reason else "."
    )
