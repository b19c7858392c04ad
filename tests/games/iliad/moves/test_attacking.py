from tests.games.iliad.kit import thanatos


def test_targets_of_all_rivals_are_one_question():
    siege = thanatos(ajax="elephant(4,archers)", hector="4-2-1", nestor="archers archers")
    assert siege.offered("ajax", "attack", attacker="archers") == {
        "Hector: 4 of 4-2-1": "Hector falls to 6; you lead",
        "Hector: 1 of 4-2-1": "Hector falls to 12; you trail Hector by 4",
        "Nestor: Archers": "Nestor falls to 1; you trail Hector by 13",
    }
