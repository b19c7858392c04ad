import pytest

from games.core.ask import CONFIRM, REVIEW
from games.core.refusal import Refused
from games.phalanx.actions import Accept, Advance, Defer, Discard, Draw, Move, Obstruct, Offer
from tests.games.phalanx.kit import SIX_OBSTACLES, battle, tapped, typed


def previews(step):
    return {choice.value: choice.preview for choice in step.choices}


def test_a_tapped_move_is_card_unit_destination_and_review():
    state, picks = battle("d4 g2", hand="F FF"), ("FF", "d4", "d6", "yes")
    assert [tapped(state, *picks[:n]).name for n in range(4)] == ["card", "unit", "to", REVIEW]
    assert tapped(state, *picks) == Move("FF", "d4", "d6")


def test_the_draw_is_one_tap_among_the_deck_and_the_face_up_cards():
    state = battle(drawing=True, face_up=["FF", "F", "FF", "Obstacle", "F"])
    assert list(previews(tapped(state))) == ["deck", "F", "FF", "Obstacle"]
    assert (tapped(state, "deck"), tapped(state, "FF")) == (Draw(), Draw("FF"))


def test_going_second_is_offered_beside_the_first_move():
    state = battle(may_defer=True)
    assert list(previews(tapped(state))) == ["move", "obstacle", "defer", "offer"]
    assert tapped(state, "defer", "yes") == Defer()


def test_cards_units_and_squares_say_what_they_would_achieve():
    state = battle("b6 e7 h1", "c6 d6 e6 f6", hand="F FF FFF")
    cards = {"F": "Can capture on c6 or e6", "FF": "Can win the game", "FFF": ""}
    assert previews(tapped(state)) == cards
    assert [choice.label for choice in tapped(state, "F").choices] == ["b6 ⚔️", "e7 ⚔️", "h1"]
    assert previews(tapped(state, "F", "b6"))["c6"] == "Captures on c6, breaks their phalanx"
    assert previews(tapped(state, "FF", "e7"))["e9"] == "Wins the game"


def test_previews_tell_of_your_own_phalanx():
    forming, formed = battle("b4 c4 d4 e3", hand="F"), battle("b4 c4 d4 e4", hand="F")
    assert previews(tapped(forming, "F", "e3"))["e4"] == "Phalanx on b4–e4"
    assert previews(tapped(formed, "move", "F", "e4"))["e5"] == "Breaks your phalanx"


def test_squares_cards_and_rows_are_taken_as_people_type_them():
    state = battle("b4 c4 d4 e4 f4", obstacles=SIX_OBSTACLES.replace("c5", "i5"))
    assert typed(state, "move", card="ff", unit="E4", to="E 6") == Move("FF", "e4", "e6")
    for text in ("B4-E4", "b4 to e4", "b4 c4 d4 e4"):
        assert typed(state, "advance", units=text) == Advance(("b4", "c4", "d4", "e4"))
    assert typed(state, "obstacle", to="G7", **{"from": "A3"}) == Obstruct("g7", "a3")


@pytest.mark.parametrize(
    ("verb", "options", "rule"),
    [
        ("move", {"card": "FF", "unit": "d4", "to": "d6"}, "head-on"),
        ("move", {"card": "FLF"}, "no FLF card"),
        ("obstacle", {"to": "e8"}, "city-state"),
        ("advance", {}, "no phalanx"),
        ("discard", {}, "only when you cannot"),
        ("draw", {}, "only after playing"),
    ],
)
def test_typing_something_illegal_names_the_rule(verb, options, rule):
    with pytest.raises(Refused, match=rule):
        typed(battle("d4", "c6 d6 e6 f6"), verb, **options)


def test_a_stuck_player_is_asked_only_what_to_discard():
    assert tapped(battle("a1", "a2 b1", hand="FF FFF"), "FFF") == Discard("FFF")


def test_offering_and_accepting_a_draw_both_ask_again():
    assert tapped(battle(), "offer", "yes") == Offer()
    offered = battle(offer=1)
    assert "offers a draw" in tapped(offered).prompt
    assert tapped(offered, "accept").name == CONFIRM
    assert tapped(offered, "accept", "yes") == Accept()
