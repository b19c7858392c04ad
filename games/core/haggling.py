"""Computers' deals: asking the haggler of a level, and how `random` deals in any game."""

from collections import Counter
from collections.abc import Sequence

from games.core.chance import Chance
from games.core.deals import Objection, Terms, Trading, View
from games.core.refusal import Refused
from games.core.seats import Seat
from games.core.wares import Bundle


def propose(
    trading: Trading[View], level: str, view: View, chance: Chance
) -> Sequence[tuple[Seat, Terms]]:
    if level != "random":
        return trading.hagglers[level].propose(trading, view, chance)
    wares = trading.wares(view)
    held = [wares[key] for key, n in trading.holdings(view).items() if n >= wares[key].step]
    if not held or chance.below(2):
        return []
    given = chance.choice(held)
    asked = chance.choice([ware for ware in wares.values() if not ware.forbidden])
    terms = Terms({given.key: given.step}, {asked.key: asked.step})
    return [(chance.choice(trading.partners(view)), terms)]


def weigh(
    trading: Trading[View], level: str, view: View, maker: Seat, terms: Terms, chance: Chance
) -> Bundle | None:
    if level != "random":
        return trading.hagglers[level].weigh(trading, view, maker, terms)
    try:
        count, cards = trading.to_choose(view, terms.get)
        paid = trading.payment(view, terms.get, chance.shuffled(cards)[:count])
    except Refused:
        return None
    return paid if chance.below(2) else None


def explain(trading: Trading[View], level: str, view: View, taker: Seat, terms: Terms) -> Objection:
    """Why the computer in the `taker`'s seat declined these terms. `view` is the maker's."""
    if level != "random":
        return trading.hagglers[level].explain(trading, view, taker, terms)
    return Objection("I answer at random, and pay only with what I hold.")


def turned(terms: Terms) -> Terms:
    """The same deal, as the other side would offer it."""
    return Terms(terms.get, terms.give)


def is_as_generous(terms: Terms, other: Terms) -> bool:
    """Whether these terms give all that the others give, and ask for nothing more."""
    return Counter(terms.give) >= Counter(other.give) and Counter(terms.get) <= Counter(other.get)


def meets(trading: Trading[View], view: View, own: Terms, terms: Terms) -> bool:
    """Whether a rival's terms are as good for this seat as its own offer to them.

    They are not if what they add would cost it something, as a card does that overfills a hand.
    """
    added = Counter(terms.give) - Counter(own.get)
    return is_as_generous(terms, turned(own)) and not trading.warning(view, {}, added)
