"""What people are told when someone's time is up."""

from bot.messages.blocks import Button, Buttons, Lead, Message
from bot.messages.board import play_button
from bot.messages.commands import clickable
from bot.messages.ids import Press, Route
from bot.messages.text import plain, said
from bot.model.table import Table
from bot.play.timing.clocks import can_be_put_out, runs_out
from games.core.seats import Seat, who


def overdue_buttons(table: Table, seat: Seat) -> list[Button]:
    give = [Button("Give a day", Press(Route.GIVE_A_DAY, table.id, seat))] if table.pace else []
    if not can_be_put_out(table, table.seating.holders(seat)[0]):
        return [*give, Button("Make the default move", Press(Route.CALL_TIME, table.id, seat))]
    label = "Claim the win" if table.seating.is_duel else "Put them out"
    return [*give, Button(label, Press(Route.PUT_OUT, table.id, seat))]


def overdue_notice(table: Table, seat: Seat) -> Message:
    late, name = table.seating.holders(seat)[0], who(seat)
    if not table.pace:
        news = f"{name} has been silent for two weeks. You can wait on, or go on without them."
        otherwise = ""
    elif can_be_put_out(table, late):
        news = f"Time is up for {name}, who missed their last turn too. Their opponent may choose."
        otherwise = "their opponent wins"
    else:
        news = f"Time is up for {name}. Any other player may choose."
        otherwise = "the default move is made"
    when = late.clock.deadline and runs_out(table, late)
    return [
        said(f"⌛ {news}", table.names),
        f"-# Otherwise {otherwise} <t:{when}:R>." if when else "",
        Buttons(overdue_buttons(table, seat)),
    ]


def league_warning(table: Table, league: str) -> Message:
    return [
        Lead(f"You have missed a turn in {table.title}"),
        "If you miss your next one too, you are out of this game. If by then you have moved in "
        f"none of your games in **{plain(league)}**, you are withdrawn from the league.",
        clickable("-# /away stops your clocks for a holiday."),
        play_button(table),
    ]


def policy(table: Table) -> Message:
    """Tell a game that began under an earlier release what now happens to absent players."""
    out = "they can lose on time" if table.seating.is_duel else "a computer can take their seat"
    if table.pace:
        rule = f"Someone who missed their last turn gets no extra time: if they miss again, {out}."
    else:
        rule = f"Whoever is up is reminded weekly, and after two silent weeks {out}."
    return [
        f"An update has changed what happens when someone is absent. {rule} Everyone starts with "
        + clickable("no misses, and /away still stops your clock.")
    ]
