"""What the factions do and then what Control does, in words. Control hears every secret."""

from collections.abc import Mapping
from typing import ClassVar

from games.core.deals import Terms
from games.core.events import Event, Gist, Points, Posting
from games.core.seats import REFEREE, Seat, quoted, who
from games.core.words import counted, listed, tallied
from games.herald.control.actions import EndBattle, Judge, Ruling, SetTrack
from games.herald.control.data import STASIS
from games.herald.control.pieces import Attempt, Merit, Success
from games.herald.control.words import (
    BONUSES,
    against,
    factions,
    named,
    placed,
    suggested,
    the,
    with_bonus,
)
from games.herald.printed.data import ARETE, INCOME, TALENTS, UNLUCKY
from games.herald.printed.events import IncomesChanged, SlaveryOutlawed, Traded, delivering, placing
from games.herald.printed.pieces import Throw
from games.herald.printed.words import amounts, numeral, singular


def gains(seat: Seat, bundle: Mapping[str, int], times: int = 1) -> tuple[Posting, ...]:
    return tuple(Posting(seat, item, n * times) for item, n in bundle.items() if n)


def _points(event: Event, cause: str) -> tuple[Points, ...]:
    return tuple(Points(p.seat, p.amount, cause) for p in event.postings() if p.item == ARETE)


class News(Event, frozen=True):
    """The thread is told at once, with the board."""

    landmark: ClassVar[bool] = True


class FactionSecret(Event, frozen=True):
    """Between one faction and Control."""

    seat: Seat

    def audience(self) -> tuple[Seat, ...]:
        return self.seat, REFEREE


class Drew(FactionSecret, frozen=True):
    noun: str
    names: tuple[str, ...]

    def tell(self) -> str:
        drawn = counted(len(self.names), self.noun)
        return f"The {who(self.seat)} draw {drawn}: {tallied(self.names)}."

    def follows_from(self, earlier: Event) -> bool:
        return isinstance(earlier, Spent)


class Spent(FactionSecret, frozen=True):
    cost: dict[str, int]
    purpose: str

    def tell(self) -> str:
        spent = amounts({item: n for item, n in self.cost.items() if n})
        return f"The {who(self.seat)} spend {spent} on {self.purpose}."

    def postings(self) -> tuple[Posting, ...]:
        return gains(self.seat, self.cost, -1)


class Supplied(News, frozen=True):
    seat: Seat
    goal: str | None
    paid: dict[str, int]
    rise: int

    def tell(self) -> str:
        purpose = f"for their {self.goal} goal" if self.goal else "without a goal"
        hunger = ", ".join(f"{good} {n + self.rise}" for good, n in self.paid.items())
        return f"The {who(self.seat)} deliver {amounts(self.paid)} {purpose}. Hunger: {hunger}."

    def postings(self) -> tuple[Posting, ...]:
        return gains(self.seat, self.paid, -1)

    def gists(self) -> tuple[Gist, ...]:
        return (delivering(self.seat, self.goal),)


class WorkPlaced(Event, frozen=True):
    seat: Seat
    work: str

    def tell(self) -> str:
        return f"The {who(self.seat)} place a {self.work}."

    def postings(self) -> tuple[Posting, ...]:
        return gains(self.seat, {self.work: -1, placed(self.work): 1})

    def gists(self) -> tuple[Gist, ...]:
        return (placing(self.seat, self.work),)


class DealStruck(Traded, frozen=True):
    def tell(self) -> str:
        return f"The {who(self.maker)} and {the(self.taker)} strike a deal."

    def gists(self) -> tuple[Gist, ...]:
        return (Gist(self.maker, "trade with", the(self.taker)),)


class Exchanged(Event, frozen=True):
    maker: Seat
    taker: Seat
    terms: Terms
    give: str
    get: str

    def tell(self) -> str:
        return f"The {who(self.maker)} give {the(self.taker)} {self.give}, for {self.get}."

    def audience(self) -> tuple[Seat, ...]:
        return self.maker, self.taker, REFEREE

    def postings(self) -> tuple[Posting, ...]:
        sides = (self.maker, 1), (self.taker, -1)
        return tuple(
            posting
            for seat, sign in sides
            for posting in gains(seat, self.terms.give, -sign) + gains(seat, self.terms.get, sign)
        )

    def follows_from(self, earlier: Event) -> bool:
        return isinstance(earlier, DealStruck)


