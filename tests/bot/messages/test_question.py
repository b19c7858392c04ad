"""Which answers are buttons, and which are in a menu, when a panel is short of room."""

from bot.messages.blocks import Buttons, Menu
from bot.messages.question import StepControls
from bot.messages.screen import height
from games.triumph.game import TRIUMPH
from tests.bot.messages.kit import scene_at
from tests.games.triumph.kit import AJAX, NAMES, Battle


def test_the_first_quick_orders_stay_buttons_for_as_long_as_they_fit():
    battle = Battle("Guards G2", "Guards G9", "Guards M7")
    scene = scene_at(TRIUMPH, battle.state, AJAX, 3)
    for player, name in zip(scene.table.seating.players, NAMES, strict=False):
        player.name = name
    controls = StepControls(scene.table, scene.player, scene.step, scene.taps)
    orders = ["Advance on Hector", "Advance on Paris", "To the centre"]
    splits = []
    for room in range(400, 0, -2):
        blocks = controls.blocks("", room)
        buttons = [b.label for row in blocks if isinstance(row, Buttons) for b in row.buttons]
        listed = [c.label for menu in blocks if isinstance(menu, Menu) for c in menu.choices]
        kept = [label for label in buttons if label in orders]
        assert kept + [label.removeprefix("✅ ") for label in listed] == orders
        assert height(blocks) <= room or not kept
        splits.append(len(kept))
    assert splits == sorted(splits, reverse=True)
    assert {3, 1, 0} <= set(splits)
