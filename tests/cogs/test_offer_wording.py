"""An offer tells the truth about itself."""

import pytest

from bot.model.deals import LONGEST_PROMISE
from bot.model.whispers import LONGEST_WHISPER
from games.triumph.data import AMBUSH, CALTROPS, CROSS, OMEN, SPY
from tests.cogs.dealing import battle, offer_in, options, seat_three, skip
from tests.games.triumph.kit import AJAX, HECTOR, Battle


@pytest.fixture
async def table(server):
    return await seat_three(server)


async def test_an_offer_of_a_card_warns_its_taker_alone_of_a_full_hand(server):
    seated, helen, paris, _ = await seat_three(server, battle().holding(HECTOR, OMEN, OMEN, CROSS))
    await helen.slash(None, "deal offer", to="paris", give="ambush", get="50", public=True)
    assert "⚠️ A hand holds 5 cards, so you would lose Spy." in offer_in(paris).text
    assert not any("⚠️" in shown.text for shown in [*seated.posts, *helen.dms])


async def test_a_counter_says_that_it_is_one_and_what_changed(table):
    _, helen, paris, _ = table
    await helen.slash(None, "deal offer", to="paris", give="50", get="spy")
    await paris.slash(None, "deal counter", get="100", promise="Peace", note="Spies are dear")
    assert offer_in(helen).lead.startswith("A counter waits for you")
    assert offer_in(helen).text.splitlines()[2:6] == [
        "📨 **paris** makes **helen** a counter-offer.",
        "• **paris** gives Spy, and also promises: “Peace”",
        "• **helen** gives 100 coins (was: 50 coins).",
        "💬 **paris** to you: “Spies are dear”",
    ]


async def test_a_public_counter_does_not_show_the_private_offer_that_it_answers(table):
    seated, helen, paris, _ = table
    await helen.slash(None, "deal offer", to="paris", give="ambush", get="spy")
    await paris.slash(None, "deal counter", get="100", public=True)
    assert "100 coins" in seated.posts[-1].text
    assert AMBUSH not in seated.posts[-1].text


async def test_an_offer_counts_the_promises_that_its_reader_may_know_of(table):
    seated, helen, paris, hector = table
    for public, mark in [(False, "Mark broken"), (True, "Mark kept")]:
        await helen.slash(None, "deal offer", to="paris", promise="Peace", public=public)
        await paris.click(await paris.click(offer_in(paris), "Accept"), mark)
    await helen.slash(None, "deal offer", to="paris", give="truce")
    await paris.click(offer_in(paris), "Accept")
    await skip(seated)
    await helen.slash(None, "deal offer", to="anyone", give="50")
    assert "2 kept, 1 broken" in offer_in(paris).text
    assert "1 kept, 0 broken" in offer_in(hector).text


async def test_a_deal_that_was_struck_says_so_to_every_late_answer(table):
    seated, helen, paris, _ = table
    sent = await helen.slash(None, "deal offer", to="paris", give="50")
    (choice,) = await helen.complete(seated.thread, "deal withdraw", "offer")
    card = offer_in(paris)
    late = [(paris, card.id_of(label)) for label in ("Accept", "Decline", "Counter")]
    await paris.click(card, "Accept")
    answers = [await who.press(seated.posts[0], press) for who, press in late]
    answers.append(await helen.click(sent, "Withdraw"))
    for which in ({}, {"offer": "paris"}, {"offer": choice["value"]}, {"offer": choice["name"]}):
        answers.append(await helen.slash(None, "deal withdraw", **which))
    assert all("struck and paid: paris accepted" in answer.text for answer in answers)


async def test_a_truce_says_which_turn_it_covers_and_is_not_accepted_for_another(table):
    seated, helen, paris, _ = table
    await helen.slash(None, "deal offer", to="paris", give="truce", get="100, truce")
    card = offer_in(paris)
    assert "**helen** gives a truce for their turn in round 2." in card.text
    assert "already in contact still fight" in card.text
    await skip(seated)
    again = await paris.click(card, "Accept")
    assert "Not accepted yet" in again.text
    assert "**helen** gives a truce for their turn in round 3." in again.text
    await paris.click(again, "Accept")
    await skip(seated)
    history = (await helen.slash(None, "deal history")).text
    assert "**helen** gives a truce for their turn in round 3." in history
    assert "**paris** gives 100 coins and a truce for their turn in round 2 (✅ kept)." in history


