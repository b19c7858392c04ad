import json
import random
from io import BytesIO

import pytest
from PIL import Image

from bot.messages.ids import Press, Route
from games.registry import ONLINE
from tests.cogs.absent import under_way
from tests.cogs.exports import attached, verify
from tests.limits import MENU
from tests.marks import games


async def play_out(seated):
    rng = random.Random(1)
    while person := await seated.up():
        await seated.move_as_easy(person, rng)


async def test_a_running_game_replays_as_the_spectators_saw_it(server):
    seated = await server.start(server.people(3), "iliad")
    for _ in range(2):
        await (await seated.up()).slash(seated.thread, "iliad pass", confirm=True)
    helen = seated.people[0]
    await helen.slash(seated.thread, "iliad queue")
    replay = await helen.slash(None, "replay")
    for post in seated.posts:
        assert replay.pictures == post.pictures
        assert "hand:" not in replay.words
        assert replay.labels == [
            "‹ Back",
            "Next ›",
            "To the game",
            "First",
            "‹‹ 10",
            "10 ››",
            "Last",
        ]
        if replay.can_press("Next ›"):
            await helen.click(replay, "Next ›")
    assert "3 of 3" in replay.text
    for verb in (Route.EXPORT_GAME, Route.ANIMATE):
        assert "once it is over" in (await helen.press(replay, Press(verb, seated.id))).text


@pytest.mark.parametrize("game", games(ONLINE, usual=["tricks", "herald"]))
async def test_a_finished_game_shows_every_hand_and_its_export_verifies(server, tmp_path, game):
    people = server.people(2)
    seated = await server.start(people, game.key, game.seats[0] - 2, choices=["0"])
    rng = random.Random(1)
    for _ in range(10):
        await seated.move_as_easy(await seated.up(), rng)
    solon = server.moderator()
    await solon.slash(seated.thread, "admin rollback", reason="x", moves=2)
    await seated.move_as_easy(await seated.up(), rng)
    await solon.slash(seated.thread, "admin end", winner=people[0].member, reason="x")
    replay = await solon.click(seated.posts[-1], "Replay")
    await solon.click(replay, "Last")
    hands = replay.text.count("** · ") - 1
    assert hands == (1 if replay.parts(MENU) else game.seats[0])
    exported = await attached(await solon.click(replay, "Export"))
    assert b"helen" not in exported
    result = verify(tmp_path, json.loads(exported))
    assert result.exit_code == 0, result.output
    assert "rolled it back 1 time" in result.output
    assert "stopped early" in result.output
    forged = json.loads(exported)
    forged["result"]["winners"] = [0, 1]
    assert "At the end" in verify(tmp_path, forged).output


@pytest.fixture
async def finished(server):
    seated = await server.start(server.people(3), "iliad", choices=["8"])
    first = await seated.up()
    await first.slash(seated.thread, "iliad pass", confirm=True)
    await first.slash(seated.thread, "undo")
    await play_out(seated)
    return seated


@pytest.mark.painted
@pytest.mark.thorough
async def test_a_finished_game_is_animated(finished):
    helen = finished.people[0]
    shown = await helen.click(await helen.slash(finished.thread, "replay"), "Animation")
    gif = await attached(shown)
    assert len(gif) < 5_000_000
    assert Image.open(BytesIO(gif)).n_frames > 10


