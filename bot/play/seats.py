"""Seats that change hands during a game."""

from msgspec import structs

from bot.model import letters
from bot.model.ids import UserId
from bot.model.people import Account, Invitee
from bot.model.player import Player, SeatStatus
from bot.model.table import Table
from bot.play import contact
from bot.play.admission import check_may_sit
from bot.play.change import Change
from bot.play.endings import stop_game
from bot.play.names import name_at
from bot.play.seating.by_post import early_leaving_note
from bot.play.telling import live
from bot.play.telling.panels import note_panel_shown, send_panel
from bot.play.venue import venue_of
from bot.store import moderation
from games.core.chance import derived_key
from games.core.game import Result
from games.core.refusal import Refused
from games.core.seats import REFEREE, Seat, who


def vacancies(table: Table) -> list[Seat]:
    """The places that were once a person's, and that a volunteer can take."""
    return venue_of(table).vacancies(table) if table.waiting else []


def hashed_id(key: bytes, user_id: UserId) -> str:
    return derived_key(key, f"person {user_id}").hex()


def is_barred(table: Table, user_id: UserId) -> bool:
    """Whether they have held a seat here, and had their data deleted since."""
    return any(hashed_id(key, user_id) in table.seating.barred for key in table.keys.values())


def leaver(table: Table, player: Player) -> str:
    """What the news of their leaving calls them. A team stays when one of its people goes."""
    is_of_a_team = table.game.teams and player.seat != REFEREE
    return f"A player of the {who(player.seat)}" if is_of_a_team else who(player.seat)


async def resign(change: Change, user_id: UserId) -> None:
    table, player = change.table, change.player(user_id)
    table.check_live()
    if table.seating.size == 2:
        await forfeit(change, player, f"{who(player.seat)} resigns")
    else:
        await vacate(change, player, SeatStatus.RESIGNED, f"{leaver(table, player)} resigns.")


async def forfeit(change: Change, player: Player, news: str) -> None:
    """End a game for two as a win for this player's opponent."""
    winner = 1 - player.seat
    summary = f"{who(winner)} wins, because {news}.{early_leaving_note(change.table)}"
    await stop_game(change, Result((winner,), summary))


async def vacate(change: Change, player: Player, status: SeatStatus, news: str) -> None:
    """Take someone out of a running game. It ends if it cannot go on without them."""
    table = change.table
    if table.league and table.seating.is_duel:
        await forfeit(change, player, news.removesuffix("."))
        return
    if table.seating.people == [player]:
        await stop_game(change, Result((), f"{news} With no person left, the game ends."))
        return
    player.status, player.plan, player.planning = status, "", False
    player.acting_as, player.plan_stopped = None, ""
    await live.remove_panel(change, player.user_id)
    await venue_of(table).hand_over(change, player, news)
    player.held_until = table.entries


async def send_invitation(change: Change, host_id: UserId, invitee: Invitee) -> None:
    """Invite someone with a ping in the channel, since they have not yet agreed to DMs."""
    await contact.check_may_invite(change.tx, change.table, host_id, invitee)
    await contact.note_invitation(change.tx, change.table, host_id, invitee.account.user_id)
    await change.owe(letters.Invitation(invitee.account.user_id))


async def keep_seat(change: Change, host_id: UserId, invitee: Invitee, seat: Seat) -> None:
    """Invite someone to a seat of a running game, in place of any that was kept for them before."""
    seating, account = change.table.seating, invitee.account
    seating.players = [player for player in seating.players if player.user_id != account.user_id]
    name = name_at(change.table, account)
    seating.players.append(Player(account.user_id, seat, name, SeatStatus.INVITED))
    await send_invitation(change, host_id, invitee)


async def take_seat(change: Change, account: Account, seat: Seat) -> None:
    """Come back to one's own seat, or volunteer for another's, with all that the seat knows."""
    table = change.table
    await check_may_sit(change.tx, table, account.user_id)
    table.check_live()
    known = table.seating.record_of(account.user_id)
    if known and _may_also_referee(table, known, seat):
        known.referee = True
        known.begin_turn()
        await change.announce(f"{who(known.seat)} takes over as {who(REFEREE)}.")
        return
    _check_may_take(table, account, seat, known)
    if table.rated and not known and await _has_removed_someone(change, account.user_id):
        raise Refused("You removed a player from this rated game, so you cannot take a seat in it.")
    await contact.note_joined(change.tx, table, account.user_id)
    returning = known is not None and known.status is SeatStatus.MINDED
    for other in list(table.seating.players):
        if other.seat == seat and other.status is SeatStatus.MINDED:
            other.status = SeatStatus.REPLACED
        if other is known:
            table.seating.players.remove(other)
    if known and returning:
        player = structs.replace(known, status=SeatStatus.PLAYING, misses=0, held_until=None)
    else:
        name = name_at(table, account)
        player = Player(account.user_id, seat, name, substitute=True, referee=seat == REFEREE)
        player.held_from = table.entries
    player.begin_turn()
    table.seating.players.append(player)
    await change.allow_dms(player)
    await change.announce(f"{who(seat)} {_arrival(table, seat, returning=returning)}.")
    for other in table.seating.people:
        if other.acting_as not in table.seating.seats_of(other):
            other.acting_as = None
    note_panel_shown(change, player)
    await send_panel(change, player, rings=False)


def _arrival(table: Table, seat: Seat, *, returning: bool) -> str:
    """What is announced of a seat that someone has just taken."""
    if returning:
        return f"{table.game.verb(seat, 'be')} back"
    if seat == REFEREE and len(table.seating.holders(seat)) > 1:
        return "has an assistant"
    if venue_of(table).has_computers:
        return "takes over from the computer"
    return f"{table.game.verb(seat, 'have')} a new player"


async def _has_removed_someone(change: Change, moderator_id: UserId) -> bool:
    for player in change.table.seating.players:
        if player.status is SeatStatus.REPLACED and await moderation.has_acted_on(
            change.tx, change.table, moderator_id, player.user_id
        ):
            return True
    return False


def _may_also_referee(table: Table, player: Player, seat: Seat) -> bool:
    """Whether a seated player may also referee, since nobody else may be in the room."""
    vacant = seat == REFEREE and seat in vacancies(table)
    kept = any(player.seat == seat for player in table.seating.invited)
    return vacant and not kept and player in table.seating.people and not table.referee.sees_hands


def _check_may_take(table: Table, account: Account, seat: Seat, known: Player | None) -> None:
    held = known if known and known.status is not SeatStatus.INVITED else None
    if held and held.status is SeatStatus.PLAYING:
        raise Refused("You already have a seat at this table.")
    if (held and held.seat != seat) or is_barred(table, account.user_id):
        raise Refused("You have held a seat here and seen its hand, so you cannot take another.")
    if held and held.status is not SeatStatus.MINDED:
        raise Refused("You no longer have a claim to this seat.")
    if table.league and not held:
        raise Refused("A league's seats take no substitutes.")
    invited = [player for player in table.seating.invited if player.seat == seat]
    has_room = seat in table.guest_seats or seat == REFEREE or bool(table.game.teams)
    if seat not in vacancies(table) and not (known in invited and has_room):
        raise Refused("That seat is not free.")
    if invited and known not in invited:
        raise Refused(f"I am keeping that seat for {invited[0].name}.")
