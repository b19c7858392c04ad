import pytest

from games.core.chance import Chance
from games.iliad.actions import Attack, Attacker, Deploy, Target
from games.iliad.data import Card
from games.iliad.game import ILIAD
from games.iliad.pieces import Horse, Phalanx
from tests.games.iliad.kit import piece, refused, thanatos
from tests.games.walking import attempt


@pytest.mark.parametrize(
    "action",
    [
        Deploy(Card.HOPLITES_1, Phalanx(())),
        Deploy(Card.HOPLITES_1, Phalanx((9,))),
        Deploy(Card.HOPLITES_1, Horse(hidden=1)),
        Attack(Attacker(Card.ARCHERS), Target(1, Phalanx(()))),
        Attack(Attacker(Card.ARCHERS), Target(1, Card.HOPLITES_4)),
        Attack(Attacker(Card.ARCHERS, from_hand=True), Target(1, piece("4"))),
        Attack(Attacker(Card.CHARIOT, piece("elephant(archers)")), Target(1, piece("4"))),
        Attack(Attacker(Card.ARCHERS, piece("elephant(archers)")), Target(1, piece("4"), True)),
    ],
)
def test_a_malformed_action_is_refused(action):
    ajax = "archers chariot elephant(archers) horse(2)"
    siege = thanatos(ajax=ajax, hector="4", hands={"ajax": "1 archers"})
    tried = attempt(ILIAD, siege.state, 0, action, Chance(b"malformed"))
    assert tried.refusal
    assert tried.state == siege.state


def test_fighting_and_picking_do_not_mix():
    siege = thanatos(seats=4, offer="city3 city1")
    with refused("only when the siege is decided"):
        siege.take("ajax", "city 3")
    siege.all_pass()
    with refused("fighting is over"):
        siege.deploy("ajax", "harrow")
    with refused("Helen 5 is not on offer"):
        siege.take("ajax", "helen")
