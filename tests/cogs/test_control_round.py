"""What a round of six factions asks of Control. docs/games/control.md gives the counts."""

from collections import Counter

import pytest

from games.herald.data import COMMODITIES, FACTIONS
from tests.cogs.megagame import DEMOCRATS, MEDES, megagame
from tests.cogs.refereed import rings, tap


class Desk:
    """Control's phone, counting all that is done on it."""

    def __init__(self, room):
        self.room, self.counts = room, Counter()

    async def types(self, verb, **options):
        self.counts["commands"] += 1
        return await self.room.rules(verb, **options)

    async def taps(self, panel, label):
        self.counts["taps"] += 1
        (button,) = (each for each in panel.labels if each.startswith(label))
        return await tap(self.room.control, panel, button)

    def alert(self):
        return self.room.control.dms[-1]


@pytest.mark.thorough
async def test_a_round_without_rulings_takes_control_four_commands(server):
    room = await megagame(server, 6, factions=6)
    desk, heralds = Desk(room), room.heralds
    for seat, name in enumerate(FACTIONS[:6]):
        goods = COMMODITIES[seat : seat + 3]
        await desk.types("harvest", faction=name, what="3 {}, 2 {}, 5 {}".format(*goods))
    assert desk.counts == {"commands": 6}
    await room.rules("open")
    await room.next_round("next")
    await room.rules("grant", faction="Democrats, Medes", what="1 piracy, 1 hermes")
    assert "1 Piracy and 1 Hermes." in heralds[MEDES].dms[-1].text
    await room.rules("open")
    await room.rules("close")
    await room.rules("track", track="stasis", level="0", reason="So that no battle is fought")

    desk.counts.clear()
    rung = [rings(person) for person in room.seated.people]
    preview = await desk.types("upkeep", act="same")
    assert "3 Gold, 2 Timber and 5 Wine" in preview.text
    await desk.taps(preview, "Do the upkeep")
    await desk.types("open")
    for herald, good in zip(heralds, COMMODITIES[2:], strict=True):
        await room.types(herald, "feed", commodity=good)
    await room.types(heralds[MEDES], "play", card="hermes")
    await desk.taps(desk.alert(), "Apply Medes’ Hermes")
    await room.types(heralds[DEMOCRATS], "play", card="piracy", target="medes", tyche="3")
    await room.types(heralds[MEDES], "roll", tyche="0")
    await desk.taps(desk.alert(), "Apply Democrats’ Piracy on Medes")
    assert "A card takes" in heralds[MEDES].dms[-1].text
    await desk.types("close")
    await desk.types("award", merit="all")
    assert desk.counts == {"commands": 4, "taps": 3}
    since = [rings(person) - n for person, n in zip(room.seated.people, rung, strict=True)]
    assert since == [3, 0, 0, 1, 3, 0, 0]
    assert (await room.seated.state()).successes == []
