"""A player's plan at a table: starting one, dropping it, and making its moves when they are due."""

from collections.abc import Sequence
from itertools import takewhile

from bot import faults
from bot.model.player import Player
from bot.play.asking import asked
from bot.play.change import Change, Made
from bot.play.turns import make_move
from bot.store import log
from bot.store.states import unpack
from games.core.chance import Chance
from games.core.log import Mover
from games.core.plans import Planned
from games.core.refusal import Refused
from games.core.steps import walk


def begin_planning(change: Change, player: Player, *, anew: bool) -> None:
    table = change.table
    table.check_running()
    if table.game.planning is None:
        raise Refused(f"Moves cannot be planned in {table.game.title}.")
    if player.seat in table.waiting:
        raise Refused("It is your turn now. Move first, and then plan the moves after it.")
    player.planning, player.plan = True, "" if anew else player.plan
    player.ask_anew()
    _check_more_to_plan(change, player)


def end_planning(player: Player, *, drop: bool) -> None:
    player.planning, player.plan = False, "" if drop else player.plan
    player.ask_anew()


def add(change: Change, player: Player, planned: Planned[object]) -> None:
    """Add a move to their stored plan. They go on planning if more can be added."""
    game = change.table.game
    player.plan = game.save_plan((*game.load_plan(player.plan), planned))
    player.plan_stopped = ""
    player.ask_anew()
    try:
        _check_more_to_plan(change, player)
    except Refused:
        player.planning = False


def _check_more_to_plan(change: Change, player: Player) -> None:
    """Refuse if nothing can be added to the plan."""
    walk(*asked(change.table.game, player, change.view(player.seat)))


def stop(player: Player, reason: str) -> None:
    if player.plan:
        player.plan, player.planning, player.plan_stopped = "", False, reason
        player.ask_anew()
        player.told.outdate_panel()


async def follow_plans(change: Change) -> None:
    """Check every plan against each new move, and make the planned moves whose turn has come."""
    table = change.table
    while change.moves and table.waiting:
        moves, change.moves = change.moves, []
        for player in table.seating.people:
            if player.planning and any(_concerns(player, move) for move in moves):
                end_planning(player, drop=False)
                player.told.outdate_panel()
        due = [(p, _due(change, p, moves)) for p in table.seating.people if p.plan]
        for player, actions in due:
            for action in takewhile(lambda _: table.waiting, actions):
                number = table.entries
                await make_move(change, player.seat, action, Mover.PERSON)
                await log.mark_planned(change.tx, table.id, number)
                player.misses = 0


def _concerns(player: Player, move: Made) -> bool:
    """Whether a move is a turning point or concerns this player.

    If so their planning ends, so that they read of it first and their old buttons do nothing.
    """
    heard = (line for event in move.events if (line := event.line()).reaches(player.seat))
    return any(line.landmark or player.seat in line.concerns for line in heard)


def _due(change: Change, player: Player, moves: Sequence[Made]) -> Sequence[object]:
    """Bring a plan up to date with these moves, and return the actions that it now makes.

    Any refusal or fault stops only the plan, since the move that led here must stand.
    """
    game, seat = change.table.game, player.seat
    try:
        plan = game.load_plan(player.plan)
        for move in moves:
            before, after = (
                game.view(unpack(game, packed), seat) for packed in (move.before, move.after)
            )
            plan = game.plan_after(plan, before, after, move.events)
        actions, plan = game.plan_due(plan, change.view(seat))
        trial = change.copy_of_state()
        for action in takewhile(lambda _: game.waiting(trial), actions):
            game.play(trial, seat, action, Chance(b"trial"))
    except Refused as refusal:
        stop(player, str(refusal))
    except Exception as error:
        reference = faults.report(error, f"following a plan at table {change.table.id}")
        stop(player, faults.apology(reference))
    else:
        if (left := game.save_plan(plan)) != player.plan:
            player.plan = left
            player.told.outdate_panel()
        return actions
    return ()
