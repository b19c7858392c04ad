"""A faction's sealed orders. `str` of each part is how players read it."""

from enum import StrEnum
from itertools import groupby

from games.core.seats import Seat, who
from games.core.stored import StoredValue
from games.core.words import counted, listed, tallied
from games.herald.data import CARDS
from games.herald.printed.words import amounts

_FEEDS_NAMED = 2
_COSTS = {card.name: card.cost for card in CARDS if card.cost}


class Site(StrEnum):
    """In the order in which errands are run."""

    HARBOUR = "Harbour"
    WORKSHOP = "Workshop"
    TEMPLE = "Temple"
    CONTROL = "Trade Control"
    COURT = "Court"


class Errand(StoredValue, frozen=True, omit_defaults=True):
    site: Site
    buys: str = ""
    """A commodity at the Harbour, or a work at the Workshop."""
    amount: int = 0
    rival: Seat | None = None

    def __str__(self) -> str:
        if self.rival is not None:
            return f"Court of {who(self.rival)}"
        if self.amount:
            return f"{self.site} ({amounts({self.buys: self.amount})})"
        return f"{self.site} ({self.buys})" if self.buys else self.site.value


class Play(StoredValue, frozen=True, omit_defaults=True):
    card: str
    target: Seat | None = None
    tyche: int = 0

    def __str__(self) -> str:
        aim = "" if self.target is None else f" on {who(self.target)}"
        cost = f" for {_COSTS[self.card]} Talents" if self.card in _COSTS else ""
        tyche = f" with {self.tyche} Tyche" if self.tyche else ""
        return f"{self.card}{aim}{cost}{tyche}"


class Delivery(StoredValue, frozen=True, omit_defaults=True):
    name: str
    """A goal, or the commodity to feed without one."""
    feed: bool = False
    limit: int | None = None
    """The highest Hunger that it will pay on any track."""

    def __str__(self) -> str:
        what = f"feed {self.name}" if self.feed else self.name
        return what if self.limit is None else f"{what} up to {self.limit}"


class Orders(StoredValue, frozen=True, omit_defaults=True):
    errands: tuple[Errand, ...] = ()
    plays: tuple[Play, ...] = ()
    defence: int = 0
    """Tyche to spend against each opposed roll."""
    deliveries: tuple[Delivery, ...] = ()

    def visits(self, site: Site) -> bool:
        return any(errand.site is site for errand in self.errands)

    def spare(self, tyche: int) -> int:
        """What its cards leave of that much Tyche."""
        return max(tyche - sum(play.tyche for play in self.plays), 0)

    def __str__(self) -> str:
        return self.told(brief=False)

    def told(self, *, brief: bool) -> str:
        """In `brief`, limits are left out, and a long run of feeds is only counted."""
        parts = {
            "Go to": self.errands,
            "Play": self.plays,
            "Defend with": [f"{self.defence} Tyche"] if self.defence else [],
        }
        said = [f"{verb} {', '.join(map(str, part))}." for verb, part in parts.items() if part]
        for feed, run in groupby(self.deliveries, key=lambda each: each.feed):
            names = [
                each.name if brief or each.limit is None else f"{each.name} (up to {each.limit})"
                for each in run
            ]
            if not feed:
                said.append(f"Deliver {'goals' if names[1:] else 'goal'}: {tallied(names)}.")
            elif brief and len(names) > _FEEDS_NAMED:
                said.append(f"Feed {counted(len(names), 'track')}.")
            else:
                said.append(f"Feed {listed(names)}.")
        return " ".join(said) or "Do nothing."
