"""Short messages about time, seats and trouble. One that events have overtaken is empty."""

from bot import faults
from bot.messages.blocks import Buttons, Message, main_button, title_link
from bot.messages.board import TROUBLES, notice, play_button, until
from bot.messages.ids import Press, Route, seat_press
from bot.messages.post import call
from bot.messages.seats import overdue_buttons
from bot.messages.text import plain, said
from bot.model import letters
from bot.model.ids import UserId
from bot.model.letters import Letter
from bot.model.moderation import Act
from bot.model.player import SeatStatus
from bot.model.table import Table
from bot.play.clocks import overdue, period
from games.core.seats import who


def to_person(table: Table, user_id: UserId, letter: Letter) -> Message:
    player, title = table.seating.record_of(user_id), title_link(table)
    match letter:
        case letters.Reminder() if player and table.waits_for(user_id):
            return [
                f"⏰ {title} is waiting for you{until(table, [player.seat])}.",
                play_button(table),
            ]
        case letters.Minded() if player and player.status is SeatStatus.MINDED:
            back = main_button(
                "Take my seat back", seat_press(Route.TAKE_SEAT, table.id, player.seat)
            )
            return [f"A computer is minding your seat in {title}.", Buttons([back])]
        case letters.Unreachable() if table.delivery.trouble in TROUBLES:
            why = TROUBLES[table.delivery.trouble]
            return [
                f"I cannot post in {title}: {why}. The game goes on here, with its clocks stopped.",
                play_button(table),
            ]
    message = to_thread(table, letter)
    return message and [title, *message]


def to_thread(table: Table, letter: Letter) -> Message:
    match letter:
        case letters.Ping(user_id) if table.waits_for(user_id):
            return [
                call([user_id], until(table, [table.seating.player(user_id).seat])),
                play_button(table),
            ]
        case letters.Overdue(seat) if seat in overdue(table):
            deadline = table.seating.holders(seat)[0].clock.deadline
            later = (
                f"-# Otherwise the default move is made <t:{(deadline or 0) + period(table)}:R>."
            )
            return [
                said(f"⌛ Time is up for {who(seat)}. Any other player may choose.", table.names),
                later if deadline else "",
                Buttons(overdue_buttons(table, seat)),
            ]
        case letters.Invitation(user_id) if invited := table.seating.record_of(user_id):
            take = main_button("Take the seat", seat_press(Route.TAKE_SEAT, table.id, invited.seat))
            return [
                f"<@{user_id}> a seat here is yours if you want it. It means DMs.",
                Buttons([take]),
            ]
        case letters.Reachable() if table.delivery.is_cut_off and table.waiting:
            return ["I can post here again, so the game's clocks run.", play_button(table)]
        case letters.Rematch():
            channel = table.delivery.channel_id
            news = f"A rematch is gathering in <#{channel}>. Press Join there to play."
            return [news, Buttons([main_button("Rematch", Press(Route.REMATCH, table.id))])]
        case letters.Fault(reference):
            result = said(table.result.summary, table.names) if table.result else ""
            return [notice(faults.apology(reference)), result, play_button(table)]
    return []


def moderated(table: Table, act: Act) -> Message:
    return [f"🛡️ {act_text(act, table)}"]


def act_text(act: Act, table: Table | None) -> str:
    moderator = f"<@{act.moderator_id}>" if act.moderator_id else "A moderator"
    subject = f" (<@{act.subject_id}>)" if act.subject_id else ""
    description = said(act.description, table.names if table else [])
    return f"{moderator} {description}{subject}" + (
        f": “{plain(act.reason)}”" if act.reason else "."
    )
