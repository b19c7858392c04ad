"""The lobby's settings, as `new_layer` reads them."""

from games.core.ask import Choice
from games.core.game import Option
from games.triumph.layer.state import Scenario

_STAKES = {
    Scenario.BLOOD: "50 for each Warlord slain, and for each turn ended holding the centre",
    Scenario.ARTEFACT: '500 at the end for the most models within 6" of the centre',
    Scenario.MIGHT: "100 at the end for each territory held",
    Scenario.TOWER: "500 at the end for the unit in the Tower",
}

OPTIONS = (
    Option(
        "scenario",
        "Scenario",
        tuple(Choice(each.value, each.full_name, stakes) for each, stakes in _STAKES.items()),
    ),
    Option(
        "rounds",
        "Rounds",
        (Choice("5", "5 rounds", "The full game"), Choice("3", "3 rounds", "A short game")),
    ),
    Option(
        "bounty",
        "Bounties",
        (
            Choice("nearest", "Bounties round to the nearest 50", "A unit of 140 pays 150"),
            Choice("down", "Bounties round down", "A unit of 140 pays 100"),
        ),
    ),
)
