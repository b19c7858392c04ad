import pytest

from bot.messages.ids import Press, Route
from bot.model.whispers import LONGEST_WHISPER, MOST_AN_HOUR
from tests.cogs.dealing import all_seen_by, battle, offer_in, options, seat_three
from tests.cogs.exports import attached
from tests.cogs.files import everything_stored
from tests.cogs.megagame import megagame
from tests.cogs.refereed import GUEST, tap
from tests.cogs.refereed import battle as tabletop

SECRET = "strike at dawn"


@pytest.fixture
async def table(server):
    return await seat_three(server)


async def everything_open_to(seated, person):
    """All that they were sent, and all that they can ask for."""
    seen = [all_seen_by(seated, person)]
    for command in ("deal list", "deal history", "log", "play"):
        seen.append((await person.slash(seated.thread, command)).words)
    for download in (
        await person.slash(seated.thread, "export"),
        await tap(person, await person.slash(None, "privacy"), "Export"),
    ):
        seen += [(await file.read()).decode() for file in download.message.attachments]
    return "\n".join(seen)


async def test_a_whisper_rings_for_its_reader_alone_and_is_answered_across_a_restart(server, table):
    seated, helen, paris, hector = table
    posts = len(seated.posts)
    sent = await helen.slash(None, "whisper", to="paris", text=SECRET)
    assert f"You to **paris**: “{SECRET}”" in sent.text
    card = paris.dms[-1]
    assert card.rang
    assert SECRET not in card.lead
    await server.restart()
    await paris.fill(card, "Reply", to=["0"], text="Why not dusk?")
    assert helen.dms[-1].text.index(SECRET) < helen.dms[-1].text.index("Why not dusk?")
    assert "not yet sent" in (await helen.click(helen.dms[-1], "Make an offer")).text
    assert len(seated.posts) == posts
    assert SECRET not in await everything_open_to(seated, hector)
    assert SECRET not in str(server.sql("SELECT action, lines FROM log"))


@pytest.mark.parametrize("to", ["paris, hector", "Hector and Paris", "everyone", "{0} {1}"])
async def test_a_whisper_goes_to_several_however_they_are_named(table, to):
    _, helen, *readers = table
    mentions = [reader.member.mention for reader in readers]
    await helen.slash(None, "whisper", to=to.format(*mentions), text=SECRET)
    for reader, other in (readers, readers[::-1]):
        assert SECRET in reader.dms[-1].text
        assert str(other) in reader.dms[-1].text


async def test_the_button_and_a_command_without_text_open_a_form(table):
    seated, helen, paris, hector = table
    deals = await helen.slash(seated.thread, "deal list")
    await helen.fill(deals, "Whisper", to=["1", "2"], text="first")
    form = await helen.member.slash(seated.thread, "whisper", to="hector")
    (menu, _) = (label["component"] for label in form.modal["components"])
    assert [option["label"] for option in menu["options"] if option["default"]] == ["hector"]
    await helen.member.submit_modal(form, {"to": ["2"], "text": "second"})
    assert ("first" in paris.dms[-1].text, "second" in hector.dms[-1].text) == (True, True)
    assert "second" not in all_seen_by(seated, paris)
    assert "Reply" in (await paris.click(await paris.slash(None, "deal list"), "Open")).labels


async def test_history_shows_each_conversation_whole_and_the_latest_first(server, table):
    _, helen, paris, hector = table
    for person, command, given in [
        (helen, "whisper", {"to": "paris", "text": "one"}),
        (hector, "whisper", {"to": "helen", "text": "aside"}),
        (paris, "deal offer", {"to": "helen", "give": "50", "note": "two"}),
        (helen, "whisper", {"to": "paris", "text": "three"}),
    ]:
        await person.slash(None, command, **given)
        await server.wait(0.01)
    history = (await helen.slash(None, "deal history")).text
    parts = ["With **paris", "“one", "50 coins", "“two", "“three", "With **hector", "“aside"]
    assert sorted(parts, key=history.index) == parts


