"""A person's games, for `/games` and for asking which one they mean."""

from math import ceil

from bot.messages.blocks import (
    Beside,
    Button,
    Buttons,
    Link,
    Message,
    main_button,
    page_buttons,
    table_url,
    title_link,
)
from bot.messages.board import until
from bot.messages.ids import Press, Verb
from bot.messages.text import clipped, plain
from bot.tables.player import UserId
from bot.tables.table import Status, Table
from games.core.seats import who, with_names
from games.core.words import listed

PAGE = 8


def listing(tables: list[Table], user_id: UserId, verb: Verb, page: int = 0) -> Message:
    """Each game's button does `verb` there. Those that wait for this person come first."""
    if not tables:
        return ["You are in no game here. Open one with /new."]
    ordered = sorted(tables, key=lambda table: not table.waits_for(user_id))
    pages = ceil(len(ordered) / PAGE)
    page = min(page, pages - 1)
    return [
        "### Your games" if verb is Verb.PLAY else "### Which game?",
        *(_row(table, user_id, verb) for table in ordered[page * PAGE :][:PAGE]),
        Buttons(
            page_buttons(page, pages, lambda other: Press(Verb.GAMES, number=other, value=verb))
        ),
    ]


def _row(table: Table, user_id: UserId, verb: Verb) -> Beside:
    title = title_link(table)
    seat = next(player.seat for player in table.players if player.user_id == user_id)
    others = [name for other, name in enumerate(table.names) if other != seat]
    company = f"\n-# with {plain(clipped(listed(others), 80))}" if others else ""
    if table.status is Status.LOBBY:
        return Beside(f"{title} · not started{company}", Link("Lobby", table_url(table)))
    press = Press(verb, table.id)
    if table.waits_for(user_id):
        return Beside(
            f"{title} · **your turn**{until(table, [seat])}{company}",
            main_button(verb.title(), press),
        )
    if not table.find(user_id):
        return Beside(f"{title} · a computer minds your seat{company}", Button(verb.title(), press))
    up = plain(clipped(with_names(listed(map(who, table.waiting)), table.names), 60))
    return Beside(f"{title} · waiting for {up}{company}", Button(verb.title(), press))
