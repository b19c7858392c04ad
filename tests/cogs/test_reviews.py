"""Review at a real table: who gets one, of which moves, and what happens while it is worked out."""

import json

import pytest

from bot.handlers import reviews as handlers
from bot.messages.ids import Press, Route
from bot.service import reviews as service
from bot.service.worker import Priority, Worker
from games.core.upgrades import Upgrade
from games.iliad.game import ILIAD
from tests.bot.cli.kit import polemos, restore_from
from tests.bot.service.kit import hand_over_to_strong, long_think
from tests.cogs.exports import attached
from tests.cogs.refereed import tap
from tests.games.iliad.kit import thanatos
from tests.puzzles import solve

HANDS = {"ajax": "3 harrow", "hector": "harrow ballista", "nestor": "harrow ballista"}


async def start(server, people):
    """Helen is up. Her 4-3 would win Helen of Troy, and if she passes she comes last."""
    siege = thanatos(ajax="4", hector="3-1", nestor="3-1", hands=HANDS, offer="helen")
    return await server.start_at(siege.state, people, "iliad")


async def passes(seated, *people):
    for person in people:
        await person.slash(seated.thread, "iliad pass", confirm=True)


async def end(server, seated):
    await server.moderator().slash(seated.thread, "admin end", reason="x")


async def review(person, seated, page=0):
    return await person.press(seated.posts[0], Press(Route.REVIEW, seated.id, page))


@pytest.fixture
async def running(server):
    people = server.people(3)
    return await start(server, people), *people


@pytest.fixture
async def blundered(server, running):
    seated, *people = running
    await passes(seated, *people)
    await end(server, seated)
    return running


@pytest.fixture
def rare_reports(monkeypatch):
    """Or else the simulated Discord would wait for the next."""
    monkeypatch.setattr(handlers, "SECONDS_BETWEEN_REPORTS", 3600)


async def test_a_review_shows_the_position_as_it_was_seen_both_moves_and_the_reason(blundered):
    seated, helen, paris, _ = blundered
    assert "Review" in (await helen.slash(seated.thread, "replay")).labels
    assert "Review" in helen.panel(seated).labels
    shown = await helen.click(seated.posts[-1], "Review")
    assert shown.private
    assert "Review, 1 of 1" in shown.text
    assert "**You played** · Pass." in shown.text
    assert "**Better** · Deploy → " in shown.text
    assert "come last (−2). After the better one" in shown.text
    assert ("Hoplites 3, Harrow" in shown.pictures[0], "Ballista" in shown.words) == (True, False)
    assert "I looked at 1 move of yours, and found no moment" in (await review(paris, seated)).text


async def test_it_is_kept_over_a_restart_for_its_pages_is_exported_and_goes_with_a_deletion(
    server, blundered, monkeypatch
):
    seated, helen, *_ = blundered
    await review(helen, seated)
    ((moments,),) = server.sql("SELECT moments FROM reviews")
    (first,) = json.loads(moments)
    server.sql("UPDATE reviews SET moments = ?", json.dumps([first, first | {"reason": "Second."}]))
    await server.restart()
    monkeypatch.delattr(Worker, "run")
    second = await helen.click(await review(helen, seated), "Next ›")
    assert ("2 of 2" in second.text, "Second." in second.text) == (True, True)
    assert (second.can_press("‹ Back"), second.can_press("Next ›")) == (True, False)
    assert (await review(helen, seated, page=99)).text == second.text
    assert b"Second." in await attached(
        await tap(helen, await helen.slash(None, "privacy"), "Export")
    )
    await helen.delete_data()
    assert server.sql("SELECT * FROM reviews") == []


@pytest.mark.thorough
async def test_there_is_none_for_a_stranger_for_another_game_or_once_a_restore_reopens_it(
    server, running
):
    seated, helen, *_ = running
    await passes(seated, helen)
    assert "Review" not in (await helen.slash(seated.thread, "replay")).labels
    assert "only once it is over" in (await review(helen, seated)).text
    polemos("backup", backup := server.database.with_name("copy.db"))
    await end(server, seated)
    assert "Better" in (await review(helen, seated)).text
    assert "you did not play" in (await review(server.person("thersites"), seated)).text
    await server.restart(meanwhile=lambda: restore_from(backup))
    assert "only once it is over" in (await review(helen, seated)).text
    await end(server, tricks := await server.start(seated.people))
    assert "Review" not in tricks.posts[-1].labels
    assert "has no review" in (await review(helen, tricks)).text


