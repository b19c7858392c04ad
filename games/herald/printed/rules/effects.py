"""What the stock cards do to an economy. `alike` is 2 on a double, 3 on a triple, or else 1."""

from collections import Counter

from games.core.seats import Seat
from games.herald.printed.data import ARETE, DOOM, HEROES, TALENTS, TYCHE, UNITS
from games.herald.printed.pieces import Effect
from games.herald.printed.rules.goals import demand, is_dead
from games.herald.printed.rules.rounds import shift_stasis
from games.herald.printed.rules.stores import count, gain
from games.herald.printed.state import Economy, Faction


def benefit(economy: Economy, seat: Seat, card: str, alike: int) -> Effect | None:
    """Of a card without a target. None if it acts on something outside the economy."""
    faction = economy.factions[seat]
    lacked = _most_lacked(economy, faction)
    return {
        "Levy": Effect({UNITS: 1}),
        "Offering": Effect({TYCHE: 2}),
        "Smugglers": Effect({lacked: economy.act * alike}),
        "Venture": Effect({TALENTS: 4 * alike}),
        "Public Games": Effect({ARETE: 1}),
        "Demeter": Effect({lacked: 3}),
        "Hermes": Effect({TALENTS: 8}),
        "Athena": Effect({HEROES: 1}),
        "Apollo": Effect({DOOM: -min(faction.doom, 1)}, stasis=-min(economy.stasis, 1)),
    }.get(card)


def injury(economy: Economy, target: Seat, card: str, alike: int) -> Effect | None:
    """Of a card with a target, who loses no more than they have. None as for a benefit."""
    victim = economy.factions[target]
    largest = max(economy.tracks, key=victim.stores.__getitem__)

    def destroy(key: str, most: int) -> Effect:
        return Effect(target={key: -min(most, count(victim, key))})

    def steal(key: str, most: int) -> Effect:
        taken = min(most, count(victim, key))
        return Effect({key: taken}, {key: -taken})

    return {
        "Piracy": steal(largest, 3 * alike),
        "Arson": destroy(largest, victim.stores[largest] // 2),
        "Audit": steal(TALENTS, 8),
        "Scandal": steal(ARETE, 1),
        "Curse": Effect(target={DOOM: 1}),
        "Mutiny": destroy(UNITS, alike),
    }.get(card)


def take_effect(economy: Economy, seat: Seat, target: Seat | None, effect: Effect) -> None:
    gain(economy.factions[seat], effect.player)
    if target is not None:
        gain(economy.factions[target], effect.target)
    shift_stasis(economy, effect.stasis)


def _most_lacked(economy: Economy, faction: Faction) -> str:
    """Of the goods that its goals need, the one in shortest supply at the present Hunger."""
    needed: Counter[str] = Counter()
    for goal in map(economy.catalogue.goals.__getitem__, faction.goals):
        if not is_dead(goal, outlawed=economy.outlawed):
            needed.update(demand(economy.tracks, goal.needs))
    return max(needed or economy.tracks, key=lambda good: needed[good] - faction.stores[good])
