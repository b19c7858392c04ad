"""What a view tells about the hidden cards, and whole states that agree with it."""

from collections import Counter
from collections.abc import Callable

from games.core.chance import Chance
from games.deu.actions import Orders
from games.deu.army import Army
from games.deu.cards import ARTILLERY, DECK, UNITS, Card, in_order, without
from games.deu.state import FIGHTING, Phase, State
from games.deu.view import Camp, View

_HALF_DECK = Counter({card: copies // 2 for card, copies in DECK.items()})


class Unseen:
    """The cards of hands and Draw piles that the viewer cannot place."""

    def __init__(self, view: View) -> None:
        placed = [Counter(_placed(view, camp)) for camp in view.camps]
        self.owned = [
            tuple((_HALF_DECK - seen).elements())
            if view.mirrored
            else without(camp.returned, camp.hand + camp.top)
            for camp, seen in zip(view.camps, placed, strict=True)
        ]
        """For each seat, those known to be its own."""
        accounted = placed[0] + placed[1] + Counter(self.owned[0] + self.owned[1])
        self.loose = tuple((DECK - accounted).elements())
        """Those that could be either side's."""

    def strangers(self, camp: Camp) -> int:
        """How many of the loose cards this side has."""
        known = len(camp.hand + camp.top + self.owned[camp.seat])
        return camp.hand_size + camp.draw_size - known

    def sample(self, camp: Camp, count: int, chance: Chance) -> tuple[Card, ...]:
        """Some of a side's unseen cards, as many as there are."""
        owned, loose = list(self.owned[camp.seat]), list(self.loose)
        size = len(owned) + self.strangers(camp)
        return tuple(
            chance.draw(owned if chance.below(left) < len(owned) else loose)
            for left in range(size, max(0, size - count), -1)
        )

    def mean(self, camp: Camp, worth: Callable[[Card], float]) -> float:
        """The average over a side's Draw pile, or over its Discard pile if that comes next."""
        if not camp.draw_size:
            return sum(map(worth, camp.discards)) / max(1, len(camp.discards))
        known, strangers = self.owned[camp.seat] + camp.top, self.strangers(camp)
        loose = sum(map(worth, self.loose)) / max(1, len(self.loose))
        return (sum(map(worth, known)) + strangers * loose) / (len(known) + strangers)


def guess(view: View, chance: Chance) -> State:
    unseen = Unseen(view)
    loose = list(unseen.loose)

    def army(camp: Camp) -> Army:
        strangers = [chance.draw(loose) for _ in range(unseen.strangers(camp))]
        bag = [*unseen.owned[camp.seat], *strangers]
        held = [chance.draw(bag) for _ in range(camp.hand_size - len(camp.hand))]
        own = camp.seat == view.seat
        return Army(
            hand=in_order([*camp.hand, *held]),
            top=camp.top,
            bag=bag,
            discards=camp.discards,
            casualties=camp.casualties,
            played=camp.played,
            lowest=camp.lowest,
            top_seen_by_owner=len(camp.top) if own else 0,
            top_seen_by_enemy=0 if own else len(camp.top),
            hand_seen_by_enemy=() if own else camp.hand,
            returned=camp.returned,
        )

    armies = army(view.camps[0]), army(view.camps[1])
    return State(
        mirrored=view.mirrored,
        armies=armies,
        attacker=view.attacker,
        turn=view.turn,
        phase=view.phase,
        scouted=view.scouted,
        tracker=view.camps[1].encirclement,
        orders=view.orders or _sealed(view, armies[view.attacker].hand),
        battle=view.battle,
        goes=view.goes,
        owed=view.owed,
        quiet_turns=view.quiet_turns,
        last_move=view.last_move,
    )


def _placed(view: View, camp: Camp) -> list[Card]:
    fights = view.field.fights if view.phase in FIGHTING else ()
    fighting = [f.attacker if camp.seat == view.attacker else f.blocker for f in fights]
    seen = camp.hand + camp.top + camp.discards + camp.casualties + camp.played
    return [*seen, *filter(None, fighting)]


def _sealed(view: View, hand: tuple[Card, ...]) -> Orders | None:
    """The enemy is taken to attack with everything, as far as its orders are still to come."""
    units = tuple(card for card in hand if card in UNITS)
    if view.phase is Phase.RESPONSE:
        return Orders(units, artillery=next((card for card in hand if card in ARTILLERY), None))
    if view.phase is Phase.ARTILLERY:
        halted = Card.DIFFICULT_TERRAIN in view.camps[1 - view.attacker].played
        return Orders(() if halted else units)
    return None
