"""Plans at a real table: composing one, what others learn of it, and how it stops."""

import pytest
from discord import ButtonStyle

from games.core.game import Game
from tests.cogs.exports import export_of
from tests.cogs.refereed import tap
from tests.games.iliad.kit import thanatos
from tests.games.phalanx.kit import battle
from tests.tapping import styles

HANDS = {"ajax": "4 3 chariot", "hector": "2 1 harrow", "nestor": "harrow ballista"}


@pytest.fixture
async def table(server):
    """Helen is up, then Paris, whose army is 4-3, then Hector."""
    people = server.people(3)
    siege = thanatos(hector="4-3", nestor="archers", hands=HANDS)
    return await server.start_at(siege.state, people, "iliad"), *people


async def plan_two_ranks(paris):
    steps = ("Deploy", "Hoplites 2", "📝 Behind your 4-3", "Deploy", "Hoplites 1")
    return await tap(paris, paris.dms[-1], "Plan ahead", *steps, "📝 Behind your 4-3-2")


async def test_a_plan_builds_on_itself_is_secret_outlives_a_restart_and_is_made(server, table):
    seated, helen, paris, hector = table
    panel = await plan_two_ranks(paris)
    assert "deploy Hoplites 2 on 4-3; deploy Hoplites 1 on 4-3-2" in panel.text
    assert panel.pictures[0].startswith("A plan")
    assert "4-3-2-1" in panel.pictures[0]
    assert (seated.moves, len(seated.posts)) == (0, 1)
    await server.restart()
    await helen.slash(seated.thread, "iliad deploy", card="4")
    assert (await seated.up(), len(seated.posts)) == (hector, 2)
    assert "phalanx 4-3-2, worth 27" in seated.posts[-1].text
    assert "Your plan:** deploy Hoplites 1 on 4-3-2." in paris.dms[-1].text
    assert not any(dm.rang for dm in paris.dms)
    await hector.slash(seated.thread, "iliad deploy", card="harrow")
    await helen.slash(seated.thread, "iliad deploy", card="3", to="new")
    assert (seated.moves, await seated.up()) == (5, hector)
    public = [*seated.posts, *helen.dms, *hector.dms, await helen.slash(seated.thread, "log")]
    assert not any("plan:" in shown.text.lower() for shown in public)


async def test_planning_never_looks_like_moving_and_never_becomes_a_move(table):
    seated, helen, paris, _ = table
    panel = await tap(paris, paris.dms[-1], "Plan ahead", "Deploy", "Hoplites 2")
    assert "you are planning" in panel.text
    assert set(styles(panel).values()) == {ButtonStyle.primary.value}
    meant_for_the_plan = panel.id_of("📝 New phalanx")
    await helen.slash(seated.thread, "iliad deploy", card="4")
    answer = await paris.press(paris.dms[-1], meant_for_the_plan)
    assert "out of date" in answer.text
    assert seated.moves == 1


async def test_a_plan_is_offered_after_a_move_and_one_tap_drops_it(table):
    seated, helen, paris, _ = table
    await plan_two_ranks(paris)
    panel = await tap(paris, await paris.slash(seated.thread, "play"), "Finish plan", "Drop plan")
    assert "Your plan" not in panel.text
    assert "Plan ahead" in (await helen.slash(seated.thread, "iliad deploy", card="4")).labels
    assert await seated.up() is paris


async def test_a_plan_stops_at_an_attack_and_its_owner_is_called_and_told_why(table):
    seated, helen, paris, _ = table
    await plan_two_ranks(paris)
    await helen.slash(seated.thread, "iliad attack", attacker="chariot", target="4-3")
    (call,) = paris.dms
    assert call.rang
    assert "Your plan has stopped. Your army was attacked" in call.text
    assert not any("plan" in post.text for post in seated.posts)


async def test_a_new_plan_replaces_the_news_that_the_last_one_stopped(table):
    seated, helen, _, hector = table

    async def plan_to_pass():
        panel = await tap(hector, hector.panel(seated), "Plan ahead", "Pass")
        return await hector.pick(panel, panel.picks[0])

    await plan_to_pass()
    await helen.slash(seated.thread, "iliad deploy", card="4")
    await helen.slash(seated.thread, "undo")
    assert "Your plan has stopped" in hector.panel(seated).text
    panel = await plan_to_pass()
    assert ("stopped" in panel.text, "Your plan:" in panel.text) == (False, True)


async def test_an_attack_interrupts_planning_so_that_an_old_button_plans_nothing(table):
    seated, helen, _, hector = table
    panel = await tap(hector, hector.dms[-1], "Plan ahead", "Pass")
    ((from_before, _),) = panel.picks
    await helen.slash(seated.thread, "iliad attack", attacker="chariot", target="archers")
    assert "destroys **hector**" in hector.dms[-1].text
    assert "out of date" in (await hector.press(hector.dms[-1], from_before)).text
    assert not (await seated.player(hector)).plan


async def test_a_dm_never_shows_a_plan_that_is_gone_nor_hides_one_that_is_live(table):
    seated, helen, paris, hector = table
    await tap(paris, paris.dms[-1], "Plan ahead", "Pass", "📝 Yes, pass")
    await hector.slash(seated.thread, "iliad deploy", card="harrow", queue=True)
    assert hector.dms == []
    await helen.slash(seated.thread, "iliad deploy", card="4")
    assert "Your plan" not in paris.dms[-1].text