async def test_moves_that_were_undone_rolled_back_or_made_by_default_are_not_reviewed(
    server, running
):
    seated, helen, *_ = running
    solon = server.moderator("draco")
    await helen.slash(seated.thread, "iliad deploy", card="harrow")
    await helen.slash(seated.thread, "undo")
    await passes(seated, helen)
    await solon.slash(seated.thread, "admin rollback", reason="x")
    await solon.slash(seated.thread, "admin skip", player=helen.member, reason="x")
    await end(server, seated)
    assert seated.moves == 3
    assert "no move of yours that I can review" in (await review(helen, seated)).text


@pytest.mark.thorough
async def test_a_substitute_and_a_leaver_each_get_their_own_moves_and_no_planned_one(
    server, running
):
    seated, helen, paris, hector = running
    await helen.slash(seated.thread, "iliad deploy", card="harrow")
    await helen.resign(seated.thread)
    assert "only once it is over" in (await review(helen, seated)).text
    heir = server.person("patroclus")
    await heir.click(await heir.slash(seated.thread, "play"), "Play for Ajax")
    await tap(hector, hector.panel(seated), "Plan ahead", "Deploy", "Harrow", "📝 Deploy Harrow")
    await passes(seated, paris, heir)
    await end(server, seated)
    assert "I looked at 1 move of yours" in (await review(helen, seated)).text
    assert "**You played** · Pass." in (await review(heir, seated)).text
    assert "left out 1 move that you planned" in (await review(hector, seated)).text
    assert sorted(server.sql("SELECT examined FROM reviews")) == [(0,), (1,), (1,)]


async def test_a_change_of_rules_takes_earlier_moves_out_even_of_a_kept_review(
    server, blundered, monkeypatch
):
    seated, helen, *_ = blundered
    assert "Better" in (await review(helen, seated)).text
    upgrades = {**ILIAD.upgrades, ILIAD.version + 1: Upgrade(rule_change="A pass costs a card.")}
    monkeypatch.setitem(vars(ILIAD), "upgrades", upgrades)
    monkeypatch.setitem(vars(ILIAD), "version", ILIAD.version + 1)
    await server.restart()
    text = (await review(helen, seated)).text
    assert ("Better" in text, "1 move played under earlier rules" in text) == (False, True)


@pytest.mark.usefixtures("rare_reports")
async def test_it_waits_for_computers_shows_progress_and_is_worked_out_once_within_a_limit(
    server, blundered, monkeypatch
):
    seated, helen, paris, hector = blundered
    monkeypatch.setattr(service, "MOST_AT_ONCE", 2)
    await end(server, other := await start(server, seated.people))
    against_strong = await server.start([hector], "iliad", computers=2)
    async with long_think(server) as ended:
        taps = [await review(helen, seated) for _ in range(2)]
        assert all("▱ 0 of 1 move" in shown.text for shown in taps)
        assert "another game for you" in (await review(helen, other)).text
        await review(paris, seated)
        assert "2 reviews, which is my limit" in (await review(hector, seated)).text
        await hand_over_to_strong(server, against_strong, hector)
    assert (ended[0], ended.count(Priority.REVIEW)) == (Priority.GAME, 2)
    assert all("Better" in shown.text for shown in taps)
    assert "found no moment" in (await review(hector, seated)).text


@pytest.mark.usefixtures("rare_reports")
@pytest.mark.parametrize("why", ["too busy", "restarting"])
@pytest.mark.thorough
async def test_one_that_cannot_be_finished_says_why_and_can_be_tried_again(server, blundered, why):
    seated, helen, *_ = blundered
    async with long_think(server):
        shown = await review(helen, seated)
        if why == "too busy":
            await server.wait(hours=14 / 60)
        else:
            async with server.as_the_bot() as bot:
                await bot.service.reviews.close()
        assert why in shown.text
    await server.restart()
    assert "Better" in (await helen.click(shown, "Try again")).text


@pytest.mark.usefixtures("rare_reports")
@pytest.mark.thorough
async def test_nothing_is_kept_of_someone_who_is_deleted_meanwhile(server, blundered):
    seated, helen, *_ = blundered
    async with long_think(server):
        await review(helen, seated)
        await helen.delete_data()
    assert server.sql("SELECT * FROM reviews") == []


@pytest.mark.thorough
async def test_a_puzzle_has_none(server):
    helen = server.person("helen")
    panel = await helen.slash(server.channel, "puzzle")
    solved = await solve(helen, panel)
    assert "Review" not in solved.labels
    await helen.press(solved, Press(Route.REVIEW, server.newest))
    assert server.sql("SELECT * FROM reviews") == []
