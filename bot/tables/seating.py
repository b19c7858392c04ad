"""Seats that change hands during a game."""

from msgspec import structs

from bot.store import letters
from bot.tables.lobby import Account, name_at
from bot.tables.player import Player, Standing
from bot.tables.sitting import Sitting
from bot.tables.table import Table
from games.core.game import Result
from games.core.refusal import Refused
from games.core.seats import REFEREE, Seat, who


async def resign(sitting: Sitting, player: Player) -> None:
    table = sitting.table
    table.check_live()
    if table.seats == 2:
        winner = 1 - player.seat
        await sitting.end(Result((winner,), f"{who(player.seat)} resigns, and {who(winner)} wins."))
    else:
        await vacate(sitting, player, Standing.RESIGNED, f"{who(player.seat)} resigns.")


async def vacate(sitting: Sitting, player: Player, standing: Standing, news: str) -> None:
    """A computer takes the seat; or, if this was the last person, the game ends."""
    table = sitting.table
    if table.people == [player]:
        await sitting.end(Result((), f"{news} With no person left, the game ends."))
        return
    player.standing, player.queued = standing, None
    player.hat = None
    if table.rules.referee:
        left = f"A player leaves the seat of {who(player.seat)}."
        await sitting.announce("The table needs a new referee." if player.referee else left)
        return
    table.haggling = table.rules.trading is not None
    await sitting.announce(f"{news} A computer takes the seat, until someone wants it.")
    if standing is Standing.MINDED:
        sitting.owe(letters.Minded(), player.user_id)


async def take_seat(sitting: Sitting, account: Account, seat: Seat) -> None:
    """Come back to one's own seat, or volunteer for another's, with all that the seat knows."""
    table = sitting.table
    table.check_live()
    known = table.record_of(account.user_id)
    if known and _may_also_referee(table, known, seat):
        known.referee = True
        known.begin_turn()
        await sitting.announce(f"{who(known.seat)} takes over as {who(REFEREE)}.")
        return
    _check_may_take(sitting, account, seat, known)
    returning = known is not None and known.standing is Standing.MINDED
    for other in list(table.players):
        if other.seat == seat and other.standing is Standing.MINDED:
            other.standing = Standing.REPLACED
        if other is known:
            table.players.remove(other)
    player = Player(account.user_id, seat, name_at(table, account), referee=seat == REFEREE)
    player.substitute = True
    if known and returning:
        player = structs.replace(known, standing=Standing.PLAYING, misses=0)
    player.begin_turn()
    table.players.append(player)
    await sitting.welcome(player)
    taken = "has a new player" if table.rules.referee else "takes over from the computer"
    await sitting.announce(f"{who(seat)} {'is back' if returning else taken}.")
    for other in table.people:
        if other.hat not in table.hats(other):
            other.hat = None
    sitting.owe(letters.Panel(calls=False), account.user_id)
    player.called, player.hand_shown = True, sitting.hand(player)


def _may_also_referee(table: Table, player: Player, seat: Seat) -> bool:
    """In a room there may be nobody but the players to fill a referee's place."""
    vacant = seat == REFEREE and seat in table.vacancies
    kept = any(p.seat == seat and p.standing is Standing.INVITED for p in table.players)
    return vacant and not kept and player in table.people and not table.refereeing.sees_hands


def _check_may_take(sitting: Sitting, account: Account, seat: Seat, known: Player | None) -> None:
    table = sitting.table
    held = known if known and known.standing is not Standing.INVITED else None
    if held and held.standing is Standing.PLAYING:
        raise Refused("You already have a seat at this table.")
    if (held and held.seat != seat) or table.disguise(account.user_id) in table.barred:
        raise Refused("You have held a seat here and seen its hand, so you cannot take another.")
    if held and held.standing is not Standing.MINDED:
        raise Refused("You no longer have a claim to this seat.")
    invited = [p for p in table.players if p.seat == seat and p.standing is Standing.INVITED]
    has_room = seat in table.guest_seats or bool(table.rules.referee and table.refereeing.teams)
    if seat not in table.vacancies and not (known in invited and has_room):
        raise Refused("That seat is not free.")
    if invited and known not in invited:
        raise Refused(f"A moderator is keeping that seat for {invited[0].name}.")
