"""Nestor plans, and moves after Ajax and Hector."""

import pytest

from games.core.chance import Chance
from games.iliad.actions import Attack, Attacker, Deploy, Pass, Take, Target
from games.iliad.data import HELEN, Card
from games.iliad.game import ILIAD
from tests.games.iliad.kit import NAMES, army, gorgon, piece, refused, thanatos, victories
from tests.games.planning import Planner

NESTOR = 2
WAIT = Deploy(Card.HARROW)
PATIENT = "harrow harrow harrow"
CITY = victories("city1")[0]


def planner(oracle=thanatos, hand="4 3 2 1 archers harrow", hands=None, **position):
    hands = {"ajax": PATIENT, "hector": PATIENT, "nestor": hand} | (hands or {})
    return Planner(ILIAD, oracle(hands=hands, **position).state, NESTOR, NAMES)


def for_four(**position):
    return planner(seats=4, offer="helen city1", **position)


def shot(seat, target):
    return Attack(Attacker(Card.ARCHERS), Target(seat, piece(target)))


def test_each_move_builds_on_those_before_and_is_made_in_its_turn():
    nestor = planner().add("deploy", card="4").add("deploy", card="3", to="4")
    assert nestor.words == ["deploy Hoplites 4", "deploy Hoplites 3 on 4"]
    assert (nestor.foreseen.me.army, nestor.view.me.army) == (army("4-3"), army(""))
    nestor.play(WAIT, WAIT)
    assert nestor.view.me.army == army("4")
    nestor.play(WAIT, WAIT)
    assert (nestor.view.me.army, nestor.plan, nestor.stopped) == (army("4-3"), (), None)


def test_a_plan_holds_five_moves_and_a_victory_card():
    nestor = for_four(hand="harrow harrow harrow catapult catapult catapult")
    for card in ["harrow"] * 3 + ["catapult"] * 2:
        nestor.add("deploy", card=card)
    assert nestor.offered() == ["take"]
    with refused("at most 5 moves"):
        nestor.add("pass", confirm="yes")


def test_no_move_follows_a_pass():
    with refused("nothing more to plan"):
        planner().add("pass", confirm="yes").offered()


def test_an_attack_on_its_army_stops_it():
    nestor = planner(ajax="archers", nestor="1").add("deploy", card="4")
    nestor.play(shot(NESTOR, "1"), WAIT)
    assert (nestor.stopped, nestor.made) == ("Your army was attacked.", [])


def test_an_attack_on_a_rival_does_not():
    nestor = planner(ajax="archers", hector="1").add("deploy", card="4")
    nestor.play(shot(1, "1"), WAIT)
    assert nestor.made == [Deploy(Card.HOPLITES_4)]


def test_a_move_that_has_turned_illegal_stops_it_when_its_turn_comes():
    nestor = planner(ajax="archers", hector="1", nestor="archers")
    nestor.add("attack", attacker="archers", target="hector 1")
    nestor.play(shot(1, "1"))
    assert nestor.plan
    assert nestor.foreseen.me.army == army("archers")
    nestor.play(WAIT)
    assert nestor.stopped
    assert (nestor.made, nestor.view.waiting) == ([], (NESTOR,))


def test_it_never_outlives_its_siege():
    nestor = planner(gorgon, hector="4").add("deploy", card="1")
    nestor.play(WAIT)
    assert (nestor.view.siege, nestor.plan, nestor.stopped) == (2, (), "The siege has ended.")


def test_a_pass_that_was_not_needed_lapses_without_a_word():
    nestor = planner(gorgon, hector="4").add("pass", confirm="yes")
    nestor.play(WAIT)
    assert (nestor.view.siege, nestor.plan, nestor.stopped) == (2, (), None)


def test_a_forced_pass_ends_it():
    nestor = planner(hand="1").add("deploy", card="1").add("pass", confirm="yes")
    nestor.play(WAIT, WAIT, WAIT, WAIT)
    assert (nestor.view.me.passed, nestor.plan, nestor.stopped) == (True, (), None)


