import pytest

from games.core.refusal import Refused
from games.deu.actions import Block, Lose, Tactics
from games.deu.cards import Card
from games.deu.combat import Fight, Play, clash
from games.deu.state import Phase
from tests.games.deu.kit import War, army, cards, engaged, host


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
    assert war.state.battle.damage == 0


def test_bloodlust_helps_only_the_unit_chosen():
    war = engaged("Psiloi, Psiloi", "Psiloi, Psiloi, Bloodlust", "psiloi, psiloi").do("pass")
    war.do("tactics", cards="bloodlust blocking psiloi 2")
    assert [(c.attack, c.defence) for c in war.state.battle.clashes()] == [(3, 3), (3, 6)]


def test_an_attacker_may_play_shields_to_save_a_unit():
    war = engaged("Elephants, Shields", "Horde", "horde").do("tactics", cards="shields")
    assert war.state.battle.clashes()[0].outcome == "evaded"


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


def test_each_block_previews_its_result_and_is_reviewed():
    war = War("Legionaires", "Bowmen, Nomads").do("attack", units="all").do("continue")
    assert [choice.preview for choice in war.step().choices] == [
        "Bowmen win 7–3, stopping 3 casualties",
        "Nomads evade, stopping 3 casualties",
        "",
    ]
    assert "1 attacker destroyed, 0 casualties" in war.step("bowmen-vs-legionaires").prompt


def test_a_tactics_preview_counts_the_cards_already_chosen():
    war = engaged("Psiloi, Bloodlust, Bloodlust", "Javelineers", "javelineers")
    step = war.step("tactics", "bloodlust-attacker-1")
    assert step.choices[0].preview == "Psiloi win 9–3"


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
