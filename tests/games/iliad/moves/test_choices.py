import pytest

from games.iliad.actions import Deploy, Target
from games.iliad.data import ARMY_DECK, TROOPS, Card
from games.iliad.moves.choices import for_place
from games.iliad.pieces import Horse
from tests.games.iliad.kit import piece, refused, thanatos


@pytest.mark.parametrize("typed", ["hoplite 3", "Hoplites 3", "3", "h3", "H 3", "hoplits 3"])
def test_a_card_is_found_however_it_is_typed(typed):
    siege = thanatos(hands={"ajax": "4 3 harrow horse"})
    assert siege.reach("ajax", "deploy", card=typed) == Deploy(Card.HOPLITES_3)


@pytest.mark.parametrize(
    ("typed", "onto"),
    [("4-2", "4-2"), ("4", "4"), ("h4", "4"), ("elephant", "elephant(4)"), ("horse", "horse(2)")],
)
def test_a_place_is_found_however_it_is_typed(typed, onto):
    siege = thanatos(ajax="4 4-2 4-2-1 elephant(4) elephant(3,3) horse(2)", hands={"ajax": "1"})
    assert siege.reach("ajax", "deploy", card="1", to=typed) == Deploy(Card.HOPLITES_1, piece(onto))


@pytest.mark.parametrize(
    "typed", ["hector 4", "hec h4", "hector front", "top", "4", "hector hoplite 4"]
)
def test_a_target_is_found_however_it_is_typed(typed):
    siege = thanatos(ajax="elephant(archers)", hector="4-2-1 3", nestor="2 archers")
    action = siege.reach("ajax", "attack", attacker="archer", target=typed)
    assert action.target == Target(1, piece("4-2-1"), front=True)


def test_a_word_that_fits_two_attackers_is_asked_about():
    siege = thanatos(ajax="chariot", hector="4", hands={"ajax": "chariot"})
    with refused("Chariot in your army or Chariot from hand"):
        siege.attack("ajax", "chariot", target="hector 4")


def test_the_fullest_horse_still_fits_a_button():
    crammed = Horse(tuple(card for card in ARMY_DECK.elements() if card in TROOPS))
    choice = for_place(Card.ARCHERS, crammed, "")
    assert len(choice.value) <= 50
    assert len(choice.label) <= 80
