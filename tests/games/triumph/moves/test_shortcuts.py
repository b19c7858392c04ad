import pytest

from games.core.seats import with_names
from games.core.taps import taps
from games.triumph.actions import Cast, Charge, ChargeAll, EndTurn, Move, Shoot, ShootAll
from games.triumph.game import TRIUMPH
from games.triumph.moves import aiming
from games.triumph.printed.pieces import Phase
from tests.games.triumph.kit import AJAX, HECTOR, NAMES, PARIS, TRUCE, Battle


def one_tap(battle):
    """The first screen's buttons that make a move, each with its preview and its action."""
    return {
        with_names(tap.choice.label, NAMES): (tap.choice.preview, battle.step(*tap.picks))
        for tap in taps(TRIUMPH, battle.view(), battle.step())
        if tap.commits and not tap.choice.seldom
    }


def test_a_whole_turn_is_one_tap_a_phase():
    battle, pressed = Battle("Guards G3, Archers G2, Wizard F2", "Cyclops G7", "Guards M1"), []
    while battle.printed.active == AJAX:
        label, (preview, action) = next(iter(one_tap(battle).items()))
        assert preview
        pressed.append(label)
        battle.do(action, rest=3)
    assert pressed == [
        "Bolt Hector",
        "Advance on Hector",
        "Shoot Hector",
        "Charge Hector",
        "Fight Hector and end turn",
    ]


def test_each_rival_within_reach_has_a_button_with_its_odds():
    battle = Battle("Catapult G1", "Wizard G7 3", "Guards A3").at(Phase.SHOOTING)
    battle.printed.enemy = None
    offered = one_tap(battle)
    assert list(offered) == ["Shoot Hector", "Shoot Paris", "End turn"]
    assert offered["Shoot Hector"] == (
        "At Wizard: about 1.3 of its 3 wounds, 44% to kill for 100",
        ShootAll(HECTOR, (Shoot("G1", "G7"),)),
    )


def test_a_shortcut_that_breaks_a_truce_says_so():
    battle = Battle("Wizard G3", "Guards G7", "Guards E5")
    battle.deal(AJAX, HECTOR, give=TRUCE)
    previews = {label: preview for label, (preview, _) in one_tap(battle).items()}
    assert ["Breaks your truce" in previews[f"Bolt {n}"] for n in NAMES[1:3]] == [True, False]


def test_a_wizard_with_nobody_to_bolt_wards_the_dearest_friend():
    offered = one_tap(Battle("Wizard A1, Cyclops A2, Guards B1", "Guards M7"))
    assert offered["Ward Cyclops"][1] == Cast("A2")


def test_in_contact_with_two_rivals_either_can_be_fought_in_one_tap():
    offered = one_tap(Battle("Guards G5", "Guards G6", "Guards G4"))
    assert [action for _, action in offered.values()] == [EndTurn(HECTOR), EndTurn(PARIS)]


def test_a_verb_of_a_later_phase_says_what_it_gives_up():
    battle = Battle("Archers G4, Wizard G3", "Guards G7")
    assert "This ends your Hero phase." in battle.step("shoot").prompt
    assert "This ends" not in battle.at(Phase.SHOOTING).step("shoot").prompt


def test_a_bolt_goes_for_the_fewest_wounds():
    battle = Battle("Wizard G3", "Cyclops G7 4, Archers G8 2, Guards G13 1")
    assert aiming.bolt(battle.view(), HECTOR) == Cast("G8")


def test_all_charge_leaves_out_shooters_wizards_and_units_in_contact():
    battle = Battle("Guards G5, Archers E5, Wizard I5, Riders G8", "Guards G7")
    assert aiming.charge_all(battle.view(), HECTOR) == ChargeAll(HECTOR, (Charge("G5", "G7"),))


@pytest.mark.parametrize("words", ["bolt hector", "hector"])
def test_a_shortcut_can_be_typed(words):
    assert Battle("Wizard G3", "Guards G7", "Guards E5").typed("quick", order=words) == Cast("G7")


def test_attacks_are_behind_more_until_a_unit_has_moved():
    battle = Battle("Archers G4, Guards G3", "Guards G7")
    assert battle.offered()["shoot"].seldom
    battle.do(Move("G3", "G2"))
    assert not battle.offered()["shoot"].seldom
