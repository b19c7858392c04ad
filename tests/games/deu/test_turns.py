import pytest

from games.core.match import Match
from games.core.refusal import Refused
from games.core.words import tallied
from games.deu.actions import Orders
from games.deu.cards import Card
from games.deu.game import DEU
from games.deu.state import Phase
from tests.games.deu.kit import War, army, cards

FIVE = "Slingers, Auxilia, Horde, Elephants, Shields"


def opening(first, second=""):
    return War(first, second, Phase.DRAW)


def idle(war):
    return war.do("draw").do("hold").do("continue")


def test_a_scout_is_discarded_to_see_the_enemy_hand_once_a_turn():
    war = opening("Bowmen, Psiloi", "Horde, Shields").do("scout", unit="bowmen", at="hand")
    assert war.armies[0].discards == cards("Bowmen")
    assert "Scouted in {@1}’s hand: Horde, Shields" in DEU.hand(war.view(0))
    with pytest.raises(Refused, match="only once"):
        war.do("scout")


def test_only_a_unit_with_scout_scouts():
    with pytest.raises(Refused, match="Only a unit with Scout"):
        opening("Bowmen, Horde").do("scout", unit="horde")


def test_the_five_cards_scouted_are_the_next_five_drawn():
    war = opening(army("Bowmen", f"{FIVE}, Rally, Onagers, Nomads")).do("scout", at="my deck")
    seen = war.view(0).me.top
    assert war.view(1).enemy.top == ()
    assert sorted(war.do("draw").armies[0].hand) == sorted(seen)
    assert "Next in" not in DEU.hand(war.view(0))


def test_a_scout_sees_a_short_pile_without_a_reshuffle():
    war = opening("Bowmen", army("", "Horde, Rally", FIVE)).do("scout", at="enemy draw")
    assert sorted(war.view(0).enemy.top) == ["Horde", "Rally"]
    assert war.armies[1].discards == cards(FIVE)


def test_what_a_scout_saw_follows_the_cards_for_as_long_as_it_holds():
    war = opening("Bowmen", army("Rally, Rally, Rally", FIVE)).do("scout", at="enemy draw")
    seen = war.view(0).enemy.top
    idle(war).do("draw")
    assert sorted(war.view(0).enemy.hand) == sorted(seen[:2])
    assert war.view(0).enemy.top == seen[2:]
    war = idle(opening("Bowmen", "Horde, Shields").do("scout", at="hand"))
    assert war.do("discard", cards="horde").view(0).enemy.hand == cards("Shields")


@pytest.mark.parametrize(("dropped", "count"), [("horde, shields", 2), ("all", 5)])
def test_any_cards_are_discarded_and_the_hand_is_filled_to_five(dropped, count):
    side = opening(FIVE).do("discard", cards=dropped).armies[0]
    assert (len(side.hand), len(side.discards), side.draw_size) == (5, count, 45 - count)


def test_there_is_no_hand_limit():
    assert len(opening(f"{FIVE}, {FIVE}").do("draw").armies[0].hand) == 10


def test_the_discards_are_reshuffled_only_when_a_card_is_needed():
    assert opening(army("", FIVE, "Rally")).do("draw").armies[0].discards == cards("Rally")
    war = opening(army("", "Rally", FIVE)).do("draw")
    assert Card.RALLY in war.armies[0].hand
    assert (war.armies[0].draw_size, war.view(1).enemy.returned) == (1, cards(FIVE))


@pytest.mark.parametrize("seat", [0, 1])
def test_rally_and_reserves_are_played_in_either_players_turn_in_that_order(seat):
    sides = [army("Rally, Rally, Reserves", casualties="Horde, Psiloi") for _ in range(2)]
    war = War(*sides).do("hold") if seat else War(*sides)
    war.do("rally", card="horde").do("reserves")
    assert tallied(sides[seat].hand) == "Horde, Rally, Outflank ×3"
    assert sides[seat].casualties == cards("Psiloi")
    with pytest.raises(Refused, match="Draw Phase"):
        war.do("rally", card="psiloi")


