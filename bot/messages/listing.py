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
from bot.messages.commands import clickable
from bot.messages.ids import Press, Route
from bot.messages.text import plain
from bot.model.ids import UserId
from bot.model.table import Status, Table
from games.core.seats import who, with_names
from games.core.words import clipped, listed

PAGE = 8


def listing(tables: list[Table], user_id: UserId, route: Route, page: int = 0) -> Message:
    """Each game's button does `route` there. Those that wait for this person come first."""
    if not tables:
        return [clickable("You are in no game here. Open one with /new.")]
    ordered = sorted(tables, key=lambda table: not table.waits_for(user_id))
    pages = ceil(len(ordered) / PAGE)
    page = min(page, pages - 1)
    return [
        "### Your games" if route is Route.PLAY else "### Which game?",
        *(_row(table, user_id, route) for table in ordered[page * PAGE :][:PAGE]),
        Buttons(
            page_buttons(page, pages, lambda other: Press(Route.GAMES, number=other, value=route))
        ),
    ]


def _row(table: Table, user_id: UserId, route: Route) -> Beside:
    title = title_link(table)
    seat = next(player.seat for player in table.seating.players if player.user_id == user_id)
    others = [name for other, name in enumerate(table.names) if other != seat]
    company = f"\n-# with {plain(clipped(listed(others), 80))}" if others else ""
    if table.status is Status.LOBBY:
        return Beside(f"{title} · not started{company}", Link("Lobby", table_url(table)))
    press = Press(route, table.id)
    if table.pause:
        return Beside(f"{title} · paused{company}", Button(route.title(), press))
    if table.waits_for(user_id):
        return Beside(
            f"{title} · **your turn**{until(table, [seat])}{company}",
            main_button(route.title(), press),
        )
    if not table.seating.find(user_id):
        return Beside(
            f"{title} · a computer minds your seat{company}", Button(route.title(), press)
        )
    up = plain(clipped(with_names(listed(map(who, table.waiting)), table.names), 60))
    return Beside(f"{title} · waiting for {up}{company}", Button(route.title(), press))
