"""What may and may not change hands, and the exchange itself."""

from collections import Counter
from collections.abc import Iterable, Mapping

from games.core.deals import Exchange
from games.core.seats import Seat
from games.core.wares import Bundle, Nature, Ware, told
from games.herald.printed.data import COLOSSUS, HEROES, MEGAPROJECT, TALENTS, TYCHE
from games.herald.printed.events import Swapped, Traded
from games.herald.printed.pieces import Catalogue
from games.herald.printed.state import Economy
from games.herald.printed.words import amounts

ANY_GOAL = "goal"
ANY_FAVOUR = "favour"

_OWN_CARDS = "A faction’s own Special Action cards cannot be traded; Divine Favour cards can."
_PLACED = "A Colossus or Megaproject cannot be traded once it is placed."
_FORBIDDEN = (
    Ware("units", "a unit", "units", forbidden="Faction units cannot be traded."),
    Ware("cards", "a card", "cards", aliases=("faction card",), forbidden=_OWN_CARDS),
    Ware("arete", "1 Arête", "Arête", forbidden="Arête cannot be traded."),
    Ware("doom", "a Doom point", "Doom points", forbidden="Doom points cannot be traded."),
    Ware(
        "placed",
        "a placed work",
        "placed works",
        aliases=("placed Colossus", "placed Megaproject"),
        forbidden=_PLACED,
    ),
)


def goal_key(name: str) -> str:
    """A goal may share its name with a commodity."""
    return f"{name} goal"


def wares(catalogue: Catalogue) -> dict[str, Ware]:
    def named(key: str, kind: str, forbidden: str = "") -> Ware:
        many, is_goal = f"copies of {key}", kind == ANY_GOAL
        return Ware(key, key, many, Nature.NAMED, kind, forbidden=forbidden, lasts_a_round=is_goal)

    every = [
        Ware(TALENTS, "1 Talent", TALENTS, aliases=("coin", "coins"), is_money=True),
        *(Ware(key, amounts({key: 1}), key) for key in (*catalogue.commodities, TYCHE)),
        Ware(HEROES, "a Hero", HEROES),
        Ware(COLOSSUS, "a Colossus", "Colossi"),
        Ware(MEGAPROJECT, "a Megaproject", "Megaprojects"),
        Ware(ANY_GOAL, "a goal", "goals", Nature.ANY, lasts_a_round=True),
        Ware(ANY_FAVOUR, "a Divine Favour", "Divine Favours", Nature.ANY, aliases=("favor",)),
        *(named(goal_key(name), ANY_GOAL) for name in catalogue.goals),
        *(named(name, ANY_FAVOUR) for name in catalogue.favours),
        *_FORBIDDEN,
        *(named(name, "cards", _OWN_CARDS) for name in catalogue.cards),
    ]
    return {ware.key: ware for ware in every}


def holdings(stores: Mapping[str, int], goals: Iterable[str], favours: Iterable[str]) -> Bundle:
    return {key: n for key, n in stores.items() if n} | Counter([*map(goal_key, goals), *favours])


def exchange(economy: Economy, taker: Seat, deal: Exchange) -> tuple[Traded, Swapped]:
    """Both sides are known to hold their part, and each card in it is named."""
    _hand_over(economy, deal.maker, taker, deal.terms.give)
    _hand_over(economy, taker, deal.maker, deal.terms.get)
    known = wares(economy.catalogue)
    give, get = (told(bundle, known) for bundle in (deal.terms.give, deal.terms.get))
    return Traded(deal.maker, taker), Swapped(deal.maker, taker, give, get)


def _hand_over(economy: Economy, source: Seat, destination: Seat, bundle: Bundle) -> None:
    giver, receiver = economy.factions[source], economy.factions[destination]
    goals = {goal_key(name): name for name in giver.goals}
    for key, number in bundle.items():
        if key in giver.stores:
            giver.stores[key] -= number
            receiver.stores[key] += number
        elif key in goals:
            _pass_cards(goals[key], number, giver.goals, receiver.goals)
        else:
            _pass_cards(key, number, giver.favours, receiver.favours)


def _pass_cards(name: str, number: int, source: list[str], destination: list[str]) -> None:
    for _ in range(number):
        source.remove(name)
        destination.append(name)
    destination.sort()
