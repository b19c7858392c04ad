"""The one place where a button's id leads to its handler."""

from collections.abc import Awaitable, Callable

from bot.handlers import (
    dealing,
    drafting,
    hinting,
    lobby,
    looking,
    moderating,
    personal,
    playing,
    reading,
    refereeing,
    replaying,
    seats,
)
from bot.handlers.finding import candidates, check_reach
from bot.handlers.visit import Visit
from bot.messages.ids import Press, Verb
from bot.messages.listing import listing
from games.core.game import AnyGame
from games.core.refusal import Refused

HANDLERS: dict[Verb, Callable[[Visit, Press], Awaitable[None]]] = {
    Verb.JOIN: lobby.join,
    Verb.LEAVE: lobby.leave,
    Verb.ADD_COMPUTER: lobby.change_computers,
    Verb.REMOVE_COMPUTER: lobby.change_computers,
    Verb.SET: lobby.choose,
    Verb.START: lobby.start,
    Verb.REMATCH: lobby.rematch,
    Verb.PICK: playing.pick,
    Verb.BACK: playing.back,
    Verb.RESIGN: seats.ask_to_resign,
    Verb.CONFIRM_RESIGN: seats.resign,
    Verb.PLAY: looking.play,
    Verb.PAGE: looking.turn_page,
    Verb.BOARD: looking.board,
    Verb.HAND: looking.hand,
    Verb.SHEET: looking.sheet,
    Verb.LOG: looking.log,
    Verb.GAMES: looking.games,
    Verb.RULES: reading.turn_page,
    Verb.UNDO: playing.undo,
    Verb.QUEUE: playing.queue,
    Verb.GIVE_A_DAY: seats.answer_overdue,
    Verb.CALL_TIME: seats.answer_overdue,
    Verb.TAKE_SEAT: seats.take,
    Verb.PRIVACY: personal.stored,
    Verb.EXPORT: personal.export,
    Verb.ERASE: personal.erase,
    Verb.ADMIN_TABLES: moderating.list_tables,
    Verb.AUDIT: moderating.audit,
    Verb.HAT: refereeing.change_hat,
    Verb.WORDS: refereeing.ask_words,
    Verb.FINISH: refereeing.finish,
    Verb.ASK_GUEST: lobby.ask_guest,
    Verb.ADD_SEAT: lobby.change_seats,
    Verb.REMOVE_SEAT: lobby.change_seats,
    Verb.HINT: hinting.hint,
    Verb.REPLAY: replaying.show,
    Verb.ANIMATE: replaying.animate,
    Verb.RECORD: replaying.export,
    Verb.DEALS: dealing.browse,
    Verb.DEAL_HISTORY: dealing.browse,
    Verb.LEDGER: dealing.browse,
    Verb.OFFER: dealing.read,
    Verb.ACCEPT: dealing.accept,
    Verb.DECLINE: dealing.close,
    Verb.WITHDRAW: dealing.close,
    Verb.MARK: dealing.mark,
    Verb.MUTE: dealing.mute,
    Verb.DRAFT: drafting.begin,
    Verb.COUNTER: drafting.begin,
    Verb.WARE: drafting.choose_ware,
    Verb.AMOUNT: drafting.choose_amount,
    Verb.PUBLIC: drafting.choose_setting,
    Verb.LIFETIME: drafting.choose_setting,
    Verb.PROMISE: drafting.ask_promises,
    Verb.PROMISED: drafting.take_promises,
    Verb.SEND: drafting.send,
}


async def route(visit: Visit) -> None:
    press = Press.parse(visit.custom_id)
    if press is None:
        raise Refused("I do not know that button. Try /play.")
    if press.table_id:
        await check_reach(visit, press.table_id)
    await HANDLERS[press.verb](visit, press)


async def at_table(visit: Visit, verb: Verb, game: AnyGame | None = None, value: str = "") -> None:
    """Run a command as the button of the same verb, at the table that it means."""
    await visit.begin()
    table, *others = tables = await candidates(
        visit, game, out_of_turn=verb in (Verb.UNDO, Verb.QUEUE, Verb.RESIGN)
    )
    if others:
        await visit.show(listing(tables, visit.user_id, Verb.PLAY if value else verb))
    else:
        await HANDLERS[verb](visit, Press(verb, table.id, value=value))