class PlanAnnounced(News, frozen=True):
    final: ClassVar[str] = "Control may have read it."
    seat: Seat

    def tell(self) -> str:
        return f"The {who(self.seat)} put a plan to Control."

    def alerted(self) -> tuple[Seat, ...]:
        return (REFEREE,)

    def gists(self) -> tuple[Gist, ...]:
        return (Gist(self.seat, "propose", "plan", 1),)


class Proposed(FactionSecret, frozen=True):
    number: int
    note: int

    def tell(self) -> str:
        return f"Plan {self.number}: {quoted(self.note)}"

    def follows_from(self, earlier: Event) -> bool:
        return isinstance(earlier, PlanAnnounced)


class Challenged(News, frozen=True):
    final: ClassVar[str] = "It has called for a roll."
    attempt: Attempt
    silent: tuple[Seat, ...]
    does: str = ""
    """What its card does, in a few words."""

    def tell(self) -> str:
        return f"{named(self.attempt, self.does)} goes to the dice. Tyche is chosen in secret."

    def involved(self) -> tuple[Seat, ...]:
        return (REFEREE,)

    def gists(self) -> tuple[Gist, ...]:
        return (Gist(self.attempt.seat, "attempt", against(self.attempt, self.does)),)

    def alerted(self) -> tuple[Seat, ...]:
        """A card is new to Control's queue. A plan stood there already."""
        return (*self.silent, REFEREE) if self.attempt.card else self.silent


class Outcome(Event, frozen=True):
    attempt: Attempt
    thrown: Throw | None
    """None for a card that needs no roll."""
    hearers: tuple[Seat, ...] | None
    does: str = ""
    """What its card does, for a target who has not heard of the card before."""

    def tell(self) -> str:
        if self.thrown is None:
            return f"{named(self.attempt)} succeeds."
        bonus = BONUSES.get(self.thrown.alike, "")
        verdict = f"succeeds{bonus}" if self.thrown.success else "fails"
        totals = (str(sum(dice)) for dice in (self.thrown.dice, self.thrown.against) if dice)
        unlucky = UNLUCKY in (sum(self.thrown.dice), sum(self.thrown.against))
        why = f" The {UNLUCKY} decides it." if unlucky else ""
        return f"{named(self.attempt, self.does)} {verdict}: {' against '.join(totals)}.{why}"

    def detail(self) -> str:
        if self.thrown is None:
            return ""
        rolls = (self.attempt.seat, self.thrown.dice), (self.attempt.target, self.thrown.against)
        return "\n".join(
            f"{who(seat)}: {' + '.join(map(str, dice))}"
            for seat, dice in rolls
            if dice and seat is not None
        )

    def audience(self) -> tuple[Seat, ...] | None:
        return self.hearers

    def alerted(self) -> tuple[Seat, ...]:
        """Control has a success to carry out, and a target has been warned by a failure."""
        if self.thrown is None or self.thrown.success:
            return (REFEREE,)
        return tuple(seat for seat in self.hearers or () if seat == self.attempt.target)


class OpenOutcome(Outcome, frozen=True):
    landmark: ClassVar[bool] = True

    def involved(self) -> tuple[Seat, ...]:
        return (REFEREE,)

    def follows_from(self, earlier: Event) -> bool:
        return isinstance(earlier, Proceeded)

    def gists(self) -> tuple[Gist, ...]:
        verb = "win" if self.thrown and self.thrown.success else "lose"
        what = self.attempt.card or "a plan"
        return (Gist(self.attempt.seat, verb, f"roll for {what}", 1, f"rolls for {what}"),)


class Wasted(FactionSecret, frozen=True):
    attempt: Attempt

    def tell(self) -> str:
        return f"{named(self.attempt)} does nothing: the target’s hand is not the larger."


class SetOut(Event, frozen=True):
    commodities: tuple[str, ...]
    goals: int
    cards: int
    favours: int

    def tell(self) -> str:
        return (
            f"On the table: {listed(self.commodities)}; {counted(self.goals, 'kind')} of goal, "
            f"{self.cards} of faction card and {self.favours} of Divine Favour. "
            "Before the first upkeep, Control may /upload others, and set the factions’ harvests."
        )


