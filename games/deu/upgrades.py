"""The version of the rules and stored shapes, and the way to each from the one before."""

from games.core.upgrades import Saved, Upgrade


def _add_sizes(state: Saved) -> Saved:
    for army in state["armies"]:
        army["size"] = 50
    return state


VERSION = 2

UPGRADES: dict[int, Upgrade] = {
    2: Upgrade(state=_add_sizes, options=lambda old: old | {"length": "full"})
}
