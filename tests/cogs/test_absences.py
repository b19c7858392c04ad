"""What becomes of a game in which someone stays silent, and of one that is left early."""

import random
import re

import pytest

from bot.model.player import SeatStatus
from bot.play.moderation import servers
from bot.utc import DAY
from tests.cogs.absent import reminders, under_way


async def until_the_second_miss(server, seated):
    """Whoever is up stays silent for six days, and the others answer at once."""
    absent, rng = await seated.up(), random.Random(1)
    await server.wait(4 * 24 + 0.1)
    while (person := await seated.up()) is not absent:
        await seated.move_as_easy(person, rng)
    await server.wait(2 * 24 - 0.1)
    assert (await seated.player(absent)).status is SeatStatus.PLAYING
    await server.wait(0.2)
    return absent, next(person for person in seated.people if person is not absent)


async def ladder(server, game, **options):
    text = (
        await server.person("reader").slash(server.channel, "ladder", game=game, **options)
    ).text
    return {name: int(points) for name, points in re.findall(r"\*\*(\w+)\*\* (\d+)", text)}


@pytest.fixture
async def duel(server):
    seated = await server.start(server.people(2))
    await under_way(seated)
    return seated


@pytest.mark.parametrize("choice", ["Claim the win", None])
@pytest.mark.thorough
async def test_after_a_second_miss_a_duel_is_claimed_or_won_a_day_later(server, duel, choice):
    absent, rival = await until_the_second_miss(server, duel)
    notice = duel.posts[-1]
    assert notice.labels == ["Give a day", "Claim the win"]
    assert (absent.panel(duel).rang, "overdue" in absent.panel(duel).text) == (True, True)
    first = next(post for post in duel.posts if "Make the default move" in post.labels)
    assert "another turn" in (await rival.click(first, "Make the default move")).text
    await server.wait(23.7)
    assert (await duel.table()).result is None
    await (rival.click(notice, choice) if choice else server.wait(0.3))
    assert f"🏆 **{rival}** wins, because" in duel.posts[-1].text
    ratings = await ladder(server, "tricks")
    assert ratings[str(rival)] > 1000 > ratings[str(absent)]


async def test_a_day_that_is_given_can_be_used_and_clears_the_misses(server, duel):
    absent, rival = await until_the_second_miss(server, duel)
    await rival.click(duel.posts[-1], "Give a day")
    await server.wait(23)
    await duel.move_as_easy(absent, random.Random(1))
    assert ((await duel.table()).result, (await duel.player(absent)).misses) == (None, 0)


async def test_at_a_larger_table_a_computer_minds_the_seat_and_its_win_is_no_loss(server):
    seated = await server.start(server.people(3))
    await under_way(seated)
    absent, rival = await until_the_second_miss(server, seated)
    player = await seated.player(absent)
    assert player.status is SeatStatus.MINDED
    assert any("Take my seat back" in dm.labels for dm in absent.dms)
    won = f'{{"winners":[{player.seat}],"summary":""}}'
    server.sql("UPDATE tables SET status = 'over', ended = ?, result = ?", server.now, won)
    ratings = await ladder(server, "tricks")
    assert ratings.pop(str(absent)) < 1000 < min(ratings.values())
    assert "1 without a winner" in (await rival.slash(None, "stats")).text


@pytest.mark.parametrize(("seats", "label"), [(2, "Claim the win"), (3, "Put them out")])
@pytest.mark.thorough
async def test_with_no_limit_reminders_are_weekly_and_two_weeks_let_the_others_act(
    server, seats, label
):
    seated = await server.start(server.people(seats), choices=["0"])
    absent = await seated.up()
    for days, count, can_act in [(6.9, 0, False), (0.2, 1, False), (7, 2, True), (7, 3, True)]:
        await server.wait(days * 24)
        assert (len(reminders(absent)), label in seated.posts[-1].labels) == (count, can_act)
    assert seated.moves == 0
    await next(p for p in seated.people if p is not absent).click(seated.posts[-1], label)
    assert any("silent for two weeks" in post.text for post in seated.posts[-1:])
    assert not (await seated.table()).waits_for(absent.id)


@pytest.mark.parametrize(("wish", "count"), [("more", 4), ("usual", 2), ("fewer", 1)])
async def test_a_player_can_ask_for_more_or_fewer_reminders(server, wish, count):
    seated = await server.start(server.people(2))
    person = await seated.up()
    await person.slash(None, "settings", reminders=wish)
    await server.wait(47)
    assert len(reminders(person)) == count


async def test_whoever_waits_can_nudge_once_a_day_but_not_someone_on_holiday(server):
    seated = await server.start(server.people(3), choices=["0"])
    slow = await seated.up()
    first, second = (person for person in seated.people if person is not slow)
    assert "Nudge" not in (await first.slash(None, "play")).labels
    await server.wait(1)
    panels = [await person.slash(seated.thread, "play") for person in (first, second)]
    assert "Nudge" not in (await slow.slash(None, "play")).labels
    assert f"nudged **{slow}**" in (await first.click(panels[0], "Nudge")).text
    assert (slow.panel(seated).rang, "A nudge" in slow.panel(seated).text) == (True, True)
    assert "only one a day" in (await second.click(panels[1], "Nudge")).text
    await server.wait(24)
    await slow.slash(None, "away", days=1)
    assert "holiday" in (await second.click(panels[1], "Nudge")).text
    await slow.slash(None, "away", days=0)
    assert "nudged" in (await second.click(panels[1], "Nudge")).text


async def resign(person, seated):
    await person.click(await person.slash(seated.thread, "resign"), "Resign")


