import pytest

from games.triumph.actions import EndTurn, Fight, TakeStance
from games.triumph.events.attacks import Fought
from games.triumph.pieces import Stance
from games.triumph.printed.pieces import Phase
from tests.games.triumph.kit import AJAX, HECTOR, NESTOR, PARIS, Battle, of_kind


def blows(events):
    return [(a.attacker.hex, a.target.hex) for e in of_kind(events, Fought) for a in e.parts]


def test_contact_with_one_player_forces_the_enemy():
    battle = Battle("Guards G7", "", "Guards G8")
    battle.refuses(EndTurn(HECTOR), 'within 3"')
    assert battle.step("done") == EndTurn(PARIS)


def test_among_several_in_contact_one_is_chosen_and_the_rest_take_no_part():
    battle = Battle("Guards G7", "Guards G6", "Guards G8", "Guards A1")
    assert list(battle.offered("done")) == ["seat-1", "seat-2"]
    battle.refuses(EndTurn(NESTOR), 'within 3"')
    assert blows(battle.do(EndTurn(PARIS))) == [("G7", "G8"), ("G8", "G7")]


def test_the_sides_alternate_units_with_the_active_player_first():
    battle = Battle("Guards A1, Riders M1, Warlord G7", "Guards A2, Riders M2")
    (fought,) = of_kind(battle.end(), Fought)
    assert [attack.attacker.seat for attack in fought.parts] == [AJAX, HECTOR, AJAX, HECTOR]


def test_a_blow_picked_by_hand_is_answered_and_not_struck_twice():
    battle = Battle("Guards A1, Riders M1", "Guards A2")
    assert blows(battle.do(Fight("A1", "A2", "A1"))) == [("A1", "A2"), ("A2", "A1")]
    battle.refuses(Fight("M1", "A2", "M1"), "only when in contact")
    assert blows(battle.end()) == []


def test_a_unit_may_pile_in_one_hex_away_from_a_neutral():
    battle = Battle("Guards G7", "Guards G8", "Guards G6")
    battle.refuses(Fight("G7", "G8", "G9"), "one hex")
    battle.do(Fight("G7", "G8", "F7"))
    assert [unit.seat for unit in battle.board.touching("F7", AJAX)] == [HECTOR]


def test_the_enemy_too_piles_in_away_from_a_neutral():
    battle = Battle("Guards G7", "Guards G6 1, Riders G9", "Guards G10")
    battle.do(EndTurn(HECTOR))
    assert battle["G8"].kind == "Riders"


def test_the_enemy_earns_bounties_in_your_turn():
    battle = Battle("Wizard A1 1", "Cyclops A2").at(Phase.COMBAT)
    battle.end(*(1, 1), *(6, 1, 1, 1), 6)
    assert battle.coins == (0, 150, 0)


@pytest.mark.parametrize(
    ("stance", "target"), [(None, "G8"), (Stance.WEAKEST, "F6"), (Stance.WARLORD, "G6")]
)
def test_the_enemy_fights_by_a_secret_stance(stance, target):
    battle = Battle("Warlord G6, Cyclops G8 3, Slingers F6 2", "Guards G7")
    if stance:
        public = battle.view(None)
        assert [e.audience() for e in battle.do(TakeStance(stance), seat=HECTOR)] == [(HECTOR,)]
        assert battle.view(None) == public
    assert ("G7", target) in blows(battle.end())
