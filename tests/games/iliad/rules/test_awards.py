import pytest

from games.core.seats import with_names
from games.iliad.data import Patron
from games.iliad.game import ILIAD
from tests.games.iliad.kit import NAMES, army, thanatos

GODS = [(Patron.ATHENA, "city"), (Patron.POSEIDON, "trireme")]


def holder(siege, patron):
    return [name for name in ("ajax", "hector", "nestor") if patron in siege[name].patrons]


def summary(siege):
    return with_names(ILIAD.result(siege.state).summary, NAMES)


def test_agamemnon_goes_to_the_winner_who_plays_first():
    siege = thanatos(nestor="4")
    siege["ajax"].patrons = (Patron.AGAMEMNON,)
    siege.all_pass()
    assert (holder(siege, Patron.AGAMEMNON), siege.up) == (["nestor"], "nestor")


@pytest.mark.parametrize(("patron", "points"), list(zip(Patron, [1, 2, 2], strict=True)))
def test_agamemnon_is_worth_one_and_each_god_two(patron, points):
    siege = thanatos()
    siege["ajax"].patrons = (patron,)
    assert siege["ajax"].score == points


@pytest.mark.parametrize(("god", "kind"), GODS)
def test_a_god_goes_to_the_most_points_not_the_most_cards(god, kind):
    siege = thanatos(offer=f"{kind}1", won={"ajax": f"{kind}1", "hector": f"{kind}3"})
    siege["ajax"].patrons = (god,)
    siege.all_pass()
    assert holder(siege, god) == ["hector"]


@pytest.mark.parametrize(("god", "kind"), GODS)
@pytest.mark.parametrize("held", [2, 3])
def test_in_a_tie_a_god_stays_even_with_a_holder_who_is_behind(god, kind, held):
    won = {"ajax": f"{kind}3", "hector": f"{kind}3", "nestor": f"{kind}{held}"}
    siege = thanatos(offer="helen", won=won)
    siege["nestor"].patrons = (god,)
    siege.all_pass()
    assert holder(siege, god) == ["nestor"]


def test_a_god_needs_a_point_and_helen_counts_for_neither():
    siege = thanatos(offer="helen")
    siege.all_pass()
    assert holder(siege, Patron.ATHENA) == holder(siege, Patron.POSEIDON) == []
    assert siege["ajax"].score == 6


@pytest.mark.parametrize(
    ("target", "won", "over"),
    [
        ("12", "helen city3", True),
        ("12", "helen city2", False),
        ("8", "city3 city1", True),
        ("8", "city3", False),
    ],
)
def test_reaching_the_target_with_the_awards_wins(target, won, over):
    siege = thanatos(won={"ajax": won}, options={"target": target})
    siege.all_pass()
    assert siege.winners == ["ajax"] * over


def test_points_are_checked_only_after_the_awards():
    won = {"ajax": "helen city2", "hector": "city3 city3"}
    siege = thanatos(seats=4, offer="city3 city1", won=won)
    siege["ajax"].patrons = (Patron.ATHENA,)
    assert siege["ajax"].score + 3 == siege.state.target
    siege.all_pass()
    siege.take("ajax", "city 3")
    assert (siege["ajax"].score, siege.winners) == (11, [])


def test_the_highest_score_wins_when_several_reach_the_target():
    won = {"ajax": "city3 city1", "hector": "helen trireme2"}
    siege = thanatos(ajax="4", won=won, options={"target": "8"})
    siege.all_pass()
    assert (siege["ajax"].score, summary(siege)) == (8, "Hector wins with 9 points.")
    assert siege.view(None).players[0].army == army("4")


def test_the_game_ends_when_no_victory_card_is_left():
    siege = thanatos()
    siege.state.victory_deck = []
    siege.all_pass()
    assert summary(siege) == "Ajax wins with 4 points. No Victory card is left."


@pytest.mark.parametrize(
    ("hector", "nestor", "told"),
    [
        ("helen trireme1", "", "Hector wins with 8 points. Helen breaks the tie."),
        ("trireme3 trireme3", "helen", "Ajax and Hector share the win with 8 points."),
    ],
)
def test_a_tie_goes_to_helens_holder_or_is_shared(hector, nestor, told):
    won = {"ajax": "city3 city1", "hector": hector, "nestor": nestor}
    siege = thanatos(won=won, options={"target": "8"})
    siege.all_pass()
    assert summary(siege) == told
