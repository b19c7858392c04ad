"""How the `random` player deals, in any game that has deals."""

from collections.abc import Sequence

from games.core.chance import Chance
from games.core.deals import Haggler, Terms, Trading, View
from games.core.refusal import Refused
from games.core.seats import Seat
from games.core.wares import Bundle


def haggler(trading: Trading[View], level: str) -> Haggler[View]:
    return _at_random(trading) if level == "random" else trading.hagglers[level]


def _at_random(trading: Trading[View]) -> Haggler[View]:
    def propose(view: View, chance: Chance) -> Sequence[tuple[Seat, Terms]]:
        wares = trading.wares(view)
        held = [wares[key] for key, n in trading.holdings(view).items() if n >= wares[key].step]
        if not held or chance.below(2):
            return []
        given = chance.choice(held)
        asked = chance.choice([ware for ware in wares.values() if not ware.forbidden])
        terms = Terms({given.key: given.step}, {asked.key: asked.step})
        return [(chance.choice(trading.partners(view)), terms)]

    def weigh(view: View, _maker: Seat, terms: Terms, chance: Chance) -> Bundle | None:
        try:
            count, cards = trading.to_choose(view, terms.get)
            paid = trading.payment(view, terms.get, chance.shuffled(cards)[:count])
        except Refused:
            return None
        return paid if chance.below(2) else None

    return Haggler(propose, weigh)
