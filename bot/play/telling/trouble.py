"""What a table does when its thread or a player cannot be reached."""

from bot.model import letters
from bot.model.delivery import Destination, Trouble
from bot.model.ids import UserId
from bot.model.table import Status
from bot.play.change import Change
from bot.play.telling.by_post import call_again
from bot.store import outbox


async def forget_thread(change: Change) -> bool:
    """Forget a thread or lobby that Discord says is gone. True if new ones are now to be made."""
    delivery = change.table.delivery
    wanted = change.table.status is Status.RUNNING or await _last_post(change)
    if not (wanted and (delivery.thread_id or delivery.lobby_id)):
        return False
    change.table.forget_thread()
    return True


async def cut_off(change: Change, trouble: Trouble) -> bool:
    """Note that the thread cannot be posted to, and tell the players by DM. False if they knew.

    If the game is over, they get its last post instead, which holds the result and the key.
    """
    table = change.table
    last_post = await _last_post(change)
    if table.delivery.is_cut_off or not (last_post or table.waiting):
        return False
    table.delivery.trouble = trouble
    for player in table.seating.people:
        await change.owe(last_post or letters.Unreachable(), player.user_id)
    await change.owe(letters.Reachable())
    return True


async def reached(change: Change) -> None:
    delivery = change.table.delivery
    if delivery.trouble is Trouble.NO_THREAD:
        await change.owe(letters.Lobby())
    delivery.trouble = Trouble.NONE
    if change.table.pace:  # Only a game by post has one. Its clocks now run again.
        await call_again(change)


async def ping_meanwhile(change: Change, user_id: UserId, *, only_new: bool) -> None:
    """Ping someone in the thread while their call by DM keeps failing, since their clock runs."""
    queue = await outbox.queue(change.tx, Destination(change.table.id, user_id))
    if any(owed.letter in letters.CALLS and not (only_new and owed.attempts) for owed in queue):
        await change.owe(letters.Ping(user_id))


async def _last_post(change: Change) -> letters.Post | None:
    """A finished game's last post, if it has yet to go out."""
    table = change.table
    queue = await outbox.queue(change.tx, Destination(table.id)) if table.result else []
    posts = [owed.letter for owed in queue if isinstance(owed.letter, letters.Post)]
    return posts[-1] if posts else None
