"""What someone is told when they block or mute."""

from discord import ButtonStyle

from bot.messages.blocks import Button, Buttons, Message
from bot.messages.commands import clickable
from bot.messages.ids import Press, Route
from bot.messages.links import title_link
from bot.messages.text import plain
from bot.model.ids import UserId
from bot.model.table import Table
from games.core.seats import Seat

MOST_LISTED = 100


def blocked(user_id: UserId) -> Message:
    return [
        f"You have blocked <@{user_id}>, in every server. They cannot invite you, nudge you, "
        "send you whispers or offers, or sit in a lobby that you host. "
        "If they try, I refuse without saying why, though they may guess.",
        clickable("-# Games that you share go on, and so do league games. /unblock ends it."),
    ]


def block_list(user_ids: list[UserId]) -> Message:
    if not user_ids:
        return ["You have blocked nobody. To block someone, name them with the option “player”."]
    mentions = ", ".join(f"<@{user_id}>" for user_id in user_ids[:MOST_LISTED])
    others = " Your export from /privacy has the rest." if len(user_ids) > MOST_LISTED else ""
    return [f"You have blocked {mentions}.", clickable(f"-# /unblock ends a block.{others}")]


def mute_value(seat: Seat, person: UserId | None, on: bool) -> str:
    """What a button or menu carries. It names the person, who may have left when it is used."""
    return f"{seat}:{int(on)}:{person or 0}"


def mute_question(table: Table, seat: Seat, person: UserId | None) -> Message:
    name = _name(table, seat, person)
    yes = Press(Route.MUTE, table.id, value=mute_value(seat, person, on=True))
    back = Button("Back", Press(Route.DEALS, table.id))
    return [
        title_link(table),
        f"Mute {name}? Their open offers to you will be declined, and you will get "
        f"{_silence(person)}. You can unmute them under **Deals**.",
        Buttons([Button("Mute them", yes, ButtonStyle.danger), back]),
    ]


def muted(table: Table, seat: Seat, person: UserId | None, on: bool) -> str:
    name = _name(table, seat, person)
    if not on:
        return f"🔊 {name} is no longer muted."
    return f"🔇 You have muted {name}. You get {_silence(person)}."


def _name(table: Table, seat: Seat, person: UserId | None) -> str:
    player = table.seating.record_of(person)
    return f"**{plain(player.name if player else table.names[seat])}**"


def _silence(person: UserId | None) -> str:
    return f"no offers or whispers from them in {'any' if person else 'this'} game"
