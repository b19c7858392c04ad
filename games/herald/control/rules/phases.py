"""Who may make which kind of move, and in which phases."""

from typing import NamedTuple

from games.core.seats import REFEREE
from games.herald.control.state import Phase
from games.herald.control.view import View


class _Timing(NamedTuple):
    phases: tuple[Phase, ...]
    rule: str
    """The refusal in any other phase."""


_ANY_ROUND = _Timing(
    (Phase.DIPLOMACY, Phase.ACTION, Phase.CLOSED), "The game begins with Control’s first upkeep."
)
_ACTION_ROUND = _Timing((Phase.ACTION,), "That is done while an Action Round is open.")

_BY_FACTIONS = {
    **dict.fromkeys(("roll", "place", "propose"), _ANY_ROUND),
    **dict.fromkeys(("deliver", "feed", "play"), _ACTION_ROUND),
    "buy": _Timing((Phase.DIPLOMACY,), "Cards and goals are bought in a Diplomacy Round."),
}
_BY_CONTROL = {
    **dict.fromkeys(("queue", "rule", "done", "proceed"), _ANY_ROUND),
    **dict.fromkeys(("grant", "take", "track", "outlaw", "reverse"), _ANY_ROUND),
    "harvest": _Timing((Phase.SETUP, *_ANY_ROUND.phases), "This game is over."),
    **dict.fromkeys(("battle", "close"), _ACTION_ROUND),
    "upload": _Timing((Phase.SETUP,), "Material is loaded before the first upkeep."),
    "upkeep": _Timing((Phase.SETUP, Phase.CLOSED), "Upkeep follows a closed Action Round."),
    "open": _Timing((Phase.DIPLOMACY,), "An Action Round follows the upkeep."),
    "certify": _Timing(
        (Phase.ACTION, Phase.CLOSED),
        "Goals are certified between the opening of an Action Round and the upkeep.",
    ),
    "award": _Timing((Phase.CLOSED, Phase.DIPLOMACY), "Suggestions come once the round is closed."),
    "finish": _Timing((Phase.CLOSED,), "The game ends after a closed Action Round."),
}


def why_not_now(view: View, verb: str) -> str | None:
    if verb in _BY_FACTIONS and view.seat == REFEREE:
        return "That is a faction’s move. To make it for one that has no people, add guest."
    if verb in _BY_CONTROL and view.seat != REFEREE:
        return "Only Control can do that."
    timing = _BY_FACTIONS.get(verb) or _BY_CONTROL[verb]
    return None if view.phase in timing.phases else timing.rule
