import asyncio

import pytest

from bot.messages.ids import Press, Route
from bot.model.deals import LONGEST_PROMISE, MOST_OPEN
from bot.play.deals import answers
from games.core.deals import GONE
from games.triumph.data import AMBUSH, CALTROPS, SPY
from tests.cogs.dealing import all_seen_by, battle, means, offer_in, options, seat_three
from tests.games.triumph.kit import AJAX, Battle

SECRET = "spare your Warlord"


@pytest.fixture
async def table(server):
    return await seat_three(server)


async def test_acceptance_moves_everything_at_once_and_the_table_sees_only_counts(table):
    seated, helen, paris, hector = table
    sent = await helen.slash(
        None, "deal offer", to="paris", give="ambush", get="150", promise=SECRET
    )
    assert "Withdraw" in sent.labels
    assert len(seated.posts) == 1
    card = offer_in(paris)
    accept = card.id_of("Accept")
    await paris.click(card, "Accept")
    assert "struck and paid" in (await paris.press(card, accept)).text
    assert await means(seated) == [
        {"coins": 250},
        {"coins": 150, SPY: 1, CALTROPS: 1, AMBUSH: 1},
        {},
    ]
    assert "accepted" in offer_in(helen).text
    assert "150" in seated.posts[-1].text
    assert await seated.up() is helen
    seen = all_seen_by(seated, hector)
    for command in ("deal list", "deal history", "log"):
        seen += (await hector.slash(seated.thread, command)).text
    assert SECRET not in seen
    assert AMBUSH not in seen
    assert SECRET not in str(seated.server.sql("SELECT action, lines FROM log"))


async def test_a_deal_does_not_spoil_the_turn_of_whoever_is_up(table):
    seated, helen, paris, hector = table
    panel = await helen.click(await helen.slash(seated.thread, "play"), "Move")
    await paris.slash(None, "deal offer", to="hector", give="50")
    await hector.click(offer_in(hector), "Accept")
    assert "⚠️" not in (await helen.pick(panel, panel.picks[0])).text


async def test_two_acceptances_at_once_spend_the_same_coins_once(server, table):
    seated, helen, paris, hector = table
    for rival in (paris, hector):
        await helen.slash(None, "deal offer", to=str(rival), give="100 coins")

    async def accept(person):
        press = Press.parse(offer_in(person).id_of("Accept"))
        async with server.transactions.changing(seated.id) as change:
            player = change.player(person.id)
            return (await answers.accept(change, player.user_id, press.number, [])).stage

    won, lost = await asyncio.gather(accept(paris), accept(hector), return_exceptions=True)
    assert (won, str(lost)) == ("accepted", GONE)
    assert [held.get("coins") for held in await means(seated)] == [None, 400, None]


async def test_an_offer_never_confirms_what_the_other_side_holds(table):
    _, helen, paris, hector = table
    answers = []
    for rival in (paris, hector):
        sent = await helen.slash(None, "deal offer", to=str(rival), give="50", get="spy")
        answers.append(sent.text.replace(str(rival), "them"))
    assert answers[0] == answers[1]
    before = len(helen.dms)
    assert "short of Spy" in (await hector.click(offer_in(hector), "Accept")).text
    assert len(helen.dms) == before
    assert "hector" in (await helen.slash(None, "deal list")).text


async def test_any_card_is_chosen_by_whoever_gives_it(table):
    seated, helen, paris, _ = table
    await helen.slash(None, "deal offer", to="paris", give="50", get="a card")
    choosing = await paris.click(offer_in(paris), "Accept")
    assert seated.moves == 0
    await paris.choose(choosing, f"{CALTROPS}#0")
    assert (await means(seated))[0] == {"coins": 50, AMBUSH: 1, CALTROPS: 1}


async def test_an_offer_can_be_made_and_countered_by_taps_alone_across_a_restart(server, table):
    seated, helen, paris, _ = table
    deals = await helen.click(await helen.slash(seated.thread, "play"), "Deals")
    editor = await helen.click(deals, "Offer paris")
    await helen.choose(editor, "coins")
    await helen.click(editor, "100")
    await helen.fill(editor, "Add words…", promise="peace")
    send = editor.id_of("Send")
    for _ in range(2):
        await helen.press(editor, send)
    assert len([dm for dm in paris.dms if "offer" in dm.text]) == 1
    await server.restart()
    first = offer_in(paris)
    accept = first.id_of("Accept")
    await paris.click(first, "Counter")
    await paris.choose(first, SPY)
    await paris.click(first, "Send")
    assert "already been countered" in (await paris.press(first, accept)).text
    assert "peace" in (await helen.click(offer_in(helen), "Accept")).text
    assert (await means(seated))[0] == {AMBUSH: 1, SPY: 1}
    for party in (helen, paris):
        history = (await party.slash(None, "deal history")).text
        assert history.index("countered") < history.index("accepted")


