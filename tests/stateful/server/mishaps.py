"""What befalls a server: people and channels go, time passes, and the bot is kicked or restored."""

from copy import deepcopy

from bot.messages.ids import Press, Route
from bot.utc import HOUR
from tests.bot.cli.kit import polemos, restore_from
from tests.stateful.server.forums import open_a_channel


def _commoner(town):
    """Someone other than the moderator, preferably with a seat."""
    table = town.some_table()
    seated = [person for person in town.seated_at(table) if person in town.people] if table else []
    return town.rng.choice([p for p in seated if p is not town.moderator] or town.people[1:])


async def wait(town):
    await town.server.wait(town.rng.choice([0.02, 1, 13, 25]))


async def time_out(town):
    if len(town.members()) > 6:
        (person := _commoner(town)).time_out(hours=20)
        town.timed_out[person] = town.server.now + 20 * HOUR


async def leave_the_server(town):
    town.people.remove(person := _commoner(town))
    town.departed.append(person)
    town.server.guild.remove_member(person.member)
    town.newcomer()


async def delete_data(town):
    """They never come back, so that any later trace of them is a fault."""
    person = _commoner(town)
    await town.presses(person, Press(Route.ERASE, value="confirmed"))
    town.people.remove(person)
    town.deleted[person] = town.names[person], len(person.dms)
    town.newcomer()


async def delete_the_channel(town):
    old = town.place
    await open_a_channel(town)
    await town.server.delete_channel(old)


async def kick_the_bot(town):
    await town.server.kick_the_bot()
    town.bot_is_in = False


async def add_the_bot_again(town):
    await town.server.add_the_bot_again()
    town.bot_is_in = True


async def restart(town):
    await town.server.restart(down_for=town.rng.choice([0, HOUR, 30 * HOUR]))


async def back_up(town):
    file = town.server.database.with_name(f"{town.unique('copy')}.db")
    assert polemos("backup", file).exit_code == 0
    town.backup = file, deepcopy(town.record)


async def restore(town):
    if town.backup:
        (file, town.record), town.backup = town.backup, None
        await town.server.restart(down_for=60, meanwhile=lambda: restore_from(file))


IN_THE_SERVER = {
    time_out: 1,
    leave_the_server: 1,
    delete_the_channel: 1,
    kick_the_bot: 1,
    restart: 1,
    back_up: 1,
    restore: 6,
}
ANYWHERE = {wait: 5, delete_data: 1}
WHILE_KICKED = {add_the_bot_again: 8}
