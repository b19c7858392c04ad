from tests.games.iliad.kit import gorgon, thanatos


def test_identical_pieces_are_one_choice_and_each_shows_its_result():
    siege = thanatos(ajax="4 4 elephant elephant horse", hector="4-3", hands={"ajax": "2 2"})
    assert siege.offered("ajax", "deploy", card="2") == {
        "Hoplites 4": "4-2 = 12, army 16, you lead",
        "Elephant (empty)": "Elephant (2) = 4, army 12, 2 behind Hector",
        "Horse (empty)": "Hidden for now, army 16 when the Horse opens",
        "New phalanx": "Alone = 2, army 10, 4 behind Hector",
    }


def test_a_card_shows_the_result_of_its_only_or_best_place():
    siege = thanatos(ajax="4-2", hector="4-3 1", hands={"ajax": "3 1 harrow"})
    assert siege.offered("ajax", "deploy") == {
        "Hoplites 3": "Alone = 3, army 15, level with Hector",
        "Hoplites 1": "Best of 2 places: 4-2-1 = 21, you lead",
        "Harrow": "Keeps Chariots away from your army",
    }


def test_passing_asks_first_and_says_what_it_means():
    assert "Hero 3 for an army of 15" in thanatos(ajax="4 horse(2)").reach("ajax", "pass").prompt
    assert "your army is discarded" in gorgon().reach("ajax", "pass").prompt


def test_a_victory_card_shows_the_god_that_it_would_win():
    siege = thanatos(seats=4, offer="city3 trireme1", won={"hector": "city3"})
    siege.all_pass()
    assert siege.offered("ajax") == {
        "City 3": "3 points, making 3",
        "Trireme 1": "1 point, and ahead for Poseidon, who is worth 2",
    }
