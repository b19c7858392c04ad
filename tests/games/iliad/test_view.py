from games.iliad.data import Card
from games.iliad.state import LastMove
from tests.games.iliad.kit import piece, thanatos


def test_the_view_marks_the_last_move():
    siege = thanatos(ajax="4-3", hector="archers", hands={"ajax": "1"})
    siege.deploy("ajax", "1", to="4-3")
    assert siege.view(None).last_move == LastMove(0, "deploy", Card.HOPLITES_1, piece("4-3-1"))
    siege.attack("hector", "archers", target="ajax")
    attack = LastMove(1, "attack", Card.ARCHERS, piece("4-3"), 0, Card.HOPLITES_1)
    assert siege.view(None).last_move == attack
