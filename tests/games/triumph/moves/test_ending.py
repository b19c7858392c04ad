import pytest

from games.core.ask import DONE
from games.core.seats import with_names
from games.triumph.actions import EndTurn, Fight
from games.triumph.computers.hints import explain
from games.triumph.data import AMBUSH, CROSS, OMEN, SPY
from games.triumph.events.attacks import Fought
from games.triumph.printed.pieces import Phase
from tests.games.triumph.kit import (
    AJAX,
    HECTOR,
    NAMES,
    PARIS,
    Battle,
    about_to_be_piled_into,
    of_kind,
    with_losses,
)


def button(battle):
    choice = battle.offered()[DONE]
    return choice.label, with_names(choice.preview, NAMES)


def test_ending_a_turn_warns_of_an_enemy_who_will_pile_in():
    battle = about_to_be_piled_into()
    assert button(battle) == ("Fight and end turn", "Hector will pile in and strike first")
    assert "will pile in" in explain(battle.view(), EndTurn(HECTOR))
    assert of_kind(battle.end(), Fought)


def test_a_neutral_or_an_enemy_who_has_had_no_turn_does_not_pile_in():
    neutral, newcomer = about_to_be_piled_into(), about_to_be_piled_into()
    neutral.printed.players[AJAX].enemy = PARIS
    newcomer.state.generals[HECTOR].has_begun = False
    for battle in neutral, newcomer:
        assert button(battle) == ("End turn", "")
        assert not of_kind(battle.end(), Fought)


def test_the_button_says_whether_any_blows_are_left_and_whose():
    battle = Battle("Guards G6", "Guards G7, Riders G5").at(Phase.COMBAT)
    assert button(battle) == ("Fight and end turn", "")
    battle.do(Fight("G6", "G7", "G6"))
    assert button(battle) == ("Fight and end turn", "Hector will strike first")
    duel = Battle("Guards G6", "Guards G7").at(Phase.COMBAT)
    duel.do(Fight("G6", "G7", "G6"))
    assert button(duel) == ("End turn", "")


def test_flight_is_warned_of_only_when_no_roll_can_prevent_it():
    assert button(with_losses(5)) == ("End turn", "")
    assert button(with_losses(6)) == ("End turn", "Some of your Spearmen will flee")


@pytest.mark.parametrize(("cards", "room"), [(3, None), (4, "1"), (5, "none")])
def test_the_last_turn_of_a_round_warns_of_a_hand_too_full_for_the_deal(cards, room):
    battle = Battle().holding(AJAX, *[SPY, SPY, OMEN, CROSS, AMBUSH][:cards])
    assert button(battle)[1] == ""
    battle.printed.turn_cards = []
    warning = f"Cards come next, and you have room for {room}"
    assert button(battle)[1] == (warning if room else "")
    battle.printed.round = battle.printed.rounds
    assert button(battle)[1] == ""
