from games.core.seats import with_names
from games.iliad.actions import Deploy, Pass
from games.iliad.data import Card
from games.iliad.game import ILIAD
from tests.games.iliad.kit import NAMES, piece, thanatos


def hint(siege, action):
    return with_names(ILIAD.coach.explain(siege.view("ajax"), action), NAMES)


def test_a_hint_names_the_buttons_and_what_can_follow():
    siege = thanatos(ajax="4", hands={"ajax": "3 2"})
    assert hint(siege, Deploy(Card.HOPLITES_3, piece("4"))) == (
        "Deploy → Hoplites 3 → Behind your 4. Phalanx 4-3, worth 14; you lead. "
        "Your Hoplites 2 can follow, for a phalanx worth 27."
    )


def test_a_hint_to_pass_owns_up_to_last_place():
    siege = thanatos(hector="4-3", nestor="4-2")
    assert "Last place costs 2 points, but you keep 1 card" in hint(siege, Pass())


def test_a_hint_to_pass_knows_that_a_tie_is_lost():
    siege = thanatos(ajax="2", hector="", nestor="1")
    siege.state.turn = 1
    siege.passes("hector", "nestor")
    assert "you come last on a tie (−2). Last place costs 2 points" in hint(siege, Pass())


def test_a_hint_to_pass_with_no_army_promises_no_victory_card():
    assert hint(thanatos(), Pass()).endswith(
        "With no army you may well come last, which costs 2 points, "
        "but you keep 1 card for any later siege."
    )
