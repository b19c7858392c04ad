"""What members do: gather, play, talk, and keep each other away.

A doing checks what only it can know, such as who must not have been reached by it.
"""

from bot.messages.ids import Press, Route, seat_press
from bot.messages.lobbies.calls import ELSEWHERE
from bot.model.table import Status
from bot.play.seats import vacancies
from bot.utc import DAY
from tests.cogs.seasons import play_until_it_waits_for


async def challenge(town):
    host, *guests = town.rng.sample(town.members(), town.rng.choice([2, 3]))
    if town.moderator not in guests and town.rng.random() < 0.3:
        host = town.moderator
    game = "triumph" if len(guests) == 2 and town.rng.random() < 0.6 else "tricks"
    options = dict(zip(["player", "player_2"], (guest.member for guest in guests), strict=False))
    since, newest = town.requests, town.server.newest
    await town.types(host, "challenge", game=game, **options)
    _check_invitations(town, host, since)
    if town.server.newest != newest:
        for guest in guests:
            await _answer(town, guest, host, town.server.newest)
        await town.presses(host, Press(Route.START, town.server.newest, value=ELSEWHERE))


async def _answer(town, guest, host, table_id):
    if town.rng.random() < 0.85:
        await town.presses(guest, Press(Route.JOIN, table_id, value=ELSEWHERE))
    elif town.rng.random() < 0.8:
        await town.presses(guest, Press(Route.LEAVE, table_id, value=ELSEWHERE))
        town.record.declined[guest.id, host.id] = town.server.now
        since = town.requests
        await town.types(host, "invite", player=guest.member)
        _check_invitations(town, host, since)


def _check_invitations(town, host, since):
    for person in town.people:
        pair = person.id, host.id
        declined = town.record.declined.get(pair, 0) > town.server.now - DAY
        if declined or pair in town.record.blocks or not town.may_write(host):
            assert not any("invited" in body for body in town.sent_to(person, since))


async def join_a_lobby(town):
    if not (table := town.some_table(Status.LOBBY)):
        return
    person, host_id = town.someone(), table.seating.host.user_id
    await town.presses(person, Press(Route.JOIN, table.id, value=ELSEWHERE))
    if (host_id, person.id) in town.record.blocks and not table.seating.find(person.id):
        assert not (await town.server.transactions.table(table.id)).seating.find(person.id)
    await town.presses(town.person(host_id), Press(Route.START, table.id, value=ELSEWHERE))


async def rematch(town):
    if (table := town.some_table(Status.OVER)) and (people := town.seated_at(table)):
        host, since = town.rng.choice(people), town.requests
        await town.presses(host, Press(Route.REMATCH, table.id))
        _check_invitations(town, host, since)


async def play(town):
    """A game of Tricks goes on until one of its players stops answering, or to its end."""
    table = town.some_table(such_that=lambda t: t.game_key == "tricks" and not t.pause)
    if table:
        absentee = town.rng.choice([None, None, *town.seated_at(table)])
        await play_until_it_waits_for(town.server, table, absentee, town.rng)


async def resign(town):
    if table := town.some_table():
        person = town.someone(town.seated_at(table))
        await town.presses(person, Press(Route.CONFIRM_RESIGN, table.id))


async def volunteer(town):
    if table := town.some_table(such_that=vacancies):
        seat = town.rng.choice(vacancies(table))
        await town.presses(town.someone(), seat_press(Route.TAKE_SEAT, table.id, seat))


async def talk(town):
    """A whisper, an offer and a nudge to all the others at a table, by DM or in its thread."""
    if not (table := town.some_table(such_that=lambda table: table.game.trading)):
        return
    people = town.seated_at(table)
    author, words, since = town.someone(people), town.unique("words"), town.requests
    thread = town.server.thread_of(table) if town.may_write(author) else None
    await author.slash(thread, "whisper", to="everyone", text=words)
    await author.slash(thread, "deal offer", to="anyone", promise=words)
    await town.presses(author, Press(Route.NUDGE, table.id))
    for reader in (person for person in people if person is not author):
        pair, got = (reader.id, author.id), "".join(town.sent_to(reader, since))
        blocked = pair in town.record.blocks or not town.may_write(author)
        assert not (words in got and (blocked or pair in town.record.mutes))
        assert not ("A nudge" in got and blocked)
        if words in reader.dms[-1].text and town.rng.random() < 0.3:
            await _report(town, reader, table, words)


async def _report(town, reader, table, words):
    for (whisper_id,) in town.server.sql("SELECT id FROM whispers WHERE text = ?", words):
        await town.presses(reader, Press(Route.REPORT, table.id, whisper_id, "confirmed"))


async def mute(town):
    table = town.some_table(such_that=lambda t: t.game.trading and len(t.seating.people) > 1)
    if table:
        muter, muted = town.rng.sample(table.seating.people, 2)
        press = Press(Route.MUTE, table.id, value=f"{muted.seat}:1:{muted.user_id}")
        await town.presses(town.person(muter.user_id), press)
        town.record.mutes.add((muter.user_id, muted.user_id))


async def block(town):
    table = town.some_table(such_that=lambda table: len(table.seating.people) > 1)
    person, other = town.rng.sample(town.seated_at(table) if table else town.people, 2)
    await town.types(person, "block", player=other.member.user)
    town.record.blocks.add((person.id, other.id))


async def unblock(town):
    if pairs := [pair for pair in sorted(town.record.blocks) if all(map(town.person, pair))]:
        pair = town.rng.choice(pairs)
        person, other = map(town.person, pair)
        await town.types(person, "unblock", player=other.member.user)
        town.record.blocks.discard(pair)
        town.record.mutes.discard(pair)


async def change_nickname(town):
    if (person := town.someone()) is not town.moderator:
        town.names[person].append(nick := town.unique("nick"))
        person.rename(nick)
        ladder = (await town.types(person, "ladder", game="tricks")).text
        assert [name for name in town.names[person][:-1] if name in ladder] == []


async def withdraw(town):
    if league_id := town.league("running"):
        press = Press(Route.LEAVE_LEAGUE, number=league_id, value="confirmed")
        await town.presses(town.rng.choice(town.members()), press)


IN_THE_SERVER = {challenge: 5, join_a_lobby: 1, volunteer: 2, change_nickname: 1, withdraw: 1}
ANYWHERE = {play: 8, talk: 5, resign: 2, rematch: 2, mute: 1, block: 2, unblock: 1}
