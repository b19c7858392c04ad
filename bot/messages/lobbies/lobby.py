"""The lobby message, from its opening until the game leaves it for a thread."""

from discord import ButtonStyle
from msgspec import structs

from bot.messages.blocks import Button, Buttons, Link, Menu, Message, main_button, table_url
from bot.messages.board import TROUBLES, ending_buttons, result_line
from bot.messages.commands import clickable
from bot.messages.ids import Press, Route
from bot.messages.lobbies.lengths import usual_length
from bot.messages.lobbies.refereed import refereed_buttons, refereed_lobby, refereed_seats
from bot.messages.text import plain
from bot.model.delivery import Trouble
from bot.model.table import PACES, Status, Table
from bot.play.lobbies.joining import LEVEL, PACE
from games.core.ask import Choice
from games.core.game import Option
from games.core.words import counted

LEVELS = {
    "strong": "Thinks ahead, from what a person in its seat would see",
    "easy": "Plays by rules of thumb",
    "random": "Makes any legal move",
}


def lobby(table: Table) -> Message:
    heading = f"## {table.title}\n{plain(table.rules.blurb)}"
    if table.status is Status.CANCELLED:
        return [heading, clickable("This lobby has closed. Open another with /new.")]
    if table.result:
        buttons = Buttons([*ending_buttons(table), Link("Go to the game", table_url(table))])
        return [heading, _seats(table), result_line(table), _chosen_options(table), buttons]
    if table.status is not Status.LOBBY:
        play = main_button("Play", Press(Route.PLAY, table.id))
        return [
            heading,
            _seats(table),
            "Practice: unrated, with lessons and hints." if table.practice else "",
            f"{_where(table)}\n{_chosen_options(table)}",
            Buttons([play, Link("Go to the game", table_url(table))]),
        ]
    if table.rules.referee:
        return [
            heading,
            _seats(table),
            *refereed_lobby(table),
            *_menus(table),
            *refereed_buttons(table),
        ]
    return [
        heading,
        _seats(table),
        usual_length(table),
        f"{_what_next(table)}\n-# Joining lets me DM you your hand and tell you when you are up.",
        *_menus(table),
        *_buttons(table),
    ]


def not_added(invite_url: str) -> Message:
    return [
        "⚠️ This server has my commands but not me, so I cannot post a game here. "
        "Someone with Manage Server can add me.",
        Buttons([Link("Add Polemos", invite_url)]),
    ]


def _where(table: Table) -> str:
    if table.delivery.trouble is Trouble.NO_THREAD:
        return f"⚠️ The game has begun, but {TROUBLES[Trouble.NO_THREAD]}. Until then no clock runs."
    return "The game has begun, in this message's thread."


def _seats(table: Table) -> str:
    if table.rules.referee:
        return refereed_seats(table)
    names = [plain(name) for name in table.names]
    if table.status is Status.LOBBY:
        names[0] += " (host)"
    return "\n".join(f"{number}. {name}" for number, name in enumerate(names, start=1))


def _what_next(table: Table) -> str:
    seats = table.rules.seats
    if missing := max(seats[0] - table.seating.size, 0):
        return f"Needs **{counted(missing, 'more player')}**: join, or the host can add a computer."
    room = (
        f" There is room for {seats[-1] - table.seating.size} more."
        if table.seating.size < seats[-1]
        else ""
    )
    return f"The host can start.{room}"


def _chosen_options(table: Table) -> str:
    chosen = [
        f"{option.title}: {choice.label}"
        for option in table.rules.options
        for choice in option.choices
        if table.rules.settings(table.options)[option.key] == choice.value
    ]
    return f"-# {plain(' · '.join([*chosen, f'Time for a turn: {PACES[table.pace]}']))}"


def _menus(table: Table) -> list[Menu]:
    paces = tuple(Choice(str(hours), name) for hours, name in PACES.items())
    options = list(table.rules.options)
    if not table.rules.referee:
        options.append(Option(PACE, "Time for a turn", paces))
    if table.computers:
        levels = tuple(Choice(level, level, LEVELS[level]) for level in table.rules.levels)
        options.append(Option(LEVEL, "Computers", levels))
    chosen = table.rules.settings(table.options) | {LEVEL: table.level, PACE: str(table.pace)}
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
        Button("Rules", Press(Route.RULES, value=table.game)),
    ]
    for_host = [Button("Add computer", Press(Route.ADD_COMPUTER, table.id, computers))]
    if computers:
        for_host.append(
            Button("Remove computer", Press(Route.REMOVE_COMPUTER, table.id, computers))
        )
    for_host.append(Button("Start", Press(Route.START, table.id), ButtonStyle.success))
    return [Buttons(for_all), Buttons(for_host)]
