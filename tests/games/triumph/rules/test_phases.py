import pytest

from games.triumph.actions import Cast, ChangeEnemy, Charge, EndTurn, Move, Shoot
from games.triumph.events.turns import NeutralsRolled
from games.triumph.printed.pieces import Phase
from tests.games.triumph.kit import AJAX, HECTOR, PARIS, Battle, of_kind


@pytest.mark.parametrize(
    ("phase", "action"),
    [
        (Phase.HERO, Cast("G5")),
        (Phase.SHOOTING, Shoot("G7", "G5")),
        (Phase.CHARGE, Charge("G7", "G5")),
    ],
)
def test_a_neutral_unit_is_never_a_target(phase, action):
    Battle("Archers G7, Wizard F6", "", "Guards G5").at(phase).refuses(action, "Neutrals cannot")


def test_neutrals_roll_in_five_phases_even_of_an_empty_turn_and_share_one_line():
    battle = Battle()
    (rolled,) = of_kind(battle.end(rest=5), NeutralsRolled)
    assert [(each.phase, each.enemy) for each in rolled.choices] == [
        (phase, HECTOR) for phase in Phase if phase is not Phase.BATTLESHOCK
    ]
    assert [len(battle.cards(seat)) for seat in range(3)] == [0, 0, 5]
    assert rolled.tell() == "Cards won on neutrals’ dice: {@2} ×5."


def test_a_target_implies_the_enemy_which_then_carries_forward():
    battle = Battle("Archers G7", "Guards G9", "Guards G5")
    battle.do(Shoot("G7", "G5"))
    (rolled,) = of_kind(battle.end(), NeutralsRolled)
    assert [each.enemy for each in rolled.choices] == [HECTOR, HECTOR, PARIS, PARIS, PARIS]


def test_naming_a_new_enemy_ends_a_phase_that_has_one():
    battle = Battle("Guards G7").at(Phase.HERO)
    battle.do(ChangeEnemy(PARIS))
    assert (battle.view().phase, battle.view().enemy) == (Phase.MOVEMENT, PARIS)
    battle.at(Phase.COMBAT).refuses(ChangeEnemy(PARIS), "No enemy is chosen in the Battleshock")


def test_phases_go_only_forward_and_only_the_active_player_acts():
    battle = Battle("Wizard G7", "Guards G9")
    battle.refuses(EndTurn(AJAX), "turn", seat=HECTOR)
    battle.do(Move("G7", "G6"))
    battle.refuses(Cast("G9"), "Hero phase is over")


def test_nobody_can_be_attacked_before_their_first_turn():
    battle = Battle("Archers G7", "Guards G8")
    battle.state.generals[HECTOR].has_begun = False
    battle.refuses(Shoot("G7", "G8"), "first turn")
    assert not any(event.tell().startswith("Combat") for event in battle.end())
