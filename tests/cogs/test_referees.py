import random
from dataclasses import replace

import pytest

from bot.model.table import Status
from games.registry import EVERY
from games.triumph.tabletop.game import TABLETOP
from tests.cogs.files import everything_stored
from tests.cogs.refereed import GUEST, battle, printed_state_of, tabletop_lobby, tap

GIFT = {"what": "give", "amount": "100", "reason": "A secret of the heart"}


@pytest.fixture
async def table(server):
    """Helen keeps score for Paris, Hector and a guest."""
    keeper, *players = server.people(3)
    return await battle(server, keeper, players, [GUEST]), keeper, *players


async def test_the_lobby_says_what_the_referee_sees_and_has_no_computers(server):
    lobby = await tabletop_lobby(server, server.person("helen"), [], [GUEST])
    assert TABLETOP.referee.sees in lobby.text
    assert f"{GUEST} (guest)" in lobby.text
    assert "Add computer" not in lobby.labels


async def test_a_referee_who_sees_hands_holds_no_seat(server, monkeypatch):
    helen = server.person("helen")
    lobby = await tabletop_lobby(server, helen, [], [GUEST])
    assert "guests' hands holds no seat" in (await helen.click(lobby, "Join")).text
    await tap(helen, lobby, "Remove guest", "Join")
    assert "holds no seat" in (await helen.fill(lobby, "Add guest", name=GUEST)).text
    await helen.click(lobby, "Leave")
    seeing = replace(TABLETOP, referee=replace(TABLETOP.referee, sees_hands=True))
    monkeypatch.setitem(EVERY, TABLETOP.key, seeing)
    assert "sees hands holds no seat" in (await helen.click(lobby, "Join")).text


async def test_only_the_referee_acts_for_a_guest_and_never_for_a_player(table):
    seated, keeper, paris, _ = table
    hand = (await printed_state_of(seated)).players[2].cards
    panel = await keeper.slash(seated.thread, "play")
    assert "Cards:" not in panel.words
    panel = await keeper.choose(panel, "3")
    assert all(card in panel.words for card in hand)
    assert "Who is" in (await keeper.slash(seated.thread, "tabletop play", guest="paris")).text
    assert "Only a referee" in (await paris.slash(seated.thread, "tabletop play", guest=GUEST)).text
    await keeper.slash(seated.thread, "tabletop correct", player="paris", **GIFT)
    assert (await printed_state_of(seated)).paychests == (100, 0, 0)


async def test_an_offer_to_a_guest_reaches_the_referee_who_answers_as_that_guest(table):
    seated, keeper, paris, _ = table
    await paris.slash(seated.thread, "tabletop laurel")
    await paris.slash(None, "deal offer", to=GUEST, give="50")
    await keeper.click(keeper.dms[-1], "Accept")
    assert (await printed_state_of(seated)).paychests == (0, 0, 50)


async def test_a_referee_sees_no_deal_between_players(table):
    seated, keeper, paris, _ = table
    await paris.slash(None, "deal offer", to="hector", promise="Hush")
    history = await keeper.slash(seated.thread, "deal history")
    assert "Hush" not in "".join(shown.text for shown in [history, *keeper.dms])


async def test_a_referee_who_plays_keeps_their_hand_and_deals_while_refereeing(server):
    keeper, paris, _ = people = server.people(3)
    seated = await battle(server, keeper, people)
    panel = await keeper.slash(seated.thread, "tabletop correct", player="helen", **GIFT)
    assert "Correct" in panel.labels
    assert all(card in panel.words for card in (await printed_state_of(seated)).players[0].cards)
    await keeper.slash(None, "deal offer", to="paris", give="50")
    await paris.click(paris.dms[-1], "Accept")
    assert "accepted" in keeper.dms[-1].text
    assert (await printed_state_of(seated)).paychests == (50, 50, 0)


async def test_a_latecomer_is_invited_to_a_guests_seat_and_the_referee_loses_its_hand(
    server, table
):
    seated, keeper, paris, _ = table
    late, other = server.person("aeneas"), server.person("thersites")
    invitation = {"player": late.member, "seat": GUEST}
    assert "referee" in (await paris.slash(seated.thread, "invite", **invitation)).text
    await keeper.choose(await keeper.slash(seated.thread, "play"), "3")
    draft = await keeper.slash(seated.thread, "deal offer", to="paris")
    await keeper.fill(draft, "Add words…", promise="peace", request="")
    await keeper.slash(seated.thread, "invite", **invitation)
    post = seated.posts[-2]
    assert "not free" in (await other.click(post, "Take the seat")).text
    assert "Cards:" in (await late.click(post, "Take the seat")).words
    assert (await seated.table()).names[2] == "aeneas"
    assert "draft is gone" in (await keeper.click(draft, "Send")).text
    assert "Cards:" not in (await keeper.slash(seated.thread, "play")).words


async def test_a_second_invitation_replaces_the_first_and_names_its_place(server, table):
    seated, keeper, *_ = table
    late = server.person("aeneas")
    for seat in (GUEST, "Scorekeeper"):
        answer = await keeper.slash(seated.thread, "invite", player=late.member, seat=seat)
        assert "is invited" in answer.text
    first, second = (post for post in seated.posts if "Take the seat" in post.labels)
    assert "invited to a seat" in first.text
    assert "invited to act as Scorekeeper" in second.text
    assert "not free" in (await late.click(first, "Take the seat")).text
    assert "Correct" in (await late.click(second, "Take the seat")).labels


