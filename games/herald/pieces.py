"""A faction's sealed orders. `str` of each part is how players read it."""

from enum import StrEnum

from games.core.seats import Seat, who
from games.core.stored import StoredValue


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
            return f"{self.site} ({self.amount} {self.buys})"
        return f"{self.site} ({self.buys})" if self.buys else self.site.value


class Play(StoredValue, frozen=True, omit_defaults=True):
    card: str
    target: Seat | None = None
    tyche: int = 0

    def __str__(self) -> str:
        aim = "" if self.target is None else f" on {who(self.target)}"
        return f"{self.card}{aim}" + (f" with {self.tyche} Tyche" if self.tyche else "")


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

    def __str__(self) -> str:
        parts = {
            "Go to": self.errands,
            "Play": self.plays,
            "Defend with": [f"{self.defence} Tyche"] if self.defence else [],
            "Deliver": self.deliveries,
        }
        said = (f"{verb} {', '.join(map(str, part))}." for verb, part in parts.items() if part)
        return " ".join(said) or "Do nothing."
