"""The limits on a roster and on a table's objectives."""

from games.triumph.printed.pieces import Scenario

MOST_UNITS = 60
POINTS = range(10_000)
LONGEST_NAME = 100

OBJECTIVES = {Scenario.BLOOD: 0, Scenario.ARTEFACT: 1, Scenario.MIGHT: 12, Scenario.TOWER: 1}
"""The most that a table can have."""
