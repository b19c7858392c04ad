"""The version of the rules and stored shapes, and the way to each from the one before."""

from games.core.ask import DONE
from games.core.upgrades import Saved, Upgrade


def _an_amount_for_each_item(action: Saved) -> Saved:
    if action["type"] == "Grant":
        action["amounts"] = dict.fromkeys(action.pop("items"), action.pop("amount"))
    return action


def _factions_as_a_list(answers: list[str]) -> list[str]:
    match answers:
        case ["grant" | "take" as verb, faction, *rest] if faction != "all":
            return [verb, faction, DONE, *rest]
    return answers


VERSION = 3

UPGRADES: dict[int, Upgrade] = {
    2: Upgrade(
        state=lambda old: old | {"harvests": {}},
        action=_an_amount_for_each_item,
        answers=_factions_as_a_list,
    ),
    3: Upgrade(),  # It adds actions and questions, and plays every earlier move as before.
}
