"""Three people and a computer who take turns and deal at random, with no Discord.

Each doing is a function of a `Change`, and uses only its own chance. So it can be done again in a
world that differs in what is hidden.
"""

from contextlib import asynccontextmanager, suppress
from hashlib import sha256
from itertools import count
from unittest.mock import patch

from bot import utc
from bot.model.deals import OfferStage
from bot.model.people import Account
from bot.play import computers
from bot.play.deals import answers, drafts
from bot.play.deals.drafts import TypedTerms
from bot.play.lobbies.opening import new_table
from bot.play.lobbies.starting import start_game
from bot.play.seating import by_post
from bot.play.transactions import Transactions
from bot.play.turns import make_move
from bot.store import deals, tables
from bot.store.database import Database
from games.core import haggling
from games.core.chance import Chance
from games.core.deals import Terms
from games.core.log import Mover
from games.core.refusal import Refused
from games.core.wares import Nature
from games.registry import ONLINE
from tests.marks import cases

PEOPLE, COMPUTER = range(3), 3


def user(seat):
    return 100 + seat


def markets():
    """Both games at both levels, as a test's parameters."""
    games = [key for key, game in ONLINE.items() if game.trading]
    every = [(key, level) for key in games for level in ("easy", "strong")]
    usual = [("herald", "strong", 0), ("triumph", "easy", 0)]
    more = [(*each, seed) for each in every for seed in range(3) if (*each, seed) not in usual]
    return cases(usual, more, ids=lambda case: "-".join(map(str, case)))


@asynccontextmanager
async def opened(database, game_key, level, seed):
    """Gives the transactions, the table's id, and a chance for choosing what is done."""
    db, key = await Database.open(database), f"{game_key} {level} {seed}".encode()
    host, *guests = (Account(user(seat), f"Name {seat}", f"user{seat}") for seat in PEOPLE)
    with patch("bot.play.lobbies.opening.new_key", return_value=key):
        table = new_table(ONLINE[game_key], guild_id=1, channel_id=2, host=host)
    for guest in guests:
        by_post.seat(table, guest)
    table.seating.size, table.level = len(PEOPLE) + 1, level
    try:
        async with db.writing() as tx:
            await tables.add(tx, table)
        transactions = Transactions(db)
        # An offer's id is random, and a truce carries it into the state. Offers are listed
        # by when they were made. Both are fixed here, so that a seed repeats.
        with (
            patch("bot.play.deals.offers.random_id", count(1).__next__),
            patch("bot.utc.now", return_value=utc.now()),
        ):
            async with transactions.changing(table.id) as change:
                await start_game(change)
                while change.view(None).round < 2:  # By then there are coins to trade.
                    await take_a_turn(change, Chance(key, "opening"))
            yield transactions, table.id, Chance(key, "doings")
    finally:
        await db.close()


async def take_a_turn(change, chance):
    """Everyone moves as `easy` does. The computer deals at the table's level."""
    table, game = change.table, change.table.game
    seat, began = table.waiting[0], change.view(None).round
    while seat in table.waiting and change.view(None).round == began:
        view = change.view(seat)
        if seat == COMPUTER and game.trading.haggles_now(view):
            proposals = haggling.propose(game.trading, table.level, view, chance)
            await computers.propose(change, seat, view, proposals)
        action = game.think("easy", view, chance)
        if seat == COMPUTER:
            await computers.move(change, seat, view, action)
        else:
            await make_move(change, seat, action, Mover.DEFAULT)


async def make_an_offer(change, chance):
    """To one or to anyone. It often asks for what an open offer would bring its maker."""
    maker = chance.choice(PEOPLE)
    taker = chance.choice(change.table.trading.partners(change.view(maker)))
    terms = Terms(_a_lot(change, maker, chance), _a_lot(change, taker, chance))
    theirs = [each for each in await _still_open(change) if each.concerns(maker)]
    if theirs and chance.below(3):
        like = chance.choice(theirs)
        terms = Terms(terms.give, like.terms.get if like.maker == maker else like.terms.give)
        taker = like.other(maker) if chance.below(3) else taker
    draft = await drafts.begin(
        change, user(maker), [taker] if chance.below(3) else [], TypedTerms()
    )
    await _send(change, draft, terms=terms, public=not chance.below(3))


