"""What a panel says and where it stands."""

import random
import re

import pytest

from bot.messages.text import plain, said
from bot.store import log
from games.core.seats import who, with_names
from games.registry import GAMES, ONLINE
from games.triumph.data import CALTROPS
from tests.cogs.refereed import tap
from tests.games.triumph.kit import PARIS, Battle
from tests.marks import games
from tests.server import Shown
from tests.tapping import tap_on, taps_to


def foot_of(seated, person):
    """The thread as this person sees it, with the messages that are theirs alone."""
    history = seated.thread.history(viewer=person.member)
    return [Shown(seated.server.env, m) for m in history if not m.is_system()]


async def concerning(seated, person, first):
    """The lines from that entry on which name this person or are private to them."""
    table, seat = await seated.table(), (await seated.player(person)).seat
    async with seated.server.transactions.reading() as tx:
        entries = await log.entries(tx, table.id, range(first, table.entries))
    lines = [line for entry in entries for line in entry.lines if line.reaches(seat)]
    theirs = [line for line in lines if line.audience or who(seat) in line.text]
    return [said(line.text, table.names) for line in theirs]


def missing(lines, messages):
    text = "\n".join(shown.text for shown in messages)
    return [line for line in lines if line not in text]


async def test_the_first_line_says_which_game_and_whose_turn_and_more_has_the_rest(server):
    seated = await server.start(server.people(3), "iliad")
    up = await seated.up()
    for person in seated.people:
        panel = await person.slash(seated.thread, "play")
        line = "**Your turn in Iliad #1**" if person is up else f"Iliad #1 is waiting for **{up}**"
        assert panel.text.splitlines()[0] == line
        seldom = {"Hand", "Log", "Rules", "Resign"}
        labels = panel.labels
        assert not seldom & set(labels)
        assert seldom <= set((await person.click(panel, "More")).labels)
        assert (await person.click(panel, "Back")).labels == labels


async def test_a_seldom_move_is_made_from_behind_more(server):
    seated = await server.start(server.people(2), "phalanx")
    person = await seated.up()
    assert "Offer a draw" not in person.panel(seated).labels
    await tap(person, person.panel(seated), "More", "Offer a draw", "Yes, offer it")
    assert seated.moves == 1


@pytest.mark.parametrize("game", games(ONLINE, usual=["tricks", "triumph"]))
async def test_the_hand_is_text_only_in_hand_and_for_text_only_and_then_once(server, game):
    helen, paris, *_ = people = server.people(game.seats[0])
    await helen.slash(None, "settings", text_only=True)
    seated = await server.start(people, game.key)
    for person in (helen, paris):
        scene = await seated.scene(person)
        last_line = plain(with_names(scene.hand, scene.table.names)).splitlines()[-1]
        panels = [person.panel(seated), await person.slash(seated.thread, "play")]
        shown = [*panels, await person.slash(seated.thread, "hand")]
        counts = [each.text.replace("**", "").count(last_line) for each in shown]
        assert counts == ([1, 1, 1] if person is helen else [0, 0, 1])
        assert [len(each.pictures) for each in shown] == [int(person is paris)] * 3


async def test_text_only_gives_a_hand_that_names_a_rival_once(server):
    helen, _, hector = people = server.people(3)
    seated = await server.start_at(
        Battle("Guards G5", "Guards G7").holding(PARIS, CALTROPS).state, people, "triumph"
    )
    await hector.slash(None, "settings", text_only=True)
    await hector.slash(seated.thread, "triumph arm", card="caltrops", order=f"{helen}")
    assert (await hector.slash(seated.thread, "hand")).text.count("armed against") == 1


