"""Going back: a player's undo, and a moderator's rollback."""

from bot.deals.offer import Stage
from bot.store import log, offers
from bot.tables import queueing
from bot.tables.player import UserId
from bot.tables.sitting import Sitting
from games.core.deals import Exchange
from games.core.events import Line
from games.core.log import Entry, Kind, moves_in_force, play_again, to_undo
from games.core.refusal import Refused
from games.core.seats import who
from games.core.words import counted


async def undo(sitting: Sitting, user_id: UserId) -> None:
    tx, table = sitting.tx, sitting.table
    table.check_running()
    player = table.player(user_id)
    move, secrets = to_undo(await log.entries(tx, table.id, range(table.entries)), player.acting)
    state = await log.state_after(tx, table, move.number - 1)
    for secret in secrets:
        play_again(table.rules, state, table.key, secret)
    clock = player.deadline, player.bell
    line = Line(f"{who(player.acting)} takes back their last move.", landmark=True)
    await sitting.enter(
        Entry(table.entries, Kind.UNDO, [line], player.acting, target=move.number), state
    )
    sitting.shown_to(player)
    # Otherwise moving and undoing would buy time for ever.
    player.deadline, player.bell = clock
    await _drop_queued(sitting)


async def roll_back(sitting: Sitting, count: int) -> None:
    """Only public moves are counted, so a moderator learns nothing of the secret ones."""
    tx, table = sitting.tx, sitting.table
    moves = moves_in_force(await log.entries(tx, table.id, range(table.entries)))
    public = [move for move in moves if move.public]
    if not 0 < count <= len(public):
        raise Refused(f"This game has {counted(len(public), 'move')} to take back.")
    first = public[-count].number
    line = Line(
        f"The game goes back {counted(count, 'move')}. Draws and rolls will differ.", landmark=True
    )
    state = await log.state_after(tx, table, first - 1)
    await sitting.enter(Entry(table.entries, Kind.ROLLBACK, [line], target=first), state)
    for player in table.people:
        player.begin_turn()
    taken_back = [move.action for move in moves if move.number >= first and move.action]
    actions = map(table.rules.load_action, taken_back)
    await _reopen_deals(
        sitting, first, {each.deal for each in actions if isinstance(each, Exchange)}
    )
    await _drop_queued(sitting)


async def _reopen_deals(sitting: Sitting, first: int, void: set[int]) -> None:
    """Deals struck since the entry `first` never were, and pledges judged since run again."""
    trading = sitting.table.rules.trading
    if trading and not trading.partners(sitting.view(0)):
        # Back at set-up, other wares may be loaded than those that the offers name.
        await offers.discard_all(sitting.tx, sitting.table.id)
    for offer in await offers.accepted(sitting.tx, sitting.table.id):
        if offer.id in void or (offer.judged or 0) >= first:
            offer.stage = Stage.LAPSED if offer.id in void else offer.stage
            offer.maker_kept = offer.taker_kept = offer.judged = None
            await offers.save(sitting.tx, offer)


async def _drop_queued(sitting: Sitting) -> None:
    for player in sitting.table.people:
        await queueing.drop(sitting, player, "A move was taken back.")
