"""What panels and posts tell of undone moves, and of stories that are too long for them."""

import random
import re
from unittest.mock import patch

import pytest

from bot.messages.story import story
from games.core.events import notice
from games.core.log import Entry, Kind
from tests.cogs.megagame import megagame
from tests.cogs.refereed import tap
from tests.marks import cases


async def tell(server, seated, count):
    """Put so many lines in the log that nothing can sum up."""
    lines = [
        notice(f"Omen {number} is seen, and takes a good many words to tell.")
        for number in range(count)
    ]
    async with server.as_the_bot(), server.transactions.changing(seated.id) as change:
        await change.append(Entry(change.table.entries, Kind.NOTICE, lines))


async def test_a_grant_that_is_undone_leaves_the_factions_panel(server):
    room = await megagame(server, people=3, factions=3)
    await room.grants("Democrats", "arete", 3)
    await room.control.slash(room.seated.thread, "undo")
    for herald in room.heralds:
        told = [line for line in herald.panel(room.seated).text.splitlines() if "3 Arête" in line]
        assert told
        assert all(line.startswith("↩️") for line in told)


@pytest.mark.parametrize("has_looked", [False, True])
async def test_an_undo_is_told_to_those_who_had_seen_the_move_and_nobody_else(server, has_looked):
    seated = await server.start(server.people(2), "phalanx")
    mover = await seated.up()
    other, panel = next(each for each in seated.people if each is not mover), mover.panel(seated)
    while "Undo" not in panel.labels:
        panel = await mover.pick(panel, panel.picks[0])
    if has_looked:
        await other.slash(seated.thread, "play")
    posts = len(seated.posts)
    assert "Taken back by" in (await mover.click(panel, "Undo")).text
    assert len(seated.posts) == posts
    assert ("↩️" in (await other.slash(seated.thread, "play")).text) == has_looked


async def test_a_rollback_says_what_it_undid_and_the_score_that_stands(server):
    seated, rng = await server.start(server.people(2)), random.Random(1)
    for _ in range(2):
        await seated.move_as_easy(await seated.up(), rng)
    await server.moderator().slash(seated.thread, "admin rollback", reason="x")
    for text in (
        "".join(post.text for post in seated.posts[-2:]),
        seated.people[0].panel(seated).text,
    ):
        assert re.search(r"↩️ “\*\*paris\*\* plays .*\n↩️ The score is again: \*\*\w+\*\* 0", text)


@pytest.mark.parametrize("looks_in_the_thread_first", [False, True])
async def test_each_line_of_a_long_story_stays_in_the_dms_once(server, looks_in_the_thread_first):
    seated = await server.start(server.people(3), "herald")
    helen = seated.people[0]
    await tell(server, seated, 80)
    if looks_in_the_thread_first:
        await helen.slash(seated.thread, "play")
    for _ in range(3):
        await tap(helen, helen.panel(seated), "Deals", "Play")
        told = "\n".join(dm.text for dm in helen.dms)
        assert [told.count(f"Omen {number} is") for number in range(80)] == [1] * 80


@pytest.mark.parametrize("game", cases(["herald"], ["triumph", "iliad"]))
async def test_every_entry_of_the_log_is_in_the_story_of_one_of_each_players_panels(server, game):
    """Three people play by their DMs. In Herald the others also move while one of them is up."""
    people, rng = server.people(3), random.Random(1)
    seated = await server.start(people, game, choices=["quick"])
    seen = {person: set() for person in people}

    def fitted(scene, *arguments, **options):
        if scene.player:
            reader = next(person for person in people if person.id == scene.player.user_id)
            seen[reader].update(range(scene.player.told.story_from, scene.table.entries))
        return story(scene, *arguments, **options)

    with patch("bot.messages.panel.story", fitted):
        while up := [p for p in people if (await seated.table()).waits_for(p.id)]:
            person = rng.choice(up)
            await seated.tap_as_easy(person, rng, person.panel(seated))
    entries = set(range(1, (await seated.table()).entries))  # Entry 0 was in the first panels.
    assert [sorted(entries - each) for each in seen.values()] == [[]] * 3


async def test_the_computer_that_follows_someone_who_resigns_has_its_own_name(server):
    seated = await server.start(server.people(3))
    await seated.people[1].resign(seated.thread)
    assert "**paris** resigns. Circe (bot) takes the seat" in seated.posts[-1].text
    assert (await seated.table()).names == ["helen", "Circe (bot)", "hector"]


async def test_a_post_that_is_too_long_begins_in_one_before_it(server):
    seated = await server.start(server.people(2))
    await tell(server, seated, 80)
    await seated.move_as_easy(await seated.up(), random.Random(1))
    told = "\n".join(post.text for post in seated.posts)
    assert [told.count(f"Omen {number} is") for number in range(80)] == [1] * 80


def omens_in(*messages):
    return [int(n) for message in messages for n in re.findall(r"Omen (\d+) ", message.text)]


async def test_a_stale_tap_shows_the_end_of_a_long_story_and_the_rest_is_still_to_come(server):
    seated = await server.start(server.people(2))
    mover = await seated.up()
    panel = await mover.slash(seated.thread, "play")
    await tell(server, seated, 30)
    route, table, _, value = panel.picks[0][0].split(":", 3)
    refused = await mover.press(panel, f"{route}:{table}:999:{value}")
    assert "out of date" in refused.text
    assert "The Log has what came before" in refused.text
    assert omens_in(refused)[-1] == 29
    assert len(omens_in(refused)) < 15
    assert (await seated.scene(mover)).player.told.pages is None


async def test_a_panel_that_answers_a_tap_in_the_dms_leaves_a_long_story_to_pages(server):
    seated = await server.start(server.people(2))
    mover = await seated.up()
    await tell(server, seated, 30)
    await mover.click(await mover.click(mover.panel(seated), "More"), "Back")
    assert len(omens_in(mover.panel(seated))) < 15
    assert omens_in(*mover.dms) == list(range(30))
