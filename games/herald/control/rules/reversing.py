"""Reversing what has come of one of Control's acts."""

from collections.abc import Iterator
from copy import deepcopy

from games.core.events import Event
from games.core.refusal import Refused, refuse_if
from games.herald.control.actions import Reverse, SetHarvest, SetTrack
from games.herald.control.data import STASIS
from games.herald.control.events.rulings import (
    BanLifted,
    BattleCalledOff,
    RecordsCorrected,
    TrackSet,
)
from games.herald.control.rules import grants
from games.herald.control.state import State


def reverse(state: State, move: Reverse) -> Iterator[Event]:
    economy = state.economy
    _check(state, move)
    for seat, bundle in move.amounts.items():
        for item, amount in bundle.items():
            grants.shift(economy, economy.factions[seat], item, amount)
        yield from grants.announce((seat,), {item: n for item, n in bundle.items() if n < 0})
        yield from grants.announce((seat,), {item: n for item, n in bundle.items() if n > 0})
    for seat, harvest in move.harvests.items():
        yield from grants.set_harvest(state, SetHarvest((seat,), harvest))
    for good, track in move.tracks.items():
        economy.tracks[good] = track
        yield TrackSet(SetTrack(good, track.hunger, track.happy))
    if move.stasis is not None:
        economy.stasis = move.stasis
        yield TrackSet(SetTrack(STASIS, move.stasis))
    if move.calls_off_battle:
        state.battle = False
        yield BattleCalledOff()
    if move.lifts_ban:
        economy.outlawed = False
        yield BanLifted()
    if move.records:
        state.deeds = deepcopy(list(move.records))
        yield RecordsCorrected()


def _check(state: State, move: Reverse) -> None:
    economy = state.economy
    fits = (
        {*move.amounts, *move.harvests} <= set(state.seats)
        and all(set(bundle) <= set(grants.items(economy)) for bundle in move.amounts.values())
        and move.tracks.keys() <= economy.tracks.keys()
        and len(move.records) in (0, len(state.seats))
    )
    if not fits:
        raise Refused("That reverses nothing in this game.")
    for seat, bundle in move.amounts.items():
        for item, amount in bundle.items():
            refuse_if(grants.why_not_grant(economy, (seat,), item, amount))
