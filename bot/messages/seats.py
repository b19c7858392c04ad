"""Buttons and questions about leaving a seat and taking one."""

from discord import ButtonStyle

from bot.messages.blocks import Button, Buttons, Message
from bot.messages.ids import Press, Route, seat_press
from bot.model.ids import UserId
from bot.model.player import SeatStatus
from bot.model.table import Table
from bot.play.seats import vacancies
from bot.play.venue import venue_of
from games.core.seats import REFEREE, Seat, who, with_names


def seat_buttons(table: Table, viewer: UserId | None = None) -> list[Button]:
    """A button for taking each vacant seat, or for taking back the viewer's own."""
    known = table.seating.record_of(viewer)
    minded = known is not None and known.status is SeatStatus.MINDED
    names = {s: with_names(who(s), table.names).removesuffix(" (bot)") for s in vacancies(table)}
    return [
        Button(
            "Take my seat back" if minded else f"{_taking(seat)} {name}",
            seat_press(Route.TAKE_SEAT, table.id, seat),
        )
        for seat, name in names.items()
        if not (known or table.league)
        or (known and known.seat == seat and (minded or known in table.seating.invited))
    ]


def _taking(seat: Seat) -> str:
    return "Take over as" if seat == REFEREE else "Play for"


def resignation(table: Table) -> Message:
    if table.seating.size == 2:
        outcome = "Your opponent will win."
    elif len(table.seating.people) == 1:
        outcome = "You are the last person at the table, so the game will end."
    elif not venue_of(table).has_computers:
        outcome = "The game goes on without you, and you cannot come back."
    else:
        outcome = "A computer will take your seat, and you cannot come back."
    if table.rated and not table.under_way:
        outcome += " It will be rated as your loss, and as nobody's win."
    buttons = [
        Button("Resign", Press(Route.CONFIRM_RESIGN, table.id), ButtonStyle.danger),
        Button("Keep playing", Press(Route.PLAY, table.id)),
    ]
    return [f"Resign from **{table.title}**? {outcome}", Buttons(buttons)]
