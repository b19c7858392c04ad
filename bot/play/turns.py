"""Making a move at a table, whoever chose it, and passing the turn on."""

from msgspec import Struct, json

from bot.model.delivery import Trouble
from bot.model.player import Player
from bot.model.table import Table
from bot.play.change import Change, Made
from bot.play.endings import end_game
from bot.play.puzzles.judging import turn_down_if_wrong
from bot.play.telling.panels import alert, note_panel_shown
from bot.play.venue import venue_of
from bot.store import deals
from games.core.chance import Chance
from games.core.deals import Exchange, Verdict
from games.core.events import Event, lines_of
from games.core.log import Entry, Kind, Mover, why_final
from games.core.seats import Seat

TURNS_TO_RATE = 2
LONGEST_TURN = 200
"""More moves than any turn takes, in case a game's default never passes the turn on."""


async def enter(change: Change, entry: Entry, state: Struct) -> list[Player]:
    """Log a new state, and end the game if it is over. Returns those whose turn has begun."""
    table = change.table
    await change.append(entry, state)
    if table.delivery.trouble is Trouble.FAULT:
        table.delivery.trouble = Trouble.NONE
    before, table.waiting = table.waiting, table.game.waiting(state)
    newly_up = {*table.waiting} - {*before}
    starting = [p for p in table.seating.people if newly_up.intersection(table.seating.seats_of(p))]
    for player in starting:
        player.begin_turn()
    if result := table.game.result(state):
        await end_game(change, result)
    return starting


async def make_move(
    change: Change, seat: Seat, action: object, mover: Mover, reverses: int | None = None
) -> list[Player]:
    """Apply and log a move, and return the players whose turn has begun.

    That includes the mover, if they are up again after a turning point such as a new round.
    """
    table, state, before = change.table, change.state(), change.packed
    table.check_running()
    chance, in_turn = Chance(table.key, table.entries), seat in table.waiting
    events = table.game.play(state, seat, action, chance)
    lines, final = lines_of(events), why_final(action, events, chance)
    encoded = json.encode(action).decode()
    turning_point = any(e.landmark for e in events) and not isinstance(action, Exchange)
    if in_turn and (turning_point or seat not in table.game.waiting(state)):
        _count_turn(table, seat, state)
    entry = Entry(table.entries, Kind.MOVE, lines, seat, encoded, mover, final, reverses)
    starting = await enter(change, entry, state)
    change.moves.append(Made(before, change.packed, events))
    if turning_point and seat in table.waiting:
        for player in table.seating.holders(seat):
            player.begin_turn()
            starting.append(player)
    for event in events:
        if isinstance(event, Verdict):
            await _mark_pledge(change, event)
        await alert_those_concerned(change, event, seat if mover is Mover.PERSON else None)
    return starting


async def move_in_person(
    change: Change, player: Player, action: object, reverses: int | None = None
) -> None:
    """Make a move whose maker is there, and will see its outcome in the answer to it."""
    table = change.table
    if turn_down_if_wrong(change, player, action):
        return
    in_turn, up_since = table.is_up(player), player.up_since
    starting = await make_move(change, player.acting, action, Mover.PERSON, reverses)
    if in_turn and (player in starting or not table.is_up(player)):
        player.end_turn(up_since)
    player.ask_anew()
    player.misses, player.plan_stopped = 0, ""
    # After a move out of turn, their next call must still tell what happened while they waited.
    if in_turn or not venue_of(table).calls_to_turns:
        player.told.story_read(table.entries - 1)
    note_panel_shown(change, player)


async def move_by_default(change: Change, seat: Seat) -> None:
    """Make the game's default moves for the rest of this seat's turn."""
    table = change.table
    holders = table.seating.holders(seat)
    for _ in range(LONGEST_TURN):
        action = table.game.default(change.view(seat))
        starting = await make_move(change, seat, action, Mover.DEFAULT)
        if seat not in table.waiting or all(player in starting for player in holders):
            break
    for player in holders:
        player.begin_turn()
        player.told.outdate_panel()


async def alert_those_concerned(change: Change, event: Event, moved_by: Seat | None) -> None:
    """Ring an event's alerted seats. `moved_by` is the seat that a person moved for, if any."""
    table = change.table
    for seat in event.alerted():
        for player in table.seating.holders(seat):
            # In a room, whoever has just made the move is looking at their phone already.
            if not (venue_of(table).face_to_face and player.acting == moved_by):
                await alert(change, player, event)


def _count_turn(table: Table, seat: Seat, state: Struct) -> None:
    """Count a finished turn, and note if the game is now under way.

    A game that someone has already left never gets under way.
    """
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
