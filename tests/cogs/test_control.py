import random
from collections import Counter

import pytest

from games.core.refusal import Refused
from games.herald.data import COMMODITIES
from games.herald.printed.pieces import Track
from tests.cogs.megagame import DEMOCRATS, MEDES, OLIGARCHS, megagame
from tests.cogs.refereed import tap


def read(shown):
    return shown.text.replace("**", "")


async def act_one(room):
    """Three Talents and six Gold buy five cards; goals cost 3 and then 4 Tyche."""
    mede, democrat = room.heralds[MEDES], room.heralds[DEMOCRATS]
    await room.grants("medes", "gold, tyche", 6)
    bought = await room.types(mede, "buy", what="5", pay="gold")
    assert "spend 6 Gold and 3 Talents on cards" in bought.text
    assert "draw 5 cards" in bought.text
    assert "spend 3 Tyche" in (await room.types(mede, "buy", what="goal")).text
    assert "spend 4 Tyche" in (await room.types(mede, "buy", what="goal")).text
    await room.grants("all", "income")
    await mede.slash(room.seated.thread, "deal offer", to="democrats", give="5", get="a hero")
    assert "**Medes** make **Democrats** an offer" in democrat.dms[-1].text
    await democrat.click(democrat.dms[-1], "Accept")
    assert (await room.economy()).factions[MEDES].stores["Heroes"] == 2
    await room.rules("open")
    await room.types(mede, "propose", text="Bribe the harbour master")
    assert "harbour master" in (await room.rules("rule", plan="1")).text
    await room.rules("rule", plan="1", ruling="dice", against="nobody", reason="He is greedy")
    assert "90.3%" in (asked := await room.types(mede, "roll")).text
    assert "A plan by the Medes" in read(await tap(mede, asked, "0 Tyche"))
    await room.next_round("next")


async def act_two(room):
    """Income 20 becomes 23 with three goals and 18 with none; Hunger 13 falls to 9."""
    await room.clears_goals()
    await room.grants("oligarchs", "gold goal, timber goal, wine goal, gold, timber, wine")
    await room.grants("democrats", "piracy")
    await room.rules("track", track="olives", level="13", mood="hungry", reason="A poor crop")
    await room.rules("open", waiting="drop")
    for good in ("gold", "timber", "wine"):
        await room.types(room.heralds[OLIGARCHS], "deliver", goal=good)
    await room.types(room.heralds[DEMOCRATS], "play", card="piracy", target="medes", tyche="1")
    defender = room.heralds[MEDES]
    await tap(defender, defender.dms[-1], "Roll", "2 Tyche")
    assert "Piracy by the Democrats against the Medes" in read(room.seated.posts[-1])
    await room.rules("outlaw", reason="The Assembly has voted")
    await room.rules("close")
    preview = await room.rules("upkeep", act="next")
    for fact in ("Oligarchs 20 → 23", "Medes 20 → 18", "Olives 13 → 9", "Stasis 8 → 13"):
        assert fact in read(preview)
    await tap(room.control, preview, "Do the upkeep")
    incomes = [faction.income for faction in (await room.economy()).factions]
    assert incomes == [18, 18, 18, 18, 18, 23, 18, 18]
    await room.rules("award", merit="oligarchs trade")


async def act_three(room):
    """Grain at 15 costs the Democrats 15 and the Oligarchs 18, and is left at 21."""
    await room.clears_goals()
    await room.rules("track", track="grain", level="15", mood="hungry", reason="Famine")
    for faction in ("democrats", "oligarchs"):
        await room.grants(faction, "grain goal")
    await room.grants("all", "grain", 18)
    await room.grants("oligarchs", "finest city")
    await room.rules("open", waiting="drop")
    await room.rules("battle", victors="medes", arete="1", stasis="5", reason="They held the gate")
    oligarch = room.heralds[OLIGARCHS]
    at_fifteen = await room.types(oligarch, "deliver")
    await room.types(room.heralds[DEMOCRATS], "deliver", goal="grain")
    at_eighteen = await oligarch.click(at_fifteen, "Grain")
    assert "because this has just happened: The Democrats" in at_eighteen.text
    assert "for 18 Grain" in at_eighteen.text
    await tap(oligarch, at_eighteen, "Grain")
    economy = await room.economy()
    assert [economy.factions[seat].stores["Grain"] for seat in (DEMOCRATS, OLIGARCHS)] == [3, 0]
    assert economy.tracks["Grain"] == Track(21, happy=True)
    await room.rules("certify", faction="oligarchs", goal="finest city", reason="Nine temples")


@pytest.mark.thorough
async def test_a_megagame_of_three_acts_has_the_briefs_worked_examples(server):
    room = await megagame(server, 8)
    for act in (act_one, act_two, act_three):
        await act(room)
    await room.rules("close")
    await room.rules("finish", waiting="drop")
    assert "The Oligarchs win with 1 Arête and income 27" in read(room.seated.posts[-1])
    thread = " ".join(post.text for post in room.seated.posts)
    assert [
        word for word in ("harbour master", "greedy", "spend", "draw 5") if word in thread
    ] == []


