"""For whom a referee is acting just now: as referee, for a guest, or in their own seat."""

from bot.store import letters, offers
from bot.store.database import Transaction
from bot.tables.lobby import Account, name_at
from bot.tables.player import Player, Standing
from bot.tables.sitting import Sitting
from bot.tables.table import Table
from games.core.fuzzy import best_matches
from games.core.refusal import Refused
from games.core.seats import REFEREE, Seat
from games.core.words import listed


def wear(table: Table, player: Player, seat: Seat) -> None:
    if seat not in table.hats(player):
        raise Refused("You cannot act for that seat.")
    if seat != player.acting:
        player.hat = seat
        player.ask_anew()


async def wear_for_offer(tx: Transaction, table: Table, player: Player, offer_id: int) -> None:
    """A referee reads and answers a guest's offer as that guest."""
    offer = await offers.find(tx, table.id, offer_id) if player.referee else None
    if offer and not offer.concerns(player.holding):
        parties = (seat for seat in (offer.taker, offer.maker) if seat in table.hats(player))
        wear(table, player, next(parties, player.acting))


def hat_for(table: Table, player: Player, verb: str, guest: str | None) -> Seat:
    """Whom a typed command is for. It never depends on which panel was last open."""
    if guest:
        seats = [seat for seat in table.hats(player) if seat in table.guest_seats]
        if not seats:
            raise Refused("Only a referee who holds no seat can act for a guest.")
        return seat_named(table, seats, guest)
    return REFEREE if player.referee and verb in table.refereeing.verbs else player.seat


def seat_named(table: Table, seats: list[Seat], text: str) -> Seat:
    meant = best_matches(text, seats, lambda seat: [table.names[seat]])
    if len(meant) != 1:
        raise Refused(f"Who is “{text}”? Choose {listed((table.names[s] for s in seats), 'or')}.")
    return meant[0]


def invite(sitting: Sitting, referee: Player, account: Account, seat_name: str) -> None:
    """Keep a place for a latecomer, in a team or in a guest's seat."""
    table = sitting.table
    table.check_live()
    if not referee.referee:
        raise Refused("Only a table's referee can invite someone to it.")
    if table.record_of(account.user_id):
        raise Refused("They have had a place at this table, so they cannot take another.")
    seats = list(range(table.seats)) if table.refereeing.teams else table.guest_seats
    seat = seat_named(table, seats, seat_name)
    table.players.append(Player(account.user_id, seat, name_at(table, account), Standing.INVITED))
    sitting.owe(letters.Invitation(account.user_id))
