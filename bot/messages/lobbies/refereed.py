"""The parts of a lobby that differ at a refereed table."""

from discord import ButtonStyle

from bot.messages.blocks import Block, Button, Buttons, Menu, main_button
from bot.messages.ids import Press, Route
from bot.messages.text import plain
from bot.model.table import Table
from games.core.ask import Choice
from games.core.words import clipped


def refereed_seats(table: Table) -> str:
    lines = [f"**{table.referee.title}:** {plain(table.seating.host.name)}"]
    for seat, name in enumerate(table.names):
        members = plain(
            clipped(", ".join(p.name for p in table.seating.people if p.seat == seat), 150)
        )
        if table.game.teams:
            lines.append(f"{seat + 1}. **{plain(name)}:** {members or 'nobody yet'}")
        else:
            lines.append(f"{seat + 1}. {plain(name)}{'' if members else ' (guest)'}")
    return "\n".join(lines)


def refereed_lobby(table: Table) -> list[Block]:
    referee = table.referee
    blocks: list[Block] = [
        f"For {table.game.seat_range} seats, with no clocks. {plain(referee.sees)}\n"
        "-# Joining lets me DM you your hand."
    ]
    if referee.teams:
        teams = [Choice(str(seat), name) for seat, name in enumerate(table.names)]
        blocks.append(Menu("Join a faction…", Press(Route.JOIN, table.id, value="team"), teams))
    return blocks


def refereed_buttons(table: Table) -> list[Buttons]:
    """A button that changes the seats carries their count, so a double click changes it once."""

    def seats(label: str, route: Route) -> Button:
        return Button(label, Press(route, table.id, table.seating.size))

    for_all = [
        Button("Leave", Press(Route.LEAVE, table.id)),
        Button("Rules", Press(Route.RULES, value=table.game_key)),
    ]
    if table.game.teams:
        for_host = [
            seats("Add faction", Route.ADD_SEAT),
            seats("Remove faction", Route.REMOVE_SEAT),
        ]
    else:
        for_all.insert(0, main_button("Join", Press(Route.JOIN, table.id)))
        for_host = [seats("Add guest", Route.ASK_GUEST)]
        for_host += [seats("Remove guest", Route.REMOVE_SEAT)] if table.refereeing.guests else []
    start = Button("Start", Press(Route.START, table.id), ButtonStyle.success)
    return [Buttons(for_all), Buttons([*for_host, start])]
