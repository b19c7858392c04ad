import pytest

from games.deu.data import COMBAT_TACTICS, Card
from games.deu.events import Got
from games.deu.words import BRIEFLY
from tests.games.deu.kit import FIVE, War, army, engaged, opening


def test_a_rivals_drawing_and_orders_are_one_line():
    war = opening("Shields, Outflank, Reserves").do("discard", cards="shields, outflank")
    assert war.do("reserves").do("hold").summed_up_for(1) == [
        "Scipio discards 2 cards, draws 7 cards, plays Reserves and sends sealed orders."
    ]


def test_scouting_is_told_whole_to_the_player_who_was_scouted():
    war = opening("Bowmen", "Horde").do("scout", unit="bowmen", at="enemy hand")
    assert war.summed_up_for(1) == ["Scipio discards Bowmen to scout the enemy hand."]
    assert war.summed_up_for(None) == ["Scipio scouts."]


def test_tactics_come_with_what_they_do_and_an_evasion_with_its_cause():
    war = engaged("Elephants", "Legionaires, Break Morale", "legionaires").do("pass")
    assert war.do("tactics", cards="break morale").do("pass").summed_up_for(0)[-4:-1] == [
        "Hannibal plays Break Morale (Medium and Heavy Infantry and Warband blockers evade).",
        "Scipio plays no Tactics.",
        "Elephants against Legionaires: Legionaires evade, thanks to Break Morale.",
    ]
    assert BRIEFLY.keys() == set(COMBAT_TACTICS)


@pytest.mark.parametrize(
    ("blocker", "told"),
    [
        ("Legionaires", "Warriors (6 v Heavy Infantry, Bloodlust +3) against Legionaires (8 v "),
        ("Peltasts", "Warriors against Peltasts: Peltasts evade any Warband."),
    ],
)
def test_a_fight_gives_the_reason_for_its_result(blocker, told):
    war = engaged("Warriors, Bloodlust", blocker, blocker)
    war.do("tactics", cards="bloodlust on attacking warriors").do("pass")
    assert war.heard(None)[-4].endswith("Bloodlust on attacking Warriors (1) for +3 Force.")
    assert war.heard(None)[-2].startswith(told)


def test_extra_damage_has_its_reasons():
    war = engaged("Horde, Overrun", "Shields", tracker=1).do("tactics", cards="overrun").do("pass")
    assert war.heard(None)[-1] == "Unblocked Horde (Overrun +2, encircling +1) causes 6 casualties."


@pytest.mark.parametrize(
    ("tracker", "told"),
    [
        (-3, ", and is now encircled only by 2."),
        (-1, ", and breaks out of the encirclement."),
        (0, ": Hannibal is encircled by 1, so unblocked units cause 1 more casualty."),
        (1, ": Hannibal is encircled by 2."),
    ],
)
def test_flanking_says_what_it_gained(tracker, told):
    war = War("Nomads", "Horde", tracker=tracker).do("hold", flank="nomads").do("continue")
    assert f"Scipio flanks with Nomads{told}" in war.summed_up_for(1)


def test_a_summary_names_rally():
    war = War(army("Rally", casualties="Horde")).do("rally", card="horde")
    assert war.summed_up_for(1) == ["Scipio plays Rally to bring back Horde."]


def test_a_summary_says_what_was_shuffled():
    war = opening(army("Horde", "", discards=FIVE)).do("draw")
    assert war.summed_up_for(1) == [
        "Scipio shuffles the Discard pile into a new Draw pile and draws 4 cards."
    ]


def test_a_drawn_card_that_is_not_a_unit_comes_with_what_it_does():
    got = Got(0, (Card.HORDE, Card.BLOODLUST, Card.BLOODLUST))
    assert got.tell() == "New in hand: Horde, Bloodlust ×2 (+3 Force for one unit)."
