"""Working out the reverse of an act: what the books would hold without it, less what they hold."""

from collections.abc import Iterator

from games.core.referees import Divergence, Reversal
from games.core.scores import gained
from games.core.seats import Seat, who
from games.core.words import listed
from games.herald.control.actions import Grant, Reverse
from games.herald.control.rules import grants
from games.herald.control.state import State
from games.herald.control.view import copy_of
from games.herald.printed.pieces import Track
from games.herald.printed.words import amounts

Bundles = dict[Seat, dict[str, int]]


def reversal(games: Divergence, now: State) -> Reversal | str:
    wrong: State = games.wrong
    right: State = games.right
    if not right.economy.catalogue == wrong.economy.catalogue == now.economy.catalogue:
        return ""  # An upload has no reverse, and starts the books afresh.
    paid, short = _as_far_as_it_goes(now, _owed(games))
    stasis = max(now.economy.stasis + right.economy.stasis - wrong.economy.stasis, 0)
    move = Reverse(
        amounts=paid,
        harvests=_harvests(wrong, right, now),
        tracks=_tracks(wrong, right, now),
        stasis=None if stasis == now.economy.stasis else stasis,
        calls_off_battle=_caused_battle(wrong, right, now),
        lifts_ban=now.economy.outlawed and wrong.economy.outlawed and not right.economy.outlawed,
        records=tuple(right.deeds) if wrong == now and right.deeds != now.deeds else (),
    )
    if move == Reverse():
        return f"Nothing is left to reverse. {_left_to_settle(short)}" if short else ""
    lines = ["You can reverse it instead:", *(f"• {change}" for change in _changes(move))]
    if short:
        lines.append(_left_to_settle(short))
    return Reversal(move, _label(games.act), "\n".join(lines))


def _left_to_settle(short: Bundles) -> str:
    each = "; ".join(f"{who(seat)} {amounts(bundle)}" for seat, bundle in short.items())
    return f"Already spent or drawn, so left for you to settle in the room: {each}."


def _owed(games: Divergence) -> Bundles:
    """Cards that were drawn stand, so the only ones to move are those that the act itself moved."""
    act, wrong, right = games.act, games.wrong.economy, games.right.economy
    counted = [*wrong.factions[0].stores, *grants.PUBLIC]
    owed: Bundles = {}
    for seat, (has, due) in enumerate(zip(wrong.factions, right.factions, strict=True)):
        granted = act.amounts if isinstance(act, Grant) and seat in act.seats else {}
        owed[seat] = {item: -amount for item, amount in granted.items()} | {
            item: grants.held(right, due, item) - grants.held(wrong, has, item) for item in counted
        }
    return owed


def _as_far_as_it_goes(now: State, owed: Bundles) -> tuple[Bundles, Bundles]:
    """What can be moved, and what cannot, because a faction or a deck has too little."""
    economy = copy_of(now.economy)
    paid: Bundles = {}
    short: Bundles = {}
    for seat, bundle in owed.items():
        for item, due in bundle.items():
            sign = 1 if due > 0 else -1
            tries = range(due, 0, -sign)
            amount = next(
                (n for n in tries if not grants.why_not_grant(economy, [seat], item, n)), 0
            )
            if amount:
                grants.shift(economy, economy.factions[seat], item, amount)
                paid.setdefault(seat, {})[item] = amount
            if amount != due:
                short.setdefault(seat, {})[item] = abs(due - amount)
    return paid, short


def _harvests(wrong: State, right: State, now: State) -> Bundles:
    """One that has been set again since the two games were compared stands."""
    changed = (seat for seat in now.seats if right.harvests.get(seat) != wrong.harvests.get(seat))
    return {
        seat: right.harvests.get(seat, {})
        for seat in changed
        if now.harvests.get(seat) == wrong.harvests.get(seat)
    }


def _caused_battle(wrong: State, right: State, now: State) -> bool:
    """Whether a battle is being fought that this Action Round would not have opened with."""
    is_same_round = all(
        (each.round, each.phase) == (now.round, now.phase) for each in (wrong, right)
    )
    return is_same_round and now.battle and not right.battle


def _tracks(wrong: State, right: State, now: State) -> dict[str, Track]:
    """A track that has moved since the two games were compared keeps its side."""
    tracks = {}
    for good, track in now.economy.tracks.items():
        was, due = wrong.economy.tracks[good], right.economy.tracks[good]
        hunger = max(track.hunger + due.hunger - was.hunger, 1)
        corrected = due if track == was else Track(hunger, track.happy)
        if corrected != track:
            tracks[good] = corrected
    return tracks


def _changes(move: Reverse) -> Iterator[str]:
    for seat, bundle in move.amounts.items():
        yield f"{who(seat)}: {listed(f'{item} {gained(n)}' for item, n in bundle.items())}"
    for seat, harvest in move.harvests.items():
        yield f"{who(seat)} harvest {amounts(harvest)} again"
    for good, track in move.tracks.items():
        yield f"{good} goes to {track.hunger}, {'Happy' if track.happy else 'Hungry'}"
    if move.stasis is not None:
        yield f"Stasis goes to {move.stasis}"
    if move.calls_off_battle:
        yield "The Stasis battle is called off"
    if move.lifts_ban:
        yield "Slavery is lawful again"
    if move.records:
        yield "Awards are suggested as they would have been"


def _label(act: object) -> str:
    if not isinstance(act, Grant):
        return "Reverse it"
    return "Take it back" if min(act.amounts.values()) > 0 else "Give it back"
