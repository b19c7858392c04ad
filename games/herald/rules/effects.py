"""What each card does when it works."""

from collections import Counter
from typing import NamedTuple

from games.core.events import Points
from games.core.seats import Seat
from games.core.words import listed
from games.herald import data
from games.herald.events import CARDS
from games.herald.printed.data import HEROES, TALENTS, TYCHE
from games.herald.printed.pieces import Card
from games.herald.printed.rules.goals import demand, is_dead
from games.herald.printed.rules.rounds import shift_stasis
from games.herald.printed.rules.stores import gain, pay
from games.herald.printed.words import amounts
from games.herald.rules.action_round import ActionRound


class Effect(NamedTuple):
    """What the whole table learns. Amounts of goods and Talents stay secret."""

    words: str = ""
    points: tuple[Points, ...] = ()


def help_self(now: ActionRound, seat: Seat, card: Card, alike: int) -> Effect:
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
            return Effect("They deliver early")
        case data.SMUGGLERS:
            gained = {_most_lacked(now, seat): act * alike}
        case data.VENTURE:
            gained = {TALENTS: 4 * alike}
        case data.GAMES:
            return Effect(points=(now.state.award(seat, 1, CARDS),))
        case data.DEMETER:
            gained = {_most_lacked(now, seat): 3}
        case data.HERMES:
            gained = {TALENTS: 8}
        case data.ATHENA:
            gained = {HEROES: 1}
        case data.APOLLO:
            doom, stasis = faction.doom, now.economy.stasis
            faction.doom = max(doom - 1, 0)
            shift_stasis(now.economy, -1)
            fallen = [name for name, was in (("Doom", doom), ("Stasis", stasis)) if was]
            return Effect(f"It lowers {listed(fallen)}" + " by 1" * bool(fallen))
    gain(faction, gained)
    now.notes[seat].append(f"{card.name}: you gain {amounts(gained)}.")
    return Effect(f"It brings {'a Hero' if HEROES in gained else _kind(now, gained)}")


def harm(now: ActionRound, seat: Seat, target: Seat, card: Card, alike: int) -> Effect:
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
            taken = now.state.award(seat, 1, CARDS), now.state.award(target, -1, CARDS)
            return Effect(points=taken)
        case data.SCANDAL:
            return Effect("There is no Arête to take")
        case data.BLOCKADE:
            now.blockaded.add(target)
            return Effect("Its target delivers last")
        case data.CURSE:
            victim.doom += 1
            return Effect("Doom +1")
    pay(victim, lost)
    fate = "they lose" if card == data.ARSON else "you take"
    now.notes[seat].append(f"{card.name}: {fate} {amounts(lost)}.")
    now.notes[target].append(f"{card.name}: you lose {amounts(lost)}.")
    return Effect(f"It raids their {_kind(now, lost)}")


def _kind(now: ActionRound, bundle: dict[str, int]) -> str:
    return next((key for key in bundle if key not in now.economy.tracks), "goods")


def _most_lacked(now: ActionRound, seat: Seat) -> str:
    """Of the goods that its goals need, the one in shortest supply at the present Hunger."""
    economy, faction = now.economy, now.factions[seat]
    needed: Counter[str] = Counter()
    for goal in map(economy.catalogue.goals.__getitem__, faction.goals):
        if not is_dead(goal, outlawed=economy.outlawed):
            needed.update(demand(economy, goal.needs))
    return max(needed or economy.tracks, key=lambda good: needed[good] - faction.stores[good])
