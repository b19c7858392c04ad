import pytest

from bot.model.table import Status
from games.triumph.data import CARDS, CROSS, CUTPURSE, JACKAL, SPY
from tests.cogs.refereed import ARMY, GUEST, battle, layer_of, tabletop_lobby, tap

pytestmark = pytest.mark.slow

NAMES = ["paris", "hector", "hecuba", GUEST]
PHASES = ("Hero", "Movement", "Shooting", "Charge", "Combat")


async def test_a_four_player_evening_with_a_guest(server):
    keeper, paris, *_ = people = server.people(4)
    players = people[1:]
    lobby = await tabletop_lobby(server, keeper, players, [GUEST], ["might", "3"])
    seated = await server.begin(lobby, people)
    thread = seated.thread
    for player in players:
        await player.slash(thread, "tabletop roster", units=ARMY)
    panel = await keeper.slash(thread, "tabletop roster", units=ARMY, player=GUEST)
    panel = await tap(keeper, panel, "Start the battle")

    # Cards come by DM, and the scorekeeper sees none of them.
    layer = await layer_of(seated)
    for seat, player in enumerate(players):
        assert all(card in player.dms[-1].text for card in layer.players[seat].cards)
    assert not any(card in panel.text + "".join(panel.pictures) for card in CARDS)

    # The scorekeeper runs the first turn. Each side loses a unit, and one more flees.
    active, enemy = layer.active, (layer.active + 1) % 4
    for phase in PHASES:
        panel = await tap(keeper, panel, f"Next: {phase}", NAMES[enemy])
    panel = await tap(keeper, panel, "Kill", f"{NAMES[enemy]}’s Guards · 240")
    panel = await tap(keeper, panel, "Kill", f"{NAMES[active]}’s Spearmen · 120")
    panel = await tap(keeper, panel, "Next: Battleshock", "Flight")
    await server.restart()
    panel = await tap(keeper, panel, f"{NAMES[enemy]}’s Spearmen · 120", "End turn")
    coins = [0, 0, 0, 0]
    coins[active], coins[enemy] = 250 + 50 + 100 + 50, 100
    assert list((await layer_of(seated)).paychests) == coins

    # One correction by form, and one by command.
    panel = await tap(keeper, panel, "Correct", "Give coins", GUEST, "200")
    await keeper.fill(panel, "Reason…", words="Best painted army")
    assert "“Best painted army”" in seated.posts[-1].text
    wrong = {"what": "wrong", "unit": f"{NAMES[active]} spearmen", "reason": "One model lives"}
    await keeper.slash(thread, "tabletop correct", **wrong)
    assert "“One model lives”" in seated.posts[-1].text
    coins[3] += 200
    coins[enemy] -= 100

    # The guest buys a promise.
    await keeper.choose(await keeper.slash(thread, "play"), "4")
    await keeper.slash(thread, "deal offer", to="paris", give="100", request="Leave me be")
    await paris.click(paris.dms[-1], "Accept")
    assert "accepted" in keeper.dms[-1].text
    coins[3] -= 100
    coins[0] += 100

    # A card is played live.
    hand = (await layer_of(seated)).players[0].cards
    card = next(c for c in hand if c not in (SPY, CUTPURSE, JACKAL, CROSS) and not CARDS[c].cost)
    await tap(paris, await paris.slash(thread, "play"), "Play a card", card)
    assert f"plays {card}" in seated.posts[-1].text

    # Players step through their own turns, and the scorekeeper through the guest's.
    while (active := (await layer_of(seated)).active) is not None:
        person = [*players, keeper][active]
        if (await layer_of(seated)).round > 1:
            person = keeper
        for _ in PHASES:
            await person.slash(thread, "tabletop next", enemy=NAMES[active - 1])
        await person.slash(thread, "tabletop battleshock")
        panel = await person.slash(thread, "tabletop done")
        assert "⚠️" not in panel.text

    await tap(
        keeper, panel, "Final count", "hector", "hector", GUEST, "Done", "Count the Paychests"
    )
    coins[1] += 200
    coins[3] += 100
    assert list((await layer_of(seated)).paychests) == coins
    assert (await seated.table()).status is Status.OVER
    assert f"with {max(coins)}" in seated.posts[-1].text
    assert "Leave me be" in seated.posts[-2].text


async def test_a_bad_roster_is_refused_and_only_the_scorekeeper_names_a_player(server):
    keeper, paris, hector = server.people(3)
    seated = await battle(server, keeper, [paris, hector], [GUEST])
    before = seated.moves
    for person, options, cause in (
        (paris, {"units": "Giant"}, "and then its points"),
        (paris, {"units": "Giant 300", "player": "hector"}, "for the scorekeeper"),
        (keeper, {"units": "Giant 300"}, "Say whose"),
    ):
        assert cause in (await person.slash(seated.thread, "tabletop roster", **options)).text
    assert seated.moves == before


async def test_the_longest_rosters_fit_a_panel_and_complete(server):
    keeper, *players = server.people(4)
    seated = await battle(server, keeper, players)
    active = (await layer_of(seated)).active
    enemy = players[active - 1]
    await keeper.slash(seated.thread, "tabletop next", enemy=str(enemy))
    for count in (17, 39):
        units = ", ".join(f"{'*' * 50}Giant {count * 100 + n}" for n in range(count))
        await enemy.slash(seated.thread, "tabletop roster", units=units)
        panel = await players[active].slash(seated.thread, "tabletop kill")
        assert len(panel.picks) == min(count + 3, 25)
    assert len(await keeper.complete(seated.thread, "tabletop kill", "unit", "guards")) == 2
    assert "Guards" in (await enemy.slash(seated.thread, "tabletop rosters")).text
