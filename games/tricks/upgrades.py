"""The version of the rules and stored shapes, and the way to each from the one before."""

from games.core.upgrades import Upgrade

VERSION = 1

UPGRADES: dict[int, Upgrade] = {}