@pytest.mark.parametrize(
    ("position", "passes"),
    [
        ({"nestor": "4", "ajax": "3"}, True),
        ({"nestor": "4", "ajax": "4"}, True),
        ({"nestor": "1", "ajax": "3"}, False),
        ({"nestor": "4", "ajax": "4-1"}, False),
        ({"nestor": "horse(4,3)", "ajax": "4-1"}, True),
        ({"nestor": "1", "ajax": "horse(4,3)"}, True),
    ],
    ids=["ahead", "by the Hero", "not after their Hero", "behind", "own Horse", "rival Horse"],
)
def test_pass_if_i_lead_passes_if_it_would_win_were_all_to_pass(position, passes):
    nestor = planner(**position).add("pass-if-leading")
    nestor.play(WAIT, WAIT)
    assert nestor.view.me.passed == passes
    assert nestor.stopped == (None if passes else "You do not lead, so you have not passed.")


def test_pass_if_i_lead_is_not_offered_under_a_gorgon():
    assert planner(gorgon).offered() == ["deploy", "pass"]


def test_the_victory_card_is_taken_when_its_owner_picks():
    nestor = for_four(nestor="4-3").add("pass", confirm="yes").add("take", card="city 1")
    nestor.play(Pass(), Pass(), Pass())
    assert (nestor.made, nestor.view.me.won) == ([Pass(), Take(CITY)], (CITY,))


def test_the_victory_card_waits_while_its_owner_moves_by_hand():
    nestor = for_four(nestor="4-3").add("take", card="helen")
    nestor.play(Pass(), Pass())
    assert (nestor.view.waiting, nestor.words) == ((NESTOR,), ["take Helen 5 if you get to"])


def test_the_victory_card_outlasts_moves_that_a_gorgon_made_needless():
    nestor = for_four(oracle=gorgon, nestor="4-3").add("deploy", card="4").add("take", card="helen")
    nestor.play(WAIT, WAIT)
    assert (nestor.made, nestor.plan, nestor.stopped) == ([Take(HELEN)], (), None)


def test_an_attack_after_the_pass_leaves_the_victory_card():
    nestor = for_four(nestor="4-3-2", paris="archers")
    nestor.add("pass", confirm="yes").add("take", card="helen")
    nestor.play(Pass(), Pass(), shot(NESTOR, "4-3-2"), Pass())
    assert nestor.view.me.won == (HELEN,)


def test_a_victory_card_that_has_gone_stops_it():
    nestor = planner(seats=5, offer="helen city2 city1", ajax="4-3-2", nestor="4-3")
    nestor.add("pass", confirm="yes").add("take", card="helen")
    nestor.play(Pass(), Pass(), Pass(), Pass(), Take(HELEN))
    assert (nestor.stopped, nestor.view.waiting) == (
        "Next was: take Helen 5 if you get to. Helen 5 is not on offer.",
        (NESTOR,),
    )


def test_the_victory_card_lapses_for_someone_who_does_not_pick():
    nestor = for_four(ajax="4-3", hector="4-2")
    nestor.add("pass", confirm="yes").add("take", card="helen")
    nestor.play(Pass(), Pass(), Pass())
    assert (nestor.plan, nestor.stopped) == ((), None)
    with refused("nothing more to plan"):
        nestor.offered()


def test_no_victory_card_follows_a_pass_under_a_gorgon():
    with refused("nothing more to plan"):
        for_four(oracle=gorgon).add("pass", confirm="yes").offered()


def test_a_planned_attack_does_not_open_a_horse():
    nestor = planner(ajax="horse(4,3)", nestor="catapult")
    nestor.add("attack", attacker="catapult", target="ajax horse")
    assert nestor.foreseen.players[0].army == army("")


def test_a_computer_plans_no_pass_on_a_lead_that_nobody_has_answered():
    nestor = planner(hand="4 3 2 1 4 3")
    plan = ILIAD.planning.suggest(nestor.view, lambda v: ILIAD.think("easy", v, Chance(b"")))
    assert {type(planned.actions[0]) for planned in plan} == {Deploy}
