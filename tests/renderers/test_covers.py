from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image

from games.core.game import AnyGame
from games.registry import GAMES, ONLINE
from renderers.covers import LOOKS, cover, shelf
from renderers.kit import canvas
from renderers.kit.text import Face, lettering, measure
from tests.renderers.checks import assert_lettering_is_clear

SIX = tuple(ONLINE.values())[:6]
SHELVES = [SIX[-count:] for count in range(1, 7)] + [tuple(GAMES.values())[:6]]
MOST_BYTES = 60_000


@pytest.fixture
def whole_words(monkeypatch: pytest.MonkeyPatch) -> list[str]:
    """The words that get drawn, apart from those of a line that is cut short."""
    words: list[str] = []

    def record(text: str, face: Face, size: int, width: int, least: int) -> Image.Image:
        if measure(text, face, least) <= width:
            words.extend(text.split())
        return lettering(text, face, size, width, least)

    monkeypatch.setattr(canvas, "lettering", record)
    cover.cache_clear()
    shelf.cache_clear()
    return words


@pytest.mark.parametrize("game", ONLINE.values(), ids=list(ONLINE))
def test_a_cover_is_small_and_shows_the_whole_title(game: AnyGame, whole_words: list[str]) -> None:
    picture = cover(game)
    assert " ".join(whole_words) == game.title
    assert game.title in picture.text
    assert len(picture.png) < MOST_BYTES


@pytest.mark.parametrize("games", SHELVES)
def test_a_shelf_is_small_and_shows_every_title_whole(
    games: tuple[AnyGame, ...], whole_words: list[str]
) -> None:
    picture = shelf(games)
    assert " ".join(whole_words) == " ".join(game.title for game in games)
    assert all(game.title in picture.text for game in games)
    assert len(picture.png) < MOST_BYTES


@pytest.mark.parametrize("games", SHELVES)
def test_titles_on_a_shelf_do_not_collide(
    games: tuple[AnyGame, ...], monkeypatch: pytest.MonkeyPatch
) -> None:
    shelf.cache_clear()
    assert_lettering_is_clear(lambda: shelf(games), monkeypatch, tallest=400)  # type: ignore[no-untyped-call]


def test_games_with_a_look_differ_in_both_colour_and_emblem() -> None:
    for one, other in combinations(LOOKS, 2):
        assert LOOKS[one].emblem != LOOKS[other].emblem
        assert ground(ONLINE[one]) != ground(ONLINE[other])


def ground(game: AnyGame) -> object:
    return Image.open(BytesIO(cover(game).png)).convert("RGB").getpixel((0, 0))