async def test_someone_invited_to_a_vacant_place_is_not_offered_it_back(server, table):
    seated, keeper, *_ = table
    late = server.person("aeneas")
    await keeper.slash(seated.thread, "invite", player=late.member, seat="Scorekeeper")
    await keeper.click(await keeper.slash(seated.thread, "resign"), "Resign")
    assert "Take over as Scorekeeper" in (await late.slash(seated.thread, "play")).labels


@pytest.mark.parametrize("heir", ["a newcomer", "a player"])
async def test_someone_takes_over_from_a_referee_who_resigns(server, table, heir):
    seated, keeper, paris, hector = table
    person = paris if heir == "a player" else server.person("aeneas")
    never_answers = server.person("priam").member
    await keeper.slash(seated.thread, "invite", player=never_answers, seat="Scorekeeper")
    await keeper.click(await keeper.slash(seated.thread, "resign"), "Resign")
    take_over = seated.posts[-1].id_of("Take over as Scorekeeper")
    await person.click(seated.posts[-1], "Take over as Scorekeeper")
    assert "⚠️" in (await hector.press(seated.posts[-1], take_over)).text
    await keeper.slash(seated.thread, "tabletop correct", player="hector", **GIFT)
    await person.slash(seated.thread, "tabletop correct", player=GUEST, **GIFT)
    assert (await printed_state_of(seated)).paychests == (0, 0, 100)
    as_guest = await person.slash(seated.thread, "tabletop play", guest=GUEST)
    assert ("Only a referee who holds no seat" in as_guest.text) == (person is paris)


async def test_undo_takes_back_a_kill_but_not_a_roll(table):
    seated, keeper, *_ = table
    enemy = (await seated.table()).names[(await printed_state_of(seated)).active - 1]
    await keeper.slash(seated.thread, "tabletop next", enemy=enemy)
    before = await seated.state()
    await keeper.slash(seated.thread, "tabletop kill", unit=f"{enemy} guards")
    assert await seated.state() != before
    await keeper.slash(seated.thread, "undo")
    assert await seated.state() == before
    assert "rolled dice" in (await keeper.slash(seated.thread, "undo")).text


async def test_a_moderator_can_pause_skip_roll_back_replace_the_referee_and_end(server, table):
    seated, keeper, paris, _ = table
    solon, heir, first = server.moderator(), server.person("aeneas"), await printed_state_of(seated)

    async def admin(act, **options):
        return (await solon.slash(seated.thread, f"admin {act}", reason="x", **options)).text

    await admin("pause")
    assert "paused" in (await paris.slash(seated.thread, "tabletop roster", units="Ogre 50")).text
    await admin("resume")
    assert "No clock" in await admin("extend")
    await admin("skip")
    assert (await printed_state_of(seated)).active != first.active
    await admin("rollback", moves=7)
    assert await printed_state_of(seated) == first
    await admin("replace", player=keeper.member, substitute=heir.member)
    invitation = next(post for post in seated.posts if "Take the seat" in post.labels)
    assert "already have a seat" in (await paris.click(invitation, "Take the seat")).text
    assert "Correct" in (await heir.click(invitation, "Take the seat")).labels
    await admin("end")
    assert (await seated.table()).status is Status.OVER


async def test_deleting_a_referees_data_removes_their_reasons_and_the_game_goes_on(server, table):
    seated, keeper, paris, _ = table
    await keeper.slash(seated.thread, "tabletop correct", player="paris", **GIFT)
    await tap(keeper, await keeper.slash(None, "privacy"), "Delete…", "Delete my data")
    stored = everything_stored(server)
    assert GIFT["reason"].encode() not in stored
    assert "(deleted)" in (await paris.slash(seated.thread, "log")).text
    assert "Take over as Scorekeeper" in seated.posts[-1].labels


async def test_a_player_who_deletes_their_data_leaves_a_guests_seat(table):
    seated, keeper, paris, _ = table
    await tap(paris, await paris.slash(None, "privacy"), "Delete…", "Delete my data")
    after = await seated.table()
    assert "paris" not in after.names
    assert "Cards:" in (await keeper.choose(await keeper.slash(seated.thread, "play"), "1")).words


@pytest.mark.parametrize(("game", "mode"), [("triumph", "tabletop"), ("herald", "control")])
async def test_deals_have_an_answer_while_a_table_is_being_set(server, game, mode):
    referee, paris, *_ = people = server.people(4)
    lobby = await referee.slash(server.channel, "new", game=game, mode=mode)
    for seat, person in enumerate(people[1:]):
        await (
            person.choose(lobby, str(seat)) if mode == "control" else person.click(lobby, "Join")
        )
    seated = await server.begin(lobby, people)
    answers = [await paris.slash(seated.thread, name) for name in ("deal list", "deal offer")]
    answers.append(await paris.click(await paris.slash(seated.thread, "play"), "Deals"))
    assert all("No offer is open" in answer.text for answer in answers)
    assert "nobody to deal with" in (await paris.slash(seated.thread, "deal offer", to="x")).text


async def test_an_undo_never_deals_a_secret_purchase_again(server):
    control, paris, *_ = people = server.people(4)
    lobby = await control.slash(server.channel, "new", game="herald", mode="control")
    for seat, person in enumerate(people[1:]):
        await person.choose(lobby, str(seat))
    seated = await server.begin(lobby, people)
    await tap(
        control, await control.slash(seated.thread, "control upkeep", act="1"), "Do the upkeep"
    )
    await control.slash(
        seated.thread, "control grant", faction="all", what="Levy, Arête", amount="1", reason="x"
    )
    await seated.move_by_buttons(
        paris, random.Random(1), await paris.slash(seated.thread, "control buy", what="2 cards")
    )
    before = await seated.state()
    assert len(before.economy.factions[0].hand) == 3
    assert "has depended on it" in (await control.slash(seated.thread, "undo")).text
    assert await seated.state() == before
