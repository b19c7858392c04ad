import pytest

from games.triumph import data
from games.triumph.actions import Cast, Charge, Fight, Move, Play, Shoot
from games.triumph.data import AMBUSH, CALTROPS, CARDS, CROSS, CUTPURSE, JACKAL, OMEN, SHIELDS
from games.triumph.printed.events import Played
from games.triumph.printed.pieces import Held, Phase
from tests.games.triumph.kit import AJAX, HECTOR, NESTOR, PARIS, Battle, facing, needed, of_kind


def test_ambush_wounds_a_unit_that_reaches_its_owner():
    battle = facing().armed(HECTOR, AMBUSH).armed(PARIS, AMBUSH)
    battle.do(Charge("G5", "G7"), 6, 6, 3)
    assert (battle["G6"].strength, battle["G6"].hurt_by) == (7, HECTOR)
    assert (battle.cards(HECTOR), battle.cards(PARIS)) == ([], [AMBUSH])


def test_shield_wall_adds_1_to_saves_for_the_phase_and_spends_one_card():
    battle = Battle("Spearmen G6, Slingers G8", "Guards G7").armed(HECTOR, SHIELDS, SHIELDS)
    assert needed(battle.do(Fight("G6", "G7", "G6")), "save")[0] == 3
    assert needed(battle.end(), "save") == [3]
    assert battle.cards(HECTOR) == [SHIELDS]


@pytest.mark.parametrize(("roll", "end"), [(4, "G5"), (5, "G6")])
def test_a_neutrals_caltrops_take_3_off_a_charge(roll, end):
    battle = facing().armed(PARIS, CALTROPS)
    battle.do(Charge("G5", "G7"), 4, roll)
    assert battle[end].seat == AJAX


def test_jackals_take_50_each_in_seat_order_while_the_bounty_lasts():
    battle = Battle("Catapult G1", "Wizard G7 1", "", "").at(Phase.SHOOTING)
    battle.armed(NESTOR, JACKAL).armed(PARIS, JACKAL).armed(HECTOR, JACKAL)
    battle.do(Shoot("G1", "G7"), 6, 6, 6, 6)
    assert (battle.coins, battle.cards(NESTOR)) == ((0, 50, 50, 0), [JACKAL])


@pytest.mark.parametrize(
    ("phase", "action"), [(Phase.HERO, Cast("G7")), (Phase.SHOOTING, Shoot("G1", "G7"))]
)
def test_ill_omen_spoils_a_spell_or_a_volley(phase, action):
    spoiled, free = facing(phase).armed(PARIS, OMEN), facing(phase)
    for battle in spoiled, free:
        battle.do(action, 4, 4, 4, 4)
    assert free["G7"].strength < spoiled["G7"].strength == 10
    spoiled.refuses(action, "acts once")


def test_double_cross_cancels_a_card_and_can_itself_be_crossed():
    battle = Battle().with_coins(0, 200).holding(AJAX, CUTPURSE, CUTPURSE).armed(PARIS, CROSS)
    battle.do(Play(CUTPURSE, HECTOR))
    assert battle.coins == (0, 200, 0)
    battle.armed(PARIS, CROSS).armed(AJAX, CROSS)
    played = of_kind(battle.do(Play(CUTPURSE, HECTOR)), Played)
    assert ([each.seat for each in played], battle.coins) == ([AJAX, PARIS, AJAX], (50, 150, 0))


def test_a_card_waits_unless_it_is_armed_against_the_one_who_acts():
    battle = facing().holding(HECTOR, CALTROPS).armed(PARIS, CALTROPS, against=HECTOR)
    battle.armed(AJAX, CALTROPS).refuses(Play(CALTROPS), "plays itself")
    assert not of_kind(battle.do(Charge("G5", "G7")), Played)


@pytest.mark.parametrize(
    "action", [Cast("G7"), Shoot("G1", "G7"), Charge("G5", "G7"), Play(data.MARCH)]
)
def test_a_move_that_could_have_set_off_a_card_is_final_though_none_was_armed(action):
    battle = facing(Phase.HERO).holding(AJAX, data.MARCH)
    assert any(event.final for event in battle.do(action))


def with_only(battle, card):
    battle.printed.deck = [card] * 12
    return battle


@pytest.mark.parametrize("card", CARDS)
def test_a_card_that_answers_comes_armed_however_it_comes(card):
    comes = Held(card, armed=CARDS[card].answers)
    at_a_new_round = with_only(Battle(), card)
    at_a_new_round.printed.turn_cards = []
    at_a_new_round.end()
    as_a_neutral = with_only(Battle("Guards G5"), card)
    as_a_neutral.do(Move("G5", "G4"), rest=6)
    by_a_deal = Battle().holding(HECTOR, card, kept=True)
    by_a_deal.deal(HECTOR, PARIS, give={card: 1})
    for battle in at_a_new_round, as_a_neutral, by_a_deal:
        assert set(battle.view(PARIS).hand) == {comes}


def test_a_card_that_was_disarmed_stays_so_when_another_comes():
    battle = with_only(Battle("Guards G5").holding(PARIS, OMEN), OMEN).at(Phase.HERO)
    battle.do(Move("G5", "G4"), rest=6)
    assert battle.view(PARIS).hand == (Held(OMEN), Held(OMEN, armed=True))


def test_only_a_card_that_its_player_armed_is_saved_from_the_hand_limit():
    battle = Battle().armed(PARIS, OMEN).holding(PARIS, AMBUSH, armed=True)
    battle.holding(PARIS, CUTPURSE, CUTPURSE, CUTPURSE).holding(HECTOR, CROSS)
    battle.deal(HECTOR, PARIS, give={CROSS: 1})
    assert battle.view(PARIS).overflow == (AMBUSH,)


def test_keeping_a_card_that_came_armed_leaves_it_armed():
    battle = Battle().holding(AJAX, OMEN, armed=True)
    assert battle.typed("arm", card="omen", order="keep").new == Held(OMEN, armed=True, kept=True)
