from games.iliad.data import TROOPS, Card, Patron
from games.iliad.events import Deployed, Drew
from games.iliad.pieces import Phalanx
from games.iliad.words import USES
from tests.games.iliad.kit import cards, thanatos


def test_the_end_of_a_siege_gives_the_reason_for_each_point():
    siege = thanatos(offer="city2", won={"hector": "city1"})
    siege["hector"].patrons = (Patron.ATHENA,)
    siege.all_pass()
    assert (
        "Ajax wins the siege. Nestor is last: −2 points. Ajax takes City 2: +2 points. "
        "Agamemnon joins Ajax for winning the siege: +1. "
        "Athena joins Ajax for most City points: +2 (Hector −2)."
    ) in siege.heard_by(None)


def test_troops_left_on_foot_stay_or_go_with_the_attack():
    siege = thanatos(ajax="ballista", hector="elephant(archers,archers)")
    siege.attack("ajax", "ballista", "hector elephant")
    assert siege.summed_up_for("nestor") == ["Ajax attacks Hector."]
    assert siege.summed_up_for("hector") == [
        "Ajax destroys Hector’s Elephant with a Ballista.",
        "Left on foot in Hector’s army: Archers ×2.",
    ]


def test_a_rivals_winnings_are_summed_up_unless_the_reader_pays_for_them():
    siege = thanatos(offer="city2", won={"hector": "city1"})
    siege["hector"].patrons = (Patron.ATHENA,)
    siege.all_pass()
    assert (
        "Ajax takes City 2, gains Agamemnon and wins Athena from Hector: +5. Hector −2."
    ) in siege.summed_up_for("nestor")
    assert "Athena joins Ajax for most City points: +2 (Hector −2)." in siege.summed_up_for(
        "hector"
    )


def test_a_card_that_is_deployed_or_dealt_comes_with_what_it_does():
    siege = thanatos()
    siege.deploy("ajax", "harrow")
    assert siege.heard_by("hector") == "Ajax deploys a Harrow (stops Chariots)."
    assert (
        Drew(0, tuple(cards("4 horse horse")))
        .tell()
        .endswith("gets Hoplites 4, Trojan Horse ×2 (hides troops).")
    )
    assert USES.keys() == set(Card) - TROOPS


def test_six_points_in_the_first_siege_are_told_why_they_do_not_win():
    siege = thanatos(offer="helen", options={"length": "quick"})
    siege.all_pass()
    assert (
        "Ajax 6, Hector 0, Nestor −2. Nobody can win the game until the second siege ends."
    ) in siege.heard_by(None)


def test_a_phalanx_does_not_read_as_a_subtraction():
    told = Deployed(0, Card.HOPLITES_1, Phalanx((3, 1))).tell()
    assert told.endswith("deploys Hoplites 1: phalanx 3-1, worth 8.")
