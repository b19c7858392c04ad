"""Lists of games: for `/games`, and for asking which one a person means."""

from collections.abc import Sequence
from enum import IntEnum, auto
from itertools import groupby
from typing import TypeAlias

from bot.messages.blocks import (
    Beside,
    Block,
    Button,
    Buttons,
    Link,
    Message,
    main_button,
    one_page,
    page_buttons,
)
from bot.messages.board import until
from bot.messages.front_door import sign_up_line
from bot.messages.ids import Press, Route
from bot.messages.links import table_url, title_link
from bot.messages.lobbies.calls import lobby_button
from bot.messages.text import plain
from bot.model.ids import UserId
from bot.model.leagues import League
from bot.model.player import SeatStatus
from bot.model.table import PACES, Status, Table
from bot.play.seats import vacancies
from bot.play.venue import venue_of
from games.core.game import LENGTH
from games.core.seats import who, with_names
from games.core.words import clipped, listed

PAGE = 8


Item: TypeAlias = Table | League


class Section(IntEnum):
    OWN = auto()
    LOBBIES = auto()
    SIGN_UPS = auto()
    TO_WATCH = auto()


_HEADINGS = {
    Section.LOBBIES: "Open lobbies",
    Section.SIGN_UPS: "Leagues to join",
    Section.TO_WATCH: "Games to watch",
}


def page_of(items: Sequence[Item], user_id: UserId, page: int) -> tuple[Sequence[Item], int, int]:
    """One page of the items, with its number and the number of pages.

    Real games that wait for this person come first, and lobbies that invite them before others.
    """

    def order(item: Item) -> tuple[int, ...]:
        if isinstance(item, League):
            return (Section.SIGN_UPS,)
        is_stranger = item.seating.record_of(user_id) is None
        kind = item.practice, item.puzzle is not None
        return _section(item, user_id), *kind, not item.waits_for(user_id), is_stranger

    return one_page(sorted(items, key=order), PAGE, page)


def game_list(items: Sequence[Item], user_id: UserId, route: Route, page: int = 0) -> Message:
    """A page of games. Each of their own has a button that runs `route` at that table."""
    shown, page, pages = page_of(items, user_id, page)
    own_heading = "Your games" if route is Route.PLAY else "Which game?"
    message: Message = []
    for section, members in groupby(shown, lambda item: _section(item, user_id)):
        message.append(f"### {_HEADINGS.get(section, own_heading)}")
        message += [_line(item, section, user_id, route) for item in members]
    turns = page_buttons(page, pages, lambda n: Press(Route.GAMES, number=n, value=route))
    return [*message, Buttons(turns)] if message else ["You are in no game here."]


def games_page(items: Sequence[Item], user_id: UserId, page: int, *, looking: bool) -> Message:
    """The answer to /games."""
    find = Press(Route.FIND)
    if looking:
        way_in: Block = Beside("You are looking for a game.", Button("Change", find))
    else:
        way_in = Buttons([Button("Learn", Press(Route.LEARN)), Button("Find a game", find)])
    return [*game_list(items, user_id, Route.PLAY, page), way_in]


def _section(item: Item, user_id: UserId) -> Section:
    if isinstance(item, League):
        return Section.SIGN_UPS
    if item.status is Status.LOBBY:
        return Section.OWN if item.seating.find(user_id) else Section.LOBBIES
    known = item.seating.record_of(user_id)
    is_theirs = known and known.status in (SeatStatus.PLAYING, SeatStatus.MINDED)
    return Section.OWN if is_theirs else Section.TO_WATCH


def _line(item: Item, section: Section, user_id: UserId, route: Route) -> Block:
    if isinstance(item, League):
        join = main_button("Join", Press(Route.JOIN_LEAGUE, number=item.id))
        return Beside(sign_up_line(item), join)
    if section is Section.LOBBIES:
        return _open_lobby(item, user_id)
    if section is Section.TO_WATCH:
        wanted = " · **a seat is free**" if vacancies(item) and not item.league else ""
        return f"{title_link(item)}{wanted}\n-# {plain(clipped(listed(item.names), 80))}"
    return _row(item, user_id, route)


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
    needs_the_lobby = known is host or table.game.teams
    button = (
        Link("Lobby", table_url(table))
        if needs_the_lobby
        else lobby_button("Join", Route.JOIN, table)
    )
    return Beside(f"{title_link(table)} · {seats}{invited}\n-# {about}", button)


def _row(table: Table, user_id: UserId, route: Route) -> Beside:
    if table.puzzle:
        return Beside(
            f"{title_link(table)} · not yet solved", Button(route.title(), Press(route, table.id))
        )
    title = title_link(table) + (" · practice" if table.practice else "")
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
