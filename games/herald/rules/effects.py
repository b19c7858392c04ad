"""What each card does when it works."""

from collections import Counter

from games.core.seats import Seat
from games.herald import data
from games.herald.printed.data import HEROES, TALENTS, TYCHE
from games.herald.printed.pieces import Card
from games.herald.printed.rules.goals import demand, is_dead
from games.herald.printed.rules.rounds import shift_stasis
from games.herald.printed.rules.stores import gain, pay
from games.herald.printed.words import amounts
from games.herald.rules.action_round import ActionRound


def help_self(now: ActionRound, seat: Seat, card: Card, alike: int) -> None:
    """`alike` is 2 on a double and 3 on a triple, and otherwise 1."""
    faction, act = now.factions[seat], now.economy.act
    gained: dict[str, int] = {}
    match card:
        case data.GLUT:
            gained = dict.fromkeys(now.state.players[seat].homes, act)
        case data.OFFERING:
            gained = {TYCHE: 2}
        case data.SWIFT_SHIP:
            now.early.add(seat)
        case data.SMUGGLERS:
            gained = {_most_lacked(now, seat): act * alike}
        case data.VENTURE:
            gained = {TALENTS: 4 * alike}
        case data.GAMES:
            faction.arete += 1
        case data.DEMETER:
            gained = {_most_lacked(now, seat): 3}
        case data.HERMES:
            gained = {TALENTS: 8}
        case data.ATHENA:
            gained = {HEROES: 1}
        case data.APOLLO:
            faction.doom = max(faction.doom - 1, 0)
            shift_stasis(now.economy, -1)
    if gained:
        gain(faction, gained)
        now.notes[seat].append(f"{card.name}: you gain {amounts(gained)}.")


def harm(now: ActionRound, seat: Seat, target: Seat, card: Card, alike: int) -> None:
    faction, victim = now.factions[seat], now.factions[target]
    largest = max(now.economy.tracks, key=victim.stores.__getitem__)
    lost: dict[str, int] = {}
    match card:
        case data.PIRACY:
            lost = {largest: min(3 * alike, victim.stores[largest])}
            gain(faction, lost)
        case data.ARSON:
            lost = {largest: victim.stores[largest] // 2}
        case data.AUDIT:
            lost = {TALENTS: min(8, victim.stores[TALENTS])}
            gain(faction, lost)
        case data.SCANDAL if victim.arete:
            victim.arete -= 1
            faction.arete += 1
        case data.BLOCKADE:
            now.blockaded.add(target)
        case data.CURSE:
            victim.doom += 1
    if lost:
        pay(victim, lost)
        now.notes[seat].append(f"{card.name}: they lose {amounts(lost)}.")
        now.notes[target].append(f"{card.name}: you lose {amounts(lost)}.")


def _most_lacked(now: ActionRound, seat: Seat) -> str:
    """Of the goods that its goals need, the one in shortest supply at the present Hunger."""
    economy, faction = now.economy, now.factions[seat]
    needed: Counter[str] = Counter()
    for goal in map(economy.catalogue.goals.__getitem__, faction.goals):
        if not is_dead(goal, outlawed=economy.outlawed):
            needed.update(demand(economy, goal.needs))
    return max(needed or economy.tracks, key=lambda good: needed[good] - faction.stores[good])
