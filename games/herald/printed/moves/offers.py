"""The swaps of goods that people usually offer."""

from collections import Counter
from collections.abc import Mapping

from games.core.deals import Terms

_GOODS_OFFERED = 3


def swaps(spare: Mapping[str, int], wanted: Mapping[str, int]) -> list[Terms]:
    """For each good that is wanted, as many of each of those that are most plentiful."""
    plenty = Counter({good: n for good, n in spare.items() if n and good not in wanted})
    return [
        Terms({mine: min(held, number)}, {good: min(held, number)})
        for good, number in wanted.items()
        for mine, held in plenty.most_common(_GOODS_OFFERED)
    ]
