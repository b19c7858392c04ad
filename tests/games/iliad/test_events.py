from games.iliad.data import Patron
from tests.games.iliad.kit import thanatos


def test_the_end_of_a_siege_gives_the_reason_for_each_point():
    siege = thanatos(offer="city2", won={"hector": "city1"})
    siege["hector"].patrons = (Patron.ATHENA,)
    siege.all_pass()
    assert (
        "Ajax wins the siege. Nestor is last: −2 points. Ajax takes City 2: +2 points. "
        "Agamemnon joins Ajax for winning the siege: +1. "
        "Athena joins Ajax for most City points: +2 (Hector −2)."
    ) in siege.heard_by(None)
