"""What moderators do. The one who plays tries everything, on any game."""

from bot.messages.ids import Press, Route
from bot.model.player import SeatStatus
from bot.model.table import Status
from bot.play.timing.clocks import overdue

_SEATED = (SeatStatus.PLAYING, SeatStatus.MINDED)


async def hold_a_league(town):
    """Open one and have some sign up, or start the one that is open."""
    if league_id := town.league("sign-up"):
        for person in [town.moderator, *town.rng.sample(town.members(), 2)]:
            await town.presses(person, Press(Route.JOIN_LEAGUE, number=league_id))
        await town.types(town.moderator, "league start")
    elif not town.league("running"):
        seats, name = town.rng.choice([2, 2, 3]), town.unique("League")
        options = {"name": name, "game": "tricks", "seats": seats, "pace": 12}
        await town.types(town.moderator, "league create", **options)
        members = town.members()
        for person in town.rng.sample(members, min(town.rng.choice([3, 4, 8]), len(members))):
            await town.presses(person, Press(Route.JOIN_LEAGUE, number=town.league("sign-up")))


async def try_to_decide_a_game(town):
    table = town.some_table(town.rng.choice([Status.RUNNING, Status.OVER]))
    if not (table and table.seating.people):
        return
    moderator = town.rng.choice([town.moderator, town.moderator, town.owner])
    winner = {"winner": town.someone(town.seated_at(table)).member.user}
    acts = [("void", {}), ("correct", winner)]
    if table.status is Status.RUNNING:
        acts = [("skip", {}), ("skip", {}), ("rollback", {}), ("end", {}), ("end", winner)]
    act, options = town.rng.choice(acts)
    async with town.server.as_the_bot():
        may_skip = act == "skip" and overdue(table)
    await town.types(moderator, f"admin {act}", table=str(table.id), reason="x", **options)
    if moderator is town.moderator and _has_a_stake(town, table) and not may_skip:
        after = await town.server.transactions.table(table.id)
        assert (after.entries, after.outcome, after.voided) == (
            table.entries,
            table.outcome,
            table.voided,
        )


def _has_a_stake(town, table):
    moderator_id = town.moderator.id
    entered = "SELECT 1 FROM entrants WHERE league_id = ? AND user_id = ?"
    if table.league and town.server.sql(entered, table.league.id, moderator_id):
        return True
    return table.rated and any(p.user_id == moderator_id for p in table.seating.all_who_played)


async def remove_someone(town):
    """Preferably a rival. If that costs anything, they are told first, and go on."""
    moderator, league_id = town.moderator, town.league("running")
    table = town.some_table(such_that=lambda t: t.seating.find(moderator.id)) or town.some_table()
    others = [
        person for person in (town.seated_at(table) if table else []) if person is not moderator
    ]
    if not others:
        return
    pest, command = (
        town.rng.choice(others),
        town.rng.choice(["admin ban", "admin replace", "league remove"]),
    )
    options = {"player": pest.member.user, "reason": "x"}
    games = [each for each in town.tables if _are_rivals(each, moderator, pest)]
    if command == "admin replace":
        options["table"], games = str(table.id), [each for each in games if each is table]
        league_id = games and table.league and table.league.id
    elif command == "league remove":
        games = [each for each in games if each.league and each.league.id == league_id]
    own, theirs = (town.standing(league_id or 0, person) for person in (moderator, pest))
    is_ahead = bool(own and theirs and theirs >= own)
    answer = await town.types(moderator, command, **options)
    if games or (is_ahead and league_id not in town.record.no_title):
        assert "⚠️" in answer.text
    if "confirm" in answer.text:
        answer = await town.types(moderator, command, confirm=True, **options)
    if "⚠️" not in answer.text:
        town.record.only_a_loss |= {each.id for each in games}
        town.record.no_title |= {league_id} if is_ahead else set()
        town.record.banned |= {pest.id} if command == "admin ban" else set()


def _are_rivals(table, moderator, pest):
    own, theirs = (table.seating.record_of(person.id) for person in (moderator, pest))
    both = own and theirs and own.status is not SeatStatus.INVITED and theirs.status in _SEATED
    return table.status is Status.RUNNING and both and own.seat != theirs.seat


async def unban(town):
    for person in (each for each in town.people if each.id in town.record.banned):
        await town.types(town.moderator, "admin unban", player=person.member, reason="x")
        town.record.banned.remove(person.id)


async def pause(town):
    if table := town.some_table():
        await town.types(town.moderator, "admin pause", table=str(table.id), reason="x")


async def resume_and_move(town):
    """Whatever is paused, or has lost its channel."""
    here = town.place.id
    for table in town.tables:
        is_live = table.status in (Status.LOBBY, Status.RUNNING)
        if is_live and (table.pause or table.delivery.channel_id != here):
            await town.types(town.moderator, "admin resume", table=str(table.id), reason="x")
    stranded = "SELECT name FROM leagues WHERE stage IN ('sign-up', 'running') AND channel_id != ?"
    for (name,) in town.server.sql(stranded, here):
        await town.types(town.moderator, "league move", league=name)


async def read_the_audit(town):
    audit = (await town.types(town.moderator, "admin audit")).text
    assert f"reported a whisper by <@{town.moderator.id}>" not in audit


IN_THE_SERVER = {
    hold_a_league: 5,
    try_to_decide_a_game: 5,
    remove_someone: 2,
    unban: 2,
    pause: 1,
    resume_and_move: 2,
    read_the_audit: 1,
}
