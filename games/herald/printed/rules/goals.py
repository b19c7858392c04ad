"""Trade Goals and Hunger: drawing goals, completing them, and feeding a track without one."""

from collections.abc import Iterable, Mapping

from games.core.chance import Chance
from games.core.refusal import Refused, refuse_if
from games.core.seats import Seat
from games.herald.printed.data import SLAVES, TYCHE
from games.herald.printed.events import Delivered, DrewGoals, SlaveryOutlawed
from games.herald.printed.pieces import Goal, Track
from games.herald.printed.rules.stores import pay, why_short
from games.herald.printed.state import Economy, Faction


def deal_goals(economy: Economy, seat: Seat, number: int, chance: Chance) -> DrewGoals:
    faction, deck = economy.factions[seat], economy.goal_deck
    drawn = sorted(chance.draw(deck) for _ in range(min(number, len(deck))))
    faction.goals = sorted(faction.goals + drawn)
    faction.goals_drawn += len(drawn)
    return DrewGoals(seat, tuple(drawn))


def why_no_extra_goal(tyche: int, drawn: int) -> str | None:
    """It costs a Tyche for each goal drawn this round. Goals got by trade do not count."""
    return f"Your next goal costs {drawn} Tyche, and you have {tyche}." if tyche < drawn else None


def draw_extra_goal(economy: Economy, seat: Seat, chance: Chance) -> DrewGoals:
    faction = economy.factions[seat]
    refuse_if(why_no_extra_goal(faction.stores[TYCHE], faction.goals_drawn))
    if not economy.goal_deck:
        raise Refused("The goal deck is empty.")
    pay(faction, {TYCHE: faction.goals_drawn})
    return deal_goals(economy, seat, 1, chance)


def why_not_outlaw(tracks: Mapping[str, Track], *, outlawed: bool) -> str | None:
    return "There is no slavery to outlaw." if outlawed or SLAVES not in tracks else None


def outlaw_slavery(economy: Economy) -> SlaveryOutlawed:
    economy.outlawed = True
    return SlaveryOutlawed()


def is_dead(goal: Goal, *, outlawed: bool) -> bool:
    return outlawed and SLAVES in goal.needs


def demand(tracks: Mapping[str, Track], goods: Iterable[str]) -> dict[str, int]:
    return {good: tracks[good].hunger for good in goods}


def why_not_complete(economy: Economy, seat: Seat, goal: Goal) -> str | None:
    return why_unmet(economy.factions[seat], economy.tracks, goal, outlawed=economy.outlawed)


def why_unmet(
    faction: Faction, tracks: Mapping[str, Track], goal: Goal, *, outlawed: bool
) -> str | None:
    if goal.name not in faction.goals:
        return f"You hold no {goal.name} goal."
    if is_dead(goal, outlawed=outlawed):
        return "Slavery is outlawed."
    return why_short(faction.stores, demand(tracks, goal.needs))


def complete(economy: Economy, seat: Seat, goal: Goal) -> Delivered:
    """A goal that needs no goods is taken as certified by the caller."""
    refuse_if(why_not_complete(economy, seat, goal))
    faction = economy.factions[seat]
    faction.goals.remove(goal.name)
    faction.completed.append(goal.name)
    return Delivered(seat, goal.name, _pay_hunger(economy, seat, goal.needs))


def feed(economy: Economy, seat: Seat, good: str) -> Delivered:
    return Delivered(seat, None, _pay_hunger(economy, seat, [good]))


def _pay_hunger(economy: Economy, seat: Seat, goods: Iterable[str]) -> dict[str, int]:
    paid = demand(economy.tracks, goods)
    pay(economy.factions[seat], paid)
    for good, hunger in paid.items():
        economy.tracks[good] = Track(hunger + economy.act, happy=True)
    return paid
