"""Everything at once, at each kind of table. Set STATEFUL_SEEDS for a longer run."""

import os

import pytest
from msgspec import json, structs

from bot.messages.ids import Press, Route
from bot.model.deals import OfferStage
from bot.model.table import Status
from bot.play import replays
from bot.play.seats import vacancies
from bot.play.venue import venue_of
from bot.release import games_digest
from bot.store import deals, log
from games.core.events import lines_of
from games.core.exports import Export, digest
from games.core.game import Result
from games.core.log import Entry, Kind, dice_at, moves_in_force, play_again
from games.core.verifying import verify
from games.registry import EVERY
from tests.bot.play.deals.checks import (
    check_none_is_seen_to_be_unpayable,
    check_nothing_is_sold_twice,
)
from tests.cogs.files import everything_stored
from tests.marks import cases, games
from tests.server import panel_of
from tests.stateful.club import Club
from tests.stateful.dealings import DEALINGS, RECORDINGS
from tests.stateful.doings import DOINGS

SEEDS = range(int(os.environ.get("STATEFUL_SEEDS", "2")))
DONE_AGAIN = 13
"""How many doings follow a whole round of them."""


async def check_it_can_go_on(club):
    table = club.table
    if table.status is not Status.RUNNING or table.pause:
        return
    assert table.waiting
    assert not table.needs_a_computer
    for seat in table.waiting:
        holders = table.seating.holders(seat)
        assert holders or vacancies(table) or seat in table.guest_seats
        for player in holders:
            assert player.told.is_up
            assert (player.clock.deadline is not None) == venue_of(table).has_clocks
            scene = await club.server.transactions.scene(table.id, player.user_id)
            assert scene.step or player.held or player.acting != seat
    assert (table.alarm is not None) == bool(venue_of(table).has_clocks or table.offer_lapses)


def check_dms_are_current(club):
    """One panel at most, which calls only someone who is up; and only open offers look open."""
    table, server = club.table, club.server
    now = table.pause.since if table.pause else server.now
    unexpired = "SELECT id FROM offers WHERE stage = 'open' AND coalesce(expires > ?, true)"
    still_open = {number for (number,) in server.sql(unexpired, now)}
    recorded = "SELECT id FROM offers WHERE recorded IS NOT NULL AND stage IN ('recorded', 'open')"
    unconfirmed = {number for (number,) in server.sql(recorded)}
    for person in club.people:
        dms = [dm for dm in person.dms if dm.message.id not in club.unrecorded]
        panels = [dm for dm in dms if panel_of(dm.stored.components)]
        assert len(panels) <= 1
        player = table.seating.find(person.id)
        if any("our turn in" in dm.text for dm in panels):
            assert player
            assert table.is_up(player)
        offered = {Press.parse(dm.id_of("Accept")).number for dm in dms if "Accept" in dm.labels}
        assert offered <= still_open
        presses = [Press.parse(custom_id) for dm in dms for custom_id, _ in dm.picks]
        waiting = [press.number for press in presses if press.route is Route.CANCEL_DEAL]
        assert len(waiting) == len(set(waiting) & unconfirmed)


def check_secrets_are_kept(club):
    """Answers are checked as they come, since the next tap may write over them."""
    for person in [*club.people, club.moderator]:
        for dm in person.dms:
            club.secrets.check(dm, person)
    for post in club.seated.posts + club.server.messages(club.server.channel):
        club.secrets.check(post, None)
    if club.secrets.deleted:
        stored = everything_stored(club.server)
        reported = club.server.sql("SELECT reason FROM audit WHERE whisper_id AND expires")
        gone = club.secrets.deleted - {words for (words,) in reported}  # A report stays a while.
        assert [words for words in gone if words.encode() in stored] == []


async def check_offers(club, state):
    async with club.server.as_the_bot(), club.server.transactions.reading() as tx:
        offers = await deals.sent(tx, club.table.id)
        still_open = await deals.still_open(tx, club.table)
        recorded = [each for each in await deals.unanswered(tx, club.table) if each.recorded]
    firsts = [each.as_recorded().made_by(min(each.maker, each.taker)) for each in recorded]
    assert len({repr(each.sides) for each in firsts}) == len(recorded)
    struck = [offer for offer in offers if offer.stage is OfferStage.ACCEPTED]
    check_nothing_is_sold_twice(struck, [offer.chain for offer in struck])
    assert not {offer.chain for offer in struck} & {offer.chain for offer in still_open}
    check_none_is_seen_to_be_unpayable(club.game.view(state, None), still_open)


def check_seats_hold_what_they_were_told(table, entries, now):
    """The moves that stand, played again, tell the lines of the log and lead to the present."""
    game = table.game
    state, _ = game.begin(table.seating.size, table.options, dice_at(table.keys, 0))
    for move in moves_in_force(entries):
        assert lines_of(play_again(game, state, table.keys, move)) == move.lines
    assert digest(state) == digest(now)
    if table.waiting and not game.teams:
        for player in table.seating.people:
            hand = game.hand(game.view(now, player.seat))
            assert player.told.panel_outdated or player.told.hand in ("", hand)


def check_its_export_verifies(table, entries, packed):
    """As if a moderator ended it now."""
    if not table.result:
        table = structs.replace(table, result=Result((), "Ended."))
        entries = [*entries, Entry(len(entries), Kind.NOTICE, [], version=table.game.version)]
        packed = [*packed, packed[-1]]
    export = json.decode(replays.export(table, entries, packed), type=Export)
    findings = verify(table.game, export, games_digest())
    assert (findings.earlier_rules, findings.other_shapes) == (0, [])
    assert findings.reworded == findings.doubtful == []


@pytest.mark.parametrize("seed", cases(SEEDS[:1], SEEDS[1:]))
@pytest.mark.parametrize("game", games(EVERY, usual=["tricks"]))
async def test_whatever_people_do_the_game_stays_whole(server, game, seed):
    club = Club(server, game, seed)
    await club.open()
    club.table = await club.seated.table()
    counts = DOINGS | DEALINGS if game.trading else DOINGS
    counts = counts | RECORDINGS if game.referee else counts
    doings = [doing for doing, count in counts.items() for _ in range(count)]
    for doing in club.rng.sample(doings, len(doings)) + club.rng.sample(doings, DONE_AGAIN):
        print(doing.__name__)  # Shown if the test fails.
        await doing(club)
        club.table = table = await club.seated.table()
        async with server.transactions.reading() as tx:
            entries = await log.entries(tx, table.id, range(table.entries))
            packed = await log.packed_states(tx, table.id)
        await check_it_can_go_on(club)
        check_dms_are_current(club)
        if game.trading:
            check_secrets_are_kept(club)
            await check_offers(club, await club.seated.state())
        check_seats_hold_what_they_were_told(table, entries, await club.seated.state())
        check_its_export_verifies(table, entries, packed)
    assert any(entry.kind is Kind.MOVE for entry in entries)
