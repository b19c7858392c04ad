import zlib
from itertools import product

import pytest
from msgspec import json

from games.deu.data import UNITS
from games.deu.moves.matchup import matchup
from games.deu.state import Phase
from tests.games.deu.kit import War, army
from tests.limits import MENU

PHRASES = ("attacker wins", "blocker wins", "both destroyed", "evaded")


def phrases_in(text):
    return [phrase for phrase in PHRASES for _ in range(text.lower().count(phrase))]


async def seated_at(server, war):
    """A table whose position is that of `war`, and its people by seat."""
    seated = await server.start(server.people(2), "deu")
    server.sql("UPDATE log SET state = ?", zlib.compress(json.encode(war.state)))
    server.sql("UPDATE tables SET waiting = ?", json.encode([war.up]).decode())
    seats = {(await seated.scene(person)).view.seat: person for person in seated.people}
    return seated, seats[0], seats[1]


@pytest.mark.parametrize("in_dm", [True, False])
async def test_matchup_works_outside_any_game(server, in_dm):
    channel = None if in_dm else server.channel
    answer = await server.person("helen").slash(
        channel, "deu matchup", attacker="BOWMEN", blocker="legionaries"
    )
    assert "Bowmen (Force 7) attacking Legionaires (Force 3)" in answer.text
    assert phrases_in(answer.text) == ["attacker wins"]


def test_every_matchup_has_exactly_one_result():
    found = {tuple(phrases_in(" ".join(matchup(*pair)))) for pair in product(UNITS, repeat=2)}
    assert found == {(phrase,) for phrase in PHRASES}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("chariots", "Light Chariots or Heavy Chariots"),
        ("tanks", "not a unit"),
        ("rally", "not a unit"),
    ],
)
async def test_matchup_refuses_what_is_not_one_unit(server, text, reason):
    answer = await server.person("helen").slash(
        server.channel, "deu matchup", attacker="horde", blocker=text
    )
    assert reason in answer.text


async def test_matchup_completes_unit_names(server):
    person = server.person("helen")
    assert len(await person.complete(server.channel, "deu matchup", "attacker")) == len(UNITS)
    offered = await person.complete(server.channel, "deu matchup", "blocker", "hor")
    assert [choice["value"] for choice in offered] == ["Horde", "Horse Archers"]


async def test_a_plain_attack_takes_three_taps_and_stays_sealed(server):
    war = War("Horde, Elephants, Shields", "Rally", Phase.DRAW)
    seated, attacker, defender = await seated_at(server, war)
    panel = await attacker.slash(seated.thread, "play")
    for label in ("Draw", "All", "Seal: 5 casualties if unblocked"):
        panel = await attacker.click(panel, label)
    assert "Sealed orders: attack with Horde, Elephants" in panel.words
    for shown in (seated.posts[-1], await defender.slash(seated.thread, "play")):
        assert "sends sealed orders" in shown.text
        assert "Elephants" not in shown.text + "".join(shown.pictures)


async def test_blocks_against_more_than_25_attackers_are_paged_previewed_and_changed(server):
    war = War(", ".join([*UNITS, *UNITS, "Rally"]), "Bowmen, Nomads").do("attack", units="all")
    seated, _, defender = await seated_at(server, war)
    panel = await defender.slash(seated.thread, "deu continue")
    assert all(option["description"] for option in panel.parts(MENU)[0]["options"])
    panel = await defender.choose(panel, "bowmen-vs-slingers")
    panel = await defender.click(panel, "Back")
    panel = await defender.click(panel, next(label for label in panel.labels if "›" in label))
    panel = await defender.choose(panel, "bowmen-vs-elephants")
    panel = await defender.choose(panel, "nomads-vs-horde")
    assert seated.moves == 1
    await defender.click(panel, "Commit blocks")
    assert "blocks Horde with Nomads and Elephants with Bowmen" in seated.posts[-1].text


async def test_anyone_can_browse_the_piles(server):
    seated, *_ = await seated_at(server, War("", army(discards="Onagers", casualties="Horde")))
    onlooker = server.person("thersites")
    piles = await onlooker.slash(seated.thread, "deu piles")
    assert "Casualty pile: Horde." in (await onlooker.choose(piles, "casualty-1")).text
    assert "Discard pile: Onagers." in (await onlooker.choose(piles, "discard-1")).text
