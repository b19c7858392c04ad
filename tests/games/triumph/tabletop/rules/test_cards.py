import pytest

from games.core.deals import Exchange, Terms
from games.core.refusal import Refused
from games.triumph.data import AMBUSH, ASSASSIN, CALTROPS, CROSS, CUTPURSE, JACKAL, OMEN, SPY
from games.triumph.printed.pieces import Phase
from games.triumph.tabletop.actions import Discard, EndTurn, Look, Play
from tests.games.triumph.tabletop.kit import AJAX, HECTOR, PARIS, PRIAM, Evening

FULL = (AMBUSH, CALTROPS, OMEN, OMEN, OMEN)


def test_a_card_is_read_out_paid_for_and_discarded():
    evening = Evening().holding(AJAX, ASSASSIN)
    with pytest.raises(Refused, match="costs 50"):
        evening.do(AJAX, Play(ASSASSIN))
    assert "2–4 wounds" in evening.with_coins(50).told(AJAX, Play(ASSASSIN))
    assert (evening.printed.paychests[AJAX], evening.printed.played) == (0, [ASSASSIN])


def test_a_double_cross_puts_a_cutpurses_coin_back_and_can_itself_be_crossed():
    evening = Evening().with_coins(0, 200).until(Phase.HERO)
    evening.holding(AJAX, CUTPURSE, CROSS).holding(PARIS, CROSS)
    seen = []
    for seat, card in (AJAX, CUTPURSE), (PARIS, CROSS), (AJAX, CROSS):
        evening.do(seat, Play(card))
        seen.append(evening.printed.paychests[:2])
    assert seen == [(50, 150), (0, 200), (50, 150)]


def test_a_cutpurse_robs_only_a_richer_enemy():
    with pytest.raises(Refused, match="richer"):
        Evening().until(Phase.HERO).holding(AJAX, CUTPURSE).do(AJAX, Play(CUTPURSE))


def test_jackals_share_no_more_than_the_bounty():
    evening = Evening().until(Phase.SHOOTING).holding(PARIS, JACKAL, JACKAL, JACKAL)
    evening.kill(AJAX, HECTOR, "Spearmen")
    for _ in range(2):
        evening.do(PARIS, Play(JACKAL))
    assert evening.printed.paychests == (0, 0, 100, 0)
    with pytest.raises(Refused, match="needs a bounty"):
        evening.do(PARIS, Play(JACKAL))


def test_a_share_of_a_bounty_that_is_spent_is_owed_until_it_is_crossed():
    evening = Evening().until(Phase.SHOOTING).holding(PARIS, JACKAL).holding(AJAX, CROSS)
    evening.kill(AJAX, HECTOR, "Spearmen")
    evening.with_coins(-100, 0, 200).do(PARIS, Play(JACKAL))
    assert evening.printed.paychests == (-50, 0, 250, 0)
    evening.do(AJAX, Play(CROSS))
    assert evening.printed.paychests == (0, 0, 200, 0)


def spying():
    evening = Evening().until(Phase.HERO).holding(AJAX, SPY).holding(HECTOR, CROSS, OMEN)
    assert OMEN not in evening.told(AJAX, Play(SPY))
    return evening


def test_a_spy_alone_sees_the_hand_and_is_then_past_crossing():
    evening = spying()
    (secret,) = (event for event in evening.do(AJAX, Look()) if OMEN in event.tell())
    assert secret.audience() == (AJAX,)
    with pytest.raises(Refused, match="needs a card"):
        evening.do(HECTOR, Play(CROSS))


def test_a_crossed_spy_sees_nothing():
    evening = spying()
    evening.do(HECTOR, Play(CROSS))
    with pytest.raises(Refused, match="Play a Spy first"):
        evening.do(AJAX, Look())


def overfull():
    evening = Evening().until(Phase.BATTLESHOCK).holding(PARIS, *FULL).holding(PRIAM, SPY)
    evening.do(PARIS, Exchange(PRIAM, Terms({SPY: 1})))
    return evening


def test_a_sixth_card_makes_even_a_neutral_choose_a_discard_first():
    evening = overfull()
    with pytest.raises(Refused, match="discard 1 card first"):
        evening.do(PARIS, Play(OMEN))
    evening.do(PARIS, Discard((OMEN,)))
    assert evening.view(PARIS).cards == [AMBUSH, CALTROPS, OMEN, OMEN, SPY]


def test_a_discard_put_off_holds_nobody_up_and_the_oldest_card_goes():
    evening = overfull()
    evening.do(AJAX, EndTurn())
    assert evening.view(PARIS).cards == [*FULL[1:], SPY]
