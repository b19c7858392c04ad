import pytest

from games.core.refusal import Refused
from games.deu.actions import Block, Lose, Tactics
from games.deu.data import Card
from games.deu.pieces import Fight, Play
from games.deu.state import Phase
from tests.games.deu.kit import War, army, cards, engaged, host


@pytest.mark.parametrize(
    ("attacker", "blocker", "dead"),
    [
        ("Bowmen", "Legionaires", [False, True]),
        ("Elephants", "War Wagon", [True, False]),
        ("Javelineers", "Psiloi", [True, True]),
        ("Bowmen", "Nomads", [False, False]),
    ],
)
def test_the_destroyed_are_casualties_and_the_others_are_discarded(attacker, blocker, dead):
    war = engaged(attacker, blocker, f"{blocker} vs {attacker}").do("pass").do("pass")
    for side, unit, died in zip(war.armies, (attacker, blocker), dead, strict=True):
        assert (side.casualties, side.discards) == (((unit,), ()) if died else ((), (unit,)))
    assert (war.up, war.state.phase) == (1, Phase.DRAW)


def test_tactics_alternate_until_both_have_had_a_go_and_the_latest_was_empty():
    war = engaged("Horde, Overrun, Overrun, Bloodlust", "Shields, Outflank")
    war.do("pass").do("tactics", cards="shields").do("tactics", cards="overrun, overrun")
    war.do("tactics", cards="outflank")
    assert (war.up, war.state.phase) == (0, Phase.TACTICS)
    assert war.do("pass").state.owed == 7


def test_played_tactics_lie_on_the_table_until_the_turn_ends():
    war = engaged("Horde, Overrun", "").do("tactics", cards="overrun").do("pass")
    assert war.armies[0].played == cards("Overrun")
    war.do("casualties", hand="none")
    assert (war.armies[0].played, war.armies[0].discards) == ((), cards("Horde, Overrun"))


@pytest.mark.parametrize(
    ("blocks", "reason"),
    [
        ([("Horde", "Psiloi"), ("Horde", "Bowmen")], "attacker of its own"),
        ([("Elephants", "Psiloi")], "attacker of its own"),
        ([("Horde", "Psiloi"), ("Nomads", "Psiloi")], "no more Psiloi"),
        ([("Horde", "Shields")], "Only units"),
    ],
)
def test_one_unit_from_the_hand_blocks_one_attacker(blocks, reason):
    war = War("Horde, Nomads", "Psiloi, Bowmen, Shields").do("attack", units="all").do("continue")
    with pytest.raises(Refused, match=reason):
        war.play(Block(tuple(Fight(Card(a), Card(b)) for a, b in blocks)))


@pytest.mark.parametrize(
    "play",
    [Play(Card.RALLY), Play(Card.OVERRUN), Play(Card.OVERRUN, 2), Play(Card.BLOODLUST, 1, True)],
)
def test_tactics_need_their_moment_and_their_unit(play):
    with pytest.raises(Refused, match="cannot be played"):
        engaged("Horde, Overrun, Bloodlust", "").play(Tactics((play,)))


def test_every_unit_can_attack_at_once_and_any_be_blocked():
    war = host().do("block", blocks="bowmen vs war wagon, nomads vs war wagon")
    assert [fight.blocker for fight in war.state.battle.fights] == [None] * 36 + [
        "Bowmen",
        "Nomads",
    ]


def test_casualties_are_any_mix_of_hand_and_pile_and_the_hand_is_not_refilled():
    war = engaged("Horde", "Shields").do("pass").do("pass")
    with pytest.raises(Refused, match="only 3"):
        war.play(Lose(cards("Shields") * 4))
    war.do("casualties", hand="shields")
    assert war.armies[1].casualties == cards("Shields, Outflank, Outflank")
    assert war.armies[1].hand == cards("Rally")


def test_casualties_reshuffle_the_discards_and_the_hand_covers_the_rest():
    war = War("Horde", army("Rally, Shields", "Psiloi", "Bowmen"))
    war.do("attack-and-pass", units="horde").do("continue").do("block").do("pass")
    with pytest.raises(Refused, match="1 must come from your hand"):
        war.play(Lose())
    war.do("casualties", hand="shields")
    assert war.armies[1].casualties[-3:] == ("Shields", "Psiloi", "Bowmen")
