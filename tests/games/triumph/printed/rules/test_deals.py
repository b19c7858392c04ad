from games.core.deals import Exchange, Terms
from games.triumph.printed.pieces import Held
from games.triumph.printed.rules import deals
from tests.games.triumph.printed.kit import printed_state_with


def test_a_deal_moves_coins_and_cards_both_ways_and_shows_only_counts():
    printed = printed_state_with(200, 0, 0)
    printed.players[0].hand = [Held("dagger", armed=True)]
    printed.players[1].hand = [Held("cloak")]
    terms = Terms({"coins": 150, "dagger": 1}, {"cloak": 1})
    (told,) = deals.exchange(printed, 1, Exchange(0, terms))
    assert printed.paychests == (50, 150, 0)
    assert [player.hand for player in printed.players] == [[Held("cloak")], [Held("dagger")], []]
    assert told.landmark
    assert told.tell() == (
        "{@0} and {@1} strike a deal. {@0} hands over 150 coins and 1 card. {@1} hands over 1 card."
    )
