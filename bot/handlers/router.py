"""The one place where a button's id leads to its handler."""

from collections.abc import Awaitable, Callable

from bot.handlers import (
    leagues,
    listing,
    lobbies,
    looking,
    moderation,
    moves,
    opening,
    panels,
    practice,
    privacy,
    puzzles,
    referees,
    replays,
    reviews,
    rules,
    searches,
    seats,
    setup,
    spreadsheets,
    undo,
    whispers,
)
from bot.handlers.context import Context
from bot.handlers.deals import answers, drafts, mutes, recording
from bot.handlers.finding import candidates
from bot.handlers.reach import check_reach
from bot.messages.ids import Press, Route
from bot.messages.listing import game_list
from games.core.game import AnyGame
from games.core.refusal import Refused

HANDLERS: dict[Route, Callable[[Context, Press], Awaitable[None]]] = {
    Route.JOIN: lobbies.join,
    Route.LEAVE: lobbies.leave,
    Route.ADD_COMPUTER: lobbies.change_computers,
    Route.REMOVE_COMPUTER: lobbies.change_computers,
    Route.REMOVE_PLAYER: lobbies.remove,
    Route.SET: lobbies.choose,
    Route.START: lobbies.start,
    Route.REMATCH: opening.rematch,
    Route.PICK: moves.pick,
    Route.BACK: moves.back,
    Route.RESIGN: seats.ask_to_resign,
    Route.CONFIRM_RESIGN: seats.resign,
    Route.PLAY: panels.play,
    Route.PAGE: panels.play,
    Route.MORE: panels.show_more,
    Route.NEXT: panels.next_game,
    Route.BOARD: looking.board,
    Route.HAND: looking.hand,
    Route.SHEET: looking.sheet,
    Route.LOG: looking.log,
    Route.GAMES: listing.games,
    Route.RULES: rules.turn_page,
    Route.UNDO: undo.undo,
    Route.ACTS: undo.list_acts,
    Route.REVERSE: undo.reverse,
    Route.PLAN: moves.plan,
    Route.GIVE_A_DAY: seats.answer_overdue,
    Route.CALL_TIME: seats.answer_overdue,
    Route.PUT_OUT: seats.answer_overdue,
    Route.NUDGE: seats.nudge,
    Route.TAKE_SEAT: seats.take,
    Route.PRIVACY: privacy.stored,
    Route.EXPORT_DATA: privacy.export,
    Route.ERASE: privacy.erase,
    Route.ADMIN_TABLES: moderation.list_tables,
    Route.AUDIT: moderation.audit,
    Route.REPORTS: moderation.read_reports,
    Route.ACT_AS: referees.act_as,
    Route.WORDS: moves.ask_words,
    Route.FINISH: moves.finish,
    Route.PASTE: spreadsheets.ask_for_list,
    Route.PASTED: spreadsheets.take_list,
    Route.ASK_GUEST: lobbies.ask_guest,
    Route.ADD_SEAT: lobbies.change_seats,
    Route.REMOVE_SEAT: lobbies.change_seats,
    Route.HINT: practice.hint,
    Route.REPLAY: replays.show,
    Route.REVIEW: reviews.show,
    Route.ANIMATE: replays.animate,
    Route.POST_ANIMATION: replays.post_animation,
    Route.EXPORT_GAME: replays.export,
    Route.DEALS: answers.browse,
    Route.DEAL_HISTORY: answers.browse,
    Route.LEDGER: answers.browse,
    Route.OFFER: answers.read,
    Route.ACCEPT: answers.accept,
    Route.DECLINE: answers.close,
    Route.WITHDRAW: answers.close,
    Route.MARK: answers.mark,
    Route.MUTE: mutes.mute,
    Route.DRAFT: drafts.begin,
    Route.COUNTER: drafts.begin,
    Route.EDITOR: drafts.back_to_editor,
    Route.WARE: drafts.choose_ware,
    Route.AMOUNT: drafts.choose_amount,
    Route.PUBLIC: drafts.choose_public,
    Route.LIFETIME: drafts.choose_lifetime,
    Route.PROMISE: drafts.ask_words,
    Route.PROMISED: drafts.take_words,
    Route.SEND: drafts.send,
    Route.TAKERS: drafts.choose_takers,
    Route.USUAL: drafts.choose_usual,
    Route.ASK_AMOUNT: drafts.ask_amount,
    Route.MEET_PRICE: drafts.meet_price,
    Route.PARTIES: recording.choose_parties,
    Route.RECORD_DEAL: recording.record,
    Route.CONFIRM_DEAL: recording.confirm,
    Route.CANCEL_DEAL: recording.cancel,
    Route.WHISPER: whispers.ask,
    Route.WHISPERED: whispers.take,
    Route.READ_WHISPER: whispers.read,
    Route.REPORT: whispers.report,
    Route.JOIN_LEAGUE: leagues.join,
    Route.LEAVE_LEAGUE: leagues.leave,
    Route.END_LEAGUE: leagues.end,
    Route.STANDINGS: leagues.standings,
    Route.LEAGUE_GAMES: leagues.games,
    Route.NEXT_SEASON: leagues.next_season,
    Route.HELP: looking.show_help,
    Route.SET_UP: setup.set_up,
    Route.LEARN: practice.learn,
    Route.PRACTISE: practice.practise,
    Route.PUZZLE: puzzles.todays,
    Route.FIND: searches.find,
    Route.LOOK_FOR: searches.look_for,
    Route.STOP_LOOKING: searches.stop,
    Route.TAKE_COMPUTERS: searches.take_computers,
}


async def dispatch(ctx: Context) -> None:
    press = Press.parse(ctx.custom_id)
    if press is None:
        raise Refused("I do not know that button. Try /play.")
    if press.table_id:
        table = await ctx.table(press.table_id)
        await check_reach(ctx, table)
        puzzles.check_route(table, press.route)
    await HANDLERS[press.route](ctx, press)


async def at_table(
    ctx: Context, route: Route, game: AnyGame | None = None, value: str = ""
) -> None:
    """Run a command as the button of the same route, at the table that it means."""
    await ctx.begin()
    table, *others = tables = await candidates(
        ctx, game, out_of_turn=route in (Route.UNDO, Route.PLAN, Route.RESIGN)
    )
    if others:
        await ctx.show(game_list(tables, ctx.user_id, Route.PLAY if value else route))
    else:
        puzzles.check_route(table, route)
        await HANDLERS[route](ctx, Press(route, table.id, value=value))
