import pytest

from games.iliad.actions import Attack, Attacker, Target
from games.iliad.data import Card
from tests.games.iliad.kit import army, cards, piece, refused, thanatos

PIECES = ["3", "archers", "chariot", "elephant", "ballista", "catapult", "harrow", "horse"]
CAN_DESTROY = {
    "archers": {"3", "archers"},
    "chariot": {"3", "archers"},
    "ballista": {"chariot", "elephant"},
    "catapult": {"catapult", "ballista", "harrow", "horse"},
}


@pytest.mark.parametrize("target", PIECES)
@pytest.mark.parametrize("attacker", PIECES)
def test_each_card_destroys_only_its_prey_and_is_discarded_with_it(attacker, target):
    siege = thanatos(ajax=attacker, hector=target)
    action = Attack(Attacker(*cards(attacker)), Target(1, piece(target)))
    if target in CAN_DESTROY.get(attacker, ()):
        siege.play("ajax", action)
        assert siege["ajax"].army == siege["hector"].army == army("")
        assert siege.state.discards == cards(attacker) + cards(target)
        assert siege.up == "hector"
    else:
        with refused("attack|Harrow"):
            siege.play("ajax", action)


@pytest.mark.parametrize("attacker", ["archers", "chariot"])
def test_archers_and_chariots_take_the_rear_rank(attacker):
    siege = thanatos(ajax=attacker, hector="4-2-1")
    with refused("Only Archers on an Elephant"):
        siege.attack("ajax", attacker, target="hector 4")
    siege.attack("ajax", attacker, target="hector 4-2-1")
    assert (siege["hector"].army, siege.army_points("hector")) == (army("4-2"), 12)


@pytest.mark.parametrize(("rank", "left", "points"), [("4", "2-1", 6), ("1", "4-2", 12)])
def test_archers_on_an_elephant_choose_the_front_or_the_rear(rank, left, points):
    siege = thanatos(ajax="elephant(3,archers)", hector="4-2-1")
    siege.attack("ajax", "archers", target=f"hector {rank}")
    assert (siege["hector"].army, siege.army_points("hector")) == (army(left), points)
    assert siege["ajax"].army == army("elephant(3)")


@pytest.mark.parametrize("attacker", ["archers", "chariot", "elephant(archers)"])
@pytest.mark.parametrize("target", ["hector 4", "hector archers", "hector horse"])
def test_troops_on_an_elephant_or_in_a_horse_are_protected(attacker, target):
    siege = thanatos(ajax=attacker, hector="elephant(4,archers) horse(2)", nestor="1")
    with refused("are protected"):
        siege.attack("ajax", "chariot" if attacker == "chariot" else "archers", target)


def test_archers_in_a_horse_cannot_shoot():
    with refused("not in a Horse"):
        thanatos(ajax="horse(archers)", hector="4").attack("ajax", "archers", "hector 4")
    with refused("inside a Trojan Horse"):
        thanatos(ajax="horse(archers) chariot", hector="4").attack("ajax", "archers", "hector 4")


def test_a_chariot_may_attack_from_the_hand():
    siege = thanatos(ajax="chariot", hector="4", hands={"ajax": "chariot 1"})
    siege.attack("ajax", "chariot from hand", target="hector 4")
    assert (siege["ajax"].hand, siege["ajax"].army) == (cards("1"), army("chariot"))
    assert siege["hector"].army == army("")


@pytest.mark.parametrize("card", ["archers", "ballista", "catapult"])
def test_other_cards_must_be_deployed_before_they_attack(card):
    siege = thanatos(ajax="chariot", hector="4 chariot ballista", hands={"ajax": card})
    with refused("Only a Chariot attacks from the hand"):
        siege.attack("ajax", card, target="hector")


@pytest.mark.parametrize("elsewhere", ["", "1"])
@pytest.mark.parametrize("chariot", [{"ajax": "chariot"}, {"hands": {"ajax": "chariot"}}])
def test_a_harrow_keeps_chariots_from_the_whole_army(chariot, elsewhere):
    with refused("Harrow"):
        thanatos(hector="harrow 4", nestor=elsewhere, **chariot).attack(
            "ajax", "chariot", "hector 4"
        )


def test_a_harrow_does_not_stop_archers():
    siege = thanatos(ajax="archers", hector="harrow 4")
    siege.attack("ajax", "archers", target="hector 4")
    assert siege["hector"].army == army("harrow")


def test_the_riders_of_a_dead_elephant_stand_alone_and_unprotected():
    siege = thanatos(ajax="ballista", hector="elephant(4,3)", nestor="archers")
    siege.attack("ajax", "ballista", target="hector elephant")
    assert (siege["hector"].army, siege.army_points("hector")) == (army("4 3"), 7)
    siege.passes("hector")
    siege.attack("nestor", "archers", target="hector 4")
    assert siege["hector"].army == army("3")


def test_the_troops_of_a_broken_horse_stand_alone_and_face_up():
    siege = thanatos(ajax="catapult", hector="4 horse(2,1,archers)")
    siege.attack("ajax", "catapult", target="hector horse")
    assert siege.view(None).players[1].army == army("4 2 1 archers")
    assert "on foot in Hector’s army: Hoplites 2, Hoplites 1, Archers." in siege.heard_by(None)


def test_of_horses_that_look_alike_the_first_is_hit():
    siege = thanatos(ajax="catapult", hector="horse(1,1) horse(2) horse(4)")
    siege.attack("ajax", "catapult", target="hector horse 1 hidden")
    assert siege["hector"].army == army("horse(1,1) 2 horse(4)")


def test_guessing_what_is_in_a_horse_tells_nothing():
    siege = thanatos(ajax="catapult", hector="horse(4)")
    for guess in ("horse(4)", "horse(3)"):
        with refused("no such piece"):
            siege.play("ajax", Attack(Attacker(Card.CATAPULT), Target(1, piece(guess))))


@pytest.mark.parametrize("seat", [0, -1, 3])
def test_only_a_rival_can_be_attacked(seat):
    siege = thanatos(ajax="archers 4", nestor="4")
    with refused("only a rival"):
        siege.play("ajax", Attack(Attacker(Card.ARCHERS), Target(seat, piece("4"))))
