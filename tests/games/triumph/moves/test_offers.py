from games.triumph.data import AMBUSH, CROSS, OMEN, SPY
from games.triumph.moves.offers import deal_warning
from tests.games.triumph.kit import AJAX, HECTOR, PARIS, TRUCE, Battle

FULL = (SPY, OMEN, OMEN, CROSS, CROSS)


def test_buying_a_card_with_a_full_hand_names_the_card_that_is_then_lost():
    battle = Battle().armed(PARIS, CROSS).holding(PARIS, *FULL[:4]).holding(HECTOR, AMBUSH)
    warning = deal_warning(battle.view(PARIS), {}, {AMBUSH: 1})
    assert warning == "A hand holds 5 cards, so you would lose Spy."
    battle.deal(HECTOR, PARIS, {AMBUSH: 1})
    assert battle.view(PARIS).overflow == (SPY,)


def test_a_hand_of_kept_cards_loses_the_one_that_it_buys():
    battle = Battle().holding(PARIS, *FULL, kept=True).holding(HECTOR, AMBUSH)
    assert deal_warning(battle.view(PARIS), {}, {"card": 1}).endswith("lose a new card.")
    battle.deal(HECTOR, PARIS, {AMBUSH: 1})
    assert battle.view(PARIS).overflow == (AMBUSH,)


def test_the_active_player_is_warned_of_a_discard():
    battle = Battle().holding(AJAX, *FULL).holding(HECTOR, AMBUSH)
    assert deal_warning(battle.view(), {}, {AMBUSH: 1}).endswith("have to discard 1 card.")
    battle.deal(HECTOR, AJAX, {AMBUSH: 1})
    assert battle.step().name == "cards"


def test_a_swap_and_a_deal_that_brings_no_card_need_no_warning():
    view = Battle().holding(PARIS, *FULL).view(PARIS)
    assert deal_warning(view, {SPY: 1}, {AMBUSH: 1}) == ""
    assert deal_warning(view, {"card": 1}, {AMBUSH: 1}) == ""
    assert deal_warning(view, {}, {"coins": 100, **TRUCE}) == ""
    assert deal_warning(view, {"card": 1}, {AMBUSH: 2}).endswith("lose 1 card.")


def test_selling_an_armed_card_is_warned_of_unless_another_copy_goes():
    battle = Battle().armed(PARIS, OMEN)
    assert (
        deal_warning(battle.view(PARIS), {OMEN: 1}, {}) == "You would give up your armed Ill Omen."
    )
    assert deal_warning(battle.holding(PARIS, OMEN).view(PARIS), {OMEN: 1}, {}) == ""
