from tests.games.triumph.kit import Battle


def test_attacks_spells_and_charges_preview_their_odds():
    battle = Battle("Catapult G1, Guards G4, Wizard G2", "Wizard G7 3")
    shot = battle.offered("shoot", "G1")["G7"].preview
    assert shot == "Takes about 1.3 of its 3 wounds, 44% to kill for 100"
    assert battle.offered("charge", "G4")["G7"].preview.startswith("28% to arrive")
    assert battle.offered("cast")["G7"].preview.startswith("54% for D3")
