"""What someone did or promised stays under their name when their seat changes hands."""

from tests.cogs.dealing import offer_in, seat_three
from tests.cogs.exports import attached


async def takes_over(server, seated, name):
    heir = server.person("patroclus")
    await heir.click(await heir.slash(seated.thread, "play"), f"Play for {name}")
    return heir


async def test_the_log_and_the_ledger_name_whoever_had_the_seat_at_the_time(server):
    seated = await server.start(server.people(3))
    leaver = await seated.up()
    await leaver.slash(None, "tricks pass", confirm=True)
    await leaver.resign(seated.thread)
    heir = await takes_over(server, seated, "Ajax")
    log = (await heir.slash(seated.thread, "log")).text
    assert f"**{leaver}** passes" in log
    assert f"**{leaver}** resigns" in log
    assert "**patroclus** takes over" in log
    assert log.count("patroclus") == 1
    ledger = (await attached(await heir.slash(seated.thread, "export"))).decode()
    assert (f"{leaver} resigns" in ledger, "patroclus takes over" in ledger) == (True, True)
    await leaver.delete_data()
    log = (await heir.slash(seated.thread, "log")).text
    assert (str(leaver) in log, log.count("patroclus")) == (False, 1)
    assert "**Player 1** passes" in log
    assert "**Player 1** resigns" in log


async def test_no_computer_is_credited_with_what_a_deleted_player_did(server):
    seated, helen, paris, _ = await seat_three(server)
    await paris.slash(None, "deal offer", to="helen", give="300")
    await helen.click(offer_in(helen), "Accept")
    await paris.delete_data()
    assert (await seated.table()).names[1] == "Circe (bot)"
    assert "**Player 2** leaves the game" in (await helen.slash(seated.thread, "log")).text
    assert "**Player 2** gives 300" in (await helen.slash(None, "deal history")).text


async def test_a_leavers_open_offers_close_and_their_promises_stay_theirs(server):
    seated, helen, paris, hector = await seat_three(server)
    await paris.slash(None, "deal offer", to="helen", promise="Eternal peace")
    await helen.click(await helen.click(offer_in(helen), "Accept"), "Mark broken")
    await paris.slash(None, "deal offer", to="hector", give="300")
    accept = (offered := offer_in(hector)).id_of("Accept")
    await server.moderator().slash(seated.thread, "admin ban", player=paris.member, reason="x")
    heir = await takes_over(server, seated, "paris")
    assert "**paris** withdrew" in offered.text
    await hector.press(offered, accept)
    assert seated.moves == 1
    history = (await helen.slash(None, "deal history")).text
    assert "**paris** gives nothing, and promises: “Eternal peace”" in history
    await heir.slash(None, "deal offer", to="helen", give="50")
    assert "**patroclus** that you know of: none judged yet" in offer_in(helen).text
