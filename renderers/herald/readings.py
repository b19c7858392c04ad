"""What the tracks show of a round."""

from games.herald.printed.pieces import Track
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