class GoalsReplaced(Event, frozen=True):
    def tell(self) -> str:
        return (
            "New commodities clear any harvests, and bring the stock goals back, fitted to them. "
            "Load your goals next."
        )


class DecksSetOut(Event, frozen=True):
    sizes: tuple[int, ...]
    """By seat, over all the Acts."""
    absent: tuple[str, ...]

    def tell(self) -> str:
        sizes = ", ".join(f"{who(seat)} {size}" for seat, size in enumerate(self.sizes))
        unused = f" Not at this table, so without a deck: {listed(self.absent)}."
        return f"Cards in each faction’s own deck: {sizes}.{unused if self.absent else ''}"


class Started(Event, frozen=True):
    seats: int
    start: dict[str, int]

    def tell(self) -> str:
        return f"Each faction starts with {amounts(self.start)}."

    def postings(self) -> tuple[Posting, ...]:
        return tuple(each for seat in range(self.seats) for each in gains(seat, self.start))


class Settled(IncomesChanged, frozen=True):
    def postings(self) -> tuple[Posting, ...]:
        return tuple(Posting(seat, INCOME, n) for seat, n in enumerate(self.changes) if n)


class DiplomacyOpened(News, frozen=True):
    act: int
    round: int
    incomes: tuple[int, ...]
    battle: bool

    def tell(self) -> str:
        warning = " A Stasis battle will open the Action Round." if self.battle else ""
        return (
            f"Act {numeral(self.act)}, round {self.round}: the Diplomacy Round begins. Each "
            f"faction takes its income and draws its goals.{warning}"
        )

    def postings(self) -> tuple[Posting, ...]:
        return tuple(Posting(seat, TALENTS, n) for seat, n in enumerate(self.incomes) if n)


class Harvested(FactionSecret, frozen=True):
    harvest: dict[str, int]

    def tell(self) -> str:
        return f"The {who(self.seat)} harvest {amounts(self.harvest)}."

    def postings(self) -> tuple[Posting, ...]:
        return gains(self.seat, self.harvest)


class ActionOpened(News, frozen=True):
    battle: bool

    def tell(self) -> str:
        start = "The Action Round opens"
        if self.battle:
            start += " with a Stasis battle in Atlantis"
        return f"{start}. Deliveries are first come, first served."


class ActionClosed(News, frozen=True):
    def tell(self) -> str:
        return "The Action Round is closed."


class BattleEnded(News, frozen=True):
    result: EndBattle

    def tell(self) -> str:
        result = self.result
        prize = f", for {result.arete} Arête" if result.arete else ""
        if prize and len(result.victors) > 1:
            prize += " each"
        return (
            f"The Stasis battle is won by {factions(result.victors)}{prize}: "
            f"{quoted(result.note)} Stasis is now {result.stasis}."
        )

    def postings(self) -> tuple[Posting, ...]:
        prize = {ARETE: self.result.arete}
        return tuple(each for seat in self.result.victors for each in gains(seat, prize))

    def scored(self) -> tuple[Points, ...]:
        return _points(self, "battles")


class Granted(Event, frozen=True):
    """Of things that a faction keeps secret."""

    seats: tuple[Seat, ...]
    bundle: dict[str, int]
    """All above 0, or all below."""
    note: int = 0
    by_card: bool = False
    """The card is not named, since its target may not know of it."""
    alerts: bool = True

    def tell(self) -> str:
        whom = factions(self.seats)
        each = " each" if len(self.seats) > 1 else ""
        what = amounts({item: abs(n) for item, n in self.bundle.items()}) + each
        taken = min(self.bundle.values()) < 0
        done = f"takes {what} from {whom}" if taken else f"grants {whom} {what}"
        reason = f": {quoted(self.note)}" if self.note else "."
        named_card = self.by_card and self.audience() is not None
        return f"{'A card' if named_card else 'Control'} {done}{reason}"

    def postings(self) -> tuple[Posting, ...]:
        return tuple(each for seat in self.seats for each in gains(seat, self.bundle))

    def audience(self) -> tuple[Seat, ...] | None:
        return *self.seats, REFEREE

    def alerted(self) -> tuple[Seat, ...]:
        return self.seats if self.alerts else ()

    def follows_from(self, earlier: Event) -> bool:
        """Only a card's player hears it carried out, so this points nobody else at them."""
        return self.by_card and isinstance(earlier, CarriedOut | GrantedOpenly)


