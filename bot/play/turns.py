"""Making a move at a table, whoever chose it, and passing the turn on."""

from msgspec import Struct, json

from bot.model import letters
from bot.model.delivery import Trouble
from bot.model.player import Player
from bot.model.table import Table
from bot.play.change import Change, Made
from bot.play.endings import end_game
from bot.store import deals
from games.core.chance import Chance
from games.core.deals import Exchange, Verdict
from games.core.events import Event
from games.core.log import Entry, Kind, Mover, why_final
from games.core.seats import Seat

TURNS_TO_RATE = 2
LONGEST_TURN = 200
"""More moves than any turn takes, in case a game's default never passes the turn on."""


async def enter(change: Change, entry: Entry, state: Struct) -> None:
    """Log a new state, and follow it: to whoever is now waited for, or to the end."""
    table = change.table
    await change.append(entry, state)
    if table.delivery.trouble is Trouble.FAULT:
        table.delivery.trouble = Trouble.NONE
    before, table.waiting = table.waiting, table.game.waiting(state)
    for player in table.seating.people:
        if any(s in table.waiting and s not in before for s in table.seating.seats_of(player)):
            player.begin_turn()
    if result := table.game.result(state):
        await end_game(change, result)


async def make_move(change: Change, seat: Seat, action: object, mover: Mover) -> None:
    table, state, before = change.table, change.state(), change.packed
    table.check_running()
    chance, in_turn = Chance(table.key, table.entries), seat in table.waiting
    events = table.game.play(state, seat, action, chance)
    lines, final = [event.line() for event in events], why_final(action, events, chance)
    encoded = json.encode(action).decode()
    turning_point = any(e.landmark for e in events) and not isinstance(action, Exchange)
    if in_turn and (turning_point or seat not in table.game.waiting(state)):
        _count_turn(table, seat, state)
    await enter(change, Entry(table.entries, Kind.MOVE, lines, seat, encoded, mover, final), state)
    change.moves.append(Made(before, change.packed, events))
    for player in table.seating.holders(seat):
        if turning_point and seat in table.waiting:
            player.begin_turn()
    for event in events:
        if isinstance(event, Verdict):
            await _mark_pledge(change, event)
        for player in (p for alerted in event.alerted() for p in table.seating.holders(alerted)):
            # In a room, whoever has just made the move is looking at their phone already.
            if not (table.game.referee and mover is Mover.PERSON and player.acting == seat):
                await _alert(change, player, event)


async def move_in_person(change: Change, player: Player, action: object) -> None:
    """A move whose maker is there, and will see its outcome in the answer to it."""
    in_turn, story_from = change.table.is_up(player), player.last_move
    up_since = player.up_since if in_turn else None
    player.called = True
    await make_move(change, player.acting, action, Mover.PERSON)
    if not (change.table.is_up(player) and player.called):
        player.end_turn(up_since)
    mark_seen(change, player)
    if not (in_turn or change.table.game.referee):
        player.last_move = story_from  # No call has told them what happened while they waited.
    player.misses = 0


async def move_by_default(change: Change, seat: Seat) -> None:
    """Make the game's default moves for the rest of this seat's turn."""
    table = change.table
    holders = table.seating.holders(seat)
    for player in holders:
        player.called = True
    for _ in range(LONGEST_TURN):
        await make_move(change, seat, table.game.default(change.view(seat)), Mover.DEFAULT)
        if seat not in table.waiting or not any(player.called for player in holders):
            break
    for player in holders:
        player.begin_turn()
        player.outdate_panel()


def mark_seen(change: Change, player: Player) -> None:
    """They are about to be shown the game as it is, so they need no call and no new panel."""
    player.ask_anew()
    player.called = change.table.is_up(player)
    player.last_move = change.table.entries - 1
    player.hand_shown = change.hand(player)


async def _alert(change: Change, player: Player, event: Event) -> None:
    """A ping in the thread would betray a secret, so it stands in only for what is public."""
    if event.audience() is None and not change.person(player).takes_dms:
        await change.owe(letters.Ping(player.user_id))
    else:
        await change.owe(letters.Alert(), player.user_id)


def _count_turn(table: Table, seat: Seat, state: Struct) -> None:
    """A game gets under way only while all who began it are there."""
    game, seating = table.game, table.seating
    for player in seating.holders(seat):
        player.turns_in_all += 1
    if table.under_way or seating.barred or seating.people != seating.all_who_played:
        return
    counted = all(player.turns_in_all >= TURNS_TO_RATE for player in seating.people)
    table.under_way = bool(game.result(state)) or (
        counted and game.two_turns_over(game.view(state, None))
    )


async def _mark_pledge(change: Change, verdict: Verdict) -> None:
    if offer := await deals.find(change.tx, change.table.id, verdict.deal):
        for pledge in offer.pledges:
            if pledge.seat == verdict.pledger:
                pledge.kept, pledge.judged = verdict.kept, change.table.entries - 1
        await deals.save(change.tx, offer)