async def test_the_longest_whispers_stay_text_fit_their_pages_and_have_a_limit(server, table):
    seated, helen, paris, _ = table
    text = "@everyone\n# x".ljust(LONGEST_WHISPER, "*")
    for _ in range(MOST_AN_HOUR + 1):
        answer = await helen.slash(None, "whisper", to="paris", text=text)
    assert f"{MOST_AN_HOUR} whispers in an hour" in answer.text
    assert "@everyone" not in paris.dms[-1].text
    assert "\n# x" not in paris.dms[-1].text
    page, count = await paris.slash(None, "deal history"), 0
    while "Next ›" in page.labels:
        count += page.text.count("💬")
        await paris.click(page, "Next ›")
    assert count + page.text.count("💬") == MOST_AN_HOUR
    for card in paris.dms[-5:]:
        await tap(paris, card, "Report", "Report it")
    audit = await server.moderator().slash(seated.thread, "admin audit")
    assert audit.text.count("\\*”") == audit.text.count("reported a whisper") == 4
    await server.wait(1)
    assert "⚠️" not in (await helen.slash(None, "whisper", to="paris", text="Again")).text


async def test_with_closed_dms_whispers_wait_on_the_panel(table):
    seated, helen, paris, _ = table
    paris.close_dms()
    for text in ("first", "second"):
        await helen.slash(None, "whisper", to="paris", text=text)
    assert len(seated.posts) == 1
    card = await paris.click(await paris.slash(seated.thread, "play"), "Whispers (2)")
    assert "second" not in card.text
    assert "second" in (await paris.click(card, "Next whisper")).text
    assert not any("Whispers" in label for label in (await paris.click(card, "Play")).labels)


async def test_in_quiet_hours_a_whisper_is_silent(server, table):
    _, helen, paris, _ = table
    hour = server.env.now().hour
    await paris.slash(None, "settings", quiet_hours=f"{hour}-{(hour + 2) % 24}")
    await helen.slash(None, "whisper", to="paris", text=SECRET)
    assert (SECRET in paris.dms[-1].text, paris.dms[-1].rang) == (True, False)


async def test_whoever_has_muted_the_author_is_left_out(table):
    seated, helen, paris, hector = table
    await paris.slash(None, "whisper", to="helen", text="Goodbye")
    await paris.slash(None, "deal mute", player="helen")
    assert (
        "paris is not taking whispers from you" in (await helen.click(helen.dms[-1], "Reply")).text
    )
    refused = await helen.slash(None, "whisper", to="paris", text="Wait")
    assert "paris is not taking whispers from you. You wrote: “Wait”" in refused.text
    sent = await helen.slash(None, "whisper", to="everyone", text=SECRET)
    assert "You to **hector**:" in sent.text
    assert SECRET in hector.dms[-1].text
    assert SECRET not in await everything_open_to(seated, paris)


async def test_a_substitute_and_the_ledger_show_no_whisper_or_note(server, table):
    seated, helen, paris, hector = table
    await helen.slash(None, "whisper", to="paris", text=SECRET)
    await helen.slash(None, "deal offer", to="paris", give="50", note=SECRET, public=True)
    assert SECRET in offer_in(paris).text
    report = offer_in(paris).id_of("Report")
    aeneas = server.person("aeneas")
    await server.moderator().slash(
        seated.thread, "admin pause", reason="So that the computer does not answer."
    )
    await paris.click(await paris.slash(seated.thread, "resign"), "Resign")
    await aeneas.press(seated.posts[0], Press(Route.TAKE_SEAT, seated.id, 2))
    assert "helen" in (await aeneas.slash(None, "deal list")).text
    number = Press.parse(report).number
    for forged in (report, f"{report}confirmed", Press(Route.READ_WHISPER, seated.id, number)):
        assert "⚠️" in (await aeneas.press(seated.posts[0], forged)).text
    assert "You to **paris**" in (await helen.slash(None, "deal history")).text
    await server.moderator().slash(seated.thread, "admin resume", reason="x")
    await aeneas.click(await aeneas.slash(None, "deal accept"), "Accept")
    await server.moderator().slash(seated.thread, "admin end", reason="x")
    assert "The ledger of deals" in all_seen_by(seated, hector)
    for person in (aeneas, hector):
        assert SECRET not in await everything_open_to(seated, person)


