import pytest

from games.iliad.game import ILIAD
from tests.games.iliad.kit import army, cards, gorgon, refused, thanatos


@pytest.mark.parametrize(
    ("pieces", "points"),
    [
        ("1", 1),
        ("2", 2),
        ("3", 3),
        ("4", 4),
        ("archers", 1),
        ("chariot", 3),
        ("elephant ballista catapult harrow horse", 0),
        ("4-2-1", 21),
        ("4-3-2-1", 40),
        ("4-3 2-1 archers", 21),
        ("elephant(4,3)", 14),
        ("elephant(archers)", 2),
        ("horse(4,archers)", 0),
    ],
)
def test_army_points(pieces, points):
    assert thanatos(ajax=pieces).army_points("ajax") == points


def test_deploying_moves_one_card_from_the_hand_and_ends_the_turn():
    siege = thanatos(hands={"ajax": "4 4"})
    siege.deploy("ajax", "4")
    assert (siege["ajax"].hand, siege["ajax"].army, siege.up) == (cards("4"), army("4"), "hector")
    with refused("not your turn"):
        siege.deploy("ajax", "4")


def test_a_card_must_be_in_the_hand_so_deployed_cards_never_regroup():
    with refused("no Hoplites 3 in your hand"):
        thanatos(ajax="4 3 elephant").deploy("ajax", "3", to="elephant")


def test_hoplites_join_behind_a_higher_value_and_gaps_are_fine():
    siege = thanatos(ajax="4", hands={"ajax": "1"})
    siege.deploy("ajax", "1", to="4")
    assert siege["ajax"].army == army("4-1")


@pytest.mark.parametrize("phalanx", ["3", "2", "4-3", "4-1"])
def test_hoplites_join_only_at_the_rear_and_strictly_lower(phalanx):
    with refused("only behind a higher value"):
        thanatos(ajax=phalanx, hands={"ajax": "3"}).deploy("ajax", "3", to=phalanx)


def test_an_army_may_have_several_phalanxes():
    siege = thanatos(ajax="4-3", hands={"ajax": "2"})
    siege.deploy("ajax", "2", to="new")
    assert siege["ajax"].army == army("4-3 2")


def test_archers_cannot_join_a_phalanx():
    with refused("Only Hoplites"):
        thanatos(ajax="4", hands={"ajax": "archers"}).deploy("ajax", "archers", to="4")


@pytest.mark.parametrize(
    ("first", "second"), [("4", "4"), ("1", "archers"), ("archers", "archers")]
)
def test_an_elephant_carries_any_two_troops(first, second):
    siege = thanatos(ajax=f"elephant({first})", hands={"ajax": second})
    siege.deploy("ajax", second, to="elephant")
    assert siege["ajax"].army == army(f"elephant({first},{second})")


def test_a_third_rider_is_refused():
    with refused("only two riders"):
        thanatos(ajax="elephant(4,3)", hands={"ajax": "2"}).deploy("ajax", "2", to="elephant")


@pytest.mark.parametrize("host", ["elephant", "horse"])
def test_only_troops_are_carried(host):
    with refused("Only Hoplites and Archers"):
        thanatos(ajax=host, hands={"ajax": "chariot"}).deploy("ajax", "chariot", to=host)


def test_a_horse_carries_any_number_of_troops():
    siege = thanatos(ajax="horse(4,4,3,2,1)", hands={"ajax": "archers"})
    siege.deploy("ajax", "archers", to="horse")
    assert siege["ajax"].army == army("horse(4,4,3,2,1,archers)")


def test_others_see_only_how_many_cards_are_in_a_horse():
    high, low = (thanatos(ajax="horse", hands={"ajax": "4 1"}) for _ in range(2))
    high.deploy("ajax", "4", to="horse")
    low.deploy("ajax", "1", to="horse")
    for onlooker in ("hector", None):
        assert high.view(onlooker) == low.view(onlooker)
        assert high.view(onlooker).players[0].army.horses[0].size == 1
        assert high.heard_by(onlooker) == "Ajax hides a card in a Trojan Horse."
    assert high.heard_by("ajax").endswith("The hidden card is Hoplites 4.")
    assert ILIAD.hand(high.view("ajax")) == "In hand: Hoplites 1\nIn a Trojan Horse: Hoplites 4"


@pytest.mark.parametrize("hand", ["horse", "horse 4"])
def test_a_horse_is_refused_in_a_gorgon_siege(hand):
    with refused("Gorgon siege"):
        gorgon(hands={"ajax": hand}).deploy("ajax", "horse")
