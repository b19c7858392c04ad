from dataclasses import replace

import pytest

from bot.messages.screen import height
from bot.messages.story import TOLD_ABOVE, story
from games.core.chance import Chance
from games.core.events import Line
from games.registry import EVERY
from tests.bot.messages.kit import scene_at


@pytest.mark.parametrize("count", range(1, 16))
def test_every_line_is_told_once_and_no_page_is_made_for_a_single_one(count):
    game, lines = EVERY["tricks"], [Line(f"Omen {number}.") for number in range(count)]
    scene = replace(scene_at(game, game.begin(2, {}, Chance(b""))[0], 0, 2), lines=lines)
    told = story(scene, 5 * height(["Omen"]), 3000, strict=True)
    pages = [page for _heading, page in told.earlier]
    shown = [text for text in "\n".join([*pages, told.latest]).splitlines() if text != TOLD_ABOVE]
    assert shown == [line.text for line in lines]
    assert all("\n" in page for page in pages)
    assert bool(told.earlier) == (count > 8)
