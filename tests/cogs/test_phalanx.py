import pytest

from tests.games.phalanx.kit import SIX_OBSTACLES, battle


@pytest.fixture
def start(server):
    """Opens a table at a given position. Gives the table, then the people south and north."""

    async def at(state):
        seated = await server.start_at(state, server.people(2), "phalanx")
        south = await seated.up()
        return seated, south, next(person for person in seated.people if person is not south)

    return at


async def test_a_typed_move_opens_the_draw_and_the_visit_makes_one_post(start):
    seated, south, north = await start(battle("d2 h1"))
    panel = await south.slash(seated.thread, "phalanx move", card="ff", unit="D2", to="D4")
    assert "Deck" in panel.labels
    assert len(seated.posts) == 1
    await south.slash(seated.thread, "phalanx draw", card="frf")
    assert len(seated.posts) == 2
    assert "moves d2 to d4 with FF" in seated.posts[-1].text
    assert "takes the face-up FRF" in seated.posts[-1].text
    assert await seated.up() is north


async def test_a_turn_is_four_taps_with_no_menu_and_its_move_can_be_undone_until_the_draw(start):
    seated, south, north = await start(battle("b1 c1 d1 f1 g1 h1 b2 c2 d2 f2 g2 h2"))
    panel = south.dms[-1]
    before = await seated.state()
    for label in ("F ↑", "d2", "d3", "Undo"):
        panel = await south.click(panel, label)
    assert await seated.state() == before
    for label in ("F ↑", "d2", "d3", "Deck"):
        panel = await south.click(panel, label)
    assert "Undo" not in panel.labels
    assert await seated.up() is north


async def test_autocomplete_offers_at_most_25_squares_and_narrows_by_file(start):
    seated, south, _ = await start(battle())
    assert len(await south.complete(seated.thread, "phalanx obstacle", "to")) == 25
    narrowed = await south.complete(seated.thread, "phalanx obstacle", "to", "E")
    assert [choice["value"] for choice in narrowed] == ["e3", "e4", "e5", "e6", "e7"]


async def test_autocomplete_follows_the_card_and_the_unit(start):
    seated, south, _ = await start(battle("a1 h4", "a3 i9"))
    offered = await south.complete(seated.thread, "phalanx move", "to", card="FF", unit="A1")
    assert [choice["name"] for choice in offered] == ["a3 — Captures on a3", "c1"]


async def test_an_obstacle_is_moved_from_one_square_to_another(start):
    seated, south, _ = await start(battle(obstacles=SIX_OBSTACLES))
    offered = await south.complete(seated.thread, "phalanx obstacle", "from")
    assert {choice["value"] for choice in offered} == set(SIX_OBSTACLES.split())
    panel = await south.slash(seated.thread, "phalanx obstacle", to="H7", **{"from": "A3"})
    assert "Obstacles: a5 c3 c5 e3 g3 h7." in panel.pictures[0]


async def test_the_coins_winner_goes_second_with_one_command(start):
    seated, south, north = await start(battle(may_defer=True))
    await south.slash(seated.thread, "phalanx defer")
    assert await seated.up() is north


async def test_an_offer_of_a_draw_travels_with_the_turn(start):
    seated, south, north = await start(battle("a1 b1 c1 d1"))
    await south.slash(seated.thread, "phalanx offer")
    assert len(seated.posts) == 1
    await south.slash(seated.thread, "phalanx advance")
    assert "Accept the draw" in north.dms[-1].labels
    await north.slash(seated.thread, "phalanx accept", confirm=True)
    assert "drawn by agreement" in seated.posts[-1].text
