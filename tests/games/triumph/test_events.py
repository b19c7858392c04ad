from games.triumph.actions import Charge, ChargeAll, Move, Play
from games.triumph.data import CALTROPS, HORNS, SHIELDS
from games.triumph.moves.aiming import shoot_all
from games.triumph.printed.pieces import Phase
from tests.games.triumph.kit import AJAX, HECTOR, PARIS, Battle, facing, told


def test_a_run_that_falls_short_says_where_it_was_going():
    events = Battle("Warlord G1").at(Phase.MOVEMENT).do(Move("G1", "G5"), 3)
    assert told(events) == [
        "Ajax moves: Warlord to G4.",
        "Ajax’s Warlord ran for G5, but rolled short.",
    ]


def test_a_failed_charge_is_told_beside_one_that_arrives():
    battle = Battle("Guards G5, Riders G9", "Cyclops G7").at(Phase.CHARGE)
    charges = ChargeAll(HECTOR, (Charge("G5", "G7"), Charge("G9", "G7")))
    assert told(battle.do(charges, 6, 6, 1, 2)) == [
        "Ajax charges Hector: Guards reached Cyclops, Riders fell short (rolled 3, needed 6)."
    ]


def test_caltrops_are_told_with_their_effect_before_the_charge():
    assert told(facing().armed(PARIS, CALTROPS).do(Charge("G5", "G7"), 3, 4)) == [
        "Paris plays Caltrops against Ajax.",
        'The Caltrops take 3" off the charge of Ajax’s Guards.',
        "Ajax charges Hector: Guards fell short (rolled 7, needed 9).",
    ]


def test_a_shield_wall_is_told_between_the_blows_before_it_and_after_it():
    battle = Battle("Guards G6", "Guards G7").at(Phase.COMBAT).armed(AJAX, SHIELDS)
    assert told(battle.end())[:4] == [
        "Combat: Ajax’s Guards → Hector’s Guards unhurt.",
        "Ajax plays Shield Wall against Hector.",
        "Ajax’s units have +1 to saves this phase.",
        "Combat: Hector’s Guards → Ajax’s Guards unhurt.",
    ]


def test_a_card_played_in_ones_own_turn_is_told_with_its_effect():
    events = facing().holding(AJAX, HORNS).do(Play(HORNS))
    assert told(events)[-1] == 'Ajax’s units have +3" to charges this phase.'


def test_a_prize_that_nobody_wins_is_told():
    assert "The Tower pays nobody: it is empty, or tied." in told(Battle(scenario="tower").finish())


def test_a_volley_says_who_shot():
    battle = Battle("Archers G4, Catapult G3", "Guards G7").at(Phase.SHOOTING)
    line = "Shooting: Ajax’s Archers and Catapult → Hector’s Guards unhurt."
    assert told(battle.do(shoot_all(battle.view(), HECTOR))) == [line]


def test_the_start_of_a_turn_is_marked():
    assert told(Battle().end())[-1] == "▶ Hector’s turn."


def test_neutrals_who_win_no_card_are_told_in_a_sentence():
    assert "The neutral players roll for cards, and win none." in told(Battle().end())
