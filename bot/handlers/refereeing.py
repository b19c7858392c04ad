"""The buttons and commands that only refereed tables have."""

from collections.abc import Callable

from bot.handlers.finding import candidates
from bot.handlers.playing import attempt, attempt_in
from bot.handlers.visit import Visit
from bot.messages.blocks import Field, Form
from bot.messages.ids import Press, Verb, number_in
from bot.refereeing import hats
from bot.refereeing.wording import LONGEST_NOTE
from bot.tables import moving
from bot.tables.lobby import Account
from bot.tables.sitting import Sitting
from games.core.ask import Choice
from games.core.game import AnyGame
from games.core.referees import Worded
from games.core.refusal import Refused
from games.core.seats import REFEREE, Seat


async def change_hat(visit: Visit, press: Press) -> None:
    async def wear(sitting: Sitting) -> None:
        hats.wear(
            sitting.table,
            sitting.table.player(visit.user_id),
            number_in(visit.selected or "") + REFEREE,
        )

    await attempt(visit, press.table_id, wear)


async def ask_words(visit: Visit, press: Press) -> None:
    table = await visit.hall.table(press.table_id)
    player = table.player(visit.user_id)
    action = table.rules.load_action(player.pending) if player.pending else None
    if press.number != player.prompt or not isinstance(action, Worded):
        raise Refused(moving.STALE)
    field = Field("words", action.asks, "", LONGEST_NOTE)
    await visit.ask(Form(table.title, press._replace(verb=Verb.FINISH), [field]))


async def finish(visit: Visit, press: Press) -> None:
    words = visit.entered.get("words", "")
    await attempt(
        visit, press.table_id, lambda s: moving.finish(s, visit.user_id, press.number, words)
    )


async def bring(
    visit: Visit, game: AnyGame, whose: str | None, read: Callable[[Seat | None], object]
) -> None:
    """Material that is typed out: one's own, or a named player's, as a move of the referee."""

    async def move(sitting: Sitting) -> None:
        table = sitting.table
        table.check_running()
        player = table.player(visit.user_id)
        owner = hats.seat_named(table, list(range(table.seats)), whose) if whose else None
        hats.wear(table, player, REFEREE if whose and player.referee else player.seat)
        await sitting.move_in_person(player, read(owner))

    await attempt_in(visit, game, move, out_of_turn=True)


async def every_seat(visit: Visit) -> list[Choice]:
    table, *_ = await candidates(visit, out_of_turn=True)
    return [Choice(name, name) for name in table.names]


async def invite(visit: Visit, account: Account, seat: str) -> None:
    await visit.begin()
    table, *others = await candidates(visit, out_of_turn=True)
    if others:
        raise Refused("Type this in the game's thread.")
    async with visit.hall.change(table.id) as sitting:
        hats.invite(sitting, sitting.table.player(visit.user_id), account, seat)
    await visit.show([f"<@{account.user_id}> is invited, in the game's thread."])


async def open_seats(visit: Visit) -> list[Choice]:
    """The seats that a referee can act for, or invite someone to."""
    table, *_ = await candidates(visit, out_of_turn=True)
    seats = range(table.seats) if table.refereeing.teams else table.guest_seats
    return [Choice(table.names[seat], table.names[seat]) for seat in seats]
