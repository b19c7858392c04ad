import pytest

from bot.model.table import Status
from games.core.chance import Chance
from games.core.seats import REFEREE
from games.triumph.data import CARDS, CROSS, CUTPURSE, JACKAL, SPY
from games.triumph.printed.pieces import Phase
from games.triumph.tabletop.game import TABLETOP
from tests.cogs.refereed import GUEST, battle, printed_state_of, rings, tabletop_lobby, tap
from tests.games.triumph.tabletop.evenings import ARMY, SCENARIO, Script, touches
from tests.tapping import tap_on, taps_to

NAMES = ["paris", "hector", GUEST]


@pytest.mark.thorough
async def test_an_evening_of_five_rounds_and_12_kills_takes_the_scorekeeper_140_taps_at_most(
    server,
):
    keeper, *players = people = server.people(4)
    lobby = await tabletop_lobby(server, keeper, players, [GUEST], [SCENARIO])
    seated = await server.begin(lobby, people)
    for player in players:
        await player.slash(seated.thread, "tabletop roster", units=ARMY)
    panel = await keeper.slash(seated.thread, "tabletop roster", units=ARMY, player=GUEST)

    script, taken, reckoned = Script(seed=0), 0, 0
    while (view := TABLETOP.view(await seated.state(), REFEREE)).waiting:
        way = taps_to(TABLETOP, view, script.next_move(view))
        reckoned += touches(view, way)
        for each in way:
            panel, count = await tap_on(keeper, panel, each)
            taken += count
            assert "⚠️" not in panel.text
            assert not any(card in panel.text for card in CARDS)

    assert (view.round, len(view.falls)) == (5, 12)
    assert taken == reckoned <= 140
    assert [rings(person) for person in people] == [1, 10, 2, 6]
    assert (await seated.table()).status is Status.OVER
    assert f"with {max(each.paychest for each in view.players)}" in seated.posts[-1].text
    assert seated.posts[-1].text.split("🏆")[0].count("\n") < 8


async def test_a_turn_by_commands_with_corrections_a_guests_deal_and_a_card(server):
    keeper, paris, _ = people = server.people(3)
    seated = await battle(server, keeper, people[1:], [GUEST])
    thread, printed = seated.thread, await printed_state_of(seated)
    for seat, player in enumerate(people[1:]):
        assert all(card in player.dms[-1].text for card in printed.players[seat].cards)

    # Each side loses a unit, and one more flees.
    active, enemy = printed.active, (printed.active + 1) % 3
    for _ in range(Phase.COMBAT):
        await [*people[1:], keeper][active].slash(thread, "tabletop next", enemy=NAMES[enemy])
    await keeper.slash(thread, "tabletop kill", unit=f"{NAMES[enemy]} guards")
    await keeper.slash(thread, "tabletop kill", unit=f"{NAMES[active]} spearmen")
    panel = await tap(keeper, await keeper.slash(thread, "tabletop battleshock"), "Flight")
    await server.restart()
    await tap(keeper, panel, f"{NAMES[enemy]}’s Spearmen · 120")
    panel = await keeper.slash(thread, "tabletop done")
    coins = [0, 0, 0]
    coins[active], coins[enemy] = 250 + 50 + 100 + 50, 100
    assert list((await printed_state_of(seated)).paychests) == coins

    # One correction by form, and one by command.
    panel = await keeper.choose(await tap(keeper, panel, "Correct"), "give")
    panel = await tap(keeper, panel, GUEST, "200")
    assert f"{GUEST} › 200\n👉 Last, a few words" in panel.text
    panel = await tap(keeper, panel, "Back", "200")
    await keeper.fill(panel, "Reason…", words="Best painted army")
    assert "“Best painted army”" in seated.posts[-1].text
    wrong = {"what": "wrong", "unit": f"{NAMES[active]} spearmen", "reason": "One model lives"}
    await keeper.slash(thread, "tabletop correct", **wrong)
    assert "“One model lives”" in seated.posts[-1].text
    coins[2] += 200
    coins[enemy] -= 100

    # The guest buys a promise.
    await keeper.choose(await keeper.slash(thread, "play"), "3")
    await keeper.slash(thread, "deal offer", to="paris", give="100", request="Leave me be")
    await paris.click(paris.dms[-1], "Accept")
    assert "accepted" in keeper.dms[-1].text
    coins[2] -= 100
    coins[0] += 100

    # A card is played live.
    hand = (await printed_state_of(seated)).players[0].cards
    card = next(c for c in hand if c not in (SPY, CUTPURSE, JACKAL, CROSS) and not CARDS[c].cost)
    await tap(paris, await paris.slash(thread, "play"), "Play a card", card)
    assert f"plays {card}" in seated.posts[-1].text

    await keeper.slash(thread, "tabletop finish", confirm=True)
    assert list((await printed_state_of(seated)).paychests) == coins
    assert "Leave me be" in seated.posts[-2].text


