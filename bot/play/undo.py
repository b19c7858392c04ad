"""Going back: a player's or a referee's undo, and a moderator's rollback."""

from collections.abc import Sequence
from itertools import takewhile

from msgspec import Struct

from bot.model.ids import UserId
from bot.model.player import Player
from bot.model.table import Table
from bot.play import plans, slips
from bot.play.change import Change
from bot.play.contact import MOST_RECALLS
from bot.play.deals.taking_back import take_back_deals
from bot.play.moves import STALE
from bot.play.telling.panels import note_panel_shown
from bot.play.timing import round_timers
from bot.play.turns import alert_those_concerned, enter
from bot.play.venue import venue_of
from bot.store import log
from games.core import wording
from games.core.deals import Exchange
from games.core.events import lines_of
from games.core.log import MOVED_ON, Entry, Kind, Mover, moves_in_force, play_again, to_undo
from games.core.refusal import Refused
from games.core.seats import REFEREE, Seat
from games.core.story import rollback_lines, undo_lines
from games.core.words import counted


async def take_back(change: Change, user_id: UserId, prompt: int = 0, mark: str = "") -> None:
    """Undo a player's last move, or the referee's act that has the bookmark `mark`.

    A button passes its `prompt`, so that a double tap undoes only one.
    """
    table = change.table
    table.check_running()
    player = table.seating.player(user_id)
    if prompt not in (0, player.prompt):
        raise Refused(STALE)
    if player.acting == REFEREE:
        move, state = await _without_act(change, mark)
    else:
        move, state = await _without_last_move(change, player)
    clock = player.clock
    told = _told_of(table, move, player)
    lines = undo_lines(move, told, _scores(table, state))
    await enter(
        change, Entry(table.entries, Kind.UNDO, lines, player.acting, target=move.number), state
    )
    for other in table.seating.people:
        if any(map(lines[0].reaches, table.seating.seats_of(other))):
            other.told.story_changed()
    player.ask_anew()
    player.told.story_read(table.entries - 1)
    note_panel_shown(change, player)
    # They keep their old clock, or moving and undoing would buy time for ever.
    player.clock = clock
    await take_back_deals(change, range(move.number, move.number + 1))
    _stop_plans(change, told)
    round_timers.go_back(change)


async def roll_back(change: Change, count: int) -> None:
    """Take back `count` moves.

    Only public ones are counted, so a moderator learns of no secret one.
    """
    tx, table = change.tx, change.table
    entries = await log.all_entries(tx, table)
    moves = moves_in_force(entries)
    public = [move for move in moves if move.public]
    if not 0 < count <= len(public):
        raise Refused(f"This game has {counted(len(public), 'move')} to take back.")
    first = public[-count].number
    state = await slips.state_before(tx, table, entries, first)
    lines = rollback_lines(public[-count:], _scores(table, state))
    await enter(change, Entry(table.entries, Kind.ROLLBACK, lines, target=first), state)
    taken_back = [move for move in moves if move.number >= first]
    defaulted = {move.seat for move in taken_back if move.mover is Mover.DEFAULT}
    for player in table.seating.people:
        player.told.story_changed()
        player.begin_turn()
        if player.seat in defaulted:
            player.misses = 0
    actions = (table.game.load_action(move.action) for move in taken_back if move.action)
    struck = {action.deal for action in actions if isinstance(action, Exchange)}
    await take_back_deals(change, range(first, table.entries), void=struck)
    _stop_plans(change, None)
    round_timers.go_back(change)


async def _without_last_move(change: Change, player: Player) -> tuple[Entry, Struct]:
    tx, table = change.tx, change.table
    entries = await log.all_entries(tx, table)
    move, secrets = to_undo(entries, player.acting)
    _check_not_pestering(table, player, entries)
    state = await slips.state_before(tx, table, entries, move.number)
    if not all(_plays_the_same(table, state, secret) for secret in secrets):
        raise Refused(MOVED_ON)
    return move, state


async def _without_act(change: Change, mark: str) -> tuple[Entry, Struct]:
    """Whoever was rung about the act is rung again, since they may be counting on it."""
    slip = await slips.find(change.tx, change.table, mark)
    await slips.check_nothing_depends(change.tx, change.table, slip)
    for event in slip.trial.events:
        await alert_those_concerned(change, event, REFEREE)
    return slip.act, slip.trial.games.right


def _told_of(table: Table, move: Entry, mover: Player) -> tuple[Seat, ...] | None:
    """The seats that have been shown a move, or None if the thread has."""
    if not move.public:
        return tuple(sorted({REFEREE, *(s for line in move.lines for s in line.audience or ())}))
    if venue_of(table).has_live_board or move.number < table.delivery.posted:
        return None
    shown = (player for player in table.seating.people if player.told.shown_until > move.number)
    return tuple(sorted({mover.seat, *(player.seat for player in shown)}))


def _scores(table: Table, state: Struct) -> Sequence[int]:
    return table.game.scoring.of(table.game.view(state, None))


def _check_not_pestering(table: Table, player: Player, entries: list[Entry]) -> None:
    """Each time that a turn is taken back and passed on again, the next player's phone rings."""
    others_called = any(table.is_up(other) for other in table.seating.people if other is not player)
    if not (venue_of(table).calls_to_turns and others_called) or table.is_up(player):
        return
    own_turn = takewhile(
        lambda entry: entry.seat in (None, player.seat) or not entry.public, reversed(entries)
    )
    if sum(entry.kind is Kind.UNDO for entry in own_turn) >= MOST_RECALLS:
        raise Refused(
            f"You have taken back {MOST_RECALLS} moves this turn and the next player has been "
            "called, so this one stands."
        )


def _plays_the_same(table: Table, state: Struct, secret: Entry) -> bool:
    """Play someone's secret move again on `state`, and say whether it does what it did before.

    A refusal is not passed on, since its reason is their secret too.
    """
    try:
        events = play_again(table.game, state, table.keys, secret)
    except Refused:
        return False
    return wording.differing(secret.lines, lines_of(events)) == ([], [])


def _stop_plans(change: Change, told: tuple[Seat, ...] | None) -> None:
    """A plan may have been changed by what is taken back. Only those `told` of that learn why."""
    for player in change.table.seating.people:
        knows = told is None or player.seat in told
        plans.stop(player, "A move was taken back." if knows else "Please make it again.")
