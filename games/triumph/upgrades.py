"""The version of the rules and stored shapes, and the way to each from the one before."""

from games.core.upgrades import Saved, Upgrade

VERSION = 3


def _keep_if_armed(held: Saved) -> Saved:
    return held | {"kept": True} if held.get("armed") else held


def _keep_armed_cards(state: Saved) -> Saved:
    """They were armed by hand, which still saves a card from the hand limit."""
    for player in state["layer"]["players"]:
        player["hand"] = [_keep_if_armed(held) for held in player["hand"]]
    return state


def _add_orders(action: Saved) -> Saved:
    """What each unit did under an order for the whole army is in the log's lines."""
    orders = {"Advance": "moves", "ShootAll": "shots", "ChargeAll": "charges"}
    if action["type"] in orders:
        action[orders[action["type"]]] = []
    if action["type"] == "Prepare":
        action["old"], action["new"] = _keep_if_armed(action["old"]), _keep_if_armed(action["new"])
    return action


UPGRADES: dict[int, Upgrade] = {
    2: Upgrade(
        state=lambda old: old | {"broken_truces": []},
        options=lambda old: old | {"length": "full"},
    ),
    3: Upgrade(
        rule_change=(
            "A new card that answers a rival comes armed, and orders for the whole army "
            "place and aim units better."
        ),
        state=_keep_armed_cards,
        action=_add_orders,
    ),
}
