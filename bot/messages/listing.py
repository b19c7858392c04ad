"""A person's games and the open lobbies, for `/games` and for asking which one they mean."""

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
from bot.messages.lobbies.calls import lobby_button
from bot.messages.text import plain
from bot.model.ids import UserId
from bot.model.table import PACES, Status, Table
from bot.play.venue import venue_of
from games.core.game import LENGTH
from games.core.seats import who, with_names
from games.core.words import clipped, listed

PAGE = 8


def page_of(tables: list[Table], user_id: UserId, page: int) -> tuple[list[Table], int, int]:
    """One page of the tables, with its number and the number of pages.

    Games that wait for this person come first, and lobbies that they have yet to join last.
    """

    def order(table: Table) -> tuple[bool, ...]:
        known = table.seating.record_of(user_id)
        return not table.waits_for(user_id), _is_to_join(table, user_id), known is None

    pages = max(ceil(len(tables) / PAGE), 1)
    page = min(page, pages - 1)
    return sorted(tables, key=order)[page * PAGE :][:PAGE], page, pages


def listing(tables: list[Table], user_id: UserId, route: Route, page: int = 0) -> Message:
    """A page of games, each with a button that runs `route` at that table."""
    if not tables:
        return [clickable("You are in no game here. Open one with /new.")]
    shown, page, pages = page_of(tables, user_id, page)
    own = [_row(table, user_id, route) for table in shown if not _is_to_join(table, user_id)]
    to_join = [_open_lobby(table, user_id) for table in shown if _is_to_join(table, user_id)]
    turns = page_buttons(page, pages, lambda n: Press(Route.GAMES, number=n, value=route))
    heading = "### Your games" if route is Route.PLAY else "### Which game?"
    return [
        heading if own else "",
        *own,
        "### Open lobbies" if to_join else "",
        *to_join,
        Buttons(turns),
    ]


def _is_to_join(table: Table, user_id: UserId) -> bool:
    return table.status is Status.LOBBY and not table.seating.find(user_id)


def _open_lobby(table: Table, user_id: UserId) -> Beside:
    known, host = table.seating.record_of(user_id), table.seating.host
    seats = f"{table.seating.size} seated, of {table.game.seat_range}"
    invited = " · **you are invited**" if known and known is not host else ""
    pace = (
        "refereed" if venue_of(table).host_is_referee else f"time for a turn: {PACES[table.pace]}"
    )
    length = table.game.settings(table.options).get(LENGTH)
    about = " · ".join(
        filter(None, [f"with {plain(host.name)}", length and f"{length} game", pace])
    )
    by_menu = known is host or (table.game.teams)
    button = Link("Lobby", table_url(table)) if by_menu else lobby_button("Join", Route.JOIN, table)
    return Beside(f"{title_link(table)} · {seats}{invited}\n-# {about}", button)


def _row(table: Table, user_id: UserId, route: Route) -> Beside:
    title = title_link(table)
    seat = next(player.seat for player in table.seating.players if player.user_id == user_id)
    others = [name for other, name in enumerate(table.names) if other != seat]
    company = f"\n-# with {plain(clipped(listed(others), 80))}" if others else ""
    if table.status is Status.LOBBY:
        return Beside(f"{title} · not started{company}", lobby_button("Leave", Route.LEAVE, table))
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
