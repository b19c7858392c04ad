"""What a lobby tells one person: that they are invited, that it can start, or that it is gone."""

from discord import ButtonStyle

from bot.messages.blocks import Button, Buttons, Lead, Link, Message
from bot.messages.board import play_button
from bot.messages.commands import clickable
from bot.messages.ids import Press, Route
from bot.messages.links import table_url
from bot.messages.lobbies.lobby import options_text
from bot.messages.text import notice, plain
from bot.model.ids import UserId
from bot.model.player import SeatStatus
from bot.model.table import Status, Table
from bot.play.timing.lobby_clock import starts_at
from games.core.words import listed

ELSEWHERE = "elsewhere"
"""The value of a lobby's button that is not on the lobby's own message."""


def lobby_button(label: str, route: Route, table: Table) -> Button:
    styles = {Route.JOIN: ButtonStyle.primary, Route.START: ButtonStyle.success}
    press = Press(route, table.id, value=ELSEWHERE)
    return Button(label, press, styles.get(route, ButtonStyle.secondary))


def opened(table: Table) -> Message:
    """The answer to a command whose lobby is not where it was typed."""
    if not table.delivery.lobby_id:
        return [
            notice(f"{table.title} is open, but Discord has not taken its lobby. I keep trying.")
        ]
    news = f"The lobby of **{table.title}** is open in <#{table.delivery.channel_id}>."
    return [news, Buttons([_link(table)])]


def invitation(table: Table, user_id: UserId) -> Message:
    known = table.seating.record_of(user_id)
    if table.status is not Status.LOBBY or not known or known.status is not SeatStatus.INVITED:
        return []
    answers = [lobby_button("Join", Route.JOIN, table), lobby_button("Decline", Route.LEAVE, table)]
    return [
        Lead(f"<@{user_id}> you are invited to {table.title}"),
        f"**{plain(table.seating.host.name)}** keeps a seat for you. Joining lets me DM you.",
        options_text(table.game, table.options, table.pace),
        Buttons([*answers, _link(table)]),
    ]


def lobby_news(table: Table, mention: str = "") -> Message:
    if table.status is Status.CANCELLED:
        closed = Lead(f"{mention}{table.title} has closed without a game")
        return [closed, clickable("Open another lobby with /new.")]
    if not table.ready_since:
        return []
    by_itself = f" It is full, and starts by itself <t:{starts_at(table)}:R>."
    return [
        Lead(f"{mention}{table.title} can start"),
        f"Seated are {plain(listed(table.names))}.{by_itself if table.full_since else ''}",
        Buttons([lobby_button("Start", Route.START, table), _link(table)]),
    ]


def found(table: Table, user_id: UserId, mention: str = "") -> Message:
    """For someone who was looking for a game. It does not ring if a call to their turn follows."""
    if not table.seating.find(user_id) or table.status not in (Status.LOBBY, Status.RUNNING):
        return []
    news = f"{mention}You have a seat in {table.title}"
    return [f"**{news}**" if table.waits_for(user_id) else Lead(news), *seat_found(table)]


def seat_found(table: Table) -> Message:
    seated = f"Seated are {plain(listed(table.names))}."
    terms = options_text(table.game, table.options, table.pace)
    if table.status is Status.LOBBY:
        buttons = Buttons([_link(table), lobby_button("Leave", Route.LEAVE, table)])
        return [f"{seated} It has yet to start. I tell you when you are up.", terms, buttons]
    buttons = Buttons([*play_button(table).buttons, Link("Go to the game", table_url(table))])
    return [f"It has begun. {seated} I tell you when you are up.", terms, buttons]


def done(table: Table, route: Route) -> Message:
    """The answer to a Join, Leave or Start button that is not on the lobby's own message."""
    if route is Route.START:
        return [f"**{table.title}** has begun.", play_button(table)]
    news = "You have a seat in" if route is Route.JOIN else "You are out of"
    return [
        f"{news} **{table.title}**.",
        Buttons([_link(table), Button("Games", Press(Route.GAMES))]),
    ]


def _link(table: Table) -> Link:
    return Link("Lobby", table_url(table))