@pytest.mark.thorough
async def test_forty_people_deliver_at_once_and_no_delivery_is_lost_or_doubled(server):
    room = await megagame(server, 40)
    await room.grants("all", ", ".join(COMMODITIES), 100)
    await room.rules("open")
    held = [faction.goals for faction in (await room.economy()).factions]
    # A faction's five people go for its three goals, so two of them come too late.
    outcomes = await room.rush(
        {"move": "deliver", "goal": held[n % 8][n // 8 % 3]} for n in range(40)
    )
    assert Counter(map(type, outcomes)) == {type(None): 24, Refused: 16}
    economy = await room.economy()
    assert [sorted(faction.completed) for faction in economy.factions] == held
    for good, deliveries in Counter(goal for goals in held for goal in goals).items():
        assert economy.tracks[good] == Track(1 + deliveries, happy=True)
        paid = sum(100 - faction.stores[good] for faction in economy.factions)
        assert paid == sum(range(1, deliveries + 1))
    assert sum(" deliver " in line.text for line in await room.public_lines()) == 24


@pytest.mark.thorough
async def test_forty_people_feed_one_track_at_once_and_each_pays_a_price_of_their_own(
    server,
):
    room = await megagame(server, 40)
    for _ in range(2):
        await room.grants("all", "grain", 100)
    await room.rules("open")
    assert await room.rush([{"move": "feed", "commodity": "grain"}] * 40) == [None] * 40
    lines = await room.public_lines()
    prices = [-p.amount for line in lines for p in line.postings if p.item == "Grain"]
    assert prices == list(range(1, 41))


async def test_control_alone_referees_and_acts_only_for_factions_without_people(server):
    room = await megagame(server, 2)
    thread, amazon = room.seated.thread, room.heralds[0]
    assert "Only Control" in (await amazon.slash(thread, "control open")).text
    assert "add guest" in (await room.control.slash(thread, "control buy")).text
    assert "Who is" in (await room.control.slash(thread, "control buy", guest="amazons")).text
    await room.rules("buy", what="2", pay="talents", guest="tyrants")
    assert [len(f.cards) for f in (await room.economy()).factions] == [0, 0, 0, 0, 0, 0, 2, 0]
    assert "Tyrants" not in (await amazon.slash(thread, "control treasuries")).text
    treasury = await room.control.choose(await room.rules("treasuries"), "6")
    assert "17 Talents" in treasury.text


async def test_uploaded_material_is_what_the_factions_play_with(server):
    goals, cards = (
        "name,needs,copies\nRobes,dye + tin,20\nCloth,dye,4",
        "name,text\nOmen,Ask a question",
    )
    room = await megagame(server, 1, commodities="name\nDye\nTin", goals=goals, cards=cards)
    assert "Omen" in (await room.types(room.heralds[0], "buy", what="1", pay="talents")).text
    await room.grants("amazons", "dye, tin")
    await room.rules("open")
    await room.types(room.heralds[0], "deliver", goal="robes")
    assert "Hunger: Dye 2 Happy, Tin 2 Happy." in room.seated.posts[-1].pictures[0]


@pytest.mark.thorough
async def test_every_panel_fits_discord_whatever_is_tapped(server):
    room, rng = await megagame(server, 2), random.Random(1)
    await room.grants("all", "gold, wine, grain, tyche, colossus", 30)
    panels = {p: await p.slash(room.seated.thread, "play") for p in room.seated.people}
    before = room.seated.moves
    for _ in range(100):
        person = rng.choice(room.seated.people)
        panel = panels[person]
        if form := next((label for label in panel.labels if label.endswith("…")), None):
            panels[person] = await person.fill(panel, form, words="*" * 300)
        elif panel.picks:
            panels[person] = await person.pick(panel, rng.choice(panel.picks))
        else:
            panels[person] = await person.slash(room.seated.thread, "play")
    assert room.seated.moves > before + 10


async def test_control_sees_every_offer_and_other_factions_do_not(server):
    room = await megagame(server, 3)
    thread, (amazon, _, democrat) = room.seated.thread, room.heralds
    await amazon.slash(thread, "deal offer", to="aristocrats", promise="A league for ever")
    assert "A league" in (await room.control.slash(thread, "deal history")).text
    assert "A league" not in (await democrat.slash(thread, "deal history")).text
    await server.moderator().slash(thread, "admin rollback", reason="Wrong deck")
    assert "Nothing yet" in (await amazon.slash(thread, "deal history")).text


async def test_a_text_only_panel_has_every_factions_stores_for_control_alone(server):
    room = await megagame(server, 2, factions=3)
    await room.rules("grant", faction="democrats", what="17 wine")
    panels = []
    for person in (room.control, room.heralds[0]):
        await person.slash(room.seated.thread, "settings", text_only=True)
        panels.append(await person.slash(room.seated.thread, "play"))
    assert [("17 Wine" in panel.text.partition("Hunger:")[2]) for panel in panels] == [True, False]


async def test_a_faction_that_can_act_is_not_told_to_wait_for_control(server):
    room = await megagame(server, 2, factions=3)
    await room.rules("open")
    panel = await room.heralds[0].slash(room.seated.thread, "play")
    assert "You can act in Herald Control #1" in panel.text
    assert "waiting for" not in panel.text