def test_reserves_cannot_draw_itself():
    assert War(army("Reserves", "Horde")).do("reserves").armies[0].hand == cards("Horde")


def test_each_flanker_is_discarded_to_move_the_tracker_which_never_resets():
    war = War("Nomads, Cataphracts", "Light Chariots", tracker=9)
    war.do("hold", flank="nomads, cataphracts").do("continue")
    assert (war.state.tracker, war.armies[0].discards) == (11, cards("Nomads, Cataphracts"))
    assert war.do("draw").do("hold", flank="chariots").do("continue").state.tracker == 10


def test_flanking_counts_for_the_attack_of_the_same_turn():
    war = War("Nomads, Horde", "Rally").do("attack", units="horde", flank="nomads").do("continue")
    assert war.state.battle.damage == 4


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


def test_nobody_is_asked_about_a_hand_that_all_can_see_is_empty():
    war = War("Horde", "").do("attack", units="horde").do("continue")
    assert (war.state.turn, war.armies[1].surviving) == (2, 47)


def test_a_player_loses_only_in_their_own_draw_phase():
    war = War(army("", "Horde"), army("", FIVE)).do("hold").do("continue")
    assert DEU.result(war.state) is None
    assert DEU.result(idle(war).state).winners == (1,)


def test_a_rally_is_one_card_for_another_and_cannot_save_an_army_of_four():
    war = War("", army("Rally", "Horde, Psiloi, Shields")).do("hold").do("rally", card="outflank")
    assert war.armies[1].surviving == 4
    assert DEU.result(war.do("continue").state).winners == (0,)


def test_rally_and_difficult_terrain_become_casualties_and_other_tactics_are_discarded():
    war = War("", army("Rally, Reserves, Difficult Terrain", casualties="Horde")).do("hold")
    war.do("rally", card="horde").do("reserves").do("terrain")
    assert war.armies[1].casualties == cards("Rally, Difficult Terrain")
    assert (war.armies[1].discards, war.armies[1].surviving) == (cards("Reserves"), 48)


def test_difficult_terrain_warns_an_army_of_five_that_it_would_lose():
    war = War("", army("Difficult Terrain", "Horde, Psiloi, Shields, Shields")).do("hold")
    assert "You lose the game" in war.step().choices[-1].preview
    assert DEU.result(war.do("terrain").state).winners == (0,)


def test_the_buttons_for_attackers_show_their_numbers():
    horde = War("Horde, Bowmen").step("attack").choices[1]
    assert horde.label == "Horde 2/3"
    assert horde.preview.startswith("Force 2, Damage 3. Force 6 against Heavy Infantry")


@pytest.mark.parametrize(("lost", "winners"), [("", ()), ("Horde", (1,))])
def test_twenty_turns_without_a_new_low_end_the_game(lost, winners):
    war = opening(army(casualties=lost))
    for _ in range(20):
        idle(war)
    assert DEU.result(war.state).winners == winners


@pytest.mark.parametrize(("lowest", "quiet_turns"), [(50, 0), (49, 6)])
def test_only_a_new_low_restarts_the_count(lowest, quiet_turns):
    war = War("Onagers", quiet_turns=5)
    war.armies[1].lowest = lowest
    assert war.do("hold", artillery="yes").do("continue").state.quiet_turns == quiet_turns


def test_default_moves_alone_end_a_game():
    match = Match(DEU, 2, b"idle")
    while match.waiting:
        match.play(match.waiting[0], DEU.default(match.view(match.waiting[0])))
    assert (match.result.winners, match.state.turn) == ((), 20)


def test_easy_beats_random():
    levels = [["easy", "random"], ["random", "easy"]]
    results = [Match(DEU, 2, bytes([n])).play_out(levels[n % 2]) for n in range(40)]
    assert sum(result.winners == (n % 2,) for n, result in enumerate(results)) >= 32