async def test_back_at_the_amounts_returns_to_the_editor_as_it_was(table):
    seated, helen, *_ = table
    editor = await helen.slash(seated.thread, "deal offer", to="paris")
    before = editor.text, editor.labels
    assert "How many" in (await helen.choose(editor, "coins")).text
    await helen.click(editor, "Back")
    assert (editor.text, editor.labels) == before


async def test_offers_are_countered_accepted_declined_and_withdrawn_by_command(table):
    seated, helen, paris, _ = table
    await helen.slash(None, "deal offer", to=paris.member.mention, give="50", get="spy")
    await paris.slash(None, "deal counter", get="100")
    assert "Accept" in (await helen.slash(None, "deal accept")).labels
    (choice,) = await helen.complete(seated.thread, "deal accept", "offer")
    assert "Spy for 100 coins" in choice["name"]
    await helen.slash(None, "deal accept", offer=choice["value"])
    assert (await means(seated))[0] == {AMBUSH: 1, SPY: 1}
    for answerer, verb, done in ((paris, "decline", "declined"), (helen, "withdraw", "withdrawn")):
        await helen.slash(None, "deal offer", to="paris", get="50")
        accept = offer_in(paris).id_of("Accept")
        await answerer.slash(None, f"deal {verb}")
        assert done in (await paris.press(offer_in(paris), accept)).text


async def test_autocomplete_offers_ones_own_cards_but_asks_for_any(table):
    seated, helen, *_ = table
    given = await helen.complete(seated.thread, "deal offer", "give", "50 coins, ")
    assert {choice["value"] for choice in given} >= {"50 coins, Ambush"}
    assert not any(SPY in choice["value"] for choice in given)
    assert len(await helen.complete(seated.thread, "deal offer", "get")) == 15


async def test_autocomplete_gives_a_spectator_no_wares_of_their_own(server, table):
    seated, spectator = table[0], server.person("thersites")
    assert await spectator.complete(seated.thread, "deal offer", "give") == []
    assert len(await spectator.complete(seated.thread, "deal offer", "get")) == 15


async def test_an_offers_time_limit_does_not_archive_a_finished_games_thread(server, table):
    seated, *people = table
    thread = server.env.backend.get_channel(seated.thread.id)
    await people[0].slash(None, "deal offer", to="paris", give="50", hours=1)
    await server.moderator().slash(seated.thread, "admin end", reason="x")
    await server.wait(23)
    assert not thread.thread_metadata.archived
    await server.wait(2)
    assert thread.thread_metadata.archived


async def test_an_offer_outlasts_weeks_of_silence_unless_it_has_a_time_limit(server):
    helen, paris, hector = people = server.people(3)
    await server.start_at(battle().state, people, "triumph")
    await helen.slash(None, "deal offer", to="paris", give="50")
    await helen.slash(None, "deal offer", to="hector", give="50", hours=24)
    accept = offer_in(hector).id_of("Accept")
    await server.wait(25)
    await server.restart(down_for=21 * 24 * 3600)
    assert "Accept" not in offer_in(hector).labels
    assert GONE in (await hector.press(offer_in(hector), accept)).text
    assert "accepted" in (await paris.click(offer_in(paris), "Accept")).text


async def test_promises_are_marked_by_their_holder_and_published_at_the_end(table):
    seated, helen, paris, hector = table
    promise = "@everyone **peace**\n# for ever"
    await helen.slash(None, "deal offer", to="paris", get="50", promise=promise)
    await helen.slash(None, "deal offer", to="hector", promise=SECRET)
    card = await paris.click(offer_in(paris), "Accept")
    assert "Only someone" in (await helen.press(offer_in(helen), card.id_of("Mark kept"))).text
    await paris.click(card, "Mark broken")
    for person in (hector, paris, helen):
        await person.click(await person.slash(seated.thread, "resign"), "Resign")
    *_, ledger, last = seated.posts
    assert "Rematch" in last.labels
    assert r"\*\*peace\*\* # for ever” 💔" in ledger.text
    assert "@everyone" not in ledger.text
    assert SECRET not in ledger.text


async def test_a_public_offer_is_posted_even_if_automod_refuses_its_words(server, table):
    seated, helen, *_ = table
    await helen.slash(None, "deal offer", to="paris", promise=SECRET, public=True)
    assert SECRET in seated.posts[-1].text
    server.env.inject_error(
        "POST", f"/channels/{seated.thread.id}/messages", status=400, code=200000
    )
    await helen.slash(None, "deal offer", to="paris", give="50", promise="rude", public=True)
    assert "50 coins" in seated.posts[-1].text
    assert "rude" not in seated.posts[-1].text


