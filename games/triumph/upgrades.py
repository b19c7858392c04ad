"""The version of the rules and stored shapes, and the way to each from the one before."""

from games.core.upgrades import Upgrade

VERSION = 2

UPGRADES: dict[int, Upgrade] = {
    2: Upgrade(
        state=lambda old: old | {"broken_truces": []},
        options=lambda old: old | {"length": "full"},
    )
}
