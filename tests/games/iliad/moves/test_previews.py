from games.iliad.data import Patron
from tests.games.iliad.kit import gorgon, thanatos


def test_identical_pieces_are_one_choice_and_each_shows_its_result():
    siege = thanatos(ajax="4 4 elephant elephant horse", hector="4-3", hands={"ajax": "2 2"})
    assert siege.offered("ajax", "deploy", card="2") == {
        "Behind your 4": "Phalanx 4-2, worth 12, army 16; you lead",
        "On Elephant (empty)": "Elephant (2), worth 4, army 12; you trail Hector by 2",
        "In Horse (empty)": "Hidden, army 16; you lead, counting your Horse",
        "New phalanx": "Alone, worth 2, army 10; you trail Hector by 4",
    }


def test_a_card_shows_the_result_of_its_only_or_best_place():
    siege = thanatos(ajax="4-2", hector="4-3 1", hands={"ajax": "3 1 harrow"})
    assert siege.offered("ajax", "deploy") == {
        "Hoplites 3": "Alone, worth 3, army 15; you tie with Hector",
        "Hoplites 1": "Best of 2 places: Phalanx 4-2-1, worth 21",
        "Harrow": "Keeps Chariots away from your army",
    }


def test_passing_asks_first_and_says_what_it_means():
    assert "Army 15 with Hero 3" in thanatos(ajax="4 horse(2)").reach("ajax", "pass").prompt
    assert "your army is discarded" in gorgon().reach("ajax", "pass").prompt


def test_a_victory_card_shows_the_god_that_it_would_win():
    siege = thanatos(seats=4, offer="city3 trireme1", won={"hector": "city3"})
    siege.all_pass()
    assert siege.offered("ajax") == {
        "City 3": "New score 4: card +3, Agamemnon +1",
        "Trireme 1": "New score 4: card +1, Agamemnon +1, Poseidon +2",
    }


def test_a_god_that_hangs_on_the_next_pick_is_only_a_maybe():
    siege = thanatos(seats=5, offer="city3 city2 trireme1", won={"hector": "city1"})
    siege.all_pass()
    assert siege.offered("ajax")["City 3"] == (
        "New score 4 or 6 by the next pick: card +3, Agamemnon +1, maybe Athena +2"
    )


def test_a_victory_card_says_when_it_decides_the_game():
    siege = thanatos(seats=4, offer="helen city1", won={"ajax": "city3 city3", "hector": "city3"})
    siege.all_pass()
    assert siege.offered("ajax")["Helen 5"].startswith("You win the game")
    siege = thanatos(seats=4, offer="helen city1", won={"hector": "city3 city3"})
    siege.all_pass()
    assert siege.offered("ajax")["City 1"].startswith("You lose the game")


def test_the_last_to_pass_is_told_that_hero_1_loses_every_tie():
    siege = thanatos(hector="1", nestor="2", ajax="")
    siege.passes("ajax", "hector")
    assert siege.offered("nestor")["Pass"] == "Army 3 with Hero 1; you come last on a tie (−2)"
    assert siege.offered("nestor", "deploy")["Harrow"].startswith("Army 2; you come last")
    siege.passes("nestor")
    assert siege["nestor"].penalties == (2,)


def test_the_last_one_in_is_told_what_a_pass_would_then_bring():
    siege = thanatos(hands={"nestor": "3 1"})
    siege.passes("ajax", "hector")
    assert siege.offered("nestor", "deploy") == {
        "Hoplites 3": "Alone, worth 3; pass next to win the siege",
        "Hoplites 1": "Alone, worth 1; pass next to come last on a tie (−2)",
    }


def test_a_lead_says_whose_horses_it_counts():
    def attack(**armies):
        return thanatos(hector="2", **armies).offered("ajax", "attack")["Archers on foot"]

    assert attack(ajax="archers horse(4)", nestor="elephant(1)").endswith(
        "you lead, counting your Horse"
    )
    assert attack(ajax="archers 1", nestor="horse(4)").endswith("lead, not counting rival Horses")
    assert attack(ajax="archers horse(1)", nestor="horse(4)").endswith("counting only your Horse")


def test_a_move_that_hands_a_gorgon_siege_to_the_next_player_says_so():
    siege = gorgon(hector="3", hands={"ajax": "4 2 harrow"})
    assert siege.offered("ajax", "deploy") == {
        "Hoplites 4": "Alone, worth 4; you lead",
        "Hoplites 2": "Alone, worth 2; then Hector wins the siege",
        "Harrow": "Army 0; then Hector wins the siege",
    }


def test_a_pass_promises_no_place_while_rivals_play_on():
    siege = thanatos(hands={"hector": "4 3", "nestor": "2"})
    assert siege.offered("ajax")["Pass"] == (
        "Army 3 with Hero 3; you stop, while 2 rivals play on with 3 cards"
    )


def test_a_pass_from_last_place_says_what_it_costs():
    assert thanatos(hector="4", nestor="4").offered("ajax")["Pass"] == (
        "Army 3 with Hero 3; even if all pass, you come last (−2)"
    )


def test_a_move_that_loses_the_siege_says_that_agamemnon_goes_with_it():
    siege = gorgon(hector="4")
    siege["ajax"].patrons, siege["nestor"].passed = (Patron.AGAMEMNON,), True
    assert siege.offered("ajax")["Pass"] == (
        "Your army is discarded; then Hector wins the siege; Agamemnon −1"
    )


def test_a_move_that_hands_a_rival_the_game_says_so():
    siege = gorgon(hector="4", won={"hector": "helen city3 city3"})
    assert siege.offered("ajax", "deploy")["Harrow"] == "Army 0; you lose the game"


def test_wrecking_a_horse_says_when_its_owner_then_wins_the_siege():
    siege = gorgon(ajax="catapult", hector="4 horse(1)")
    assert siege.offered("ajax", "attack")["Catapult"].endswith("then Hector wins the siege")


def test_a_tie_names_every_rival_in_it():
    siege = thanatos(hector="3", nestor="3", hands={"ajax": "3 harrow"})
    preview = siege.offered("ajax", "deploy")["Hoplites 3"]
    assert preview == "Alone, worth 3; you tie with 2 rivals"
