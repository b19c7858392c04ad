import pytest

from games.core.refusal import Refused
from games.core.seats import REFEREE
from games.herald.control.actions import Answer, Close, Play, Propose
from games.herald.control.game import CONTROL
from tests.games.herald.control.kit import AMAZONS, ARISTOCRATS, DEMOCRATS, Megagame, piracy

THIRTEEN = (6, 6, 1)


def test_the_target_learns_nothing_of_the_tyche_until_it_has_answered():
    bold, timid = piracy(tyche=2), piracy()
    assert bold.view(DEMOCRATS) == timid.view(DEMOCRATS)
    assert bold.heard(DEMOCRATS) == timid.heard(DEMOCRATS)
    assert CONTROL.waiting(bold.state) == (REFEREE, DEMOCRATS)
    bold.type(DEMOCRATS, "roll", dice=(2, 2, 2, 3, 5, 1, 2, 3, 6), tyche="1")
    assert "succeeds with a triple: 14 against 12" in bold.heard(None)
    assert [faction.stores["Tyche"] for faction in bold.factions] == [1, 0, 2]


@pytest.mark.parametrize(("thirteen", "verdict"), [("either", "fails"), ("roller", "succeeds")])
def test_the_option_says_what_the_targets_thirteen_does(thirteen, verdict):
    game = piracy(thirteen=thirteen).do(DEMOCRATS, Answer(1, 0), (1, 2, 3, *THIRTEEN))
    assert verdict in game.heard(None)


def test_only_the_target_answers_and_only_once():
    game = piracy()
    for seat in (AMAZONS, ARISTOCRATS):
        with pytest.raises(Refused, match="No such roll"):
            game.do(seat, Answer(1, 0))
    with pytest.raises(Refused, match="No such roll"):
        game.do(DEMOCRATS, Answer(1, 0), [1] * 6).do(DEMOCRATS, Answer(1, 1))


def test_control_proceeds_without_a_silent_target_who_then_spends_nothing():
    game = piracy()
    with pytest.raises(Refused, match="roll is waiting"):
        game.do(REFEREE, Close())
    game.type(REFEREE, "proceed", dice=[4] * 6, roll="1")
    assert "fails: 12 against 12" in game.heard(None)
    assert (game.factions[DEMOCRATS].stores["Tyche"], CONTROL.waiting(game.state)) == (
        3,
        (REFEREE,),
    )


@pytest.mark.parametrize(("dice", "told"), [((1, 2, 3), False), (THIRTEEN, True)])
def test_only_an_unopposed_thirteen_names_the_actor_to_the_target(dice, told):
    game = Megagame(act=2).give(AMAZONS, cards=["Arson"], Talents=2)
    game.do(AMAZONS, Play("Arson", DEMOCRATS), dice)
    assert ("Amazons" in game.heard(DEMOCRATS), game.heard(ARISTOCRATS)) == (told, "")
    assert (game.factions[AMAZONS].stores["Talents"], game.factions[AMAZONS].cards) == (0, [])


def test_a_card_for_larger_hands_is_wasted_on_any_other():
    game = Megagame(act=2).give(AMAZONS, cards=["Audit", "Levy"]).give(DEMOCRATS, cards=["Levy"])
    assert "does nothing" in game.do(AMAZONS, Play("Audit", DEMOCRATS)).heard(AMAZONS)
    assert (game.factions[AMAZONS].cards, game.state.successes) == (["Levy"], [])


def test_a_success_waits_for_control_until_it_is_carried_out():
    game = Megagame().give(AMAZONS, cards=["Hermes"]).type(AMAZONS, "play", card="hermes")
    (waiting,) = game.next_round().asked(REFEREE, "done").choices
    assert waiting.preview == "Gain 8 Talents."
    assert game.type(REFEREE, "done", card="hermes").state.successes == []


@pytest.mark.parametrize("ruling", ["approve", "reject"])
def test_a_plan_and_its_ruling_are_between_the_faction_and_control(ruling):
    game = Megagame().do(AMAZONS, Propose(note=7))
    assert (game.heard(DEMOCRATS), game.view(DEMOCRATS).plans) == (
        "The Amazons put a plan to Control.",
        {},
    )
    assert "{#7}" in game.asked(REFEREE, "rule", plan="1").prompt
    game.type(REFEREE, "rule", plan="1", ruling=ruling)
    assert (ruling in game.heard(AMAZONS), game.heard(DEMOCRATS), game.state.plans) == (
        True,
        "",
        {},
    )


def test_a_plan_sent_to_the_dice_waits_for_both_sides_tyche():
    game = Megagame().give(AMAZONS, Tyche=1).do(AMAZONS, Propose(note=7))
    game.type(REFEREE, "rule", plan="1", ruling="dice", against="democrats")
    assert game.view(DEMOCRATS).contests[0].attempt.note == 0
    game.type(DEMOCRATS, "roll", tyche="0")
    assert CONTROL.waiting(game.state) == (REFEREE, AMAZONS)
    game.type(AMAZONS, "roll", dice=(1, 2, 3, 4, 1, 1, 1), tyche="1")
    assert "succeeds: 10 against 3" in game.heard(None)
    assert game.asked(REFEREE, "done").choices[0].preview == "{#7}"


def test_a_faction_has_at_most_three_plans_waiting():
    game = Megagame().do(AMAZONS, Propose()).do(AMAZONS, Propose()).do(AMAZONS, Propose())
    with pytest.raises(Refused, match="3 of your plans"):
        game.do(AMAZONS, Propose())
