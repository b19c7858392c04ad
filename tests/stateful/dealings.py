"""What people also do in a game that has deals and whispers."""

from games.core.wares import told
from tests.limits import MENU


async def offer(club):
    await _type_an_offer(club, to_several=False)


async def open_offer(club):
    await _type_an_offer(club, to_several=True)


async def contested_offer(club):
    """It is only a promise, so its maker's means cannot be what stops a second acceptance."""
    await _type_an_offer(club, to_several=True, gives=False)
    await answer(club, "accept")


async def countered_offer(club):
    """One who has it counters, and then all accept whatever they have."""
    await _type_an_offer(club, to_several=True, gives=False)
    await answer(club, "counter", promise="More peace")
    await answer(club, "accept")


async def _type_an_offer(club, *, to_several, gives=True):
    person, trading, rng = club.player(), club.game.trading, club.rng
    view = (await club.seated.scene(person)).hand_view
    if view.seat is None or not (partners := [*trading.partners(view)]):
        await club.types(person, "deal list")
        return
    seats = rng.sample(partners, rng.randint(2, len(partners)) if to_several else 1)
    wares, held = trading.wares(view), [key for key, n in trading.holdings(view).items() if n]
    give = told({key: wares[key].step for key in rng.sample(held, min(1, len(held)))}, wares)
    terms = {"promise": "Peace", "hours": 30, "public": rng.random() < 0.5}
    if gives:
        terms["give"] = give
    if rng.random() < 0.7:
        terms["note"] = club.secret(person, seats)
    await club.types(person, "deal offer", to=_named(seats), **terms)


async def usual_offer(club):
    """To anyone, by buttons. In Triumph & Treachery some of these hold a truce."""
    person = club.player()
    editor = await club.clicks(person, await club.types(person, "deal list"), "Offer anyone")
    for menu in editor.parts(MENU):
        if menu["placeholder"].startswith("Pick a usual"):
            values = [option["value"] for option in menu["options"]]
            truces = [value for value in values if "truce" in value.lower()]
            await club.picks(person, editor, (menu["custom_id"], club.rng.choice(truces or values)))
    for label in ["Add words…", "Make public"]:
        if club.rng.random() < 0.6:
            await club.clicks(person, editor, label)
    await club.clicks(person, editor, "Send")


async def answer(club, verb=None, **terms):
    """All who have an offer accept it, though another may just have. Other answers are one's."""
    verb = verb or club.rng.choice(["accept", "accept", "decline", "counter", "withdraw"])
    chosen = [
        (person, offers[-1]["value"])
        for person in club.people
        if (offers := await person.complete(club.seated.thread, f"deal {verb}", "offer"))
    ]
    for person, offer_id in chosen if verb == "accept" else chosen[:1]:
        await club.types(person, f"deal {verb}", offer=offer_id, **terms)


async def recorded_deal(club):
    """The host records one twice, and a party or the host then does something about it."""
    referee, rng = club.people[0], club.rng
    first, second = (_named([seat]) for seat in rng.sample(range(club.table.seating.size), 2))
    terms = rng.choice([{"promise": "Peace"}, {"gets": "a card"}, {"gives": "1 talent"}])
    for _ in range(2):
        await club.types(referee, "deal record", first=first, second=second, **terms)
    await answer(club, rng.choice(["accept", "decline", "cancel"]))


async def confirmed_deal(club):
    """It is recorded by buttons, and everyone presses each Confirm that they are sent."""
    referee = club.people[0]
    shown = await club.clicks(referee, await club.types(referee, "deal list"), "Record a deal")
    if "Record a deal" not in shown.text:
        return
    seats = club.rng.sample(range(club.table.seating.size), 2)
    editor = club.heard(referee, await referee.tick(shown, [*map(str, seats)]))
    for label in ["Add words…", "Record"]:
        await club.clicks(referee, editor, label)
    for person in club.rng.sample(club.people, len(club.people)):
        for dm in person.dms:
            labels = dm.labels if dm.exists else []
            for label in [each for each in labels if each.startswith("Confirm")][:1]:
                await club.clicks(person, dm, label)


async def whisper(club, person=None):
    """To one or several, by command or by form."""
    person = person or club.player()
    if club.rng.random() < 0.5:
        await club.clicks(person, await club.types(person, "deal list"), "Whisper")
    else:
        seats = club.some(_other_seats(club, person))
        await club.types(person, "whisper", to=_named(seats), text=club.secret(person, seats))


async def reply(club):
    if received := await _a_whisper(club):
        await club.clicks(*received, "Reply")


async def report(club):
    if received := await _a_whisper(club):
        person, card = received
        await club.clicks(person, await club.clicks(person, card, "Report"), "Report it")
    await club.types(club.moderator, "admin audit")


async def _a_whisper(club):
    """A reader, and the DM with a whisper or a note, after a new one has been sent."""
    await whisper(club)
    cards = [(person, dm) for person in club.people for dm in person.dms if "Report" in dm.labels]
    return club.rng.choice(cards) if cards else None


async def mute(club):
    person = club.player()
    seat = club.rng.choice(_other_seats(club, person))
    await club.types(person, "deal mute", player=_named([seat]), muted=club.rng.random() < 0.7)


async def look_back(club, person=None):
    """One person reads their history, or else all do, the moderator included."""
    for reader in [person] if person else [*club.people, club.moderator]:
        await club.types(reader, "deal history")


def _other_seats(club, person):
    player = club.table.seating.find(person.id)
    return [seat for seat in range(club.table.seating.size) if not player or seat != player.seat]


def _named(seats):
    return ", ".join(f"seat {seat}" for seat in seats)


DEALINGS = {
    offer: 1,
    open_offer: 1,
    contested_offer: 1,
    countered_offer: 1,
    usual_offer: 1,
    answer: 2,
    whisper: 1,
    reply: 1,
    report: 1,
    mute: 1,
    look_back: 1,
}
"""How often each is done, in a round of them all."""
RECORDINGS = {recorded_deal: 2, confirmed_deal: 1}
"""The same, for what is done only at a refereed table."""
