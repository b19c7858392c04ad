import pytest

from games.core.ask import CONFIRM
from games.core.refusal import Refused
from games.phalanx.actions import Accept, Defer, Discard, Draw, Offer
from tests.games.phalanx.kit import battle, previews, tapped, typed


def test_the_draw_is_one_tap_among_the_deck_and_the_face_up_cards():
    state = battle(drawing=True, face_up=["FF", "F", "FF", "Obstacle", "F"])
    assert list(previews(tapped(state))) == ["deck", "F", "FF", "Obstacle"]
    assert (tapped(state, "deck"), tapped(state, "FF")) == (Draw(), Draw("FF"))


def test_going_second_is_offered_beside_the_first_move():
    state = battle(may_defer=True)
    assert list(previews(tapped(state))) == ["move", "obstacle", "defer", "offer"]
    assert tapped(state, "defer", "yes") == Defer()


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


def test_a_forced_discard_says_when_it_ends_the_game():
    state = battle(obstacles="a2 b1", hand="F F F F F", lull=59)
    assert tapped(state).prompt.endswith("The game then ends drawn.")
