"""The buttons that a released bot posted still work, and its league plays to its end."""

import sqlite3
from contextlib import closing

import pytest

from bot.messages.ids import Press, Route
from bot.play.leagues.rounds import PAUSE
from bot.play.moves import CHANGED
from games.core.steps import walk
from games.core.taps import taps
from games.phalanx.game import PHALANX
from tests.games.deu.kit import engaged
from tests.releases.make_fixture import FOLDER
from tests.releases.posted import MODERATOR, Upgraded

VERSION_IN_FIXTURE = 2
"""Of every game whose stored moves have since been upgraded."""


@pytest.fixture
async def upgraded(server):
    upgraded = Upgraded(server, FOLDER / "posted-0.2.0.sqlite")
    await upgraded.start()
    return upgraded


@pytest.mark.thorough
async def test_each_kind_of_button_of_0_2_0_does_what_it_did(server, upgraded):
    moved_in = set()
    with closing(sqlite3.connect(":memory:")) as start:
        with closing(sqlite3.connect(server.database)) as database:
            database.backup(start)
        for pressed in upgraded.saved.pressed:
            counts, table_id = upgraded.counts(), Press.parse(pressed.custom_id).table_id
            table = table_id and await server.transactions.table(table_id)
            answer = await upgraded.press(pressed)

            assert "⚠️" not in answer.text, pressed
            changes = [name for name, now in upgraded.counts().items() if now != counts[name]]
            assert changes == pressed.changes, pressed
            if table:
                assert moves_since(server, table) == expected(table.game, pressed), pressed
            if pressed.move:
                moved_in.add(table.game_key)
            with closing(sqlite3.connect(server.database)) as database:
                start.backup(database)
    assert len(moved_in) == 7


def moves_since(server, table):
    sql = "SELECT action FROM log WHERE table_id = ? AND number = ? AND kind = 'move'"
    return [table.game.load_action(a) for (a,) in server.sql(sql, table.id, table.entries)]


def expected(game, pressed):
    upgrades = game.upgrades_since(VERSION_IN_FIXTURE)
    return [game.load_action(upgrades.action(pressed.move))] if pressed.move else []


async def test_a_league_of_0_2_0_keeps_its_results_and_plays_to_its_end(server, upgraded):
    """Helen wins whatever she has left, and otherwise Paris does, and otherwise Hector."""
    people = upgraded.people
    ranked = [people[name] for name in ("helen", "paris", "hector", "hecuba")]
    sql = "SELECT id FROM tables WHERE status = 'running' AND id IN (SELECT table_id FROM fixtures)"
    while running := server.sql(sql):
        for (table_id,) in running:
            table = await server.transactions.table(table_id)
            _, loser = (person for person in ranked if table.seating.find(person.id))
            await loser.resign(server.thread_of(table))
        for _ in range(2):
            await server.wait((PAUSE + 2) / 3600)
    answer = await people[MODERATOR].slash(server.channel, "league export")
    standings = (await answer.message.attachments[0].read()).decode().splitlines()[1:]
    assert [row.split(",")[3:5] for row in standings] == [
        ["helen", "6"],
        ["paris", "4"],
        ["hector", "2"],
        ["hecuba", "0"],
    ]
    assert server.sql("SELECT stage FROM leagues") == [("over",)]


async def press_as_posted(seated, person, value):
    """Press an answer that today's panel does not have, at the question that it asks now."""
    panel = await person.slash(seated.thread, "play")
    prompt = (await seated.player(person)).prompt
    return await person.press(panel, Press(Route.PICK, seated.id, prompt, value))


async def test_a_tactics_card_that_0_2_0_put_on_the_first_step_is_still_chosen(server):
    war = engaged("Hoplite Phalanx", "Bloodlust, Defensible Terrain").do("pass")
    seated = await server.start_at(war.state, server.people(2), "deu")
    person, card = await seated.up(), war.step("tactics").choices[0].value
    await press_as_posted(seated, person, f"tactics|{card}")
    assert (await seated.player(person)).picks == ["tactics", card]


async def test_a_phalanx_card_that_0_1_0_asked_for_with_no_verb_is_still_chosen(server):
    seated = await server.start(server.people(2), "phalanx")
    person = await seated.up()
    view = (await seated.scene(person)).view
    offered = taps(PHALANX, view, walk(PHALANX, view))
    card = next(tap.picks[1] for tap in offered if tap.picks[0] == "move" and not tap.commits)
    await press_as_posted(seated, person, card)
    assert (await seated.player(person)).picks == ["move", card]


async def test_a_suggestion_of_0_1_0_seals_no_orders_since_they_may_now_be_others(server):
    """Its button has no digest of the orders that it showed."""
    helen, *_ = people = server.people(3)
    seated = await server.start(people, "herald")
    await people[1].slash(seated.thread, "herald accept")
    answer = await press_as_posted(seated, helen, "accept")
    assert (CHANGED in answer.text, seated.moves) == (True, 1)
