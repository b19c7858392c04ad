"""What happens in the race, in words, apart from the printed economy's events."""

from typing import ClassVar

from games.core.events import Event, Gist, Points, Secret
from games.core.scores import gained
from games.core.seats import Seat, who
from games.core.words import counted, listed, signed
from games.herald.data import BATTLE_ARETE, CURSE, DOOM_AN_ARETE
from games.herald.pieces import Orders
from games.herald.printed.data import UNLUCKY
from games.herald.printed.events import Placed
from games.herald.printed.words import numeral
from games.herald.words import explained

GOALS, COLOSSI, CARDS, DOOM = "goals", "Colossi", "cards", "Doom"
PRICING_OUT, BATTLES = "pricing out", "battles"
"""The causes of Arête."""


class RoundBegan(Event, frozen=True):
    round: int
    rounds: int
    act: int
    first: Seat
    voting: bool
    battle_due: bool

    def tell(self) -> str:
        battle = " A Stasis battle will come first." if self.battle_due else ""
        vote = " A majority may now outlaw slavery." if self.voting else ""
        return (
            f"Act {numeral(self.act)}, round {self.round} of {self.rounds}. "
            f"Deliveries will start with {who(self.first)}.{battle}{vote}"
        )


class Sealed(Secret, frozen=True):
    orders: Orders

    def tell(self) -> str:
        return f"{who(self.seat)} seals orders: {self.orders}"


class Readied(Event, frozen=True):
    final: ClassVar[str] = "Sealed orders are changed on your panel, not undone."
    seat: Seat

    def tell(self) -> str:
        return f"{who(self.seat)} is Ready."

    def gists(self) -> tuple[Gist, ...]:
        return (Gist(self.seat, "be", "Ready"),)


class Voted(Event, frozen=True):
    seat: Seat
    outlaw: bool

    def tell(self) -> str:
        return f"{who(self.seat)} votes {'to outlaw' if self.outlaw else 'to keep'} slavery."

    def gists(self) -> tuple[Gist, ...]:
        """A vote that is withdrawn is always shown, since a summary would not say which stands."""
        return (Gist(self.seat, "vote", "to outlaw slavery"),) if self.outlaw else ()


class NewHome(Event, frozen=True):
    seat: Seat
    good: str

    def tell(self) -> str:
        return f"{who(self.seat)} will harvest {self.good} from the next round."

    def follows_from(self, earlier: Event) -> bool:
        return isinstance(earlier, Placed)


class Resolved(Event, frozen=True):
    landmark: ClassVar[bool] = True
    final: ClassVar[str] = "It opened everyone’s orders."
    round: int

    def tell(self) -> str:
        return f"The orders of round {self.round} are opened."


class Standings(Event, frozen=True):
    arete: tuple[int, ...]

    def tell(self) -> str:
        ranked = sorted(enumerate(self.arete), key=lambda entry: -entry[1])
        return f"Arête: {listed(f'{who(seat)} {signed(n)}' for seat, n in ranked)}."


class Reported(Secret, frozen=True):
    """What an Action Round did to one faction that the table did not see."""

    notes: tuple[str, ...]

    def tell(self) -> str:
        """A line for each note. Two copies of a goal can give the same one, which is told once."""
        notes = list(dict.fromkeys(self.notes))
        gap = "\n" if len(notes) > 1 else " "
        return gap.join([f"For {who(self.seat)} alone:", *notes])


class Battle(Event, frozen=True):
    blamed: tuple[Seat, ...]
    """Those who had fed Atlantis least."""
    stasis: int
    """What Stasis went back to."""

    def tell(self) -> str:
        return f"Stasis battle! {listed(map(who, self.blamed))} fed Atlantis least."


class BattleFought(Event, frozen=True):
    battle: Battle
    fed: int
    """By each of those blamed."""
    losses: tuple[Points, ...]

    def tell(self) -> str:
        losses = listed(
            f"{who(each.seat)} loses {-each.amount} Arête"
            + (" (all they had)" if -each.amount < BATTLE_ARETE else "")
            for each in self.losses
        )
        return (
            f"Stasis battle! All lose half their Talents. For feeding Atlantis least "
            f"({counted(self.fed, 'good')}), {losses}. Stasis is {self.battle.stasis} again."
        )

    def scored(self) -> tuple[Points, ...]:
        return self.losses


