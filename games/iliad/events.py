"""What happens in a game of Iliad, in words."""

from typing import ClassVar

from games.core.events import Event, Gist, Points, Secret
from games.core.seats import Seat, who
from games.core.words import counted, listed, signed, tallied
from games.iliad.actions import Attacker, Target
from games.iliad.data import GODS, PATRON_POINTS, Card, Oracle, Patron, Victory
from games.iliad.pieces import Elephant, Phalanx, Piece
from games.iliad.words import a_card, use_of, with_uses


class Reshuffled(Event, frozen=True):
    def tell(self) -> str:
        return "The discards become the new deck."


class Dealt(Event, frozen=True):
    counts: tuple[int, ...]

    def tell(self) -> str:
        if len(set(self.counts)) == 1:
            return f"Everyone is dealt {counted(self.counts[0], 'card')}."
        shares = (f"{count} to {who(seat)}" for seat, count in enumerate(self.counts))
        return f"The cards run short: {listed(shares)}."


class Drew(Secret, frozen=True):
    cards: tuple[Card, ...]

    def tell(self) -> str:
        return f"{who(self.seat)} gets {with_uses(self.cards)}."

    def follows_from(self, earlier: Event) -> bool:
        return isinstance(earlier, Dealt)


class SiegeBegan(Event, frozen=True):
    number: int
    oracle: Oracle
    on_offer: tuple[Victory, ...]
    first: Seat

    def tell(self) -> str:
        rule = (
            "Gorgon: lead for a round to win."
            if self.oracle.gorgon
            else f"Thanatos: the weakest scores −{self.oracle.penalty}."
        )
        return f"Siege {self.number}, for {listed(self.on_offer)}. {rule} {who(self.first)} starts."


class Deployed(Event, frozen=True):
    seat: Seat
    card: Card
    made: Piece

    def tell(self) -> str:
        deploys = f"{who(self.seat)} deploys {a_card(self.card)}"
        if isinstance(self.made, Phalanx) and len(self.made.ranks) > 1:
            return f"{deploys}: phalanx {self.made}, worth {self.made.points}."
        if isinstance(self.made, Elephant) and self.made.riders:
            return f"{deploys} on an Elephant."
        return f"{deploys}{use_of(self.card)}."

    def gists(self) -> tuple[Gist, ...]:
        return (Gist(self.seat, "deploy", "card", 1),)


class HorseBoarded(Event, frozen=True):
    seat: Seat

    def tell(self) -> str:
        return f"{who(self.seat)} hides a card in a Trojan Horse."

    def gists(self) -> tuple[Gist, ...]:
        return (Gist(self.seat, "deploy", "card", 1),)


class Hid(Secret, frozen=True):
    card: Card

    def tell(self) -> str:
        return f"The hidden card is {self.card}."

    def follows_from(self, earlier: Event) -> bool:
        return isinstance(earlier, HorseBoarded)


class Attacked(Event, frozen=True):
    seat: Seat
    attacker: Attacker
    target: Target
    destroyed: Card

    def tell(self) -> str:
        weapon = a_card(self.attacker.card)
        weapon += " on an Elephant" if self.attacker.mount else ""
        weapon += " from the hand" if self.attacker.from_hand else ""
        victim = f"{who(self.target.seat)}’s {self.destroyed}"
        if isinstance(self.target.piece, Phalanx) and len(self.target.piece.ranks) > 1:
            victim += f" in {self.target.piece}"
        return f"{who(self.seat)} destroys {victim} with {weapon}."

    def gists(self) -> tuple[Gist, ...]:
        return (Gist(self.seat, "attack", who(self.target.seat)),)


class Unseated(Event, frozen=True):
    final = "It showed what was in a Horse."

    seat: Seat
    troops: tuple[Card, ...]

    def tell(self) -> str:
        return f"Left on foot in {who(self.seat)}’s army: {tallied(self.troops)}."

    def follows_from(self, earlier: Event) -> bool:
        return isinstance(earlier, Attacked)


