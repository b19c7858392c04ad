from games.triumph.actions import Cast, Charge, Discard, EndTurn, Shoot
from games.triumph.data import AMBUSH, CROSS, OMEN, SPY
from tests.games.triumph.kit import AJAX, HECTOR, Battle


def test_the_active_player_chooses_a_discard_before_anything_else():
    battle = Battle().holding(AJAX, SPY, SPY, OMEN, OMEN, CROSS, AMBUSH)
    battle.refuses(EndTurn(HECTOR), "discard 1 card first")
    battle.refuses(Discard((OMEN, OMEN)), "Discard 1 card")
    battle.do(battle.step(CROSS))
    assert battle.cards(AJAX) == [SPY, SPY, OMEN, OMEN, AMBUSH]
    battle.refuses(Discard((SPY,)), "only when")


def test_spells_weapons_and_charges_have_ranges():
    battle = Battle("Wizard G1, Slingers G2, Guards G3", "Guards G8")
    battle.refuses(Cast("G8"), '18"')
    battle.refuses(Shoot("G2", "G8"), 'Slings reach 12"')
    battle.refuses(Shoot("G3", "G8"), "nothing to shoot with")
    battle.refuses(Charge("G3", "G8"), '12"')
