"""Going back: a player's undo, and a moderator's rollback."""

from bot.model.deals import Stage
from bot.model.ids import UserId
from bot.play import queueing
from bot.play.change import Change
from bot.play.turns import enter, mark_seen
from bot.store import deals, log
from games.core.deals import Exchange
from games.core.events import Line
from games.core.log import Entry, Kind, moves_in_force, play_again, to_undo
from games.core.refusal import Refused
from games.core.seats import who
from games.core.words import counted


async def take_back(change: Change, user_id: UserId) -> None:
    tx, table = change.tx, change.table
    table.check_running()
    player = table.seating.player(user_id)
    move, secrets = to_undo(await log.entries(tx, table.id, range(table.entries)), player.acting)
    state = await log.state_after(tx, table, move.number - 1)
    for secret in secrets:
        play_again(table.rules, state, table.key, secret)
    clock = player.deadline, player.next_alarm
    line = Line(f"{who(player.acting)} takes back their last move.", landmark=True)
    await enter(
        change, Entry(table.entries, Kind.UNDO, [line], player.acting, target=move.number), state
    )
    mark_seen(change, player)
    # Otherwise moving and undoing would buy time for ever.
    player.deadline, player.next_alarm = clock
    await _drop_queued(change)


async def roll_back(change: Change, count: int) -> None:
    """Only public moves are counted, so a moderator learns nothing of the secret ones."""
    tx, table = change.tx, change.table
    moves = moves_in_force(await log.entries(tx, table.id, range(table.entries)))
    public = [move for move in moves if move.public]
    if not 0 < count <= len(public):
        raise Refused(f"This game has {counted(len(public), 'move')} to take back.")
    first = public[-count].number
    line = Line(
        f"The game goes back {counted(count, 'move')}. Draws and rolls will differ.", landmark=True
    )
    state = await log.state_after(tx, table, first - 1)
    await enter(change, Entry(table.entries, Kind.ROLLBACK, [line], target=first), state)
    for player in table.seating.people:
        player.begin_turn()
    taken_back = [move.action for move in moves if move.number >= first and move.action]
    actions = map(table.rules.load_action, taken_back)
    await _reopen_deals(
        change, first, {each.deal for each in actions if isinstance(each, Exchange)}
    )
    await _drop_queued(change)


async def _reopen_deals(change: Change, first: int, void: set[int]) -> None:
    """Deals struck since the entry `first` never were, and pledges judged since run again."""
    trading = change.table.rules.trading
    if trading and not trading.partners(change.view(0)):
        # Back at set-up, other wares may be loaded than those that the offers name.
        await deals.discard_all(change.tx, change.table.id)
    for offer in await deals.accepted(change.tx, change.table.id):
        if offer.id in void or (offer.judged or 0) >= first:
            offer.stage = Stage.LAPSED if offer.id in void else offer.stage
            offer.maker_kept = offer.taker_kept = offer.judged = None
            await deals.save(change.tx, offer)


async def _drop_queued(change: Change) -> None:
    for player in change.table.seating.people:
        await queueing.drop(change, player, "A move was taken back.")
