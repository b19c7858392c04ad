"""Dividing a test's cases between the usual run and the thorough one."""

import pytest


def cases(usual, more=(), ids=str):
    """Parameters for a test. Those in `more` run only with `-m thorough`."""
    return [
        *(pytest.param(each, id=ids(each)) for each in usual),
        *(pytest.param(each, id=ids(each), marks=pytest.mark.thorough) for each in more),
    ]


def first_of_each(groups):
    """The first of each group is in the usual run, and the others are thorough."""
    groups = list(groups)
    return cases([group[0] for group in groups], [each for group in groups for each in group[1:]])


def games(every, usual):
    """The games of a registry, of which those with the `usual` keys are in the usual run."""
    more = [game for key, game in every.items() if key not in usual]
    return cases([every[key] for key in usual], more, ids=lambda game: game.key)
