"""Who may make which kind of move, and when."""

from typing import NamedTuple

from games.core.seats import REFEREE
from games.herald.control.state import Phase
from games.herald.control.view import View


class Verb(NamedTuple):
    label: str
    phases: tuple[Phase, ...] = (Phase.DIPLOMACY, Phase.ACTION, Phase.CLOSED)
    rule: str = "The game begins with Control’s first upkeep."


_LIVE = (Phase.ACTION,), "That is done while an Action Round is open."

FACTIONS = {
    "roll": Verb("Roll"),
    "deliver": Verb("Deliver a goal", *_LIVE),
    "feed": Verb("Feed a track", *_LIVE),
    "play": Verb("Play a card", *_LIVE),
    "buy": Verb("Buy", (Phase.DIPLOMACY,), "Cards and goals are bought in a Diplomacy Round."),
    "place": Verb("Place a work"),
    "propose": Verb("Creative action"),
}
CONTROLS = {
    "upkeep": Verb("Upkeep", (Phase.SETUP, Phase.CLOSED), "Upkeep follows a closed Action Round."),
    "open": Verb("Open the round", (Phase.DIPLOMACY,), "An Action Round follows the upkeep."),
    "battle": Verb("Battle result", *_LIVE),
    "rule": Verb("Rule on a plan"),
    "done": Verb("Cards to carry out"),
    "proceed": Verb("Roll without waiting"),
    "grant": Verb("Grant"),
    "take": Verb("Take"),
    "certify": Verb(
        "Certify a goal",
        (Phase.ACTION, Phase.CLOSED),
        "Goals are certified between the opening of an Action Round and the upkeep.",
    ),
    "award": Verb(
        "Award Arête", (Phase.CLOSED, Phase.DIPLOMACY), "Suggestions come once the round is closed."
    ),
    "track": Verb("Set a track"),
    "outlaw": Verb("Outlaw slavery"),
    "close": Verb("Close the round", *_LIVE),
    "finish": Verb("End the game", (Phase.CLOSED,), "The game ends after a closed Action Round."),
}
_UPLOAD = Verb("Upload", (Phase.SETUP,), "Material is loaded before the first upkeep.")

EVERY = {**FACTIONS, **CONTROLS, "upload": _UPLOAD}


def why_not_now(view: View, verb: str) -> str | None:
    if verb in FACTIONS and view.seat == REFEREE:
        return "That is a faction’s move. To make it for one that has no people, add guest."
    if verb not in FACTIONS and view.seat != REFEREE:
        return "Only Control can do that."
    return None if view.phase in EVERY[verb].phases else EVERY[verb].rule
