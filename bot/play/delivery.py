"""What a table does when its thread cannot be reached, and when it can again."""

from bot.model import letters
from bot.model.delivery import Destination, Owed, Trouble
from bot.model.table import Status
from bot.play.change import Change
from bot.store import outbox


async def forget_thread(change: Change) -> bool:
    """Discord knows no such thread or lobby. True if new ones are now to be made."""
    delivery = change.table.delivery
    wanted = change.table.status is Status.RUNNING or await _last_post(change)
    if not (wanted and (delivery.thread_id or delivery.lobby_id)):
        return False
    delivery.thread_id = delivery.lobby_id = None
    return True


async def cut_off(change: Change, trouble: Trouble) -> bool:
    """Tell the players by DM, once. True if this is news.

    Once the game is over, they get the last post instead: it holds the result and the key.
    """
    table = change.table
    letter: letters.Letter
    if table.status is Status.RUNNING and not table.delivery.is_cut_off:
        table.delivery.trouble, letter = trouble, letters.Unreachable()
    elif (owed := await _last_post(change)) and not owed.attempts:
        letter = owed.letter
    else:
        return False
    for player in table.seating.people:
        await change.owe(letter, player.user_id)
    return True


async def reached(change: Change) -> None:
    delivery = change.table.delivery
    if delivery.trouble is Trouble.NO_THREAD:
        await change.owe(letters.Lobby())
    delivery.trouble = Trouble.NONE


async def _last_post(change: Change) -> Owed | None:
    """That of a finished game, if it has yet to go out."""
    table = change.table
    queue = await outbox.queue(change.tx, Destination(table.id)) if table.result else []
    posts = [owed for owed in queue if isinstance(owed.letter, letters.Post)]
    return posts[-1] if posts else None
