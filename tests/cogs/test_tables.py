import random

import pytest

from bot.messages.ids import Press, Route
from tests.server import Person


@pytest.fixture
async def seated(server):
    return await server.start(server.people(3))


async def test_everyone_gets_a_hand_but_only_the_player_who_is_up_is_notified(seated):
    up = await seated.up()
    for person in seated.people:
        (dm,) = person.dms
        scene = await seated.scene(person)
        (picture,) = dm.pictures
        assert (scene.hand in picture, scene.hand in dm.text) == (True, False)
        assert dm.message.flags.silent == (person is not up)
        assert bool(dm.picks) == (person is up)
    (post,) = seated.posts
    assert f"**{up}** is up" in post.text
    assert len(post.pictures) == 1


async def test_a_double_click_moves_once(seated):
    person = await seated.up()
    panel = await person.click(person.dms[-1], "Pass")
    confirm = panel.id_of("Yes, pass")
    await person.press(panel, confirm)
    again = await person.press(panel, confirm)
    assert seated.moves == 1
    assert "out of date" in again.text
    assert again.pictures


async def test_a_double_click_does_not_answer_the_next_question(seated):
    person = await seated.up()
    panel = person.dms[-1]
    prompt = Press.parse(panel.id_of("Pass")).number
    await person.click(panel, "Pass")
    await person.press(panel, Press(Route.PICK, seated.id, prompt, "yes"))
    assert seated.moves == 0


async def test_back_retraces_a_step_and_a_half_made_move_survives_a_restart(server, seated):
    person = await seated.up()
    await person.click(person.dms[-1], "Pass")
    await server.restart()
    panel = await person.slash(seated.thread, "play")
    assert "Yes, pass" in panel.labels
    panel = await person.click(panel, "Back")
    assert "Play a card" in panel.labels
    assert "Back" not in panel.labels


async def test_authority_comes_from_who_clicked(server, seated):
    person = await seated.up()
    confirm = (await person.click(person.dms[-1], "Pass")).id_of("Yes, pass")
    for other in [*(p for p in seated.people if p is not person), server.person("thersites")]:
        assert "⚠️" in (await other.press(seated.posts[0], confirm)).text
    assert seated.moves == 0


async def test_a_spectator_sees_the_board_and_no_hand(server, seated):
    spectator = server.person("thersites")
    panel = await spectator.click(seated.posts[0], "Play")
    assert panel.private
    assert panel.pictures == seated.posts[0].pictures
    assert "no seat" in (await spectator.slash(seated.thread, "hand")).text
    assert (await spectator.slash(seated.thread, "board")).pictures == panel.pictures


async def test_a_table_cannot_be_reached_from_another_server(server, seated):
    elsewhere = server.env.create_guild("Sparta")
    channel = elsewhere.create_text_channel("games")
    helen = Person(server, elsewhere.add_member(seated.people[0].member.user))
    listing = await helen.slash(channel, "games")
    assert "no game" in listing.text
    assert "no such game" in (await helen.press(listing, Press(Route.PLAY, seated.id))).text


async def test_the_log_tells_each_reader_only_what_they_may_hear(server, seated):
    rng = random.Random(3)
    while seated.moves < 10:
        await seated.move_as_easy(await seated.up(), rng)

    async def whole_log(reader):
        page = await reader.slash(seated.thread, "log")
        lines = page.text.splitlines()
        while "‹ Earlier" in page.labels:
            lines += (await reader.click(page, "‹ Earlier")).text.splitlines()
        return {line for line in lines if not line.startswith("-#")}

    public = await whole_log(server.person("thersites"))
    helen, paris = [await whole_log(person) for person in seated.people[:2]]
    assert public < helen
    assert helen & paris == public
    posted = "\n".join(post.text for post in seated.posts).splitlines()
    assert not (helen - public) & set(posted)


async def test_commands_find_the_one_game_that_waits_and_ask_when_several_do(server):
    (helen,) = server.people(1)
    first = await server.start([helen], computers=2)
    assert "Tricks #1" in (await helen.slash(None, "hand")).text
    second = await server.start([helen], computers=2)
    before = first.moves, second.moves
    assert "several games" in (await helen.slash(None, "tricks pass", confirm=True)).text
    assert (first.moves, second.moves) == before
    which = await helen.slash(server.channel, "board")
    board = await helen.pick(which, (str(Press(Route.BOARD, second.id)), None))
    assert "Tricks #2" in board.text
    await helen.slash(second.thread, "tricks pass", confirm=True)
    assert first.moves == before[0]
    assert second.moves > before[1]


async def test_a_button_acts_on_its_own_game_only(server):
    (helen,) = server.people(1)
    first = await server.start([helen], computers=2)
    panel = helen.dms[-1]
    second = await server.start([helen], computers=2)
    untouched = second.moves
    await first.move_by_buttons(helen, random.Random(1), panel)
    assert second.moves == untouched


async def test_games_lists_many_tables_a_page_at_a_time(server):
    (helen,) = server.people(1)
    for _ in range(9):
        await server.lobby([helen])
    await server.start([helen], computers=2)
    listing = await helen.slash(None, "games")
    assert "Tricks #10" in listing.text.splitlines()[1]
    assert "your turn" in listing.text
    assert "Tricks #9" in (await helen.click(listing, "Next ›")).text


async def test_computer_moves_in_a_row_share_one_post(server):
    (helen,) = server.people(1)
    seated = await server.start([helen], computers=4)
    posts, moves = len(seated.posts), seated.moves
    panel = await helen.click(helen.dms[-1], "Play a card")
    await seated.move_by_buttons(helen, random.Random(1), panel)
    assert seated.moves == moves + 5
    assert (posts, len(seated.posts)) == (1, 2)


async def test_a_panel_in_the_thread_catches_up_with_the_computers(server):
    (helen,) = server.people(1)
    seated = await server.start([helen], computers=2)
    assert (await helen.slash(seated.thread, "tricks pass", confirm=True)).picks


async def test_a_computer_takes_the_seat_of_whoever_resigns(seated):
    person = await seated.up()
    asked = await person.slash(seated.thread, "resign")
    assert (await seated.table()).seating.find(person.id)
    await person.click(asked, "Resign")
    assert seated.moves == 1
    assert "Ajax (bot) takes the seat" in seated.posts[-1].text
    assert "no seat" in (await person.slash(seated.thread, "hand")).text


async def test_the_game_ends_when_its_last_person_resigns(server):
    (helen,) = server.people(1)
    seated = await server.start([helen], computers=2)
    deploy = helen.dms[-1].id_of("Play a card")
    await helen.click(await helen.slash(None, "resign"), "Resign")
    assert "no person left" in seated.posts[-1].text
    assert "over" in (await helen.press(helen.dms[-1], deploy)).text.partition("⚠️")[2]
