import pytest

from games.core.deals import GONE, Terms, Trading
from games.core.refusal import Refused
from games.core.typed_wares import read_bundle
from games.core.wares import Nature, Ware, told

WARES = {
    ware.key: ware
    for ware in [
        Ware("coins", "1 coin", "coins", step=50),
        Ware("wax", "1 Wax", "Wax"),
        Ware("card", "a card", "cards", Nature.ANY),
        Ware("ambush", "Ambush", "Ambush cards", Nature.NAMED, kind="card"),
        Ware("hit", "Hit and Run", "Hit and Run cards", Nature.NAMED, kind="card"),
        Ware("truce", "a truce", "truces", Nature.PLEDGE),
        Ware("fame", "1 Fame", "Fame", forbidden="Fame cannot be traded."),
    ]
}

# In this toy a view is just what the seat holds.
TRADING = Trading(
    wares=lambda held: WARES,
    holdings=lambda held: held,
    partners=lambda held: [1],
    haggles_now=bool,
)
HELD = {"coins": 100, "ambush": 1, "hit": 1, "truce": 1}


@pytest.mark.parametrize(
    ("typed", "bundle"),
    [
        ("100", {"coins": 100}),
        ("1,500 Coins, a card", {"coins": 1500, "card": 1}),
        ("50coins + 2 cards and AMBUSH", {"coins": 50, "card": 2, "ambush": 1}),
        ("wax x2; 3x wax, wax 4,", {"wax": 9}),
        ("hit and run, truce", {"hit": 1, "truce": 1}),
        ("2 hit and run", {"hit": 2}),
        ("nothing", {}),
        ("0 coins", {}),
        ("my ambush and two of your cards", {"ambush": 1, "card": 2}),
        ("the Hit and Run card, three wax", {"hit": 1, "wax": 3}),
    ],
)
def test_terms_are_read_as_people_type_them(typed, bundle):
    assert read_bundle(typed, WARES) == bundle


@pytest.mark.parametrize("typed", ["-50 coins", "1.5 wax", "9" * 5000, "3 dragons", "2 wax 3"])
def test_terms_that_make_no_sense_are_refused(typed):
    with pytest.raises(Refused):
        read_bundle(typed, WARES)


def test_terms_read_back_as_they_are_told():
    bundle = {"coins": 150, "ambush": 2, "wax": 1, "card": 1}
    assert read_bundle(told(bundle, WARES), WARES) == bundle


@pytest.mark.parametrize(
    ("terms", "reason"),
    [
        (Terms({"coins": 150}), "short of 50 coins"),
        (Terms({"coins": 30}), "multiples of 50"),
        (Terms({"card": 1}), "Name the card"),
        (Terms(get={"fame": 1}), "Fame cannot be traded"),
        (Terms(get={"coins": -50}), "nothing that can be traded"),
        (Terms(get={"truce": 2}), "only once"),
    ],
)
def test_an_offer_is_checked_against_the_rules_and_its_makers_means(terms, reason):
    with pytest.raises(Refused, match=reason):
        TRADING.check_offer(HELD, 1, terms)


def test_any_card_is_the_payers_choice_among_those_not_asked_for_by_name():
    asked = {"coins": 50, "ambush": 1, "card": 1}
    assert TRADING.to_choose(HELD, asked) == (1, ["hit"])
    assert TRADING.payment(HELD, asked, ["hit"]) == {"coins": 50, "ambush": 1, "hit": 1}
    for chosen in (["ambush"], [], ["coins"], ["hit", "hit"]):
        with pytest.raises(Refused):
            TRADING.payment(HELD, asked, chosen)


def test_a_maker_who_cannot_pay_is_not_told_on():
    with pytest.raises(Refused) as refusal:
        TRADING.check_exchange(HELD, {}, Terms(give={"ambush": 1}))
    assert str(refusal.value) == GONE
