"""Short messages about time, seats and trouble. One that events have overtaken is empty."""

from bot import faults
from bot.messages import absences, rooms
from bot.messages.blocks import Buttons, Lead, Message, main_button
from bot.messages.board import TROUBLES, ending_buttons, play_button, result_line, until
from bot.messages.ids import Press, Route, seat_press
from bot.messages.links import title_link
from bot.messages.lobbies import calls
from bot.messages.post import PRESS_PLAY, call
from bot.messages.text import notice
from bot.model import letters
from bot.model.ids import UserId
from bot.model.letters import Letter
from bot.model.player import Player, SeatStatus
from bot.model.table import Table
from bot.play.timing.clocks import overdue
from bot.play.venue import venue_of
from games.core.seats import REFEREE


def lead(table: Table, letter: Letter) -> Lead | None:
    """The first line of a panel that rings for an alert, a nudge or a reminder."""
    if isinstance(letter, letters.Alert):
        what = "A secret play" if venue_of(table).calls_to_turns else "Something"
        return Lead(f"{what} concerns you in {table.title}")
    if table.result:
        return None
    if isinstance(letter, letters.Nudge):
        return Lead(f"A nudge: it is your turn in {table.title}")
    return Lead(f"Still your turn in {table.title}") if letter == letters.Reminder() else None


def to_person(table: Table, user_id: UserId, letter: Letter) -> Message:
    player, title = table.seating.record_of(user_id), title_link(table)
    match letter:
        case letters.Minded() if player and player.status is SeatStatus.MINDED:
            back = main_button(
                "Take my seat back", seat_press(Route.TAKE_SEAT, table.id, player.seat)
            )
            return [Lead(f"A computer is minding your seat in {table.title}"), Buttons([back])]
        case letters.Missed() if player and player.misses and table.league and table.waiting:
            return absences.league_warning(table, table.league.name)
        case letters.LobbyNews():
            return calls.lobby_news(table)
        case letters.Found():
            return calls.found(table, user_id)
        case letters.Removed():
            return [f"The host has removed you from the lobby of **{table.title}**."]
        case letters.Rematch():
            return [
                Lead(f"You are invited to a rematch of {table.title}"),
                *to_thread(table, letter),
            ]
        case letters.Unreachable() if table.delivery.trouble in TROUBLES:
            why = TROUBLES[table.delivery.trouble]
            clocks = ", with its clocks stopped" if table.pace else ""
            return [
                f"I cannot post in {title}: {why}. The game goes on here{clocks}.",
                play_button(table),
            ]
    message = to_thread(table, letter)
    return message and [title, *message]


def to_thread(table: Table, letter: Letter) -> Message:
    match letter:
        case letters.Ping(user_id):
            return _ping(table, user_id)
        case letters.Found(user_id) if not table.waits_for(user_id):
            return calls.found(table, user_id, f"<@{user_id}> ")
        case letters.Overdue(seat) if seat in overdue(table):
            return absences.overdue_notice(table, seat)
        case letters.TimeWarning():
            return rooms.time_warning(table)
        case letters.AbsencePolicy() if table.waiting:
            return absences.policy(table)
        case letters.Invitation(user_id) if not table.entries:
            return calls.invitation(table, user_id)
        case letters.Invitation(user_id) if invited := _invited(table, user_id):
            take = main_button("Take the seat", seat_press(Route.TAKE_SEAT, table.id, invited.seat))
            role = f"to act as {table.referee.title}" if invited.seat == REFEREE else "to a seat"
            return [
                Lead(f"<@{user_id}> you are invited {role} in {table.title}"),
                "Taking it lets me DM you.",
                Buttons([take]),
            ]
        case letters.Reachable() if table.delivery.is_cut_off and table.waiting:
            clocks = ", so the game's clocks run" if table.pace else ""
            return [f"I can post here again{clocks}.", play_button(table)]
        case letters.Rematch():
            channel = table.delivery.channel_id
            news = f"A rematch is gathering in <#{channel}>. Press Rematch to join it."
            return [news, Buttons([main_button("Rematch", Press(Route.REMATCH, table.id))])]
        case letters.Fault(reference):
            return [notice(faults.apology(reference)), result_line(table), play_button(table)]
    return []


def _ping(table: Table, user_id: UserId) -> Message:
    if not table.entries:
        return calls.lobby_news(table, f"<@{user_id}> ")
    if table.result:
        ending = Buttons(ending_buttons(table))
        return [call(table, [user_id], over=True), result_line(table), ending]
    if not venue_of(table).calls_to_turns:
        return [Lead(f"<@{user_id}> you are wanted in {table.title}"), play_button(table)]
    if not table.waits_for(user_id):
        return []
    by = until(table, [table.seating.player(user_id).seat])
    return [call(table, [user_id], over=False), f"You are up{by}.", PRESS_PLAY, play_button(table)]


def _invited(table: Table, user_id: UserId) -> Player | None:
    return next((player for player in table.seating.invited if player.user_id == user_id), None)