async def counter(change, chance):
    old = await _one_for_a_person(change, chance)
    draft = await drafts.counter(change, user(old.taker), old.id, TypedTerms())
    terms = Terms(_a_lot(change, old.taker, chance), draft.terms.get)
    return old, await _send(change, draft, terms=terms)


async def meet_a_price(change, chance):
    sent = await deals.sent(change.tx, change.table.id)
    old = _one_of([each for each in sent if each.objection and each.objection.price][-2:], chance)
    return old, await drafts.meet_price(change, user(old.maker), old.id)


async def accept_all(change, chance):
    """People accept every offer that they can, apart from one maker's."""
    spared = chance.choice([*PEOPLE, COMPUTER])
    for offer in chance.shuffled(await _still_open(change)):
        if offer.maker != spared and offer.taker in PEOPLE:
            with suppress(Refused):
                await _accept(change, offer)


async def strike_in_private(change, chance):
    """The maker of an offer gets a gift. Whether it is what they asked for is hidden too."""
    like = _one_of([each for each in await _still_open(change) if each.maker in PEOPLE], chance)
    giver = like.taker if like.taker in PEOPLE else (like.maker + 1) % len(PEOPLE)
    hidden = Chance(sha256(change.packed).digest())
    asked = like.terms.get if hidden.below(2) else _a_lot(change, giver, hidden)
    draft = await drafts.begin(change, user(like.maker), [giver], TypedTerms())
    await _accept(change, await _send(change, draft, terms=Terms({}, asked)))


async def have_the_computer_offer(change, chance):
    """Its own proposals are few, so here it also offers each person something at random."""
    table, view = change.table, change.view(COMPUTER)
    proposals = [*haggling.propose(table.trading, table.level, view, chance)]
    for seat in PEOPLE:
        proposals.append((seat, Terms(*(_a_lot(change, s, chance) for s in (COMPUTER, seat)))))
    await computers.propose(change, COMPUTER, view, proposals)
    await computers.send_drafts(change, COMPUTER)


async def have_the_computer_answer(change, chance):
    table = change.table
    while offer := await computers.next_offer(change):
        view = change.view(offer.taker)
        paid = haggling.weigh(table.trading, table.level, view, offer.maker, offer.terms, chance)
        await computers.answer(change, offer, view, paid)


DOINGS = [
    *[make_an_offer] * 4,
    *[accept_all, counter, have_the_computer_answer, strike_in_private, take_a_turn] * 2,
    *(have_the_computer_offer, meet_a_price),
]
"""One that answers an offer with another returns the two."""


async def attempt(batch, table_id, doing, key):
    """Do it, unless it is refused or the game is over."""
    await batch.tx.run("SAVEPOINT doing")
    with suppress(Refused):
        async with batch.changing(table_id) as change:
            change.table.check_running()
            return await doing(change, Chance(key))
    await batch.tx.run("ROLLBACK TO doing")
    return None


def at_stage(offers, stage=OfferStage.OPEN):
    return [offer for offer in offers if offer.stage is stage]


async def _still_open(change):
    return await deals.still_open(change.tx, change.table)


async def _one_for_a_person(change, chance):
    return _one_of([each for each in await _still_open(change) if each.taker in PEOPLE], chance)


def _one_of(offers, chance):
    if not offers:
        raise Refused("There is no such offer.")
    return chance.choice(offers)


def _a_lot(change, seat, chance):
    """The least or all that a seat has of one ware. Cards and pledges are twice as likely."""
    trading, view = change.table.trading, change.view(seat)
    wares = trading.wares(view)
    held = {key: number for key, number in trading.holdings(view).items() if number}
    single = [key for key in held if wares[key].nature is not Nature.COUNTED]
    key = chance.choice([*held, *single]) if held else None
    return {key: chance.choice([wares[key].step, held[key]])} if key else {}


async def _send(change, draft, **fields):
    await drafts.edit(change, draft.author, draft.id, **fields)
    return await drafts.send(change, draft.author, draft.id, [])


async def _accept(change, offer):
    count, cards = change.table.trading.to_choose(change.view(offer.taker), offer.terms.get)
    await answers.accept(change, user(offer.taker), offer.id, cards[:count])
