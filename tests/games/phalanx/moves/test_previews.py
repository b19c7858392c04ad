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
    assert previews(tapped(forming, "move", "F", "e3"))["e4"] == "Phalanx on b4–e4"
    assert previews(tapped(formed, "move", "F", "e4"))["e5"] == "Breaks your phalanx"