class GrantedOpenly(Granted, frozen=True):
    """It reads the same whether or not a card did it, since the card may be secret."""

    landmark: ClassVar[bool] = True

    def audience(self) -> None:
        return None

    def scored(self) -> tuple[Points, ...]:
        return _points(self, "cards" if self.by_card else "rulings")

    def involved(self) -> tuple[Seat, ...]:
        return (REFEREE,)

    def gists(self) -> tuple[Gist, ...]:
        return tuple(
            Gist(seat, "gain" if n > 0 else "lose", singular(item), abs(n), item)
            for seat in self.seats
            for item, n in self.bundle.items()
        )


class DoneByCard(FactionSecret, frozen=True):
    def tell(self) -> str:
        return f"A card did that to {the(self.seat)}. The room is not told so."

    def follows_from(self, earlier: Event) -> bool:
        return isinstance(earlier, GrantedOpenly)


class HarvestSet(FactionSecret, frozen=True):
    harvest: dict[str, int]

    def tell(self) -> str:
        return f"From the next upkeep, {the(self.seat)} harvest {amounts(self.harvest)}."


class StasisShifted(News, frozen=True):
    stasis: int

    def tell(self) -> str:
        return f"Control sets Stasis to {self.stasis}."

    def follows_from(self, earlier: Event) -> bool:
        return isinstance(earlier, CarriedOut)


class TrackSet(News, frozen=True):
    setting: SetTrack

    def tell(self) -> str:
        to = self.setting
        mood = "" if to.track == STASIS else ", Happy" if to.happy else ", Hungry"
        reason = f": {quoted(to.note)}" if to.note else "."
        return f"Control sets {to.track} to {to.level}{mood}{reason}"


class Certified(News, frozen=True):
    seat: Seat
    goal: str
    note: int

    def tell(self) -> str:
        return f"Control certifies the {self.goal} goal of {the(self.seat)}: {quoted(self.note)}"

    def involved(self) -> tuple[Seat, ...]:
        return (REFEREE,)

    def gists(self) -> tuple[Gist, ...]:
        return (delivering(self.seat, self.goal),)


class Outlawed(News, frozen=True):
    note: int

    def tell(self) -> str:
        return f"{SlaveryOutlawed().tell()} {quoted(self.note)}"


class BanLifted(News, frozen=True):
    def tell(self) -> str:
        return "Control makes slavery lawful again."


class RecordsCorrected(Event, frozen=True):
    def tell(self) -> str:
        return "The round’s record, from which awards are suggested, is corrected."

    def audience(self) -> tuple[Seat, ...]:
        return (REFEREE,)


class Awarded(News, frozen=True):
    """The room hears no reason for any award, since one for special actions betrays a card."""

    seat: Seat

    def tell(self) -> str:
        return f"Control awards {the(self.seat)} 1 Arête."

    def postings(self) -> tuple[Posting, ...]:
        return (Posting(self.seat, ARETE, 1),)

    def scored(self) -> tuple[Points, ...]:
        return _points(self, "awards")

    def involved(self) -> tuple[Seat, ...]:
        return (REFEREE,)

    def gists(self) -> tuple[Gist, ...]:
        return (Gist(self.seat, "earn", "award", 1),)


class AwardExplained(FactionSecret, frozen=True):
    kind: str

    def tell(self) -> str:
        return f"The {who(self.seat)} earned it for {self.kind}. The room is not told why."

    def follows_from(self, earlier: Event) -> bool:
        return isinstance(earlier, Awarded)


class SuggestionsDropped(Event, frozen=True):
    merits: tuple[Merit, ...]

    def tell(self) -> str:
        return f"Control drops the suggested Arête: {suggested(self.merits)}."

    def audience(self) -> tuple[Seat, ...]:
        return (REFEREE,)


class Abandoned(FactionSecret, frozen=True):
    attempt: Attempt

    def tell(self) -> str:
        return f"{named(self.attempt)} is dropped by Control, as the game ends."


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

    def involved(self) -> tuple[Seat, ...]:
        return (REFEREE,)

    def gists(self) -> tuple[Gist, ...]:
        return tuple(
            Gist(seat, "leave", "roll to Control", 1, "rolls to Control") for seat in self.silent
        )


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
