import asyncio

import pytest

from bot.play.turns import move_in_person
from tests.cogs.dealing import offer_in
from tests.games.herald.kit import AJAX, HECTOR, Race


async def started(server):
    seated = await server.start(server.people(3), "herald")
    return seated, *seated.people


@pytest.mark.parametrize(
    ("options", "answer"),
    [
        ({}, "90.3%"),
        ({"tyche": 1}, "89.2%"),
        ({"opposed": True}, "36.6%"),
        ({"opposed": True, "thirteen": "roller"}, "45.4%"),
        ({"target_tyche": 2}, "3 dice must beat 5"),
        ({"opposed": False, "target_tyche": 2}, "90.3%"),
        ({"thirteen": "never"}, "either or roller"),
    ],
)
async def test_odds_need_no_game_and_work_in_a_dm(server, options, answer):
    shown = await server.person("helen").slash(None, "herald odds", **options)
    assert answer in shown.text.replace("\\", "")


async def test_other_players_moves_leave_a_half_made_move_valid(server):
    seated, helen, paris, hector = await started(server)
    panel = await helen.click(await helen.slash(seated.thread, "play"), "Errands")
    panel = await helen.click(panel, "Temple")
    await paris.slash(seated.thread, "herald accept")
    await hector.slash(seated.thread, "herald buy", what="2", pay="talents")
    panel = await helen.click(await helen.click(panel, "Trade Control"), "Done")
    assert "Go to Temple, Trade Control" in panel.text
    assert "Temple" not in (await paris.slash(seated.thread, "log")).text


@pytest.mark.parametrize(
    ("typed", "label"),
    [(None, "Buy 3 cards for 6 Talents"), (None, "Accept and be Ready"), ("3", "Any goods")],
    ids=["purchase", "orders", "payment"],
)
async def test_after_a_deal_a_button_makes_no_other_move_than_it_showed(server, typed, label):
    race = Race().hunger(Wine=2).give(AJAX, "Wine", Talents=20, Wine=4).give(HECTOR, Tyche=4)
    helen, paris, _ = people = server.people(3)
    seated = await server.start_at(race.state, people, "herald")
    await helen.slash(None, "deal offer", to="paris", give="3 wine", get="4 tyche")
    command, options = ("herald buy", {"what": typed}) if typed else ("play", {})
    panel = await helen.slash(seated.thread, command, **options)
    place = panel.labels.index(label)
    await paris.click(offer_in(paris), "Accept")
    assert "No move was made" in (await helen.click(panel, label)).text
    assert seated.moves == 1
    await helen.click(panel, panel.labels[place])
    assert seated.moves == 2


async def test_shop_makes_the_suggested_purchase_once_and_leaves_the_round_open(server):
    seated, helen, *_ = await started(server)
    await helen.slash(seated.thread, "herald shop")
    again = await helen.slash(seated.thread, "herald shop")
    assert "No purchase is suggested" in again.text
    view = (await seated.scene(helen)).view
    assert (seated.moves, bool(view.mine.cards), view.me.ready) == (1, True, False)


async def check_resolved_once(seated):
    assert (seated.moves, (await seated.state()).round) == (3, 2)
    assert sum("round 1 are opened" in post.text for post in seated.posts) == 1


async def test_a_round_resolves_once_across_restarts_and_doubled_taps(server):
    seated, helen, *others = await started(server)
    await helen.slash(seated.thread, "herald accept")
    panels = {person: await person.slash(seated.thread, "play") for person in others}
    buttons = {person: panel.id_of("Accept and be Ready") for person, panel in panels.items()}
    for _ in range(2):
        await server.restart()
        for person in others:
            panels[person] = await person.press(panels[person], buttons[person])
    await check_resolved_once(seated)


async def test_a_round_resolves_once_when_all_are_ready_at_the_same_moment(server):
    seated, *people = await started(server)

    async def ready(person):
        async with server.transactions.changing(seated.id) as change:
            player = change.player(person.id)
            view = change.view(player.seat)
            await move_in_person(change, player, change.table.game.default(view))

    async with server.as_the_bot():
        await asyncio.gather(*map(ready, people))
    await check_resolved_once(seated)


async def test_a_computer_that_is_ready_still_answers_a_persons_offer(server):
    (helen,) = server.people(1)
    seated = await server.start([helen], "herald", computers=2)
    table = await seated.table()
    seat = table.computers[0]
    assert seat not in table.waiting
    before = (await seated.scene(helen)).view.mine
    await helen.slash(None, "deal offer", to=table.names[seat], give="15", get="a hero")
    after = (await seated.scene(helen)).view.mine
    assert (after.talents, after.stores["Heroes"]) == (before.talents - 15, 2)
