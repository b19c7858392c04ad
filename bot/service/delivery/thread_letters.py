"""What a letter to a table's thread says. It is written when it is about to go out."""

import asyncio

from bot.messages import notices
from bot.messages.blocks import Message
from bot.messages.deals.lists import ledger
from bot.messages.deals.offers import public_offer
from bot.messages.drawing import drawn_for_animation, drawn_in_background
from bot.messages.moderation import moderated
from bot.messages.post import post
from bot.messages.ratings import all_ratings
from bot.messages.replays import posted_animation
from bot.messages.rooms import record
from bot.messages.story import Paged
from bot.model import letters
from bot.model.letters import Letter
from bot.model.table import Table
from bot.play.deals.scene import deal_scene
from bot.play.replays import highlights
from bot.play.scene import scene_of
from bot.play.telling.in_room import for_the_record
from bot.play.transactions import Transactions
from bot.store import log, moderation

WITHHELD = "words that this server does not allow"


async def write_for_thread(
    transactions: Transactions, table: Table, letter: Letter, *, wordless: bool = False
) -> Paged:
    """The letter's message, which is empty if it no longer has anything to say.

    If `wordless`, it leaves out the promises and reasons that people have typed.
    """
    if not isinstance(letter, letters.Post):
        return Paged([], await _one_message(transactions, table, letter, wordless))
    async with transactions.reading() as tx:
        scene = await scene_of(tx, table, None, range(letter.first, letter.last + 1))
    scene = await transactions.with_ratings(scene)
    return await drawn_in_background(post, scene, letter.pings, first=letter.first == 0)


def without_names(table: Table) -> Table:
    """A copy of the table with nobody's name or notes in it, for when AutoMod objects to one."""
    nameless = table.copy()
    for player in nameless.seating.players:
        player.name = f"Player {player.seat + 1}"
    nameless.league = None
    nameless.refereeing.forget_guests()
    nameless.refereeing.notes = dict.fromkeys(nameless.refereeing.notes, WITHHELD)
    return nameless


async def _one_message(
    transactions: Transactions, table: Table, letter: Letter, wordless: bool
) -> Message:
    match letter:
        case letters.Record(first, last):
            async with transactions.reading() as tx:
                entries = await log.entries(tx, table.id, range(first, last + 1))
            return record(table, for_the_record(entries), first=first == 0)
        case letters.Deal() | letters.Ledger():
            async with transactions.reading() as tx:
                deals = await deal_scene(tx, table, None)
            if wordless:
                for each in deals.offers:
                    each.promise = WITHHELD if each.promise else ""
                    each.request = WITHHELD if each.request else ""
            if isinstance(letter, letters.Ledger):
                return await asyncio.to_thread(ledger, deals)
            offer = deals.find(letter.offer_id)
            return public_offer(deals, offer) if offer else []
        case letters.Moderated(act_id, with_ratings):
            async with transactions.reading() as tx:
                act = await moderation.act_numbered(tx, act_id)
            act.reason = WITHHELD if wordless else act.reason
            rerating = await transactions.rerating(table) if with_ratings else None
            return [*moderated(table, act), all_ratings(table, rerating)]
        case letters.Animated():
            async with transactions.reading() as tx:
                positions = await highlights(tx, table)
            return await drawn_for_animation(posted_animation, positions)
        case _:
            return notices.to_thread(table, letter)
