"""Undoing a referee's act, whatever has been done since, unless something has depended on it.

The later moves are played again twice, with the act and without it, each with its own dice. A move
has depended on the act if it is then refused, or tells anything else.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct, json, structs

from games.core.events import Event, lines_of
from games.core.game import AnyGame
from games.core.log import BY_CHANCE, Entry, Kind, Mover, dice_at, moves_in_force, play_again
from games.core.referees import Divergence
from games.core.refusal import Refused, refuse_if
from games.core.seats import REFEREE

NO_SUCH_ACT = "There is no such act to take back. It may have been undone already."


class Trial(NamedTuple):
    """What comes of leaving an act out of the game."""

    events: list[Event]
    """Those of the act itself."""
    dependent: Entry | None
    """The first move that has depended on it, with only the lines that would have been otherwise.

    With none, `games.right` is the present game without the act.
    """
    games: Divergence


def acts_in_force(entries: Sequence[Entry]) -> list[Entry]:
    moves = moves_in_force(entries)
    return [move for move in moves if (move.seat, move.mover) == (REFEREE, Mover.PERSON)]


def why_it_stands(game: AnyGame, act: Entry) -> str:
    """Why it is final, if it is. For a referee who sees every hand, only chance makes it so."""
    sees_all = game.referee is not None and game.referee.sees_hands
    return "" if sees_all and act.final != BY_CHANCE else act.final


def act_to_undo(game: AnyGame, entries: Sequence[Entry], number: int | None) -> Entry:
    """The referee's act with this number in the log, or with None their last."""
    acts = acts_in_force(entries)
    act = next((each for each in reversed(acts) if number in (None, each.number)), None)
    if act is None:
        raise Refused(NO_SUCH_ACT)
    if reason := why_it_stands(game, act):
        raise Refused(f"That cannot be taken back. {reason}")
    if any(later.target == act.number for later in acts):
        raise Refused("That has been reversed already.")
    if any(entry.kind is Kind.RULE_CHANGE for entry in entries[act.number :]):
        raise Refused("That cannot be taken back: an update has changed the rules since.")
    return act


def leave_out(
    game: AnyGame, keys: Mapping[int, bytes], entries: Sequence[Entry], act: Entry, before: Struct
) -> Trial:
    """Play on from the state `before` an act, for as long as the game without it can follow."""

    def copy_of(state: Struct) -> Struct:
        copy: Struct = game.load(json.encode(state))
        return copy

    action, dice = game.load_action(act.action or ""), dice_at(keys, act.number)
    right, wrong = copy_of(before), copy_of(before)
    events = game.play(wrong, REFEREE, action, dice)
    refuse_if(f"That cannot be taken back. {BY_CHANCE}" if dice.used else None)
    dependent = None
    for move in moves_in_force(entries):
        if move.number <= act.number:
            continue
        try:
            without = lines_of(play_again(game, right, keys, move))
        except Refused:
            return Trial(events, dependent or move, Divergence(action, wrong, right))
        told = lines_of(play_again(game, wrong, keys, move))
        if told != without and dependent is None:
            otherwise = [line for line in told if line not in without]
            dependent = structs.replace(move, lines=otherwise or told)
    return Trial(events, dependent, Divergence(action, wrong, right))
