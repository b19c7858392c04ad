"""What is summed up for a reader, and what never is."""

import pytest

from games.triumph.actions import Cast, Charge, Move, Play, Shoot, TakeStance
from games.triumph.data import (
    AMBUSH,
    ASSASSIN,
    BLOODLUST,
    CALTROPS,
    CARDS,
    CROSS,
    HORNS,
    JACKAL,
    OMEN,
    SPY,
    Kind,
)
from games.triumph.events.attacks import Attack, BattleshockRoll, Fought, Shaken
from games.triumph.pieces import Stance
from games.triumph.printed.events import Drew, explaining_draws
from games.triumph.printed.pieces import Phase
from games.triumph.words import BRIEF_EFFECTS
from tests.games.triumph.kit import (
    AJAX,
    HECTOR,
    NESTOR,
    PARIS,
    Battle,
    facing,
    of_kind,
    summed_up,
    told,
)


def catapult_at_a_dying_wizard():
    return Battle("Catapult G1", "Wizard G7 1", "", "").at(Phase.SHOOTING)


def test_a_turn_between_rivals_is_one_line():
    battle = Battle("Catapult G1, Guards F1", "Wizard G7 1", "", "")
    moves = battle.do(Move("F1", "F2")), battle.do(Shoot("G1", "G7"), 1, 1, 6, 6, 6, 6)
    assert summed_up(NESTOR, *moves, battle.end())[:2] == [
        "Ajax moves, attacks Hector, slays 1 unit and earns 1 bonus: +150.",
        "Hector brings back the Wizard.",
    ]


def test_the_owner_of_a_slain_unit_is_told_how_it_died():
    shot = catapult_at_a_dying_wizard().do(Shoot("G1", "G7"), 6, 6, 6, 6)
    assert summed_up(HECTOR, shot) == [
        "Shooting: Ajax’s Catapult → Hector’s Wizard −1 wound.",
        "Ajax destroys Hector’s Wizard: +100 coins.",
    ]


def test_a_jackal_is_shown_to_its_owner_with_the_kill_and_summed_up_for_others():
    shot = catapult_at_a_dying_wizard().armed(PARIS, JACKAL).do(Shoot("G1", "G7"), 6, 6, 6, 6)
    assert summed_up(PARIS, shot) == told(shot)
    assert summed_up(NESTOR, shot) == [
        "Ajax attacks Hector and slays 1 unit: +50. Paris plays 1 card and robs Ajax: +50."
    ]


@pytest.mark.parametrize("reader", [HECTOR, PARIS])
def test_caltrops_are_shown_with_the_charge_to_their_owner_and_to_its_target(reader):
    charge = facing().armed(PARIS, CALTROPS).do(Charge("G5", "G7"), 3, 4)
    assert summed_up(reader, charge) == told(charge)
    assert summed_up(NESTOR, charge) == ["Ajax attacks Hector. Paris plays 1 card."]


@pytest.mark.parametrize(
    ("phase", "action", "spoiled"),
    [
        (Phase.SHOOTING, Shoot("G1", "G7"), "the volley of Ajax’s Catapult at Hector’s Guards"),
        (Phase.HERO, Cast("G7"), "Ajax’s bolt at Hector’s Guards"),
        (Phase.HERO, Cast("G5"), "Ajax’s ward on the Guards"),
    ],
)
def test_an_ill_omen_says_what_it_spoiled(phase, action, spoiled):
    assert summed_up(PARIS, facing(phase).armed(PARIS, OMEN).do(action)) == [
        "Paris plays Ill Omen against Ajax.",
        f"Nothing comes of {spoiled}.",
    ]


def test_a_crossed_card_says_what_it_would_have_done():
    battle = facing().armed(HECTOR, AMBUSH).armed(PARIS, CROSS)
    assert summed_up(PARIS, battle.do(Charge("G5", "G7"), 6, 6)) == [
        "Ajax charges Hector: Guards reached Guards.",
        "Hector plays Ambush against Ajax.",
        "Paris plays Double Cross against Hector, to cancel their card.",
        "Nothing comes of Hector’s Ambush (wounds a charger).",
    ]


def test_an_assassin_is_shown_to_its_victim_and_counted_for_others():
    battle = Battle("", "Warlord G7", "", "").with_coins(50).holding(AJAX, ASSASSIN)
    played = battle.do(Play(ASSASSIN, "G7"))
    assert summed_up(HECTOR, played) == [
        "Ajax plays Assassin, paying 50 coins.",
        "The Assassin deals 2 wounds to Hector’s Warlord.",
    ]
    assert summed_up(PARIS, played) == ["Ajax plays 1 card: −50."]


@pytest.mark.parametrize(("card", "near", "far"), [(HORNS, "G5", "G6"), (BLOODLUST, "G3", "G4")])
def test_a_boon_is_shown_to_those_within_its_reach(card, near, far):
    battle = Battle("Guards G1", f"Guards {near}", f"Guards {far}").holding(AJAX, card)
    played = battle.do(Play(card))
    assert summed_up(HECTOR, played) == told(played)
    assert summed_up(PARIS, played) == ["Ajax plays 1 card."]


def test_a_spy_is_shown_to_its_victim_without_what_it_saw():
    played = Battle().holding(AJAX, SPY).do(Play(SPY, HECTOR))
    assert summed_up(HECTOR, played) == ["Ajax plays Spy.", "Ajax looks at Hector’s hand."]


def test_a_final_prize_is_never_summed_up():
    ending = Battle("Guards G7", scenario="tower").finish()
    assert "The Tower held: Ajax +500." in summed_up(PARIS, ending)


def test_a_drawn_card_comes_with_what_it_does():
    draw = explaining_draws([Drew(AJAX, (SPY, OMEN, SPY))], BRIEF_EFFECTS.__getitem__)
    assert told(draw) == [
        "Ajax draws Spy ×2 (shows a rival’s hand) and Ill Omen (spoils a volley or spell)."
    ]
    assert BRIEF_EFFECTS.keys() == CARDS.keys()
    draws = of_kind(Battle().end(rest=6), Drew)
    assert draws
    assert all(each.effects == (BRIEF_EFFECTS[each.cards[0]],) for each in draws)


def test_the_warlord_keeps_its_capital_in_a_standing_order():
    events = Battle().do(TakeStance(Stance.WARLORD), seat=HECTOR)
    assert told(events) == ["In secret, a standing order: hunt the Warlord."]


def test_a_unit_that_comes_back_from_the_dead_is_in_the_summary():
    battle = Battle()
    battle.state.generals[HECTOR].fallen = (Kind.WIZARD,)
    assert "Hector brings back the Wizard." in summed_up(PARIS, battle.end())


def test_a_ward_is_in_the_summary():
    assert summed_up(PARIS, facing(Phase.HERO).do(Cast("G5"), 6, 6)) == ["Ajax wards the Guards."]


def test_models_that_flee_are_in_the_summary():
    flight = Shaken((BattleshockRoll(facing()["G7"], 6, 2),), AJAX)
    assert summed_up(PARIS, [flight]) == ["Hector loses 2 models to battleshock."]


def test_a_combat_in_which_only_the_enemy_strikes_is_in_the_summary():
    battle = facing()
    blow = Fought((Attack(battle["G7"], battle["G5"], (), 1),), AJAX)
    assert summed_up(PARIS, [blow]) == ["Hector attacks Ajax."]


def test_cards_that_neutrals_win_are_in_the_summary():
    assert summed_up(None, Battle().end(rest=5))[0] == "Paris wins 5 cards."