@pytest.mark.parametrize("in_dm", [True, False], ids=["dm", "thread"])
@pytest.mark.parametrize("game", [GAMES["triumph"], GAMES["herald"]], ids=lambda game: game.key)
async def test_nothing_that_concerns_the_reader_is_cut(server, game, in_dm):
    """Helen only ends her turns, and three computers do as they like to her."""
    (helen,) = server.people(1)
    seated = await server.start([helen], game.key, computers=3)
    panel, long_stories = await helen.slash(seated.thread, "play"), 0
    while long_stories < 3 and await seated.up():
        panel = helen.panel(seated) if in_dm else panel
        first, view = (await seated.table()).entries, (await seated.scene(helen)).view
        before = panel.message.id
        for each in taps_to(game, view, game.default(view)):
            panel, _ = await tap_on(helen, panel, each)
        hers = helen.dms if in_dm else [m for m in foot_of(seated, helen) if m.private]
        seen = [shown for shown in hers if shown.message.id >= before]
        assert missing(await concerning(seated, helen, first), seen) == []
        earlier = [shown for shown in seen if "Earlier in" in shown.text]
        assert not any(shown.rang or shown is seen[-1] for shown in earlier)
        long_stories += bool(earlier)
    assert long_stories


async def test_a_move_out_of_turn_does_not_skip_what_happened_before_it(server):
    helen, _, hector = people = server.people(3)
    battle = Battle("Archers G5", "Guards A1", "Cyclops G8").holding(PARIS, CALTROPS)
    seated = await server.start_at(battle.state, people, "triumph")
    await helen.slash(seated.thread, "triumph shoot", unit="archers", target="G8")
    lines = await concerning(seated, hector, 1)
    await hector.slash(seated.thread, "triumph arm", card="caltrops", order=f"{helen}")
    assert lines
    assert missing(lines, [each for each in foot_of(seated, hector) if each.private]) == []


@pytest.mark.parametrize("computers", [0, 2])
async def test_the_panel_is_last_in_the_thread_after_a_move_and_the_replies(server, computers):
    seated = await server.start(server.people(3 - computers), "iliad", computers=computers)
    person, rng = await seated.up(), random.Random(1)
    posts = len(seated.posts)
    old = await person.click(seated.posts[-1], "Play")
    await seated.tap_as_easy(person, rng, old)
    *_, post, last = foot_of(seated, person)
    assert (len(seated.posts), post.private, old.exists) == (posts + 1, False, False)
    assert (last.private, bool(last.picks)) == (True, bool(computers))
    assert last.pictures[0].endswith(post.pictures[0])


async def test_a_typed_move_leaves_one_panel_at_the_foot_of_the_thread(server):
    seated = await server.start(server.people(3), "iliad")
    person = await seated.up()
    await person.slash(seated.thread, "iliad pass", confirm=True)
    assert [each.private for each in foot_of(seated, person)] == [False, False, True]


async def test_the_goal_is_on_a_persons_first_panel_only(server):
    seated = await server.start(server.people(3), "iliad")
    assert all("🏁 Be first to 12" in person.panel(seated).text for person in seated.people)
    person = await seated.up()
    assert "🏁" not in (await person.click(person.panel(seated), "Pass")).text
    assert "🏁" not in (await person.click(person.panel(seated), "Yes, pass")).text
    typist = await seated.up()
    assert "🏁" in typist.panel(seated).text
    assert "🏁" not in (await typist.slash(None, "iliad pass", confirm=True)).text


async def test_commands_in_help_and_refusals_are_mentions_but_not_in_quoted_words(server):
    seated = await server.start(server.people(3), "iliad")
    person = await seated.up()
    ids = {each.name: each.id for each in await server.env.bot.tree.fetch_commands()}
    text = await person.read_help()
    assert f"</new:{ids['new']}>" in text
    assert f"</deal offer:{ids['deal']}>" in text
    assert re.findall(r"(?<![<\w/])/[a-z]+", text) == []
    assert f"</play:{ids['play']}>" in (await person.press(seated.posts[0], "unknown")).text
    refusal = await person.slash(seated.thread, "iliad deploy", card="try /resign")
    assert "“try /resign”" in refusal.text
