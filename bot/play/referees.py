"""A referee's powers: acting as referee, for a guest or in their own seat, and inviting people."""

from collections.abc import Callable

from msgspec import structs

from bot.model.deals import OfferStage
from bot.model.ids import UserId
from bot.model.people import Invitee
from bot.model.player import Player
from bot.model.table import Table
from bot.play.change import Change
from bot.play.names import seat_named
from bot.play.seats import keep_seat
from bot.play.turns import move_in_person
from bot.play.typed_text import one_line
from bot.store import deals, tables, uploads
from bot.store.database import Transaction
from games.core.referees import Worded
from games.core.refusal import Refused
from games.core.seats import REFEREE, Seat, who

LONGEST_NOTE = 300
MOST_NOTES = 2000


async def switch_seat(change: Change, user_id: UserId, seat: Seat) -> None:
    act_as(change.table, change.player(user_id), seat)


def act_as(table: Table, player: Player, seat: Seat) -> None:
    if seat not in table.seating.seats_of(player):
        raise Refused("You cannot act for that seat.")
    if seat != player.acting:
        player.acting_as = seat
        player.ask_anew()


async def act_as_party(tx: Transaction, table: Table, player: Player, offer_id: int) -> None:
    """If a referee opens a guest's offer, have them act as that guest.

    A recorded deal that is not struck needs no such change, since its buttons name the guest.
    """
    offer = await deals.find(tx, table.id, offer_id) if player.referee else None
    if offer and offer.recorded and offer.stage is not OfferStage.ACCEPTED:
        return
    if offer and not offer.concerns(player.holding):
        seats = table.seating.seats_of(player)
        parties = (seat for seat in (offer.taker, offer.maker) if seat in seats)
        act_as(table, player, next(parties, player.acting))


def seat_meant(table: Table, player: Player, verb: str, guest: str | None) -> Seat:
    """The seat that a typed command is for. It never depends on which panel was last open."""
    if guest:
        seats = [seat for seat in table.seating.seats_of(player) if seat in table.guest_seats]
        if not seats:
            raise Refused("Only a referee who holds no seat can act for a guest.")
        return seat_named(table, seats, guest)
    return REFEREE if player.referee and table.game.verbs.is_for_referee(verb) else player.seat


def open_seats(table: Table) -> list[Seat]:
    """The seats that a referee can invite someone to, apart from their own."""
    return list(range(table.seating.size)) if table.game.teams else table.guest_seats


async def invite(change: Change, user_id: UserId, invitee: Invitee, seat_name: str) -> bool:
    """Keep a place for a latecomer: in a team, in a guest's seat, or as an assistant referee.

    True if it is a player who now assists, and so has nothing to accept.
    """
    table, inviter = change.table, change.player(user_id)
    table.check_live()
    if not inviter.referee:
        raise Refused("Only a table's referee can invite someone to it.")
    seat = seat_named(table, [*open_seats(table), REFEREE], seat_name)
    known = table.seating.record_of(invitee.account.user_id)
    if known is None or known in table.seating.invited:
        await keep_seat(change, user_id, invitee, seat)
        return False
    if seat != REFEREE or known.referee or known not in table.seating.people:
        raise Refused("They have had a place at this table, so they cannot take another.")
    if table.referee.sees_hands or table.guest_seats:
        raise Refused("They hold a seat, so they cannot assist a referee who sees hands.")
    known.referee = True
    await change.announce(f"{who(known.seat)} now assists {who(REFEREE)}.")
    return True


async def bring_typed(
    change: Change, user_id: UserId, whose: str | None, read: Callable[[Seat | None], object]
) -> None:
    """Load typed material, such as a roster: one's own or, as a referee, a named player's."""
    table = change.table
    table.check_running()
    player = change.player(user_id)
    owner = seat_named(table, list(range(table.seating.size)), whose) if whose else None
    act_as(table, player, REFEREE if whose and player.referee else player.seat)
    await uploads.add(change.tx, table.id, table.entries, user_id)
    await move_in_person(change, player, read(owner))


async def with_words(change: Change, player: Player, action: Worded, typed: str) -> Worded:
    """Store someone's words as a note, and return the action with that note's number."""
    text = one_line(typed)
    if not 0 < len(text) <= LONGEST_NOTE:
        raise Refused(f"Write between 1 and {LONGEST_NOTE} characters.")
    if len(change.table.refereeing.notes) >= MOST_NOTES:
        raise Refused(f"This game has {MOST_NOTES} notes, the most that it can hold.")
    note = await tables.add_note(change.tx, change.table, player.user_id, text)
    return structs.replace(action, note=note)
