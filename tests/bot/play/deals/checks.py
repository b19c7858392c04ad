"""What holds of a table's offers at any moment, judged without the games' own `Trading`."""

from games.herald import view as herald
from games.herald.control import view as control
from games.herald.printed.data import HEROES
from games.triumph.printed.data import COINS
from games.triumph.rules.truces import TRUCE


def check_nothing_is_sold_twice(struck, negotiations):
    """`negotiations` names the one that each deal came of."""
    truces = [(p.seat, deal.other(p.seat), p.covers) for deal in struck for p in deal.pledges]
    assert len(set(truces)) == len(truces)
    assert len(set(negotiations)) == len(negotiations)


def check_none_is_seen_to_be_unpayable(view, still_open):
    """`view` is the spectators'. In a megagame they see nothing that can be traded."""
    for offer in still_open:
        given = offer.terms.give
        if isinstance(view, herald.View):
            assert given.get(HEROES, 0) <= view.factions[offer.maker].heroes
        elif not isinstance(view, control.View):
            maker = view.players[offer.maker]
            assert given.get(COINS, 0) <= maker.paychest
            assert sum(given[key] for key in {*given} - {COINS, TRUCE}) <= maker.hand_size
