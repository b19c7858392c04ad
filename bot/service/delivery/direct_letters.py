"""What a table's letter to someone's DMs says. It is written when it is about to go out."""

from functools import partial

from bot.messages import notices
from bot.messages.blocks import Lead
from bot.messages.deals.offers import offer_notice
from bot.messages.drawing import drawn_in_background
from bot.messages.lobbies.calls import lobby_news
from bot.messages.panel import panel
from bot.messages.whispers import whisper_notice
from bot.model import letters
from bot.model.deals import ANSWERED, UNANSWERED
from bot.model.delivery import Destination, Live, Owed
from bot.model.ids import TableId, UserId
from bot.model.table import Status, Table
from bot.play.deals.scene import deal_scene, scene_for_offer
from bot.play.scene import present
from bot.play.telling.live import note_story_shown
from bot.play.transactions import Transactions
from bot.play.venue import venue_of
from bot.service.delivery.dms import Written
from bot.service.delivery.thread_letters import write_for_thread
from bot.store import live, outbox, tables


async def write_for_person(
    transactions: Transactions, table: Table, user_id: UserId, owed: Owed
) -> Written:
    match owed.letter:
        case letter if letter in letters.PANELS:
            return await _panel(transactions, table.id, user_id, owed)
        case letters.Deal(offer_id):
            return await _offer(transactions, table.id, user_id, offer_id)
        case letters.Whispered(whisper_id):
            async with transactions.reading() as tx:
                scene = await deal_scene(tx, table, user_id)
            whisper = scene.whisper(whisper_id)
            return Written(whisper_notice(scene, whisper) if whisper else [], rings=True)
        case letters.LobbyNews() if table.ready_since and table.status is Status.LOBBY:
            # It is kept as a panel is, so that it can be removed.
            return Written(lobby_news(table), rings=True, live=Live(0))
        case letters.Post():
            earlier, post, _ = await write_for_thread(transactions, table, owed.letter)
            return Written(post, earlier=earlier)
        case letter:
            message = notices.to_person(table, user_id, letter)
            return Written(message, rings=bool(message) and isinstance(message[0], Lead))


async def _panel(
    transactions: Transactions, table_id: TableId, user_id: UserId, owed: Owed
) -> Written:
    """Write the panel.

    It shows the present, so of several that are owed only the most pressing is sent.
    """
    to = Destination(table_id, user_id)
    async with transactions.reading() as tx:
        queue, shown = await outbox.queue(tx, to), await live.at(tx, to)
        scene = await present(tx, await tables.load(tx, table_id), user_id)
    table, letter = scene.table, owed.letter
    panels = [each for each in queue if each.letter in letters.PANELS]
    chosen = max(
        panels, key=lambda each: (letters.PANELS.index(each.letter), each.id), default=owed
    )
    if chosen.id != owed.id or not (scene.player or table.result):
        return Written([])
    scene = await transactions.with_ratings(scene)
    calls = letter in letters.CALLS and table.calls(user_id)
    is_their_turn = venue_of(table).calls_to_turns and table.waits_for(user_id)
    one_screen = calls or is_their_turn or letter == letters.Story()
    earlier, message, pages = await drawn_in_background(
        panel, scene, one_screen=one_screen, in_dms=True
    )
    rings = calls or letter == letters.Alert()
    if rings:
        message[0] = notices.lead(table, letter) or message[0]
    if pages and scene.player:
        note = partial(note_story_shown, reader=scene.player, entries=table.entries, pages=pages)
        return Written(message, rings, earlier, Live(0), then=note)
    if rings or earlier or letter == letters.Story():
        return Written(message, rings, earlier, Live(0))
    current = (each for each in shown if each.offer_id is None and not each.outdated)
    return Written(message, live=next(current, Live(0)))


async def _offer(
    transactions: Transactions, table_id: TableId, user_id: UserId, offer_id: int
) -> Written:
    async with transactions.reading() as tx:
        scene = await scene_for_offer(tx, await tables.load(tx, table_id), user_id, offer_id)
        shown = await live.at(tx, Destination(table_id, user_id))
    offer = scene.find(offer_id)
    if not (offer and scene.follows(offer)):
        return Written([])
    if offer.maker in scene.table.computers and offer.stage not in (*UNANSWERED, *ANSWERED):
        return Written([])
    message = offer_notice(scene, offer)
    rings = isinstance(message[0], Lead)
    if offer.stage_at(scene.table) not in UNANSWERED:
        return Written(message, rings)
    current = (each for each in shown if each.offer_id == offer.id and not (rings or each.outdated))
    return Written(message, rings, live=next(current, Live(0, offer.id)))
