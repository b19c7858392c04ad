"""The version of the rules and stored shapes, and the way to each from the one before."""

from games.core.upgrades import Saved, Upgrade


def _list_the_fallen(state: Saved) -> Saved:
    """Only the phase of a kill is known, and of a missed kill not even that."""
    fallen = [unit for unit in state["units"].values() if unit["fall"]]
    fallen.sort(key=lambda unit: unit["fall"]["moment"] or 0)
    return state | {"fallen": [unit["number"] for unit in fallen]}


VERSION = 2

UPGRADES: dict[int, Upgrade] = {
    2: Upgrade(state=lambda old: _list_the_fallen(old) | {"declared": {}, "stopped_for": []})
}