async def test_two_people_ending_a_turn_together_make_one_move(server, monkeypatch):
    """Every die is a six, so the first tap stops short of the end."""
    monkeypatch.setattr(Chance, "die", lambda _: 6)
    keeper, *players = server.people(4)
    seated = await battle(server, keeper, players)
    active = (await printed_state_of(seated)).active
    panel = await keeper.slash(seated.thread, "tabletop next", enemy=str(players[active - 1]))
    button, before = panel.id_of("End turn"), seated.moves
    await players[active].slash(seated.thread, "tabletop skip", to="end turn")
    panel = await keeper.press(panel, button)
    assert seated.moves == before + 1
    assert "End turn" in panel.labels
    assert "this has just happened: Movement phase" in panel.text


async def test_whoever_records_a_kill_second_is_told_who_has_just_recorded_it(server):
    keeper, *people = server.people(4)
    seated = await battle(server, keeper, people)
    active = (await printed_state_of(seated)).active
    slayer, enemy = people[active], str(people[active - 1])
    await keeper.slash(seated.thread, "tabletop next", enemy=enemy)
    theirs, keepers = [
        await each.slash(seated.thread, "tabletop kill") for each in (slayer, keeper)
    ]
    await tap(keeper, keepers, f"{enemy}’s Spearmen · 120")
    refused = await slayer.click(theirs, f"{enemy}’s Spearmen · 120")
    assert (
        "Your tap made no move, because Scorekeeper has just recorded this: "
        f"{slayer} destroys {enemy}’s Spearmen: +100 coins."
    ) in refused.text.replace("**", "")
    asked = await tap(slayer, refused, f"{enemy}’s Spearmen #2 · 120")
    assert "has already been paid" in asked.text
    assert (await printed_state_of(seated)).paychests[active] == 100
    await tap(slayer, asked, "Yes, another one")
    assert (await printed_state_of(seated)).paychests[active] == 200


async def test_a_kill_whose_bonus_has_been_paid_is_reversed_in_one_tap(server):
    keeper, *people = server.people(4)
    seated = await battle(server, keeper, people)
    active = (await printed_state_of(seated)).active
    await keeper.slash(seated.thread, "tabletop next", enemy=str(people[active - 1]))
    await keeper.slash(seated.thread, "tabletop kill", unit=f"{people[active - 1]} guards")
    await people[active].slash(seated.thread, "tabletop skip", to="movement")
    assert (await printed_state_of(seated)).paychests[active] == 300
    refused = await keeper.slash(seated.thread, "undo")
    assert "because this has depended on it: “Hero bonus" in refused.text
    await tap(keeper, refused, "Reverse it")
    assert (await printed_state_of(seated)).paychests == (0, 0, 0)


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
    active = (await printed_state_of(seated)).active
    enemy = players[active - 1]
    await keeper.slash(seated.thread, "tabletop next", enemy=str(enemy))
    for count in (17, 39):
        units = ", ".join(f"{'*' * 50}Giant {count * 100 + n}" for n in range(count))
        await enemy.slash(seated.thread, "tabletop roster", units=units)
        panel = await players[active].slash(seated.thread, "tabletop kill")
        assert len(panel.picks) == min(count + 3, 25)
    assert len(await keeper.complete(seated.thread, "tabletop kill", "unit", "guards")) == 2
    assert "Guards" in (await enemy.slash(seated.thread, "tabletop rosters")).text
