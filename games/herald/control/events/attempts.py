"""Cards and plans, from their playing to their end."""

from typing import ClassVar

from games.core.events import Event, Gist
from games.core.seats import REFEREE, Seat, quoted, who
from games.herald.control.actions import Judge, Ruling
from games.herald.control.events.common import FactionSecret, News
from games.herald.control.pieces import Attempt, Success
from games.herald.control.words import BONUSES, against, factions, named, the, with_bonus
from games.herald.printed.data import UNLUCKY
from games.herald.printed.pieces import Throw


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
