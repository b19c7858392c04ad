"""What Control grants, sets and awards."""

from typing import ClassVar

from games.core.events import Event, Gist, Points, Posting
from games.core.seats import REFEREE, Seat, quoted, who
from games.herald.control.actions import SetTrack
from games.herald.control.data import STASIS
from games.herald.control.events.attempts import CarriedOut
from games.herald.control.events.common import FactionSecret, News, arete_posted, gains
from games.herald.control.pieces import Merit
from games.herald.control.words import factions, suggested, the
from games.herald.printed.data import ARETE
from games.herald.printed.events import SlaveryOutlawed, delivering
from games.herald.printed.words import amounts, singular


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
        return arete_posted(self, "cards" if self.by_card else "rulings")

    def involved(self) -> tuple[Seat, ...]:
        return (REFEREE,)

    def gists(self) -> tuple[Gist, ...]:
        return tuple(
            Gist(seat, "gain" if n > 0 else "lose", singular(item), abs(n), item)
            for seat in self.seats
            for item, n in self.bundle.items()
        )


class GrantExplained(Event, frozen=True):
    """The room hears no reason for an open grant, since it may be a secret card or plan."""

    seats: tuple[Seat, ...]
    note: int

    def tell(self) -> str:
        return f"The reason, which the room is not told: {quoted(self.note)}"

    def audience(self) -> tuple[Seat, ...]:
        return *self.seats, REFEREE

    def follows_from(self, earlier: Event) -> bool:
        return isinstance(earlier, GrantedOpenly)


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


class BattleCalledOff(News, frozen=True):
    def tell(self) -> str:
        return "Control calls off the Stasis battle."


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
        return arete_posted(self, "awards")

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
