from io import BytesIO

import pytest
from msgspec import structs
from PIL import Image

from games.core.ask import REVIEW
from games.core.chance import Chance
from games.core.match import Match
from games.phalanx.actions import Draw, Move
from games.phalanx.data import DECK
from games.phalanx.game import PHALANX
from games.phalanx.geometry import SQUARES
from renderers.kit.palette import CREAM, GOLD, LIVERIES, WHITE
from renderers.phalanx import board, hand
from renderers.phalanx.field import CELL, box_of
from tests.games.phalanx.kit import NAMES, battle, play, seen, squares, tapped
from tests.games.walking import wander


def showing(picture, colour, rows=(0, CELL)):
    """The squares that have a good patch of the colour, between those rows of their pixels."""
    image = Image.open(BytesIO(picture.png)).convert("RGB")

    def amount(box):
        patch = image.crop((box.x, box.y + rows[0], box.right, box.y + rows[1]))
        near = (n for n, c in patch.getcolors() if max(map(abs, map(int.__sub__, c, colour))) < 9)
        return sum(near)

    return {square for square in SQUARES if amount(box_of(square)) > 200}


def test_every_step_of_a_game_suits_a_phone():
    match, names = Match(PHALANX, 2, b"pictures"), ["W" * 32, "Щ" * 32]
    pictures = []
    while match.waiting:
        seat = match.waiting[0]
        if match.moves % 9 == 0:
            view = match.view(seat)
            steps, _ = wander(PHALANX, view, Chance(b"steps", match.moves))
            pictures += [hand(view, names), *(board(view, names, step) for step in steps)]
        match.play(seat, match.think("easy", seat))
    end = board(match.view(None), names)
    assert end.text.startswith(names[match.result.winners[0]])
    for picture in [*pictures, end]:
        width, height = Image.open(BytesIO(picture.png)).size
        assert width == 1000
        assert height <= 1250
        assert len(picture.png) < 200_000
        assert len(picture.text) <= 1024
        assert "{@" not in picture.text


def test_shields_face_the_enemy():
    picture = board(seen(battle("b4 c4 d4 e4 g4", "a7 b7 c7 d7 f6 g6 h6")), NAMES)
    assert showing(picture, CREAM, (0, CELL // 2)) == squares("b4 c4 d4 e4")
    assert showing(picture, CREAM, (CELL // 2, CELL)) == squares("a7 b7 c7 d7")


def test_the_last_move_is_an_arrow_along_its_path():
    state = battle("c3", hand="FFR")
    play(state, Move("FFR", "c3", "d5"), Draw())
    assert showing(board(seen(state), NAMES), WHITE) == squares("c3 c4 c5 d5")


@pytest.mark.parametrize(
    ("picks", "marked"), [((), ""), (("FF",), "a1 h4"), (("FF", "a1"), "a1 a2 a3 b1 c1")]
)
def test_a_steps_choices_are_marked(picks, marked):
    state = battle("a1 h4 i1", "h1 i2", hand="FF")
    assert showing(board(seen(state), NAMES, tapped(state, "move", *picks)), GOLD) == squares(
        marked
    )


def test_an_advance_under_review_is_shown_as_if_made():
    state = battle("b4 c4 d4 e4", "c5 i9", hand="F")
    step = tapped(state, "advance")
    while step.name != REVIEW:
        step = tapped(state, *step.picks, step.choices[0].value)
    picture = board(seen(state), NAMES, step)
    assert showing(picture, LIVERIES[0].colour) == squares("b5 c5 d5 e5 e1")
    assert showing(picture, LIVERIES[1].colour) == squares("i9 e9")
    assert picture.text.startswith("Preview: Leonidas advances")


def test_a_city_state_shows_above_its_mark():
    state = battle("e7 a1", "i9", hand="FF")
    marked = board(seen(state), NAMES, tapped(state, "move", "FF", "e7"))
    assert "e9" in showing(marked, GOLD, (CELL // 2, CELL)) - showing(marked, GOLD, (0, CELL // 2))


def test_every_card_has_its_own_picture():
    assert len({hand(seen(battle(hand=card)), NAMES).png for card in DECK}) == len(DECK)


def test_the_text_carries_the_position():
    state = battle("b4 c4 d4 e4 a1", "i9", "g6", deck=["FL", "FL"])
    play(state, Move("F", "a1", "a2"), Draw("FRF"))
    assert board(PHALANX.view(state, None), NAMES).text.splitlines() == [
        "Turn 2.",
        "Xerxes is up.",
        "Leonidas, defending e1: a2 b4 c4 d4 e4. Phalanx on b4–e4. Holds FRF.",
        "Xerxes, defending e9: i9.",
        "Obstacles: g6.",
        "Face up: FFR, FFL, FL, FLF, FF.",
        "Last move: Leonidas moves a1 to a2 with F.",
        "Deck 1 · 5 obstacles to place",
    ]


def test_nobody_is_up_in_a_resigned_game():
    running = seen(battle())
    resigned = board(structs.replace(running, waiting=()), NAMES)
    assert "is up" not in resigned.text
    assert resigned.png != board(running, NAMES).png


def test_a_quick_game_counts_captures():
    state = Match(PHALANX, 2, b"pictures", {"length": "quick"}).state
    state.field = state.field.after_march(0, ["b2"], ["b8"])
    assert "Has made 1 of 4 captures" in board(PHALANX.view(state, None), NAMES).text
