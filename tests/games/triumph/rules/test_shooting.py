from games.triumph.actions import ShootAll
from games.triumph.events import Shot
from tests.games.triumph.kit import HECTOR, Battle, of_kind


def test_all_shoot_their_best_targets_in_one_line():
    battle = Battle("Archers G4, Slingers G5", "Cyclops G7, Wizard G8 1")
    (shot,) = of_kind(battle.do(ShootAll(HECTOR)), Shot)
    assert [attack.target.hex for attack in shot.parts] == ["G8", "G8"]