async def test_an_export_says_nothing_of_plans(server, table):
    seated, helen, paris, _ = table
    await plan_two_ranks(paris)
    await helen.slash(seated.thread, "iliad attack", attacker="chariot", target="4-3")
    await server.moderator().slash(seated.thread, "admin end", reason="Enough")
    assert "plan" not in str(await export_of(seated, helen))


async def test_a_planned_move_that_has_turned_illegal_stops_the_plan(table):
    seated, helen, paris, hector = table
    await hector.slash(seated.thread, "iliad attack", attacker="archers", target="4-3", queue=True)
    await helen.slash(seated.thread, "iliad attack", attacker="chariot", target="4-3")
    await paris.slash(seated.thread, "iliad deploy", card="harrow")
    assert await seated.up() is hector
    assert "has stopped. Next was: attack **paris**’s 4-3 with Archers." in hector.dms[-1].text


async def test_an_undo_a_rollback_and_a_new_holder_each_end_a_plan(server, table):
    seated, helen, _, hector = table
    moderator = server.moderator()
    acts = (
        lambda: helen.slash(seated.thread, "undo"),
        lambda: moderator.slash(seated.thread, "admin rollback", moves=1, reason="A slip"),
        lambda: moderator.slash(
            seated.thread, "admin replace", player=hector.member, reason="Gone"
        ),
    )
    for act in acts:
        await helen.slash(seated.thread, "iliad deploy", card="4")
        await hector.slash(seated.thread, "iliad pass", confirm=True, queue=True)
        assert (await seated.player(hector)).plan
        await act()
        assert not (await seated.player(hector)).plan


async def test_a_fault_in_a_plan_leaves_the_rivals_move_standing(server, table, monkeypatch):
    seated, helen, paris, _ = table
    await plan_two_ranks(paris)

    play = Game.play

    def failing(game, state, seat, action, chance):
        events = play(game, state, seat, action, chance)
        assert seat != 1, "after the state has changed"
        return events

    monkeypatch.setattr(Game, "play", failing)
    server.expects_faults = True
    await helen.slash(seated.thread, "iliad deploy", card="4")
    assert (seated.moves, await seated.up()) == (1, paris)
    assert len((await seated.state()).players[1].hand) == 3
    assert "Your plan has stopped" in paris.dms[-1].text


async def test_queueing_by_command_replaces_the_plan_and_can_be_cancelled(table):
    seated, helen, paris, _ = table
    await plan_two_ranks(paris)
    refused = await paris.slash(seated.thread, "iliad deploy", card="elephant", queue=True)
    assert "4-3-2" in refused.text
    panel = await paris.slash(seated.thread, "iliad pass", confirm=True, queue=True)
    assert "Your plan:** pass." in panel.text
    await paris.slash(seated.thread, "iliad queue", cancel=True)
    await helen.slash(seated.thread, "iliad deploy", card="4")
    assert await seated.up() is paris


async def test_a_phalanx_plan_takes_back_and_draws(server):
    people = server.people(2)
    state = battle("e5 e4 a1", "e6 i9", turn=1)
    seated = await server.start_at(state, people, "phalanx")
    south, north = people
    panel = await south.slash(seated.thread, "plan")
    panel = await tap(south, panel, "If they capture…", "e5", "e4 with F", "📝 Deck")
    assert "if they capture on e5, e4 to e5 with F, draw from the deck" in panel.text
    await north.slash(seated.thread, "phalanx move", card="F", unit="e6", to="e5")
    await north.slash(seated.thread, "phalanx draw", card="deck")
    assert await seated.up() is north
    assert (await seated.state()).field.armies == ({"e5", "a1"}, {"i9"})


async def test_a_planned_advance_is_pictured_and_needs_no_draw(server):
    south, _ = people = server.people(2)
    await server.start_at(battle("b2 c2 d2 e2", turn=1), people, "phalanx")
    panel = await tap(south, south.dms[-1], "Plan ahead", "Advance")
    assert "Preview" in panel.pictures[0]
    assert "Your plan:** advance b2" in (await south.pick(panel, panel.picks[0])).text


async def test_a_winning_move_is_planned_without_a_draw_and_after_a_capture_already_seen(server):
    south, north = people = server.people(2)
    seated = await server.start_at(battle("e8 a1 h4", "h5 i9", turn=1), people, "phalanx")
    await north.slash(seated.thread, "phalanx move", card="F", unit="h5", to="h4")
    await tap(south, await south.slash(seated.thread, "plan"), "F ↑", "e8 🏆", "📝 e9")
    await north.slash(seated.thread, "phalanx draw", card="ffr")
    assert (await seated.table()).result.winners == (0,)


async def test_a_game_without_plans_says_so(server):
    seated = await server.start(server.people(2), "deu")
    assert "cannot be planned in DEU" in (await seated.people[0].slash(None, "plan")).text


async def test_an_old_panels_button_does_not_drop_a_newer_plan(table):
    seated, _, paris, _ = table
    panel = await tap(
        paris, paris.dms[-1], "Plan ahead", "Deploy", "Hoplites 2", "📝 Behind your 4-3"
    )
    old_drop = panel.id_of("Drop plan")
    panel = await tap(
        paris, panel, "Drop plan", "Plan ahead", "Deploy", "Hoplites 1", "📝 Behind your 4-3"
    )
    assert "Nothing was dropped" in (await paris.press(panel, old_drop)).text
    assert (await seated.player(paris)).plan
