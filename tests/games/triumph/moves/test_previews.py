import pytest

from games.core.ask import REVIEW
from games.triumph.actions import Play
from games.triumph.data import ARMIES, ASSASSIN, BLOODLUST, CROSS, HORNS, OMEN, ROSTER, SPY
from games.triumph.game import TRIUMPH
from games.triumph.printed.pieces import Phase
from tests.games.positions import setups
from tests.games.promises import Promise, check_promise
from tests.games.triumph.kit import AJAX, HECTOR, Battle


def test_attacks_spells_and_charges_preview_their_odds():
    battle = Battle("Catapult G1, Guards G4, Wizard G2", "Wizard G7 3")
    shot = battle.offered("shoot", "G1")["G7"].preview
    assert shot == "About 1.3 of its 3 wounds, 44% to kill for 100"
    assert battle.offered("charge", "G4")["G7"].preview.startswith("28% to arrive")
    bolt = battle.offered("cast")["G7"].preview
    assert bolt == "54% to deal 1–3 of its 3 wounds, 18% to kill for 100"


def test_where_any_wound_kills_only_the_kill_is_told():
    battle = Battle("Wizard G2, Catapult G1", "Warlord G7 1").with_coins(50).holding(AJAX, ASSASSIN)
    assert battle.offered("cast")["G7"].preview == "83% to kill for 150"
    assert battle.offered("shoot", "G1")["G7"].preview == "37% to kill for 150"
    assert battle.offered("play", ASSASSIN)["G7"].preview == "100% to kill for 150"


def test_chargers_who_compete_for_the_last_hex_share_its_chance():
    crowded = Battle("Guards C2, Riders C3", "Cyclops A1", "Guards A2, Riders B1")
    assert crowded.offered("charge")["all-1"].preview == "To arrive: 72%, 20%"


def test_no_army_has_two_shooters_so_all_shoot_is_one_volley():
    assert all(sum(bool(ROSTER[k].missile) for k in army.units) <= 1 for army in ARMIES.values())


@pytest.mark.parametrize("unit", ["G2", "G3", "F3"])
def test_what_each_hex_offers_is_true(unit):
    battle = Battle("Archers G2, Wizard G3, Riders F3", "Guards G9")
    step, setup = battle.step("move", unit), setups(TRIUMPH)[0]
    for choice in step.choices:
        check_promise(Promise(setup, battle.state, AJAX, step, choice, choice.preview))


def test_armed_cards_are_warned_of_even_if_no_rival_holds_a_card_since_one_may_be_drawn():
    assert "Armed cards may interfere" in Battle("Catapult G1", "Guards G7").step("shoot").prompt


def test_a_wasted_card_says_what_it_skips_and_is_asked_about_again():
    battle = Battle("Archers G4, Guards F4", "Guards G7").holding(AJAX, BLOODLUST)
    warning = "Wasted: no unit of yours can fight now. Skips your moves, shots and charges."
    assert battle.offered("play")[BLOODLUST].preview == warning
    review = battle.step("play", BLOODLUST)
    assert (review.name, review.prompt) == (REVIEW, warning)


def test_a_card_that_is_of_use_takes_no_more_taps():
    battle = Battle("Guards G5", "Guards G7").at(Phase.CHARGE).holding(AJAX, HORNS)
    assert battle.step("play", HORNS) == Play(HORNS)


def test_a_list_of_cards_gives_each_trigger():
    battle = Battle().holding(AJAX, CROSS, SPY, SPY, SPY, OMEN, OMEN)
    told = "If armed, when a rival plays a card: That card does nothing."
    assert battle.offered()[CROSS].preview == told


def test_someone_who_waits_with_no_card_is_told_where_the_secret_orders_are():
    battle = Battle("Catapult G1", "Guards G7")
    assert battle.step(seat=HECTOR).prompt.endswith("secret orders under More.")
    assert battle.holding(HECTOR, OMEN).step(seat=HECTOR).prompt.endswith("secret orders.")
