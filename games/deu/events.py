"""What happens in a game of DEU, in words."""

from typing import ClassVar

from games.core.events import Event, Gist, Points, Secret
from games.core.scores import AT_THE_START
from games.core.seats import Seat, who
from games.core.words import counted, listed, tallied
from games.deu import words
from games.deu.actions import Sight
from games.deu.data import Card
from games.deu.pieces import Battle, Clash, Effect, Fight, Play


class SeatEvent(Event, frozen=True):
    """Something that one seat does and everyone sees."""

    seat: Seat

    def tell(self) -> str:
        return f"{who(self.seat)} {self.does()}."

    def does(self) -> str:
        """The rest of the sentence, after the player's name."""
        raise NotImplementedError


class BattleEvent(SeatEvent, frozen=True):
    """Something that one seat does to the other. It is never summed up."""

    def involved(self) -> tuple[Seat, ...]:
        return (1 - self.seat,)


class Mustered(Event, frozen=True):
    cards: int

    def tell(self) -> str:
        return f"{who(0)} and {who(1)} each have an army of {self.cards} cards."

    def scored(self) -> tuple[Points, ...]:
        return tuple(Points(seat, self.cards, AT_THE_START) for seat in (0, 1))


class Handicapped(Event, frozen=True):
    seat: Seat

    def tell(self) -> str:
        return f"{who(self.seat)} goes first, so starts encircled by 1."


class Began(SeatEvent, frozen=True):
    turn: int

    def does(self) -> str:
        return f"starts turn {self.turn}"

    def gists(self) -> tuple[Gist, ...]:
        return (Gist(self.seat),)


class Scouted(SeatEvent, frozen=True):
    unit: Card
    at: Sight

    def does(self) -> str:
        whose = "their" if self.at is Sight.OWN_PILE else "the"
        return f"discards {self.unit} to scout {whose} {self.at}"

    def involved(self) -> tuple[Seat, ...]:
        return () if self.at is Sight.OWN_PILE else (1 - self.seat,)

    def gists(self) -> tuple[Gist, ...]:
        return (Gist(self.seat, "scout"),)


class Saw(Secret, frozen=True):
    final = "It showed you hidden cards."

    cards: tuple[Card, ...]

    def tell(self) -> str:
        return f"The scouts report: {', '.join(self.cards)}."

    def follows_from(self, earlier: Event) -> bool:
        return isinstance(earlier, Scouted)


class Discarded(SeatEvent, frozen=True):
    cards: tuple[Card, ...]

    def does(self) -> str:
        return f"discards {tallied(self.cards)}"

    def gists(self) -> tuple[Gist, ...]:
        return (Gist(self.seat, "discard", "card", len(self.cards)),)


class Reshuffled(SeatEvent, frozen=True):
    def does(self) -> str:
        return "shuffles the Discard pile into a new Draw pile"

    def gists(self) -> tuple[Gist, ...]:
        return (Gist(self.seat, "shuffle", "the Discard pile into a new Draw pile"),)


class Drew(SeatEvent, frozen=True):
    count: int

    def does(self) -> str:
        return f"draws {counted(self.count, 'card')}"

    def follows_from(self, earlier: Event) -> bool:
        return isinstance(earlier, CalledReserves)

    def gists(self) -> tuple[Gist, ...]:
        drawn = Gist(self.seat, "draw", "card", self.count)
        return (drawn if self.count else Gist(self.seat, "draw", "nothing"),)


class Got(Secret, frozen=True):
    final = "It drew cards."

    cards: tuple[Card, ...]

    def tell(self) -> str:
        return f"New in hand: {words.with_effects(self.cards)}."

    def follows_from(self, earlier: Event) -> bool:
        return isinstance(earlier, Drew)


class Rallied(SeatEvent, frozen=True):
    card: Card

    def does(self) -> str:
        return f"plays Rally, and swaps it for the casualty {self.card}"

    def gists(self) -> tuple[Gist, ...]:
        return (Gist(self.seat, "play Rally to bring back", str(self.card)),)