async def test_a_whisper_is_in_its_authors_export_alone_and_goes_with_their_data(server, table):
    _, helen, paris, _ = table
    await helen.slash(None, "whisper", to="paris", text=SECRET)
    await helen.slash(None, "deal offer", to="paris", give="50", note=SECRET)
    await helen.slash(None, "deal offer", to="paris", note=f"{SECRET}, unsent")
    await paris.slash(None, "whisper", to="helen", text="my own words")
    exports = [await tap(p, await p.slash(None, "privacy"), "Export") for p in (helen, paris)]
    assert [(await attached(each)).count(SECRET.encode()) for each in exports] == [3, 0]
    await tap(helen, await helen.slash(None, "privacy"), "Delete…", "Delete my data")
    assert SECRET.encode() not in everything_stored(server)
    assert str(helen.id) not in str(server.sql("SELECT * FROM whisper_readers"))
    history = (await paris.slash(None, "deal history")).text
    assert "You to a former player: “my own words”" in history


async def test_a_report_puts_that_whisper_alone_in_the_audit_once(server, table):
    seated, helen, paris, _ = table
    for text in (SECRET, "an insult", SECRET):
        sent = await helen.slash(None, "whisper", to="paris", text=text)
    assert "Report" not in sent.labels
    posts, history = len(seated.posts), await paris.slash(None, "deal history")
    (insult,) = (o for o in options(history, "Answer or") if o["description"] == "an insult")
    warning = await paris.click(await paris.choose(history, insult["value"]), "Report")
    assert SECRET not in warning.text
    confirm = warning.id_of("Report it")
    assert "⚠️" in (await helen.press(sent, confirm)).text
    for _ in range(2):
        await paris.press(warning, confirm)
    audit = (await server.moderator().slash(seated.thread, "admin audit")).text
    assert audit.count(f"<@{paris.id}> reported a whisper by <@{helen.id}>: “an insult”") == 1
    assert (SECRET in audit, len(seated.posts)) == (False, posts)
    await paris.click(warning, "Mute them")
    assert "not taking" in (await helen.slash(None, "whisper", to="paris", text="a")).text


async def test_a_computer_and_a_game_without_deals_take_no_whisper(server):
    helen, paris = people = server.people(2)
    await server.start_at(battle().state, people, "triumph", computers=1)
    assert "only people" in (await helen.slash(None, "whisper", to="nestor", text="a")).text
    duel = await server.start(people, "deu")
    assert "no whispers" in (await paris.slash(duel.thread, "whisper", to="helen", text="a")).text


async def test_a_scorekeeper_gets_no_whisper_for_a_guest(server):
    keeper, helen, paris = server.people(3)
    seated = await tabletop(server, keeper, [helen, paris], [GUEST])
    assert "only people" in (await helen.slash(None, "whisper", to=GUEST, text=SECRET)).text
    await helen.slash(None, "whisper", to="everyone", text=SECRET)
    await helen.slash(None, "deal offer", to="anyone", promise="Peace", note=SECRET)
    assert SECRET in offer_in(paris).text
    assert SECRET not in await everything_open_to(seated, keeper)


async def test_a_whisper_to_a_faction_reaches_its_whole_team_and_not_control(server):
    room = await megagame(server, 10)
    author, teammate, first, second = (room.heralds[n] for n in (0, 8, 1, 9))
    await author.slash(None, "whisper", to="Aristocrats", text=SECRET)
    for reader in (first, second):
        assert "**herald0 (Amazons)** to " in reader.dms[-1].text
    assert SECRET not in teammate.dms[-1].text
    assert SECRET in (await teammate.slash(None, "deal history")).text
    assert SECRET not in await everything_open_to(room.seated, room.control)