async def test_verify_names_the_place_of_any_change(finished, tmp_path):
    helen = finished.people[0]
    exported = await attached(await helen.click(await helen.slash(None, "replay"), "Export"))
    honest = json.loads(exported)
    result = verify(tmp_path, honest, "--hash", honest["key_sha256"].upper())
    assert result.exit_code == 0
    assert honest["key_sha256"] in finished.posts[0].text
    assert "can read the key" in result.output
    deployment = next(e["number"] for e in honest["log"] if "deploy" in (e["action"] or ""))

    def forged(change, *options):
        record = json.loads(exported)
        change(record)
        result = verify(tmp_path, record, *options)
        assert result.exit_code == 1
        return result.output

    passed = {"action": '{"type": "pass"}'}
    assert f"At entry {deployment} " in forged(lambda r: r["log"][deployment].update(passed))
    assert "FAILED. At entry 0 " in forged(lambda r: r["states"].reverse())
    assert "At entry 5 " in forged(lambda r: (r["log"].pop(5), r["states"].pop(5)))
    assert "At the end" in forged(lambda r: r["result"].update(winners=[]))
    drew = next(e["number"] for e in honest["log"] if e["final"])
    assert "can be undone" in forged(lambda r: r["log"][drew].update(final=""))
    assert f"At entry {drew} " in forged(lambda r: r["log"][drew].update(seat=7))
    assert "The key" in forged(lambda r: r.update(key="00" * 32))
    assert "not the one" in forged(lambda r: None, "--hash", "00" * 32)
    told = honest["log"][0]["lines"][1]["text"]

    def retold(text, **entry):
        def change(record):
            record["log"][0]["lines"][1]["text"] = text
            record["log"][0].update(entry)

        return change

    assert "FAILED. At entry 0 " in forged(retold(told.replace("{@0}", "{@1}")))
    doubt = forged(retold(told.replace("{@0}", "{@1}"), worded_by=""))
    assert doubt.startswith("CANNOT TELL. Another release worded 1 entry")
    retold("Four Helens.")(reworded := json.loads(exported))
    remark = verify(tmp_path, reworded)
    assert (remark.exit_code, "Entry 0 says “Four Helens.”" in remark.output) == (0, True)
    assert "At entry 2 " in forged(lambda r: r["log"][2].update(target=0))
    assert "not a game's export" in forged(lambda r: r.pop("log"))


async def resign(person, seated):
    await person.click(await person.slash(seated.thread, "resign"), "Resign")


async def test_the_ladder_counts_only_games_between_people_that_came_to_an_end(server):
    helen, paris = people = server.people(2)
    await resign(paris, await under_way(await server.start(people)))
    await resign(helen, await server.start([helen], computers=1))
    ended = await server.start(people)
    await server.moderator().slash(ended.thread, "admin end", reason="x")
    first, second = (await helen.slash(ended.thread, "ladder")).text.splitlines()[3:5]
    assert "helen" in first
    assert ("won 1 of 1" in first, "won 0 of 1" in second) == (True, True)
    assert "No rated game" in (await helen.slash(server.channel, "ladder", game="deu")).text
    assert (
        "won 1 of 3\n-# provisional rating · 1 without a winner"
        in (await helen.slash(None, "stats")).text
    )


async def test_resigning_to_a_computer_is_not_rated(server):
    helen, paris = people = server.people(2)
    seated = await under_way(await server.start(people, choices=["0"]))
    server.sql("UPDATE tables SET level = 'easy'")
    await server.moderator().slash(seated.thread, "admin replace", player=paris.member, reason="x")
    await resign(helen, seated)
    assert "No rated game" in (await helen.slash(seated.thread, "ladder")).text


async def test_a_substitute_inherits_no_loss(server):
    helen, paris, patroclus = server.people(3)
    seated = await server.start([helen, paris])
    await server.moderator().slash(seated.thread, "admin replace", player=paris.member, reason="x")
    post = next(post for post in seated.posts if "Play for paris" in post.labels)
    await patroclus.click(post, "Play for paris")
    await resign(patroclus, seated)
    ladder = (await helen.slash(seated.thread, "ladder")).text
    assert "paris" in ladder
    assert str(patroclus) not in ladder
    assert "won 0" not in (await patroclus.slash(None, "stats")).text


async def test_stats_give_time_a_turn_and_promises_once_the_game_is_over(server):
    helen, paris, hector = people = server.people(3)
    seated = await server.start(people, "triumph")
    await server.wait(3)
    await seated.move_as_easy(helen, random.Random(1))
    await helen.slash(None, "deal offer", to="paris", promise="peace")
    await paris.click(await paris.click(paris.dms[-1], "Accept"), "Mark broken")
    assert "broken" not in (await hector.slash(server.channel, "stats", player=helen.member)).text
    for person in people:
        await resign(person, seated)
    stats = (await hector.slash(server.channel, "stats", player=helen.member)).text
    assert "**Average turn:** 3 h 0 min" in stats
    assert "0 kept, 1 broken" in stats
