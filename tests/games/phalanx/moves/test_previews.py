from games.phalanx.data import LONGEST_LULL
from tests.games.phalanx.kit import battle, previews, tapped


def test_cards_units_and_squares_say_what_they_would_achieve():
    state = battle("b6 e7 h1", "c6 d6 e6 f6", hand="F FF FFF")
    cards = {"F": "Can capture on c6 or e6", "FF": "Can win the game", "FFF": ""}
    assert previews(tapped(state, "move")) == cards
    units = tapped(state, "move", "F").choices
    assert [choice.label for choice in units] == ["b6 ⚔️", "e7 ⚔️", "h1"]
    assert (
        previews(tapped(state, "move", "F", "b6"))["c6"] == "Captures on c6, breaks their phalanx"
    )
    assert previews(tapped(state, "move", "FF", "e7"))["e9"] == "Wins the game"


def test_previews_tell_of_your_own_phalanx():
    forming, formed = battle("b4 c4 d4 e3", hand="F"), battle("b4 c4 d4 e4", hand="F")
    assert previews(tapped(forming, "move", "F", "e3"))["e4"] == "Makes a phalanx on b4–e4"
    assert previews(tapped(formed, "move", "F", "e4"))["e5"] == "Breaks your phalanx"


def test_a_phalanx_that_loses_an_end_is_not_called_new():
    state = battle("b4 c4 d4 e4 f4", hand="F")
    assert previews(tapped(state, "move", "F", "f4"))["f5"] == "Shortens your phalanx"


def test_a_card_to_be_drawn_only_threatens_since_the_rival_moves_first():
    assert previews(tapped(battle("d4", "d6 i9", drawing=True)))["FF"] == (
        "Threatens to capture on d6"
    )


def test_the_last_quiet_turn_warns_that_it_ends_the_game():
    state = battle("d4", "d5 i9", hand="F", lull=LONGEST_LULL - 1)
    assert "or the game ends drawn" in tapped(state).prompt
    stops = previews(tapped(state, "move", "F"))
    assert (stops["d5"], stops["c4"]) == ("Captures on d5", "Ends the game drawn")


def test_a_unit_that_moves_at_one_tap_is_warned_of_breaking_its_phalanx():
    state = battle(south="a3 b3 c3 d3 h5", obstacles="b2")
    assert tapped(state, "move", "F").prompt == ("Which unit? Moving b3 breaks your phalanx.")
