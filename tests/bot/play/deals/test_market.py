"""Properties of offers, in both games and with a computer of each level."""

from collections import defaultdict

import pytest

from bot.messages.deals.offers import offer_card, public_offer
from bot.model.deals import OfferStage
from bot.play.deals.scene import deal_scene
from bot.store import deals, log, tables
from games.core.log import Entry, Kind
from games.core.wares import Nature
from games.herald.printed.rules.deals import ANY_GOAL
from tests.bot.play.deals.checks import (
    check_none_is_seen_to_be_unpayable,
    check_nothing_is_sold_twice,
)
from tests.bot.play.deals.market import (
    COMPUTER,
    DOINGS,
    PEOPLE,
    at_stage,
    attempt,
    counter,
    markets,
    opened,
    user,
)
from tests.games.positions import Setup
from tests.games.subjects import subject_of

pytestmark = pytest.mark.slow

STEPS = 80


async def spectators_view(tx, table_id):
    table = await tables.load(tx, table_id)
    return table, table.game.view(await log.state_after(tx, table, table.entries - 1), None)


@pytest.mark.parametrize("market", markets())
async def test_nobody_pays_twice_for_one_thing_by_surprise(database, market):
    negotiations, struck = {}, {}
    got_since = defaultdict(set)
    """By offer, each giver and ware that its maker has got while it was open."""
    async with opened(database, *market) as (transactions, table_id, chance):
        for _ in range(STEPS):
            async with transactions.writing() as batch:
                before = at_stage(await deals.sent(batch.tx, table_id))
                key = str(chance.below(10**9)).encode()
                pair = await attempt(batch, table_id, chance.choice(DOINGS), key)
                offers = await deals.sent(batch.tx, table_id)
                table, view = await spectators_view(batch.tx, table_id)
            if pair:
                old, new = (offer.original for offer in pair)
                negotiations[new] = negotiations.get(old, old)
            wares = table.trading.wares(view)
            for deal in sorted(at_stage(offers, OfferStage.ACCEPTED), key=lambda o: o.closed_after):
                if struck.setdefault(deal.id, deal) is not deal:
                    continue
                for giver, ware in got_since[deal.id]:
                    sellers = [deal.taker] if ware.nature is Nature.PLEDGE else deal.takers
                    same = giver in sellers or ware.nature is Nature.NAMED
                    assert not (same and ware.key in deal.terms.get and not ware.is_money)
                received = {deal.maker: deal.paid, deal.taker: deal.terms.give}
                for offer in before:
                    got = received.get(offer.maker, {})
                    got_since[offer.id] |= {(deal.other(offer.maker), wares[key]) for key in got}
    check_nothing_is_sold_twice(
        struck.values(),
        [negotiations.get(deal.original, deal.original) for deal in struck.values()],
    )
    tempted = (o for o in offers if any(w.key in o.terms.get for _, w in got_since[o.id]))
    assert any(tempted), "no offer asked for what a deal brought, so nothing was checked"


async def seen_after(batch, table_id, state, doing, key, reader):
    """Put a state in secretly, and then do something.

    Gives what the reader then knows of the game, and how each offer that was open looks to them.
    """
    tx, user_id = batch.tx, None if reader is None else user(reader)
    were_open = at_stage(await deals.sent(tx, table_id))
    async with batch.changing(table_id) as change:
        await change.append(Entry(first := change.table.entries, Kind.NOTICE, []), state)
    await attempt(batch, table_id, doing, key)
    table = await tables.load(tx, table_id)
    scene = await deal_scene(tx, table, user_id)
    entries = await log.entries(tx, table_id, range(first, table.entries))
    heard = [line for entry in entries for line in entry.lines if line.reaches(reader)]
    card = public_offer if reader is None else offer_card
    shown = [each for each in map(scene.find, (o.id for o in were_open)) if each]
    return (scene.view, heard), [card(scene, offer) for offer in shown]


@pytest.mark.parametrize("market", markets())
async def test_closing_depends_on_nothing_hidden_and_what_all_see_is_void_closes(database, market):
    compared, rounds = 0, {}
    async with opened(database, *market) as (transactions, table_id, chance):
        for _ in range(STEPS * 2 // 3):
            doing, reader = chance.choice(DOINGS), chance.choice([*PEOPLE, None])
            key = str(chance.below(10**9)).encode()
            async with transactions.writing() as batch:
                table = await tables.load(tx := batch.tx, table_id)
                state = await log.state_after(tx, table, table.entries - 1)
                setup = Setup(table.game, subject_of(table.game), table.seating.size, {})
                await tx.run("SAVEPOINT twin")
                twin = setup.twin(state, reader, chance)
                if table.game_key == "triumph" and table.waiting == (COMPUTER,):
                    # A computer deals before it does anything, so this is no secret of its turn.
                    twin.just_arrived = state.just_arrived
                there = await seen_after(batch, table_id, twin, doing, key, reader)
                await tx.run("ROLLBACK TO twin")
                here = await seen_after(batch, table_id, state, doing, key, reader)
                table, view = await spectators_view(tx, table_id)
                still_open = await deals.still_open(tx, table)
            # Whether a person can send a counter depends on what they hold, and is their own act.
            if here[0] == there[0] and doing is not counter:
                assert here[1] == there[1]
                compared += len(here[1])
            check_none_is_seen_to_be_unpayable(view, still_open)
            wares = table.trading.wares(view)
            for offer in still_open:
                if any(wares[key].kind == ANY_GOAL for key in offer.terms.give | offer.terms.get):
                    assert rounds.setdefault(offer.id, view.round) == view.round
    assert compared
