"""What the tracks show of a round."""

from games.core.seats import Seat
from games.herald.printed.pieces import Track
from games.herald.printed.rules.rounds import battle_due
from games.herald.state import Chronicle
from games.herald.view import View
from renderers.herald.printed.tracks import Reading


def after(chronicle: Chronicle) -> list[Reading]:
    """Each track with the mood that the Stasis check found, before Happy ones were flipped."""
    return [
        Reading(
            good,
            Track(hunger, happy=good not in chronicle.stasis.hungry),
            hunger - chronicle.opening[good],
            tuple(dict.fromkeys(each.seat for each in chronicle.deliveries if good in each.paid)),
        )
        for good, hunger in chronicle.closing.items()
    ]


def current(view: View) -> list[Reading]:
    if view.chronicles:
        return after(view.chronicles[-1])
    return [Reading(good, track) for good, track in view.tracks.items()]


def fed(view: View, seat: Seat) -> int:
    """After a battle that ends the game, the count by which it was judged."""
    if not (view.winners and battle_due(view.chronicles[-1].stasis.after)):
        return view.factions[seat].fed
    total = 0
    for each in view.chronicles:
        if len(each.battles) > (each is view.chronicles[-1]):
            total = 0
        total += sum(sum(made.paid.values()) for made in each.deliveries if made.seat == seat)
    return total
