import pytest

from games.iliad.data import Card


@pytest.fixture
async def seated(server):
    return await server.start(server.people(3), "iliad")


async def test_autocomplete_offers_the_cards_in_hand_with_previews(seated):
    person = await seated.up()
    hand = (await seated.scene(person)).view.hand
    offered = await person.complete(seated.thread, "iliad deploy", "card")
    assert {c["name"].split(" — ")[0] for c in offered} <= set(map(str, hand))
    assert offered
    assert all(" — " in choice["name"] for choice in offered)
    narrowed = await person.complete(seated.thread, "iliad deploy", "card", "hop")
    assert narrowed == [choice for choice in offered if choice["name"].startswith("Hoplites")]


async def test_autocomplete_works_when_an_earlier_option_is_empty(seated):
    person = await seated.up()
    assert await person.complete(seated.thread, "iliad deploy", "to")


async def test_autocomplete_tells_others_nothing(server, seated):
    up = await seated.up()
    for person in [server.person("thersites"), *(p for p in seated.people if p is not up)]:
        assert await person.complete(seated.thread, "iliad deploy", "card") == []


async def test_a_card_is_taken_as_people_type_it(seated):
    person = await seated.up()
    card = next(c for c in (await seated.scene(person)).view.hand if str(c).startswith("Hop"))
    await person.slash(seated.thread, "iliad deploy", card=f"HOPLITE {str(card)[-1]}")
    assert f"{card}" in seated.posts[-1].text
    assert seated.moves == 1


async def test_an_option_left_out_opens_the_panel_at_that_step(seated):
    person = await seated.up()
    assert "Which card?" in (await person.slash(seated.thread, "iliad deploy")).text
    assert "Yes, pass" in (await person.slash(seated.thread, "iliad pass")).labels
    assert seated.moves == 0


async def test_a_refusal_gives_its_reason_privately_and_changes_nothing(seated):
    person = await seated.up()
    other = next(p for p in seated.people if p is not person)
    hand = (await seated.scene(person)).view.hand
    lacking = next(card for card in Card if card not in hand)
    refusals = [
        (person, {"card": str(lacking)}, "hand"),
        (person, {"card": "@everyone **{@9}**"}, "not something you can choose"),
        (other, {"card": "archers"}, f"the game waits for {person}"),
    ]
    for who, options, reason in refusals:
        answer = await who.slash(seated.thread, "iliad deploy", **options)
        assert answer.private
        assert reason in answer.text.partition("⚠️")[2].splitlines()[0]
        assert "@everyone" not in answer.text
    assert seated.moves == 0
    assert len(seated.posts) == 1
