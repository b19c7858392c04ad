"""What a view tells about the hidden cards, and whole states that agree with it."""

from collections import Counter
from collections.abc import Callable

from games.core.chance import Chance
from games.deu.actions import Orders
from games.deu.data import ARMY_SIZE, ARTILLERY, DECK, HALF_DECK, UNITS, Card, in_order, without
from games.deu.state import FIGHTING, Army, Phase, State
from games.deu.view import PlayerView, View


class Unseen:
    """The cards of hands and Draw piles that the viewer cannot place."""

    def __init__(self, view: View) -> None:
        placed = [Counter(_placed(view, player)) for player in view.players]
        owned = [without(player.returned, player.hand + player.top) for player in view.players]
        first, second = (seen + Counter(own) for seen, own in zip(placed, owned, strict=True))
        loose = DECK - first - second
        if view.mirrored:
            common = HALF_DECK if view.players[0].size == ARMY_SIZE else first | second
            owned = [tuple((common - seen).elements()) for seen in placed]
            loose = HALF_DECK - common
        self.owned = owned
        """For each seat, those known to be its own."""
        self.loose = tuple(loose.elements())
        """Those that could be either side's, or out of a quick game."""

    def loose_count(self, player: PlayerView) -> int:
        """How many of the loose cards this side has."""
        known = len(player.hand + player.top + self.owned[player.seat])
        return player.hand_size + player.draw_size - known

    def sample(self, player: PlayerView, count: int, chance: Chance) -> tuple[Card, ...]:
        """Some of a side's unseen cards, as many as there are."""
        owned, loose = list(self.owned[player.seat]), list(self.loose)
        size = len(owned) + self.loose_count(player)
        return tuple(
            chance.draw(owned if chance.below(left) < len(owned) else loose)
            for left in range(size, max(0, size - count), -1)
        )

    def mean(self, player: PlayerView, worth: Callable[[Card], float]) -> float:
        """The average over a side's Draw pile, or over its Discard pile if that comes next."""
        if not player.draw_size:
            return sum(map(worth, player.discards)) / max(1, len(player.discards))
        known, count = self.owned[player.seat] + player.top, self.loose_count(player)
        loose = sum(map(worth, self.loose)) / max(1, len(self.loose))
        return (sum(map(worth, known)) + count * loose) / (len(known) + count)


def guess(view: View, chance: Chance) -> State:
    """A whole state that gives this view, for the rival in `benchmarks/ismcts.py`."""
    unseen = Unseen(view)
    loose = list(unseen.loose)
    shares = [[chance.draw(loose) for _ in range(unseen.loose_count(view.players[0]))]]
    rest = range(unseen.loose_count(view.players[1]))
    shares.append(shares[0] if view.mirrored else [chance.draw(loose) for _ in rest])

    def army(player: PlayerView) -> Army:
        bag = [*unseen.owned[player.seat], *shares[player.seat]]
        held = [chance.draw(bag) for _ in range(player.hand_size - len(player.hand))]
        own = player.seat == view.seat
        return Army(
            size=player.size,
            hand=in_order([*player.hand, *held]),
            top=player.top,
            bag=bag,
            discards=player.discards,
            casualties=player.casualties,
            played=player.played,
            lowest=player.lowest,
            top_seen_by_owner=len(player.top) if own else 0,
            top_seen_by_enemy=0 if own else len(player.top),
            hand_seen_by_enemy=() if own else player.hand,
            returned=player.returned,
        )

    armies = army(view.players[0]), army(view.players[1])
    return State(
        mirrored=view.mirrored,
        armies=armies,
        attacker=view.attacker,
        turn=view.turn,
        phase=view.phase,
        scouted=view.scouted,
        tracker=view.players[1].encirclement,
        orders=view.orders or _sealed(view, armies[view.attacker].hand),
        battle=view.battle,
        goes=view.goes,
        owed=view.owed,
        quiet_turns=view.quiet_turns,
        last_move=view.last_move,
    )


def _placed(view: View, player: PlayerView) -> list[Card]:
    fights = view.field.fights if view.phase in FIGHTING else ()
    fighting = [f.attacker if player.seat == view.attacker else f.blocker for f in fights]
    seen = player.hand + player.top + player.discards + player.casualties + player.played
    return [*seen, *filter(None, fighting)]


def _sealed(view: View, hand: tuple[Card, ...]) -> Orders | None:
    """The enemy is taken to attack with everything, as far as its orders are still to come."""
    units = tuple(card for card in hand if card in UNITS)
    if view.phase is Phase.RESPONSE:
        return Orders(units, artillery=next((card for card in hand if card in ARTILLERY), None))
    if view.phase is Phase.ARTILLERY:
        halted = Card.DIFFICULT_TERRAIN in view.players[1 - view.attacker].played
        return Orders(() if halted else units)
    return None