class Passed(Event, frozen=True):
    seat: Seat
    hero: int | None
    forced: bool

    def tell(self) -> str:
        passes = "has no move left, so passes" if self.forced else "passes"
        outcome = f"takes Hero {self.hero}" if self.hero else "leaves the siege"
        return f"{who(self.seat)} {passes} and {outcome}."

    def gists(self) -> tuple[Gist, ...]:
        return (Gist(self.seat, "pass"),)


class HorsesOpened(Event, frozen=True):
    final = "It showed what was in a Horse."

    seat: Seat
    troops: tuple[Card, ...]
    gain: int

    def tell(self) -> str:
        return (
            f"Out of hiding for {who(self.seat)}: {tallied(self.troops)}, "
            f"adding {counted(self.gain, 'Army Point')}."
        )

    def gists(self) -> tuple[Gist, ...]:
        return (Gist(self.seat, "reveal", "hidden card", len(self.troops)),)


class ThanatosDecided(Event, frozen=True):
    ranking: tuple[tuple[Seat, int], ...]
    """Seats with their Army Points, best first."""
    oracle: Oracle

    def tell(self) -> str:
        (first, best), (_, second), *_ = self.ranking
        *_, (_, last_but_one), (last, worst) = self.ranking
        tie = " The higher Hero wins a tie." if best == second or worst == last_but_one else ""
        armies = ", ".join(f"{who(seat)} {points}" for seat, points in self.ranking)
        penalty = f"{who(last)} is last: −{counted(self.oracle.penalty, 'point')}"
        return f"Army Points: {armies}.{tie} {who(first)} wins the siege. {penalty}."

    def scored(self) -> tuple[Points, ...]:
        return (Points(self.ranking[-1][0], -self.oracle.penalty, "Thanatos"),)


class GorgonDecided(Event, frozen=True):
    seat: Seat
    points: int
    alone: bool

    def tell(self) -> str:
        if self.alone:
            return f"{who(self.seat)} is the last one in the siege, and wins it."
        return f"{who(self.seat)} leads on {self.points} as their turn starts, and wins the siege."


class Took(Event, frozen=True):
    seat: Seat
    card: Victory

    def tell(self) -> str:
        return f"{who(self.seat)} takes {self.card}: +{counted(self.card.points, 'point')}."

    def scored(self) -> tuple[Points, ...]:
        return (Points(self.seat, self.card.points, "Victory cards"),)

    def gists(self) -> tuple[Gist, ...]:
        return (Gist(self.seat, "take", str(self.card)),)


class Favoured(Event, frozen=True):
    seat: Seat
    patron: Patron
    loser: Seat | None

    def tell(self) -> str:
        worth = PATRON_POINTS[self.patron]
        why = f"most {GODS[self.patron]} points" if self.patron in GODS else "winning the siege"
        loss = "" if self.loser is None else f" ({who(self.loser)} −{worth})"
        return f"{self.patron} joins {who(self.seat)} for {why}: +{worth}{loss}."

    def scored(self) -> tuple[Points, ...]:
        worth = PATRON_POINTS[self.patron]
        changes = ((self.seat, worth), (self.loser, -worth))
        return tuple(Points(seat, n, self.patron.value) for seat, n in changes if seat is not None)

    def gists(self) -> tuple[Gist, ...]:
        """The verbs differ, so that "from Hector" is not read as being about a whole list."""
        if self.loser is None:
            return (Gist(self.seat, "gain", str(self.patron)),)
        return (Gist(self.seat, "win", f"{self.patron} from {who(self.loser)}"),)


class SiegeEnded(Event, frozen=True):
    landmark: ClassVar[bool] = True

    number: int
    scores: tuple[int, ...]
    too_soon: bool
    """Someone has the points to win, but the game cannot end yet."""

    def tell(self) -> str:
        scores = ", ".join(f"{who(seat)} {signed(score)}" for seat, score in enumerate(self.scores))
        goes_on = " Nobody can win the game until the second siege ends." if self.too_soon else ""
        return f"Scores after siege {self.number}: {scores}.{goes_on}"
