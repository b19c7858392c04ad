"""All that a fixture holds beside its games is still there, in each format that has had it."""

import shutil

import pytest

from bot.play import blocking, front_door, reviews, saved
from bot.play.deals import recording
from bot.play.deals.scene import deal_scene
from bot.play.leagues.rounds import advance
from bot.play.searches import looking
from bot.play.transactions import Transactions
from bot.store import log, puzzles
from bot.store.database import Database
from games.core.log import Kind
from games.core.plans import Planned
from games.iliad.actions import Pass
from tests.releases import make_fixture as made
from tests.releases.make_fixture import IDS
from tests.wire.gateway import CHANNEL, GUILD
from tests.wire.stock import ORGANISER, THREADS, user_at


def since(format):
    """Run a test on each fixture of that format or a later one."""
    fixtures = made.fixtures_since(format)
    return pytest.mark.parametrize("transactions", fixtures, ids=lambda p: p.stem, indirect=True)


@pytest.fixture
async def transactions(request, database):
    shutil.copy(request.param, database)
    opened = await Database.open(database)
    yield Transactions(opened)
    await opened.close()


@since(6)
async def test_a_plan_a_league_a_timer_an_upload_and_a_whisper(transactions):
    iliad, herald, control = [
        await transactions.table(IDS[k]) for k in ("iliad", "herald", "control")
    ]
    async with transactions.writing() as batch:
        season, _ = await advance(batch, 1)
        organiser = ORGANISER._replace(user_id=control.seating.host.user_id)
        roster = await saved.to_load(batch.tx, organiser, "Levy")
        talk = await deal_scene(batch.tx, herald, user_at(herald.id, 2))
    assert (Planned((Pass(),)),) in [iliad.game.load_plan(p.plan) for p in iliad.seating.people]
    assert sum(fixture.is_running for fixture in season.fixtures) == 2
    assert control.refereeing.minutes["Action Round"] == 5
    assert roster.content[0]["unit"] == "Spearmen"
    assert [whisper.text for whisper in talk.whispers] == ["Trust nobody else."]


@since(7)
async def test_a_home_post_a_search_a_block_and_a_game_in_a_forum(transactions):
    async with transactions.reading() as tx:
        (home,) = await front_door.homes(tx, GUILD)
        search = await looking.search_of(tx, GUILD, made.SEEKER)
        blocked = await blocking.blocked_by(tx, made.SEEKER)
    assert (home.channel_id, search.games, blocked) == (CHANNEL, ["deu"], [made.BLOCKED])
    table = await made.play_on(transactions, made.FORUM_TABLE, 2000)
    assert table.result.winners
    assert (table.delivery.in_forum, table.delivery.thread_id) == (True, THREADS + table.id)


@since(7)
async def test_a_review(transactions):
    table = await transactions.table(made.REVIEWED_TABLE)
    (loser,) = (p for p in table.seating.people if p.seat not in table.result.winners)
    async with transactions.reading() as tx:
        page = await reviews.page(tx, table.id, loser.user_id, 0)
    assert (len(page.review.moments), page.view.seat) == (1, loser.seat)


@since(7)
async def test_a_solved_puzzle_and_one_that_can_still_be_solved(transactions):
    async def solved():
        async with transactions.reading() as tx:
            return [await puzzles.count_solved(tx, each) for each in (made.SOLVER, made.PUZZLER)]

    assert await solved() == [1, 0]
    await made.solve(transactions, made.OPEN_PUZZLE)
    assert await solved() == [1, 1]


@since(7)
async def test_a_debt_and_a_recorded_deal(transactions):
    async with transactions.changing(IDS["tabletop"]) as change:
        assert change.state().printed.paychests[0] == -400
        table = change.table
        (deal,) = (await deal_scene(change.tx, table, user_at(table.id, 1))).offers
        for seat in (1, 2):
            deal = await recording.confirm(change, user_at(table.id, seat), deal.id, None, [])
    assert (deal.stage, deal.promise) == ("accepted", "A truce till dawn.")


@since(7)
async def test_a_grant_that_was_undone_after_a_later_one(transactions):
    async with transactions.changing(IDS["control"]) as change:
        *_, undone, _, undo = await log.entries(
            change.tx, change.table.id, range(change.table.entries)
        )
        factions = change.state().economy.factions
    assert (undo.kind, undo.target) == (Kind.UNDO, undone.number)
    assert factions[0].stores.get("Gold", 0) < 100 <= factions[1].stores["Gold"]