async def test_with_closed_dms_an_offer_waits_on_the_panel_and_the_thread_hears_nothing(table):
    seated, helen, paris, _ = table
    paris.close_dms()
    await helen.slash(None, "deal offer", to="paris", give="50")
    assert len(seated.posts) == 1
    assert "Deals (1)" in (await paris.slash(seated.thread, "play")).labels


async def test_a_muted_players_offers_stop(table):
    _, helen, paris, _ = table
    await helen.slash(None, "deal offer", to="paris", give="50")
    assert "No offer" in (await paris.slash(None, "deal mute", player="helen")).text
    refused = await helen.slash(None, "deal offer", to="paris", give="50")
    assert "paris is not taking offers" in refused.text
    await paris.slash(None, "deal mute", player="helen", muted=False)
    assert "Withdraw" in (await helen.slash(None, "deal offer", to="paris", give="50")).labels


async def test_a_mute_from_the_menu_is_asked_about_first_and_then_confirmed(table):
    _, helen, paris, _ = table
    await helen.slash(None, "deal offer", to="paris", give="50")
    page = await paris.slash(None, "deal list")
    await paris.choose(page, options(page, "Mute")[0]["value"])
    assert "Mute **helen**? Their open offers to you will be declined" in page.text
    assert "Accept" in offer_in(paris).labels
    assert "You have muted **helen**" in (await paris.click(page, "Mute them")).text
    assert "Accept" not in offer_in(paris).labels
    await paris.choose(page, options(page, "Mute")[0]["value"])
    assert "no longer muted" in page.text


async def test_open_offers_have_a_limit_and_the_longest_promises_fit(table):
    _, helen, *_ = table
    words = {"promise": "*" * LONGEST_PROMISE, "request": "_" * LONGEST_PROMISE}
    for _ in range(MOST_OPEN + 1):
        answer = await helen.slash(None, "deal offer", to="paris", **words)
    assert f"{MOST_OPEN} offers open" in answer.text
    assert "Next ›" in (await helen.slash(None, "deal history")).labels


async def test_only_its_parties_can_touch_an_offer(table):
    seated, helen, paris, hector = table
    await helen.slash(None, "deal offer", to="paris", give="50", promise=SECRET)
    number = Press.parse(offer_in(paris).id_of("Accept")).number
    for verb in (
        Route.OFFER,
        Route.ACCEPT,
        Route.DECLINE,
        Route.COUNTER,
        Route.WITHDRAW,
        Route.SEND,
    ):
        answer = await hector.press(seated.posts[0], Press(verb, seated.id, number))
        assert answer.text.startswith("⚠️")
    assert GONE in (await helen.press(seated.posts[0], Press(Route.ACCEPT, seated.id, number))).text


async def test_a_public_offer_does_not_show_which_card_was_chosen(table):
    seated, helen, paris, _ = table
    await helen.slash(None, "deal offer", to="paris", give="50", get="a card", public=True)
    await paris.choose(await paris.click(offer_in(paris), "Accept"), f"{CALTROPS}#0")
    assert CALTROPS in offer_in(helen).text
    assert not any(CALTROPS in post.words for post in seated.posts)


async def test_an_offer_keeps_while_its_maker_is_over_the_hand_limit(server):
    helen, paris, _ = people = server.people(3)
    crowded = Battle("Guards G3").with_coins(100).holding(AJAX, *[AMBUSH, SPY] * 3)
    await server.start_at(crowded.state, people, "triumph")
    await helen.slash(None, "deal offer", to="paris", give="50")
    assert "offer stands" in (await paris.click(offer_in(paris), "Accept")).text
    await helen.slash(None, "triumph discard", cards="spy")
    assert "accepted" in (await paris.click(offer_in(paris), "Accept")).text


@pytest.mark.parametrize(
    ("verb", "outcome"),
    [
        ("accept", "accepted"),
        ("decline", "declined"),
        ("counter", "not yet sent"),
        ("withdraw", "withdrew"),
    ],
)
async def test_a_suggestions_text_does_as_well_as_its_value(server, verb, outcome):
    helen, paris, _ = people = server.people(3)
    thread = (await server.start(people, "herald")).thread
    for amount in (1, 2):
        await helen.slash(thread, "deal offer", to="paris", give=f"{amount} talents")
    person = helen if verb == "withdraw" else paris
    name = (await person.complete(thread, f"deal {verb}", "offer"))[1]["name"]
    answer = (await person.slash(thread, f"deal {verb}", offer=name)).text
    assert (outcome in answer, "2 Talents" in answer) == (True, True)
