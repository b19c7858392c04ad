"""What Control does, in words."""

from typing import ClassVar

from games.core.events import Event, Posting
from games.core.seats import REFEREE, Seat, quoted, who
from games.core.words import counted, listed
from games.herald.control.actions import EndBattle, Grant, Judge, Ruling, SetTrack
from games.herald.control.events import News, gains, the, with_bonus
from games.herald.control.merits import Merit
from games.herald.control.state import Success
from games.herald.printed import events as economy
from games.herald.printed.data import TALENTS
from games.herald.printed.words import amounts, numeral

ARETE, INCOME, DOOM, UNITS = "Arête", "Income", "Doom", "Units"
STASIS = "Stasis"


def factions(seats: tuple[Seat, ...]) -> str:
    return f"the {listed(map(who, seats))}" if seats else "nobody"


class SetOut(Event, frozen=True):
    commodities: tuple[str, ...]
    goals: int
    cards: int
    favours: int

    def tell(self) -> str:
        return (
            f"On the table: {listed(self.commodities)}; {counted(self.goals, 'kind')} of goal, "
            f"{self.cards} of faction card and {self.favours} of Divine Favour. "
            "Control may /upload others before the first upkeep."
        )


class GoalsReplaced(Event, frozen=True):
    def tell(self) -> str:
        return "New commodities bring the stock goals back, fitted to them. Load your goals next."


class Founded(Event, frozen=True):
    seats: int
    start: dict[str, int]

    def tell(self) -> str:
        return f"Each faction starts with {amounts(self.start)}."

    def postings(self) -> tuple[Posting, ...]:
        return tuple(each for seat in range(self.seats) for each in gains(seat, self.start))


class Settled(economy.IncomesChanged, frozen=True):
    def postings(self) -> tuple[Posting, ...]:
        return tuple(Posting(seat, INCOME, n) for seat, n in enumerate(self.changes) if n)


class DiplomacyOpened(News, frozen=True):
    act: int
    round: int
    incomes: tuple[int, ...]
    battle: bool

    def tell(self) -> str:
        warning = " A Stasis battle will open the Action Round." * self.battle
        return (
            f"Act {numeral(self.act)}, round {self.round}: the Diplomacy Round begins. Each "
            f"faction takes its income and draws its goals.{warning}"
        )

    def postings(self) -> tuple[Posting, ...]:
        return tuple(Posting(seat, TALENTS, n) for seat, n in enumerate(self.incomes) if n)


class ActionOpened(News, frozen=True):
    battle: bool

    def tell(self) -> str:
        start = "The Action Round opens" + " with a Stasis battle in Atlantis" * self.battle
        return f"{start}. Deliveries are first come, first served."


class ActionClosed(News, frozen=True):
    def tell(self) -> str:
        return "The Action Round is closed."


class BattleEnded(News, frozen=True):
    result: EndBattle

    def tell(self) -> str:
        result = self.result
        prize = f", for {result.arete} Arête" if result.arete else ""
        return (
            f"The Stasis battle is won by {factions(result.victors)}{prize}: "
            f"{quoted(result.note)} Stasis is now {result.stasis}."
        )

    def postings(self) -> tuple[Posting, ...]:
        prize = {ARETE: self.result.arete}
        return tuple(each for seat in self.result.victors for each in gains(seat, prize))


class Granted(Event, frozen=True):
    """Of things that a faction keeps secret."""

    grant: Grant

    def tell(self) -> str:
        grant, whom = self.grant, factions(self.grant.seats)
        what = amounts(dict.fromkeys(grant.items, abs(grant.amount)))
        what += " each" * (len(grant.seats) > 1)
        deed = f"grants {whom} {what}" if grant.amount > 0 else f"takes {what} from {whom}"
        return f"Control {deed}: {quoted(grant.note)}"

    def postings(self) -> tuple[Posting, ...]:
        grant = self.grant
        return tuple(Posting(s, item, grant.amount) for s in grant.seats for item in grant.items)

    def audience(self) -> tuple[Seat, ...] | None:
        return *self.grant.seats, REFEREE


class GrantedOpenly(Granted, frozen=True):
    landmark: ClassVar[bool] = True

    def audience(self) -> None:
        return None


class TrackSet(News, frozen=True):
    setting: SetTrack

    def tell(self) -> str:
        to = self.setting
        mood = "" if to.track == STASIS else ", Happy" if to.happy else ", Hungry"
        return f"Control sets {to.track} to {to.level}{mood}: {quoted(to.note)}"


class Certified(News, frozen=True):
    seat: Seat
    goal: str
    note: int

    def tell(self) -> str:
        return f"Control certifies the {self.goal} goal of {the(self.seat)}: {quoted(self.note)}"


class Outlawed(News, frozen=True):
    note: int

    def tell(self) -> str:
        return f"{economy.SlaveryOutlawed().tell()} {quoted(self.note)}"


class Awarded(News, frozen=True):
    merit: Merit

    def tell(self) -> str:
        return f"Control awards {the(self.merit.seat)} 1 Arête for {self.merit.kind}."

    def postings(self) -> tuple[Posting, ...]:
        return (Posting(self.merit.seat, ARETE, 1),)


class Judged(Event, frozen=True):
    seat: Seat
    judgement: Judge

    def tell(self) -> str:
        verbs = {Ruling.APPROVE: "approves", Ruling.REJECT: "rejects", Ruling.DICE: "will roll for"}
        ruled = self.judgement
        return (
            f"Control {verbs[ruled.ruling]} plan {ruled.plan} of {the(self.seat)}: "
            f"{quoted(ruled.note)}"
        )

    def audience(self) -> tuple[Seat, ...]:
        opponent = self.judgement.opponent
        return self.seat, REFEREE, *(() if opponent is None else (opponent,))


class Proceeded(Event, frozen=True):
    silent: tuple[Seat, ...]

    def tell(self) -> str:
        return f"Control rolls for {factions(self.silent)}, without Tyche."


class CarriedOut(Event, frozen=True):
    success: Success

    def tell(self) -> str:
        return f"Carried out: {with_bonus(self.success)}."

    def audience(self) -> tuple[Seat, ...]:
        return self.success.attempt.seat, REFEREE


class Ranked(News, frozen=True):
    places: tuple[tuple[int, Seat, int, int], ...]
    """Each faction's rank, seat, Arête and income."""

    def tell(self) -> str:
        each = (f"{rank}. {who(s)} ({arete}, {income})" for rank, s, arete, income in self.places)
        return f"The final ranking, by Arête and then income: {'; '.join(each)}."
