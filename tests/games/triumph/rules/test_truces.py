import pytest

from games.core.deals import Verdict
from games.core.seats import with_names
from games.triumph.actions import Cast, Charge, Move, Play, Shoot
from games.triumph.data import CUTPURSE
from games.triumph.game import TRIUMPH
from games.triumph.rules.truces import has_betrayed
from tests.games.triumph.kit import AJAX, HECTOR, NAMES, PARIS, TRUCE, Battle, of_kind


def verdicts(events):
    return [(each.deal, each.kept, each.audience()) for each in of_kind(events, Verdict)]


@pytest.mark.parametrize(
    "attack", [Cast("G7"), Shoot("G5", "G7"), Charge("G5", "G7"), Play(CUTPURSE, HECTOR)]
)
def test_a_truce_is_never_enforced_and_its_breach_is_told_to_its_parties(attack):
    battle = Battle("Archers G5, Wizard G4", "Guards G7").with_coins(0, 200).holding(AJAX, CUTPURSE)
    battle.deal(AJAX, HECTOR, TRUCE, {"coins": 50}, number=7)
    assert verdicts(battle.do(attack)) == [(7, False, (AJAX, HECTOR))]
    assert battle.coins[AJAX] >= 50
    assert verdicts(battle.end()) == []


def test_a_breach_is_remembered_by_its_parties_and_known_to_nobody_else():
    battle = Battle("Archers G5", "Guards G7")
    battle.deal(AJAX, HECTOR, TRUCE, TRUCE)
    battle.do(Shoot("G5", "G7"))
    battle.end()
    battle.end()
    assert has_betrayed(battle.view(AJAX), AJAX, HECTOR)
    assert has_betrayed(battle.view(HECTOR), AJAX, HECTOR)
    assert not has_betrayed(battle.view(HECTOR), HECTOR, AJAX)
    assert battle.view(PARIS).broken_truces == battle.view(None).broken_truces == ()


def test_a_truce_is_kept_despite_forced_combat_and_attacks_on_others():
    battle = Battle("Archers G6", "Guards G7", "Guards G3")
    battle.deal(AJAX, HECTOR, TRUCE, TRUCE, number=7)
    assert "Breaks your truce" in battle.offered("shoot", "G6")["G7"].preview
    assert verdicts(battle.do(Shoot("G6", "G3")) + battle.end()) == [(7, True, (AJAX, HECTOR))]
    assert verdicts(battle.end()) == [(7, True, (HECTOR, AJAX))]


def test_a_truce_made_in_the_middle_of_a_turn_is_for_the_next():
    battle = Battle("Archers G4", "Guards G7")
    battle.do(Move("G4", "G5"))
    battle.deal(AJAX, HECTOR, TRUCE)
    assert verdicts(battle.do(Shoot("G5", "G7")) + battle.end()) == []
    assert "for their turn in round 3" in TRIUMPH.hand(battle.view(HECTOR))


def test_a_reminder_names_the_turn_of_each_truce():
    battle = Battle("Archers G4", "Guards G7")
    battle.deal(AJAX, HECTOR, TRUCE, TRUCE)
    battle.do(Move("G4", "G5"))
    battle.deal(AJAX, HECTOR, TRUCE)
    assert with_names(TRIUMPH.hand(battle.view(AJAX)), NAMES).splitlines()[1:] == [
        "Hector promised Ajax a truce for their turn in round 2",
        "Ajax promised Hector a truce for their turn in round 2",
        "Ajax promised Hector a truce for their turn in round 3",
    ]
