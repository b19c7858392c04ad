"""What panels and posts tell of undone moves, and of stories that are too long for them."""

import random

from games.core.events import notice
from games.core.log import Entry, Kind
from tests.cogs.megagame import megagame
from tests.cogs.refereed import tap


def all_sent(server, since):
    return "\n".join(str(request.json) for request in server.env.http_requests[since:])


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


async def test_an_undo_of_what_nobody_has_been_told_of_is_told_to_nobody_else(server):
    seated = await server.start(server.people(2), "phalanx")
    mover = await seated.up()
    panel = mover.panel(seated)
    other = next(person for person in seated.people if person is not mover)
    while "Undo" not in panel.labels:
        panel = await mover.pick(panel, panel.picks[0])
    posts = len(seated.posts)
    assert "Taken back by" in (await mover.click(panel, "Undo")).text
    assert len(seated.posts) == posts
    assert "↩️" not in (await other.slash(seated.thread, "play")).text


async def test_earlier_pages_are_sent_once(server):
    seated = await server.start(server.people(3), "herald")
    helen = seated.people[0]
    await tell(server, seated, 80)
    since = len(server.env.http_requests)
    panel = await helen.slash(seated.thread, "play")
    for _ in range(2):
        panel = await tap(helen, panel, "Deals", "Play")
    sent = all_sent(server, since)
    assert (sent.count("Omen 0 is"), "How it began is above" in panel.text) == (1, True)
    assert all(f"Omen {number} is" in sent for number in range(80))


async def test_a_post_that_is_too_long_begins_in_one_before_it(server):
    seated = await server.start(server.people(2))
    await tell(server, seated, 80)
    await seated.move_as_easy(await seated.up(), random.Random(1))
    told = "\n".join(post.text for post in seated.posts)
    assert [told.count(f"Omen {number} is") for number in range(80)] == [1] * 80
