"""Who may start a lobby's game, and starting it."""

from bot import utc
from bot.model import letters
from bot.model.ids import UserId
from bot.model.player import Player
from bot.model.table import Status, Table
from bot.model.unrated import Unrated
from bot.play.change import Change
from bot.play.lobbies import joining
from bot.play.telling import live
from bot.play.turns import enter
from bot.play.venue import venue_of
from games.core.chance import Chance
from games.core.events import lines_of
from games.core.log import Entry, Kind
from games.core.refusal import Refused

HOSTS_DAY = utc.DAY
"""How long only the host may start a lobby that has enough players."""


def anyone_may_start_at(table: Table) -> int | None:
    return table.ready_since and table.ready_since + HOSTS_DAY


def may_start(table: Table, player: Player) -> bool:
    opens = anyone_may_start_at(table)
    seated = player in table.seating.people
    return player is table.seating.host or (seated and opens is not None and opens <= utc.now())


async def start(change: Change, user_id: UserId) -> None:
    table = change.table
    joining.check_open(table)
    player = table.seating.record_of(user_id)
    if not (player and may_start(table, player)):
        refusal = f"Only the host, {table.seating.host.name}, can start it now."
        if venue_of(table).lobby_runs_itself:
            refusal += " A day after it has enough players, any of them can."
        raise Refused(refusal)
    if not table.seating.people:
        raise Refused("Nobody has joined yet.")
    await start_game(change)


async def start_game(change: Change) -> None:
    table, venue = change.table, venue_of(change.table)
    table.options = table.game.settings(table.options)
    state, events = table.game.begin(table.seating.size, table.options, Chance(table.key, 0))
    table.status, table.ready_since, table.full_since = Status.RUNNING, None, None
    for player in table.seating.players:
        await live.remove_panel(change, player.user_id)  # Any DM that says that it can start.
    table.seating.players = table.seating.people
    table.rated = not venue.why_unrated
    if table.computers:
        table.stop_rating(Unrated.COMPUTERS)
    if not venue.has_clocks:
        table.pace = 0
    for player in table.seating.people:
        # Those whose DM could not even be opened were told so when they joined.
        if (person := change.person(player)).dm_id or not person.dms_closed:
            await change.allow_dms(player)
    if table.delivery.in_forum:
        await change.owe(letters.Lobby())  # Its post gets another name and tag.
    await enter(change, Entry(0, Kind.START, lines_of(events)), state)
