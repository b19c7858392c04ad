"""The seats of a game by post. Each has one person, or else a computer."""

from bot.model import letters
from bot.model.people import Account
from bot.model.player import Player, SeatStatus
from bot.model.table import Table
from bot.play.admission import check_room
from bot.play.change import Change
from bot.play.names import name_at
from games.core.refusal import Refused
from games.core.seats import Seat


def seat(table: Table, account: Account, _team: Seat | None = None) -> None:
    seating = table.seating
    known = seating.record_of(account.user_id)
    if seating.find(account.user_id):
        raise Refused("You already have a seat at this table.")
    if known and known.status is SeatStatus.REPLACED:
        raise Refused("The host has removed you from this lobby.")
    check_room(table, account.user_id)
    seating.players = [player for player in seating.players if player is not known]
    seating.players.append(Player(account.user_id, len(seating.people), name_at(table, account)))
    seating.size += 1


def leave_lobby(table: Table, player: Player) -> bool:
    """Those who stay move up a seat. True if nobody is left to host."""
    seating = table.seating
    seating.players.remove(player)
    if player.status is SeatStatus.PLAYING:
        seating.size -= 1
    for number, other in enumerate(seating.people):
        other.seat = number
    hosted = any(other.status is SeatStatus.HOSTING for other in seating.players)
    return not (seating.people or hosted)


def vacancies(table: Table) -> list[Seat]:
    """The computers' seats that were once a person's. A league keeps each for its own entrant."""
    seating = table.seating
    if table.league:
        return [player.seat for player in seating.players if player.status is SeatStatus.MINDED]
    once_held = {*(player.seat for player in seating.players), *seating.barred.values()}
    return [seat for seat in table.computers if seat in once_held]


async def hand_over(change: Change, player: Player, news: str) -> None:
    table = change.table
    table.haggling = table.game.trading is not None
    wanted = "" if table.league else ", until someone wants it"
    heir = table.names[player.seat] if player.status is SeatStatus.RESIGNED else "A computer"
    await change.announce(f"{news} {heir} takes the seat{wanted}.{early_leaving_note(table)}")
    if player.status is SeatStatus.MINDED:
        await change.owe(letters.Minded(), player.user_id)


def early_leaving_note(table: Table) -> str:
    if table.rated and not table.under_way:
        return " Not everyone has had two turns, so only the leaver's loss is rated."
    return ""