async def test_an_offer_for_a_truce_lapses_once_the_turn_that_it_asks_for_has_begun(table):
    seated, helen, paris, _ = table
    await paris.slash(None, "deal offer", to="helen", give="100", get="truce")
    (choice,) = await helen.complete(seated.thread, "deal accept", "offer")
    assert "Accept" in (await helen.slash(None, "deal accept", offer=choice["value"])).labels
    await skip(seated)
    assert "no longer stands" in offer_in(helen).text


async def test_an_offer_whose_time_runs_out_says_so_by_itself(server, table):
    seated, helen, paris, _ = table
    for hours in (1, 2):
        await helen.slash(None, "deal offer", to="paris", give="50", hours=hours, public=True)
    for still_open in (1, 0):
        await server.wait(1.01)
        assert sum("Accept" in dm.labels for dm in paris.dms) == still_open
    assert all("no longer stands" in post.text for post in seated.posts[1:])


async def test_a_truce_cannot_be_offered_or_asked_for_after_its_last_turn(server):
    position = battle()
    position.printed.round = position.printed.rounds
    seated, helen, paris, _ = await seat_three(server, position)
    await helen.slash(None, "deal offer", to="paris", give="truce", get="50")
    await paris.slash(None, "deal offer", to="helen", give="50", get="truce")
    await skip(seated)
    for person in (helen, paris):
        assert "no longer stands" in offer_in(person).text
    asked = await paris.slash(None, "deal offer", to="helen", get="truce")
    assert "helen has no turn left for a truce" in asked.text
    given = await helen.slash(None, "deal offer", to="paris", give="truce")
    assert "You have no turn left for a truce" in given.text


async def test_a_persons_mark_leaves_the_games_verdict_and_a_rollback_leaves_the_mark(
    server, table
):
    seated, helen, paris, _ = table
    await helen.slash(None, "deal offer", to="paris", give="truce", promise="I will pay")
    card = await paris.click(offer_in(paris), "Accept")
    await skip(seated)
    marked = (await paris.click(card, "Mark broken")).text
    assert "“I will pay” 💔 Broken." in marked
    assert "round 2 (✅ kept)" in marked
    await server.moderator().slash(seated.thread, "admin rollback", reason="x")
    history = (await paris.slash(None, "deal history")).text
    assert ("💔" in history, "✅" in history) == (True, False)


async def test_a_truce_alone_cannot_be_marked_and_counts_in_the_statistics(server, table):
    seated, helen, paris, _ = table
    await helen.slash(None, "deal offer", to="paris", give="truce")
    accept = offer_in(paris).id_of("Accept")
    card = await paris.click(offer_in(paris), "Accept")
    assert "Mark broken" not in card.labels
    await skip(seated)
    mark = accept.replace("accept", "mark").rpartition(":")[0] + ":broken"
    assert "the game judges" in (await paris.press(card, mark)).text
    await server.moderator().slash(seated.thread, "admin end", reason="x")
    assert "1 kept" in (await helen.slash(seated.thread, "stats")).text


async def test_the_editor_marks_armed_cards(server):
    _, helen, *_ = await seat_three(server, battle().armed(AJAX, CALTROPS, AMBUSH))
    editor = await helen.slash(None, "deal offer", to="paris")
    assert "2 Ambush cards (1 armed) and Caltrops (armed)" in editor.text
    assert options(editor, "You give")[-1]["description"] == "armed"


async def test_over_the_hand_limit_the_editor_says_why_no_card_can_be_given(server):
    crowded = Battle("Guards G3").holding(AJAX, *[AMBUSH, SPY, CALTROPS] * 3)
    crowded.printed.players[AJAX].hand.pop()
    _, helen, *_ = await seat_three(server, crowded)
    for given in ({}, {"give": "ambush"}):
        answer = (await helen.slash(None, "deal offer", to="paris", **given)).text
        assert "You hold 8 cards, and can trade none until you discard down to 5" in answer
        assert "You have nothing" not in answer


async def test_the_longest_words_fit_on_a_counter(table):
    _, helen, paris, _ = table
    words = dict.fromkeys(["promise", "request"], "*" * LONGEST_PROMISE)
    await helen.slash(None, "deal offer", to="paris", give="truce, 100, ambush", get="truce, spy")
    await paris.slash(None, "deal counter", give="truce", note="_" * LONGEST_WHISPER, **words)
    assert offer_in(helen).text.count("\\_") == LONGEST_WHISPER
