import pytest

from games.deu.data import Card
from games.deu.pieces import Fight, Play
from games.deu.rules.combat import clash, clashes, damage_of
from tests.games.deu.kit import cards, engaged


@pytest.mark.parametrize(
    ("attacker", "blocker", "tactics", "result"),
    [
        ("Bowmen", "Legionaires", "", "7–3 attacker wins"),
        ("Bowmen", "Legionaires", "Shields", "7–3 evaded"),
        ("Hoplite Phalanx", "Horde", "", "9–6 attacker wins"),
        ("Elephants", "War Wagon", "", "4–10 blocker wins"),
        ("Javelineers", "Psiloi", "", "3–3 both destroyed"),
        ("Javelineers", "Psiloi", "Bloodlust", "6–3 attacker wins"),
        ("Nomads", "Bowmen", "", "2–2 both destroyed"),
        ("Nomads", "Bowmen", "Defensible Terrain", "2–5 blocker wins"),
        ("Bowmen", "Nomads", "", "2–2 evaded"),
        ("Legionaires", "Peltasts", "Treacherous Terrain", "6–2 attacker wins"),
        ("Legionaires", "Peltasts", "Treacherous Terrain, Shields", "6–2 attacker wins"),
        ("Bowmen", "Horde", "Break Morale", "7–2 evaded"),
        ("Nomads", "Bowmen", "Outflank, Defensible Terrain", "2–8 blocker wins"),
        ("Bowmen", "Legionaires", "Bloodlust, Bloodlust", "13–3 attacker wins"),
        ("Nomads", "Bowmen", "Shields, Treacherous Terrain", "2–2 both destroyed"),
        ("Elephants", "Horde", "Outflank", "9–6 attacker wins"),
        ("War Wagon", "Bowmen", "Outflank", "5–5 evaded"),
    ],
)
def test_force_evasion_and_tactics(attacker, blocker, tactics, result):
    fought = clash(Fight(Card(attacker), Card(blocker)), map(Play, cards(tactics)))
    assert f"{fought.attack}–{fought.defence} {fought.outcome}" == result


@pytest.mark.parametrize(("tracker", "owed"), [(0, 4), (1, 6), (5, 6), (-1, 4)])
def test_unblocked_units_deal_their_damage_and_one_more_each_to_the_encircled(tracker, owed):
    war = engaged("Warriors, Nomads", "", tracker=tracker).do("pass").do("pass")
    assert war.state.owed == owed
    assert war.armies[0].discards == cards("Warriors, Nomads")


def test_overrun_adds_two_damage():
    war = engaged("Warriors, Nomads, Overrun", "", tracker=1).do("tactics", cards="overrun nomads")
    assert war.do("pass").state.owed == 8


def test_overrun_does_nothing_for_a_blocked_unit():
    war = engaged("Horde, Overrun", "Psiloi", "psiloi horde").do("tactics", cards="overrun")
    assert damage_of(war.state.battle) == 0


def test_bloodlust_helps_only_the_unit_chosen():
    war = engaged("Psiloi, Psiloi", "Psiloi, Psiloi, Bloodlust", "psiloi, psiloi").do("pass")
    war.do("tactics", cards="bloodlust blocking psiloi 2")
    assert [(c.attack, c.defence) for c in clashes(war.state.battle)] == [(3, 3), (3, 6)]


def test_an_attacker_may_play_shields_to_save_a_unit():
    war = engaged("Elephants, Shields", "Horde", "horde").do("tactics", cards="shields")
    assert clashes(war.state.battle)[0].outcome == "evaded"
