"""A tap whose choice has gone. The Tabletop's cases are with its own tests."""

from games.herald.data import COMMODITIES
from tests.cogs.megagame import DEMOCRATS, MEDES, megagame


async def test_a_herald_is_told_which_rival_has_just_raised_the_price(server):
    room, good = await megagame(server, 6, factions=6), COMMODITIES[0]
    await room.rules("grant", faction="Democrats, Medes", what=f"20 {good}")
    await room.rules("open")
    herald = room.heralds[MEDES]
    panel = await room.types(herald, "feed")
    (button,) = (label for label in panel.labels if label.startswith(good))
    await room.types(room.heralds[DEMOCRATS], "feed", commodity=good)
    moves = room.seated.moves
    refused = await herald.click(panel, button)
    assert f"because this has just happened: The Democrats deliver 1 {good}" in refused.text
    assert room.seated.moves == moves
