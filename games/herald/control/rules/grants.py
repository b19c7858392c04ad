"""Control's changes: granting or taking anything, harvests, tracks, outlawing and awards."""

from collections.abc import Iterator, Mapping, Sequence

from games.core.events import Event
from games.core.refusal import Refused, refuse_if
from games.core.seats import Seat
from games.herald.control.actions import Grant, SetHarvest, SetTrack
from games.herald.control.data import STASIS
from games.herald.control.events.rulings import (
    Awarded,
    AwardExplained,
    DoneByCard,
    Granted,
    GrantedOpenly,
    GrantExplained,
    HarvestSet,
    Outlawed,
    TrackSet,
)
from games.herald.control.pieces import Merit
from games.herald.control.state import State
from games.herald.control.words import placed
from games.herald.printed.data import WORKS
from games.herald.printed.pieces import Track
from games.herald.printed.rules.deals import goal_key
from games.herald.printed.rules.goals import outlaw_slavery, why_not_outlaw
from games.herald.printed.rules.stores import TALLIES, count, gain
from games.herald.printed.state import Economy, Faction

MOST = 100
"""Of an item in a grant or a harvest, and on a track that Control sets."""

_NO_MERIT = "The round’s record suggests no such award. Grant Arête with a reason instead."

_PLACED = {placed(work): work for work in WORKS}
PUBLIC = (*TALLIES, *_PLACED)


def items(economy: Economy) -> list[str]:
    """All that can be granted or taken, the commonest first."""
    catalogue = economy.catalogue
    cards = [*catalogue.favours, *catalogue.cards, *map(goal_key, catalogue.goals)]
    return [*economy.factions[0].stores, *PUBLIC, *cards]


def why_not_grant(economy: Economy, seats: Sequence[Seat], item: str, amount: int) -> str | None:
    """A card comes from its deck and goes back to it. Nothing falls below 0."""
    for seat in seats:
        faction = economy.factions[seat]
        if (has := held(economy, faction, item)) < -amount:
            return f"{item}: the {faction.name} have {has}."
        if item not in faction.stores and item not in PUBLIC:
            name, _, deck = _piles(economy, faction, item)
            drawing = 1 if deck is faction.deck else len(seats)
            if deck.count(name) < amount * drawing:
                return f"{item}: its deck has {deck.count(name)}."
    return None


def held(economy: Economy, faction: Faction, item: str) -> int:
    if item in faction.stores or item in TALLIES:
        return count(faction, item)
    name, hand, _ = _piles(economy, faction, item)
    return hand.count(name)


def grant(economy: Economy, move: Grant) -> Iterator[Event]:
    if not (move.amounts and _within_limits(move.amounts, items(economy))):
        raise Refused(f"Control grants or takes from 1 to {MOST} of something in this game.")
    for item, amount in move.amounts.items():
        refuse_if(why_not_grant(economy, move.seats, item, amount))
    for seat in move.seats:
        for item, amount in move.amounts.items():
            shift(economy, economy.factions[seat], item, amount)
    yield from announce(move.seats, move.amounts, move.note)


def announce(
    seats: tuple[Seat, ...], bundle: Mapping[str, int], note: int = 0, *, by_card: bool = False
) -> Iterator[Event]:
    """The room hears of what it can see, and each faction of the rest and of the reason.

    Each is alerted once.
    """
    public = {item: n for item, n in bundle.items() if n and item in PUBLIC}
    secret = {item: n for item, n in bundle.items() if n and item not in PUBLIC}
    if public:
        yield GrantedOpenly(seats, public, by_card=by_card, alerts=not secret)
    if public and by_card:
        yield from map(DoneByCard, seats)
    if secret:
        yield from (Granted((seat,), secret, note, by_card) for seat in seats)
    elif note:
        yield GrantExplained(seats, note)


def set_harvest(state: State, move: SetHarvest) -> Iterator[Event]:
    if not _within_limits(move.amounts, list(state.economy.factions[0].stores)):
        raise Refused(f"A harvest has from 1 to {MOST} each of things that a faction stores.")
    for seat in move.seats:
        state.harvests.pop(seat, None)
        if move.amounts:
            state.harvests[seat] = dict(move.amounts)
        yield HarvestSet(seat, move.amounts)


def _within_limits(amounts: Mapping[str, int], known: Sequence[str]) -> bool:
    return all(item in known and 0 < abs(amount) <= MOST for item, amount in amounts.items())


def shift(economy: Economy, faction: Faction, item: str, amount: int) -> None:
    if item in faction.stores or item in TALLIES:
        gain(faction, {item: amount})
    else:
        name, hand, deck = _piles(economy, faction, item)
        source, destination = (deck, hand) if amount > 0 else (hand, deck)
        for _ in range(abs(amount)):
            source.remove(name)
            destination.append(name)
        destination.sort()


def _piles(economy: Economy, faction: Faction, item: str) -> tuple[str, list[str], list[str]]:
    """A piece's name, where the faction keeps it, and where it comes from."""
    if item in _PLACED:
        return _PLACED[item], faction.placed, [_PLACED[item]] * MOST
    if item in economy.catalogue.cards:
        return item, faction.cards, faction.deck
    if item in economy.catalogue.favours:
        return item, faction.favours, economy.favour_deck
    return item.removesuffix(goal_key("")), faction.goals, economy.goal_deck


def levels(track: str) -> range:
    return range(0 if track == STASIS else 1, MOST + 1)


def set_track(economy: Economy, move: SetTrack) -> Event:
    if move.track not in (STASIS, *economy.tracks) or move.level not in levels(move.track):
        raise Refused("There is no such place on the tracks.")
    if move.track == STASIS:
        economy.stasis = move.level
    else:
        economy.tracks[move.track] = Track(move.level, move.happy)
    return TrackSet(move)


def outlaw(economy: Economy, note: int) -> Event:
    refuse_if(why_not_outlaw(economy.tracks, outlawed=economy.outlawed))
    outlaw_slavery(economy)
    return Outlawed(note)


def award(state: State, merits: Sequence[Merit]) -> Iterator[Event]:
    if not merits or not set(merits) <= set(state.merits()):
        raise Refused(_NO_MERIT)
    for merit in dict.fromkeys(merits):
        state.economy.factions[merit.seat].arete += 1
        state.deeds[merit.seat].awarded.append(merit.kind)
        yield Awarded(merit.seat)
        yield AwardExplained(merit.seat, merit.kind)