class Played(Event, frozen=True):
    seat: Seat | None
    """None when an unopposed card was aimed at a rival, and no 13 gave its player away."""
    card: str
    target: Seat | None
    success: bool
    dice: tuple[int, ...] = ()
    against: tuple[int, ...] = ()
    """The target's dice, in an opposed roll."""

    def tell(self) -> str:
        actor = "Someone" if self.seat is None else who(self.seat)
        # What a card does is told by its effect, but one that fails has none.
        card = self.card if self.success else explained(self.card)
        totals = " against ".join(str(sum(dice)) for dice in (self.dice, self.against) if dice)
        roll = f", rolling {totals}: {self.verdict}" if totals else ""
        return f"{actor} plays {card}{self.aim}{roll}."

    @property
    def aim(self) -> str:
        return "" if self.target is None else f" on {who(self.target)}"

    @property
    def verdict(self) -> str:
        if self.success:
            return f"their {UNLUCKY} loses" if sum(self.against) == UNLUCKY else "it works"
        if UNLUCKY in (sum(self.dice), sum(self.against)):
            return f"a {UNLUCKY} fails it"
        return "too low" if self.against else "their hand is no larger, so it fails"

    def detail(self) -> str:
        rolls = (" ".join(map(str, dice)) for dice in (self.dice, self.against) if dice)
        return f"{self.card}: {' against '.join(rolls)}" if self.dice else ""


class CardResolved(Event, frozen=True):
    """A play, with what the table sees come of it."""

    play: Played
    effect: str
    points: tuple[Points, ...]

    def tell(self) -> str:
        changes = ", ".join(f"{who(each.seat)} {gained(each.amount)} Arête" for each in self.points)
        return " ".join(
            [self.play.tell(), *(f"{told}." for told in (self.effect, changes) if told)]
        )

    def detail(self) -> str:
        return self.play.detail()

    def scored(self) -> tuple[Points, ...]:
        return self.points

    def gists(self) -> tuple[Gist, ...]:
        """An unsigned card is shown to all: its player must see it, and cannot be singled out."""
        play = self.play
        if play.seat is None:
            return ()
        verb = "play" if play.success else "fail with"
        return (Gist(play.seat, verb, explained(play.card) + play.aim),)

    def follows_from(self, earlier: Event) -> bool:
        """With a cause, an unsigned card does not split each rival's round into two summaries."""
        return self.play.seat is None and isinstance(earlier, Resolved)


class Confided(Reported, frozen=True):
    """What only its player or its target learns of a card, told right after that card."""

    def tell(self) -> str:
        return f"For {who(self.seat)} alone: {' '.join(self.notes)}"

    def follows_from(self, earlier: Event) -> bool:
        return isinstance(earlier, CardResolved)


class Earned(Event, frozen=True):
    """A delivery or a placing that scores."""

    event: Event
    points: Points

    def tell(self) -> str:
        return f"{self.event.tell().removesuffix('.')}: {gained(self.points.amount)} Arête."

    def scored(self) -> tuple[Points, ...]:
        return (self.points,)

    def gists(self) -> tuple[Gist, ...]:
        return self.event.gists()


class ColossusPlaced(Earned, frozen=True):
    final: ClassVar[str] = Placed.final


class DoomChanged(Event, frozen=True):
    """Over a whole round's cards: told card by card, it would give away an unsigned one's place."""

    seat: Seat
    before: int
    after: int
    arete: int

    def tell(self) -> str:
        rule = f"Every {DOOM_AN_ARETE} cost 1 Arête"
        cost = f", so {gained(self.arete)} Arête" if self.arete else ""
        return f"{who(self.seat)}’s Doom: {self.before} → {self.after}{cost}. {rule}."

    def scored(self) -> tuple[Points, ...]:
        return (Points(self.seat, self.arete, DOOM),) if self.arete else ()

    def gists(self) -> tuple[Gist, ...]:
        change = self.after - self.before
        return (Gist(self.seat, "gain" if change > 0 else "lose", "Doom", abs(change), "Doom"),)

    def follows_from(self, earlier: Event) -> bool:
        """So that whoever has laid a Curse is shown what it cost."""
        if not isinstance(earlier, CardResolved):
            return False
        play = earlier.play
        return play.success and (play.card, play.target) == (CURSE.name, self.seat)


class PricedOut(Event, frozen=True):
    seat: Seat
    rival: Seat
    goal: str

    def tell(self) -> str:
        return f"{who(self.seat)} prices {who(self.rival)} out of their {self.goal} goal: +1 Arête."

    def scored(self) -> tuple[Points, ...]:
        return (Points(self.seat, 1, PRICING_OUT),)

    def gists(self) -> tuple[Gist, ...]:
        return (Gist(self.seat, "price", f"{who(self.rival)} out"),)
