"""The version of the rules and stored shapes, and the way to each from the one before."""

from games.core.upgrades import Saved, Upgrade


def _add_dealt(state: Saved) -> Saved:
    return state | {"players": [player | {"dealt": False} for player in state["players"]]}


VERSION = 3

UPGRADES: dict[int, Upgrade] = {
    2: Upgrade(
        state=lambda old: old | {"quick": False}, options=lambda old: old | {"length": "full"}
    ),
    3: Upgrade(state=_add_dealt),
}
