"""Leaving a seat, taking one, and deciding about one whose time is up."""

from bot.clocks import timeouts
from bot.handlers import looking
from bot.handlers.visit import Visit
from bot.messages.ids import Press, Verb
from bot.messages.panel import resignation
from bot.moderation.admission import check_may_sit
from bot.tables import seating


async def ask_to_resign(visit: Visit, press: Press) -> None:
    await visit.begin()
    table = await visit.hall.table(press.table_id)
    table.check_live()
    table.player(visit.user_id)
    await visit.show(resignation(table))


async def resign(visit: Visit, press: Press) -> None:
    await visit.begin()
    async with visit.hall.change(press.table_id) as sitting:
        await seating.resign(sitting, sitting.table.player(visit.user_id))
    await visit.show([f"You have resigned from **{sitting.table.title}**."])


async def take(visit: Visit, press: Press) -> None:
    await visit.begin()
    async with visit.hall.change(press.table_id) as sitting:
        await check_may_sit(sitting.tx, sitting.table, visit.user_id)
        await seating.take_seat(sitting, visit.account, press.seat)
    await looking.play(visit, press)


async def answer_overdue(visit: Visit, press: Press) -> None:
    await visit.begin()
    decide = timeouts.give_a_day if press.verb is Verb.GIVE_A_DAY else timeouts.call_time
    async with visit.hall.change(press.table_id) as sitting:
        await decide(sitting, visit.user_id, press.number)
    await looking.play(visit, press)