@pytest.mark.parametrize(("turns", "winner_is_rated"), [(0, False), (1, False), (2, True)])
async def test_leaving_a_duel_earns_a_win_only_once_both_have_had_two_turns(
    server, turns, winner_is_rated
):
    helen, paris = people = server.people(2)
    seated = await server.start(people)
    await under_way(seated, turns)
    await resign(paris, seated)
    ratings = await ladder(server, "tricks")
    assert (ratings["paris"] < 1000, "helen" in ratings) == (True, winner_is_rated)
    assert ("won 1" in (await helen.slash(None, "stats")).text) == winner_is_rated


@pytest.mark.parametrize(("game", "headline"), [("deu", "Turn 5"), ("triumph", "Round 3")])
async def test_a_response_or_picking_an_army_is_no_turn(server, game, headline):
    seated, rng = (
        await server.start(server.people(2 if game == "deu" else 3), game),
        random.Random(1),
    )
    while not (table := await seated.table()).under_way:
        await seated.move_as_easy(await seated.up(), rng)
    assert table.game.headline(table.game.view(await seated.state(), None)).startswith(headline)


async def test_a_rollback_takes_back_the_miss_with_its_default_move(server):
    seated = await server.start(server.people(3), choices=["24"])
    late = await seated.up()
    await server.wait(48.1)
    assert (await seated.player(late)).misses == 1
    await server.moderator().slash(seated.thread, "admin rollback", reason="Was ill")
    assert (await seated.player(late)).misses == 0


async def test_leaving_a_larger_game_early_costs_only_the_leavers(server):
    helen, paris, hector = people = server.people(3)
    seated = await server.start(people)
    for person in (paris, hector, helen):
        await resign(person, seated)
    ratings = await ladder(server, "tricks")
    assert (sorted(ratings), max(ratings.values()) < 1000) == (["hector", "paris"], True)


async def test_the_ladder_can_be_posted_and_limited_to_a_period(server, duel):
    helen, paris = duel.people
    await resign(paris, duel)
    await server.restart(down_for=10 * DAY)
    posted = await helen.slash(server.channel, "ladder", game="tricks", post=True, days=11)
    assert (posted.private, "helen" in posted.text) == (False, True)
    assert "No rated game" in (await helen.slash(duel.thread, "ladder", days=9)).text


async def test_admin_tables_puts_the_stalled_first_and_marks_who_is_late_or_away(server):
    helen, paris, hector, hecuba = server.people(4)
    await server.start([helen, paris], choices=["168"])
    late = await server.start([hector, hecuba], choices=["12"])
    await helen.slash(None, "away", days=3)
    await server.wait(13)
    first, _, second, _ = (
        await server.moderator().slash(late.thread, "admin tables")
    ).text.splitlines()[1:]
    assert ("#2" in first, f"**overdue:** {await late.up()}" in first) == (True, True)
    assert ("overdue" in second, "**away:** helen" in second) == (False, True)


async def test_a_moderator_names_a_winner_and_voids_the_result(server, duel):
    helen, _ = duel.people
    solon = server.moderator()
    assert "Only a finished" in (await solon.slash(duel.thread, "admin void", reason="x")).text
    refused = await solon.slash(duel.thread, "admin end", winner=solon.member, reason="x")
    assert "holds a seat" in refused.text
    await solon.slash(duel.thread, "admin end", winner=helen.member, reason="x")
    assert (await ladder(server, "tricks"))["helen"] > 1000
    await server.wait(25)
    (choice,) = await solon.complete(server.channel, "admin void", "table")
    await solon.slash(server.channel, "admin void", table=choice["value"], reason="Collusion")
    assert "No rated game" in (await solon.slash(server.channel, "ladder", game="tricks")).text
    assert "No finished game" in (await helen.slash(None, "stats")).text
    assert ("voided" in duel.lobby.text, "Collusion" in duel.posts[-1].text) == (True, True)


async def test_a_game_too_old_for_the_list_is_voided_by_its_number(server, duel, monkeypatch):
    monkeypatch.setattr(servers, "LATEST_FINISHED", 1)
    solon, later = server.moderator(), await server.start(duel.people)
    for seated in (duel, later):
        await solon.slash(seated.thread, "admin end", reason="x")
        await server.wait(1)
    (choice,) = await solon.complete(server.channel, "admin void", "table")
    assert choice["value"] == "2"
    await solon.slash(server.channel, "admin void", table="1", reason="x")
    assert server.sql("SELECT id FROM tables WHERE voided") == [(1,)]


async def test_nobody_decides_or_voids_a_game_that_they_played_in(server):
    solon, (helen, paris) = server.moderator(), server.people(2)
    seated = await under_way(await server.start([solon, helen, paris]))
    await resign(solon, seated)
    assert "another moderator" in (await solon.slash(seated.thread, "admin end", reason="x")).text
    refused = await solon.slash(seated.thread, "admin end", winner=helen.member, reason="x")
    assert "another moderator" in refused.text
    for person in (helen, paris):
        await resign(person, seated)
    assert "another moderator" in (await solon.slash(seated.thread, "admin void", reason="x")).text


async def test_a_servers_holiday_stops_every_clock_and_ends_by_itself(server):
    solon, people = server.moderator(), server.people(2)
    late = await server.start(people, choices=["12"])
    await server.wait(13)
    notice, rival = late.posts[-1], people[people.index(await late.up()) - 1]
    await solon.slash(server.channel, "admin holiday", days=3, reason="Midwinter")
    assert "Midwinter" in late.posts[-1].text
    assert "not up" in (await rival.click(notice, "Make the default move")).text
    new = await server.start(people)
    assert (await new.player(await new.up())).clock.deadline == server.now + 5 * DAY
    await server.wait(3 * 24 + 10.9)
    assert late.moves == 0
    await server.wait(0.2)
    assert late.moves > 0