class CalledReserves(SeatEvent, frozen=True):
    def does(self) -> str:
        return "plays Reserves"

    def gists(self) -> tuple[Gist, ...]:
        return (Gist(self.seat, "play", "Reserves"),)


class Sealed(SeatEvent, frozen=True):
    def does(self) -> str:
        return "sends sealed orders"

    def gists(self) -> tuple[Gist, ...]:
        return (Gist(self.seat, "send", "sealed orders"),)


class Halted(BattleEvent, frozen=True):
    final = "It showed whether Artillery was among the sealed orders."

    def does(self) -> str:
        return "plays Difficult Terrain, at the cost of that 1 card: no flanking and no attack"

    def scored(self) -> tuple[Points, ...]:
        return (Points(self.seat, -1, "Difficult Terrain"),)


class Flanked(BattleEvent, frozen=True):
    final = "It opened sealed orders."

    units: tuple[Card, ...]
    lead: int

    def does(self) -> str:
        flanks = f"flanks with {tallied(self.units)}"
        if self.lead < 0:
            return f"{flanks}, and is now encircled only by {-self.lead}"
        if self.lead == 0:
            return f"{flanks}, and breaks out of the encirclement"
        newly = self.lead <= len(self.units)
        effect = ", so unblocked units cause 1 more casualty" if newly else ""
        return f"{flanks}: {who(1 - self.seat)} is encircled by {self.lead}{effect}"


class Fired(BattleEvent, frozen=True):
    final = "It opened sealed orders."

    card: Card

    def does(self) -> str:
        return f"fires {self.card}, Artillery that causes 1 casualty"


class Attacked(BattleEvent, frozen=True):
    final = "It opened sealed orders."

    units: tuple[Card, ...]
    damage: int

    def does(self) -> str:
        if not self.units:
            return "does not attack"
        return f"attacks with {tallied(self.units)}: {words.casualties(self.damage)} if unblocked"


class Blocked(BattleEvent, frozen=True):
    blocks: tuple[Fight, ...]

    def does(self) -> str:
        pairs = [f"{block.attacker} with {block.blocker}" for block in self.blocks]
        return f"blocks {listed(pairs)}"


class Played(BattleEvent, frozen=True):
    battle: Battle
    plays: tuple[Play, ...]

    def does(self) -> str:
        return f"plays {words.of_plays(self.battle, self.plays) if self.plays else 'no Tactics'}"


class Waived(BattleEvent, frozen=True):
    def does(self) -> str:
        return "will play Tactics only in answer"

    def follows_from(self, earlier: Event) -> bool:
        return isinstance(earlier, Attacked)


class Fought(Event, frozen=True):
    attacker: Seat
    clash: Clash
    effects: tuple[Effect, ...]

    def tell(self) -> str:
        losers = [who(points.seat) for points in self.scored()]
        lose = "each lose" if len(losers) > 1 else "loses"
        loss = f" {listed(losers)} {lose} 1 card." if losers else ""
        return f"{words.of_fight(self.clash, self.effects)}.{loss}"

    def involved(self) -> tuple[Seat, ...]:
        return (0, 1)

    def scored(self) -> tuple[Points, ...]:
        dead = {self.attacker: self.clash.attacker_dies, 1 - self.attacker: self.clash.blocker_dies}
        return tuple(Points(seat, -1, "fights") for seat, dies in dead.items() if dies)


class Lost(Event, frozen=True):
    source: ClassVar[str]
    seat: Seat
    cards: tuple[Card, ...]
    to_artillery: bool

    def tell(self) -> str:
        cause, lost = "Artillery" if self.to_artillery else "The attack", len(self.cards)
        return (
            f"{cause} costs {who(self.seat)} {counted(lost, 'card')} from the {self.source}: "
            f"{tallied(self.cards)}."
        )

    def scored(self) -> tuple[Points, ...]:
        cause = "Artillery" if self.to_artillery else "unblocked attacks"
        return (Points(self.seat, -len(self.cards), cause),)

    def involved(self) -> tuple[Seat, ...]:
        return (1 - self.seat,)


class LostFromHand(Lost, frozen=True):
    source = "hand"


class LostFromPile(Lost, frozen=True):
    final = "It turned up cards."
    source = "Draw pile"
