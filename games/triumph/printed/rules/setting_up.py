"""The lobby's settings, and the printed part of the state that they start."""

from collections.abc import Iterable, Mapping

from games.core.ask import Choice
from games.core.game import Option, Options
from games.triumph.printed.pieces import Scenario
from games.triumph.printed.state import Player, PrintedState

_ROUNDS = (Choice("5", "5 rounds", "The full game"), Choice("3", "3 rounds", "A short game"))
_BOUNTIES = (
    Choice("nearest", "To the nearest 50", "A unit of 140 pays 150"),
    Choice("down", "Rounded down", "A unit of 140 pays 100"),
)


def options(stakes: Mapping[Scenario, str], quick_rounds: str = "") -> tuple[Option, ...]:
    """What earns a scenario's prize is for the wargame to say."""
    scenarios = tuple(Choice(each.value, each.full_name, stakes[each]) for each in Scenario)
    return (
        Option("scenario", "Scenario", scenarios),
        Option("rounds", "Rounds", _ROUNDS, quick=quick_rounds),
        Option("bounty", "Bounties", _BOUNTIES),
    )


def new_printed_state(seats: int, options: Options, deck: Iterable[str]) -> PrintedState:
    return PrintedState(
        scenario=Scenario(options["scenario"]),
        rounds=int(options["rounds"]),
        round_down=options["bounty"] == "down",
        players=[Player(enemy=(seat + 1) % seats) for seat in range(seats)],
        deck=sorted(deck),
    )
