import pytest

from games.core.refusal import Refused
from games.deu.actions import Orders
from games.deu.data import Card
from games.deu.game import DEU
from games.deu.rules.combat import damage_of
from games.deu.state import Phase
from tests.games.deu.kit import War, cards, opening


def test_each_flanker_is_discarded_to_move_the_tracker_which_never_resets():
    war = War("Nomads, Cataphracts", "Light Chariots", tracker=9)
    war.do("hold", flank="nomads, cataphracts").do("continue")
    assert (war.state.tracker, war.armies[0].discards) == (11, cards("Nomads, Cataphracts"))
    assert war.do("draw").do("hold", flank="chariots").do("continue").state.tracker == 10


def test_flanking_counts_for_the_attack_of_the_same_turn():
    war = War("Nomads, Horde", "Rally").do("attack", units="horde", flank="nomads").do("continue")
    assert damage_of(war.state.battle) == 4


@pytest.mark.parametrize(
    ("orders", "reason"),
    [
        (Orders(cards("Onagers")), "Only units"),
        (Orders(flankers=cards("Horde")), "with Flank"),
        (Orders(artillery=Card.HORDE), "Only Artillery"),
        (Orders(cards("Nomads"), cards("Nomads")), "no more Nomads"),
    ],
)
def test_each_card_of_the_orders_has_one_job_that_it_can_do(orders, reason):
    with pytest.raises(Refused, match=reason):
        War("Nomads, Horde, Onagers").play(orders)


def test_one_artillery_card_causes_one_casualty_before_the_attackers_are_shown():
    war = War("Onagers, Scorpions, Horde", "Shields, Psiloi")
    war.do("attack", units="horde", artillery="onagers").do("continue")
    assert (war.state.owed, war.view(1).battle) == (1, None)
    war.do("casualties", hand="shields")
    assert (war.armies[0].hand, war.armies[1].casualties) == (cards("Scorpions"), cards("Shields"))
    assert war.state.phase is Phase.BLOCKS


def test_difficult_terrain_stops_flankers_and_attackers_but_not_artillery():
    war = War("Nomads, Horde, Onagers", "Difficult Terrain")
    war.do("attack", units="horde", flank="nomads", artillery="onagers").do("terrain")
    assert (war.armies[0].hand, war.state.tracker) == (cards("Nomads, Horde"), 0)
    assert war.armies[1].casualties == (Card.OUTFLANK, Card.DIFFICULT_TERRAIN)
    assert (war.up, war.state.phase) == (1, Phase.DRAW)


def test_a_turn_without_an_attack_takes_one_handoff():
    war = opening("Onagers", "Rally").do("draw").do("hold", artillery="onagers")
    war.do("continue").do("casualties", hand="none")
    assert (war.handoffs, war.state.turn, war.up) == (1, 2, 1)


@pytest.mark.parametrize(("verb", "handoffs"), [("attack", 3), ("attack-and-pass", 1)])
def test_an_attack_takes_three_handoffs_or_one_with_a_pass(verb, handoffs):
    war = opening("Horde", "Rally").do("draw").do(verb, units="horde").do("continue")
    while war.state.turn == 1:
        war.play(DEU.default(war.view(war.up)))
    assert (war.handoffs, war.up, war.armies[1].surviving) == (handoffs, 1, 47)


def test_an_attacker_who_passed_may_still_answer_the_defenders_tactics():
    war = War("Horde, Overrun", "Shields").do("attack-and-pass", units="horde").do("continue")
    assert war.do("block").do("tactics", cards="shields").up == 0
