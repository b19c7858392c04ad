"""The lobby message, from its opening until the game leaves it for a thread."""

from discord import ButtonStyle
from msgspec import structs

from bot.messages.blocks import Button, Buttons, Link, Menu, Message, main_button
from bot.messages.board import TROUBLES, ending_buttons, result_line
from bot.messages.commands import clickable
from bot.messages.components import MENU
from bot.messages.ids import Press, Route
from bot.messages.links import table_url
from bot.messages.lobbies.lengths import usual_length
from bot.messages.lobbies.refereed import refereed_buttons, refereed_lobby, refereed_seats
from bot.messages.text import plain
from bot.model.delivery import Trouble
from bot.model.player import NO_SEAT
from bot.model.table import PACES, Status, Table
from bot.play.admission import free_seats
from bot.play.lobbies.invitations import removable
from bot.play.lobbies.joining import LEVEL, PACE
from bot.play.lobbies.starting import anyone_may_start_at
from bot.play.practice import has_coach
from bot.play.timing.lobby_clock import starts_at
from bot.play.venue import venue_of
from games.core.ask import Choice
from games.core.game import AnyGame, Option, Options
from games.core.words import counted, listed

LEVELS = {
    "strong": "Thinks ahead, from what a person in its seat would see",
    "easy": "Plays by rules of thumb",
    "random": "Makes any legal move",
}


def lobby(table: Table) -> Message:
    about = f"A game in the league “{table.league.name}”." if table.league else table.game.blurb
    heading = f"## {table.title}\n{plain(about)}"
    chosen = options_text(table.game, table.options, table.pace)
    if table.status is Status.CANCELLED:
        return [heading, clickable("This lobby has closed. Open another with /new.")]
    seats = f"{_seats(table)}\n"  # An empty line ends their list.
    if table.result:
        buttons = Buttons([*ending_buttons(table), *_way_there(table)])
        return [heading, seats, result_line(table), chosen, buttons]
    if table.status is not Status.LOBBY:
        play = main_button("Play", Press(Route.PLAY, table.id))
        return [
            heading,
            seats,
            _practice(table),
            f"{_where(table)}\n{chosen}",
            Buttons([play, *_way_there(table)]),
        ]
    if venue_of(table).host_is_referee:
        return [
            heading,
            seats,
            *refereed_lobby(table),
            *_menus(table),
            _removal(table),
            *refereed_buttons(table),
        ]
    return [
        heading,
        seats,
        usual_length(table),
        f"{_what_next(table)}\n-# Joining lets me DM you your hand and tell you when you are up.",
        *_menus(table),
        _removal(table),
        *_buttons(table),
    ]


def not_added(invite_url: str) -> Message:
    return [
        "⚠️ This server has my commands but not me, so I cannot post a game here. "
        "Someone with Manage Server can add me.",
        Buttons([Link("Add Polemos", invite_url)]),
    ]


def wrong_channel(channel_ids: list[int]) -> Message:
    """`channel_ids` are those of the games' channels that the reader can see."""
    refusal = "⚠️ This server keeps games to certain channels, and this is not one of them."
    places = listed((f"<#{each}>" for each in channel_ids), "or")
    advice = f"Type it again in {places}. In a forum, any post will do." if channel_ids else ""
    return [refusal, advice, Buttons([Button("Find a game", Press(Route.FIND))])]


def _practice(table: Table) -> str:
    if has_coach(table):
        return "Practice: unrated, with lessons and hints."
    return "Practice: unrated." if table.practice else ""


def _where(table: Table) -> str:
    if table.delivery.trouble is Trouble.NO_THREAD:
        return f"⚠️ The game has begun, but {TROUBLES[Trouble.NO_THREAD]}. Until then no clock runs."
    where = "in this post" if table.delivery.in_forum else "in this message's thread"
    return f"The game has begun, {where}."


def _way_there(table: Table) -> list[Link]:
    return [] if table.delivery.in_forum else [Link("Go to the game", table_url(table))]


def options_text(game: AnyGame, options: Options, pace: int) -> str:
    chosen = [
        f"{option.title}: {choice.label}"
        for option in game.options
        for choice in option.choices
        if game.settings(options)[option.key] == choice.value
    ]
    return f"-# {plain(' · '.join([*chosen, f'Time for a turn: {PACES[pace]}']))}"


def _seats(table: Table) -> str:
    if venue_of(table).host_is_referee:
        return refereed_seats(table)
    names, host = [plain(name) for name in table.names], []
    if table.status is Status.LOBBY:
        names += [f"*kept for {plain(player.name)}*" for player in table.seating.invited]
        if table.seating.host.seat == NO_SEAT:
            host = [f"**Host:** {plain(table.seating.host.name)}, who does not play"]
        else:
            names[0] += " (host)"
    return "\n".join([*host, *(f"{number}. {name}" for number, name in enumerate(names, start=1))])


def _what_next(table: Table) -> str:
    if missing := max(table.game.seats[0] - table.seating.size, 0):
        return f"Needs **{counted(missing, 'more player')}**: join, or the host can add a computer."
    if table.full_since:
        return (
            f"It is full, and starts by itself <t:{starts_at(table)}:R> unless the host starts it."
        )
    room = f" There is room for {free_seats(table)} more." if free_seats(table) else ""
    anyone = f" now, and any player <t:{anyone_may_start_at(table)}:R>" if table.ready_since else ""
    return f"The host can start{anyone}.{room}"


def _removal(table: Table) -> Menu:
    choices = [Choice(player.name, player.name) for player in removable(table)]
    return Menu("Remove someone…", Press(Route.REMOVE_PLAYER, table.id), choices[:MENU])


def _menus(table: Table) -> list[Menu]:
    paces = tuple(Choice(str(hours), name) for hours, name in PACES.items())
    options = list(table.game.options)
    if venue_of(table).has_clocks:
        options.append(Option(PACE, "Time for a turn", paces))
    if table.computers:
        levels = tuple(Choice(level, level, LEVELS[level]) for level in table.game.levels)
        options.append(Option(LEVEL, "Computers", levels))
    chosen = table.game.settings(table.options) | {LEVEL: table.level, PACE: str(table.pace)}
    return [
        Menu(
            option.title,
            Press(Route.SET, table.id, value=option.key),
            [structs.replace(c, label=f"{option.title}: {c.label}") for c in option.choices],
            (chosen[option.key],),
        )
        for option in options
    ]


def _buttons(table: Table) -> list[Buttons]:
    computers = len(table.computers)
    for_all = [
        main_button("Join", Press(Route.JOIN, table.id)),
        Button("Leave", Press(Route.LEAVE, table.id)),
        Button("Rules", Press(Route.RULES, value=table.game_key)),
    ]
    for_host = [Button("Add computer", Press(Route.ADD_COMPUTER, table.id, computers))]
    if computers:
        for_host.append(
            Button("Remove computer", Press(Route.REMOVE_COMPUTER, table.id, computers))
        )
    for_host.append(Button("Start", Press(Route.START, table.id), ButtonStyle.success))
    return [Buttons(for_all), Buttons(for_host)]
