"""`/stats`: what it shows, and to whom."""

import pytest
from msgspec import structs

from bot.messages.ids import Press, Route
from bot.messages.screen import SCREEN, height
from bot.messages.stats import stats_page
from bot.model.player import SeatStatus
from bot.model.ratings import Title
from bot.play import ratings, stats
from games.registry import EVERY, GAMES
from tests.cogs.duels import beats, rated_game


async def stats_of(server, person, viewer):
    return await viewer.slash(server.channel, "stats", player=person.member)


async def test_stats_have_the_rating_the_record_against_the_viewer_and_replays(server):
    helen, paris, hector = server.people(3)
    await beats(server, helen, paris)
    await beats(server, helen, hector)
    latest = await beats(server, helen, paris)
    rating = helen.panel(latest).text.split("Your rating: **")[1].split()[0]
    shown = await stats_of(server, helen, paris)
    assert f"**Tricks** {rating} · won 3 of 3\n-# provisional" in shown.text
    assert "in 2 games, you won 0 and they won 2" in shown.text
    assert [word for word in ("Promises", "Champion", "Average") if word in shown.text] == []
    assert shown.text.index("#3") < shown.text.index("#2") < shown.text.index("#1")
    assert "Against you" not in (await stats_of(server, helen, helen)).text
    homer, elsewhere = server.person("homer"), server.guild.create_text_channel("chat")
    shown = await homer.slash(elsewhere, "stats", player=helen.member)
    replay = await homer.click(shown, "Replay #3")
    assert ("Tricks #3" in replay.text, replay.private) == (True, True)
    assert "Replay, 2 of" in (await homer.click(replay, "Next ›")).text
    assert "Latest games" in shown.text


async def test_games_in_a_channel_that_the_viewer_cannot_see_are_left_out(server):
    helen, paris, hector, hecuba = server.people(4)
    hidden = await server.hidden_channel("citadel", but_from=[helen, paris, hecuba])
    seated = await beats(server, helen, paris, hidden)
    assert "won 1 of 1" in (await stats_of(server, helen, hecuba)).text
    shown = await stats_of(server, helen, hector)
    assert shown.text == "### helen\nNo finished game to show. Practice is not listed."
    assert "no such game" in (await hector.press(shown, Press(Route.REPLAY, seated.id))).text
    await server.delete_channel(hidden)
    assert "Tricks" not in (await stats_of(server, helen, hector)).text
    assert "won 1 of 1" in (await stats_of(server, helen, paris)).text


async def test_practice_says_that_it_is_not_rated_and_is_in_nobodys_stats(server):
    helen, paris = server.people(2)
    await helen.press(await helen.slash(None, "learn"), Press(Route.PRACTISE, value="phalanx"))
    await helen.resign(None)
    assert any("Not rated: it was practice." in dm.text for dm in helen.dms)
    for shown in (await stats_of(server, helen, paris), await helen.slash(None, "stats")):
        assert "No finished game" in shown.text


@pytest.mark.thorough
async def test_a_rival_who_left_is_named_and_not_the_computer_that_took_over(server):
    helen, paris, hector = people = server.people(3)
    seated = await rated_game(server, people)
    await paris.resign(seated.thread)
    await server.moderator().slash(seated.thread, "admin end", winner=helen.member, reason="x")
    assert "· won\n-# with paris and hector" in (await stats_of(server, helen, hector)).text
    assert "· left\n" in (await stats_of(server, paris, hector)).text


@pytest.mark.thorough
async def test_a_deleted_rival_is_not_named_and_has_no_stats(server):
    helen, paris = server.people(2)
    await beats(server, helen, paris)
    await paris.delete_data()
    shown = await helen.slash(None, "stats")
    assert ("**Tricks** 1083" in shown.text, "with Player 2" in shown.text) == (True, True)
    assert "No finished game" in (await stats_of(server, paris, helen)).text


@pytest.mark.thorough
async def test_running_and_voided_games_and_a_banned_players_rating_are_left_out(server):
    helen, paris = people = server.people(2)
    solon, voided = server.moderator(), await beats(server, helen, paris)
    await solon.slash(voided.thread, "admin void", reason="x")
    await rated_game(server, people)
    assert "No finished game" in (await stats_of(server, helen, paris)).text
    await beats(server, helen, paris)
    await solon.slash(server.channel, "admin ban", player=helen.member, reason="x")
    assert "**Tricks** · won 1 of 1" in (await stats_of(server, helen, paris)).text


async def test_the_stats_of_someone_who_has_done_everything_fit_a_phone(server):
    helen, paris = server.people(2)
    await beats(server, helen, paris)
    async with server.transactions.reading() as tx:
        real = await stats.of_person(tx, helen.id, stats.Viewer(paris.id, server.guild.id, ()))
        played = await ratings.rated_games(tx, server.guild.id, "tricks", None)
    (won,), (rating, _) = real.parts, await ratings.ladder(played)
    kinds = [{"turns": 1, "seconds": 10**5}, {"decided": False}, {"status": SeatStatus.RESIGNED}]
    listed = [key for key in EVERY if key != "tricks"]
    parts = [structs.replace(won, game=key, **kind) for key in listed for kind in kinds] * 40
    titles = [Title(number, "The Long Winter League " * 2, 0) for number in range(12)]
    full = stats.Stats(
        parts, real.latest * 5, real.meetings * 100, titles, [True, False] * 100, 366
    )
    page = stats_page("W" * 32, full, dict.fromkeys(GAMES, rating))
    assert page[-1].buttons[0].label == "Replay #1"
    assert height(page) <= SCREEN
