"""The lobby's settings, as `new_layer` reads them."""

from collections.abc import Mapping

from games.core.ask import Choice
from games.core.game import Option
from games.triumph.printed.state import Scenario

_ROUNDS = (Choice("5", "5 rounds", "The full game"), Choice("3", "3 rounds", "A short game"))
_BOUNTIES = (
    Choice("nearest", "Bounties round to the nearest 50", "A unit of 140 pays 150"),
    Choice("down", "Bounties round down", "A unit of 140 pays 100"),
)


def options(stakes: Mapping[Scenario, str]) -> tuple[Option, ...]:
    """What earns a scenario's prize is for the wargame under the layer to say."""
    scenarios = tuple(Choice(each.value, each.full_name, stakes[each]) for each in Scenario)
    return (
        Option("scenario", "Scenario", scenarios),
        Option("rounds", "Rounds", _ROUNDS),
        Option("bounty", "Bounties", _BOUNTIES),
    )
