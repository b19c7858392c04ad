"""Setting up, Acts, income, and the four Stasis steps."""

from collections.abc import Iterable, Iterator, Mapping

from games.core.chance import Chance
from games.herald.printed.data import (
    BATTLE_AT,
    FREE_GOALS,
    HEROES,
    HUNGRY_FALL,
    TALENTS,
    TYCHE,
    WORKS,
)
from games.herald.printed.events import DrewGoals, IncomesChanged, StasisChecked
from games.herald.printed.pieces import Card, Catalogue, Goal, Track
from games.herald.printed.rules.goals import deal_goals
from games.herald.printed.state import Economy, Faction


def new_economy(
    catalogue: Catalogue,
    names: Iterable[str],
    income: int,
    stores: Mapping[str, int],
    *,
    mutual: bool,
) -> Economy:
    """An economy before its first Act."""
    empty = dict.fromkeys((TALENTS, TYCHE, HEROES, *WORKS, *catalogue.commodities), 0)
    return Economy(
        catalogue=catalogue,
        factions=[Faction(name=name, income=income, stores={**empty, **stores}) for name in names],
        tracks=dict.fromkeys(catalogue.commodities, Track()),
        stasis=0,
        mutual_thirteen=mutual,
    )


def begin_act(economy: Economy) -> None:
    """The new Act's goals and cards join their decks."""
    economy.act += 1
    catalogue = economy.catalogue

    def grown(deck: list[str], cards: Iterable[Card | Goal]) -> list[str]:
        new = [card.name for card in cards if card.act == economy.act for _ in range(card.copies)]
        return sorted(deck + new)

    economy.goal_deck = grown(economy.goal_deck, catalogue.goals.values())
    economy.favour_deck = grown(economy.favour_deck, catalogue.favours.values())
    for seat, faction in enumerate(economy.factions):
        faction.deck = grown(faction.deck, (c for c in catalogue.cards.values() if c.is_for(seat)))


def open_diplomacy(economy: Economy, chance: Chance) -> Iterator[DrewGoals]:
    for seat, faction in enumerate(economy.factions):
        faction.stores[TALENTS] += faction.income
        faction.cards_bought = faction.goals_drawn = 0
        yield deal_goals(economy, seat, FREE_GOALS, chance)


def settle_goals(economy: Economy) -> IncomesChanged:
    """Each goal adds its own Act to income; having none costs the current Act. All then expire."""
    changes = []
    for faction in economy.factions:
        earned = sum(economy.catalogue.goals[name].act for name in faction.completed)
        changes.append(earned or -min(economy.act, faction.income))
        faction.income += changes[-1]
        economy.goal_deck += faction.goals + faction.completed
        faction.goals, faction.completed = [], []
    economy.goal_deck.sort()
    return IncomesChanged(tuple(changes))


def check_stasis(economy: Economy, *, happiness_calms: bool = True) -> StasisChecked:
    before = economy.stasis
    hungry = tuple(good for good, track in economy.tracks.items() if not track.happy)
    calming = economy.act if happiness_calms else 0
    shift_stasis(economy, len(hungry) or -calming)
    for good, track in economy.tracks.items():
        fall = 0 if track.happy else HUNGRY_FALL
        economy.tracks[good] = Track(max(track.hunger - fall, 1), happy=False)
    return StasisChecked(hungry, before, economy.stasis)


def shift_stasis(economy: Economy, change: int) -> None:
    economy.stasis = max(economy.stasis + change, 0)


def battle_due(stasis: int) -> bool:
    return stasis >= BATTLE_AT
