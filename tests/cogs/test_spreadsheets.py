import csv
import random


async def files_in(shown):
    return {file.filename: await file.read() for file in shown.message.attachments}


async def exported(person, channel):
    """Each file's rows, by the last word of its name."""
    shown = await person.slash(channel, "export")
    assert shown.private
    return {
        name.removesuffix(".csv").rpartition("-")[2]: list(
            csv.DictReader(content.decode("utf-8-sig").splitlines())
        )
        for name, content in (await files_in(shown)).items()
    }


async def test_offers_are_exported_to_their_two_sides_alone_and_hold_no_formula(server):
    people = [server.person("helen", nick="=Hélène"), *map(server.person, ("paris", "hector"))]
    helen, paris, hector = people
    seated = await server.start(people, "triumph")
    await helen.slash(None, "deal offer", to="paris", promise="=1+1")
    await paris.click(next(dm for dm in reversed(paris.dms) if "offer" in dm.text), "Accept")
    (offer,) = (await exported(paris, seated.thread))["offers"]
    assert (offer["from"], offer["to"], offer["outcome"]) == ("'=Hélène", "paris", "accepted")
    assert (offer["gives"], offer["promises"]) == ("nothing", "'=1+1")
    for outsider in (hector, server.person("homer")):
        seen = await exported(outsider, seated.thread)
        assert seen["offers"] == []
        assert "1+1" not in str(seen)


async def test_a_secret_is_in_its_owners_ledger_alone(server):
    seated = await server.start(server.people(2), "phalanx")
    helen, paris = seated.people
    async with server.as_the_bot(), server.hall.change(seated.id) as sitting:
        await sitting.whisper(sitting.table.player(helen.id).seat, "The horse is hollow.")
    for person, hears in ((helen, True), (paris, False), (server.person("homer"), False)):
        assert ("hollow" in str(await exported(person, seated.thread))) is hears


async def test_an_export_has_each_moves_time_and_leaves_out_what_was_rolled_back(server):
    seated = await server.start(server.people(2), "phalanx")
    helen, rng = seated.people[0], random.Random(1)
    before = await exported(helen, seated.thread)
    assert list(before) == ["ledger"]
    await server.wait(hours=1)
    await seated.move_as_easy(await seated.up(), rng)
    first, *_, last = (await exported(helen, None))["ledger"]
    assert first["time (UTC)"] < last["time (UTC)"]
    await server.moderator().slash(seated.thread, "admin rollback", moves=1, reason="A slip")
    after = (await exported(helen, seated.thread))["ledger"]
    assert after[: len(before["ledger"])] == before["ledger"]
    assert last not in after
