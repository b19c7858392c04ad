import pytest

from games.core.seats import REFEREE
from games.triumph.data import AMBUSH, SPY
from games.triumph.printed.pieces import Phase
from games.triumph.tabletop.actions import Finish, LateKill, Revive, Skip
from games.triumph.tabletop.game import TABLETOP
from games.triumph.tabletop.moves.materials import TREACHERY
from games.triumph.tabletop.moves.rosters import typed_roster
from renderers.triumph.tabletop import board, hand, sheet
from tests.games.triumph.tabletop.kit import AJAX, HECTOR, NAMES, PARIS, Evening
from tests.renderers.checks import assert_lettering_is_clear, assert_suits_a_phone

LONG_NAMES = ["W" * 20] * 5


def crowded():
    """Five rich players, the longest rosters, and a deck of the longest cards."""
    evening = Evening(5, unstarted=True, scenario="artefact").with_coins(*[14450] * 5)
    evening.do(HECTOR, typed_roster(f"60x {'W' * 100} 9999", None))
    names = [letter * 40 for letter in "WMABCDEFGH"]
    card = {"when": "W" * 60, "effect": "WWWWW " * 40, "cost": 1500, "copies": 2}
    evening.do(REFEREE, TREACHERY.action([card | {"card": name} for name in names]))
    evening.printed.round, evening.printed.active, evening.printed.turn_cards = 1, AJAX, [HECTOR]
    evening.until(Phase.COMBAT).kill(AJAX, HECTOR, "W" * 100)
    return evening.holding(AJAX, *names)


def finished():
    evening = Evening().with_coins(900, 900, 400)
    evening.do(REFEREE, Finish(()))
    return evening


@pytest.mark.parametrize("evening", [lambda: Evening(unstarted=True), crowded, finished])
def test_the_boards_lettering_is_clear(evening, monkeypatch):
    view = evening().view(None)
    assert_lettering_is_clear(lambda: board(view, LONG_NAMES[: len(view.seats)]), monkeypatch)


def test_a_hand_of_the_longest_cards_fits_and_its_text_is_whole(monkeypatch):
    view = crowded().view(AJAX)
    assert_lettering_is_clear(lambda: hand(view, LONG_NAMES), monkeypatch)
    assert hand(view, LONG_NAMES).text.count("WWWWW") >= 400


def test_every_sheet_suits_a_phone():
    view = crowded().view(AJAX)
    for choice in TABLETOP.sheets.of(view):
        assert_suits_a_phone(sheet(view, LONG_NAMES, choice.value))


def test_the_board_lists_the_last_three_kills_that_stand_and_keeps_its_height():
    evening = Evening().rolling()
    height = board(evening.view(None), NAMES).height
    evening.until(Phase.MOVEMENT)
    evening.kill(AJAX, HECTOR, "Spearmen")
    evening.kill(AJAX, HECTOR, "Scouts")
    evening.kill(HECTOR, AJAX, "Scouts")
    evening.do(REFEREE, LateKill(evening.unit(PARIS, "Guards"), HECTOR))
    evening.kill(AJAX, HECTOR, "Guards")
    evening.do(REFEREE, Revive(evening.unit(AJAX, "Scouts")))
    picture = board(evening.view(None), NAMES)
    assert [line for line in picture.text.splitlines() if "destroyed" in line] == [
        "Ajax destroyed Hector’s Guards: +250.",
        "Hector destroyed Paris’s Guards: +250.",
        "Ajax destroyed Hector’s Scouts: +0.",
    ]
    assert picture.height == height


def test_the_board_marks_whose_card_has_stopped_a_skip():
    evening = Evening().until(Phase.HERO).rolling(6)
    evening.do(REFEREE, Skip(None))
    assert "Paris: New card" in board(evening.view(None), NAMES).text


def test_the_text_carries_the_position_and_no_hand():
    evening = Evening().until(Phase.SHOOTING).holding(PARIS, AMBUSH, SPY)
    evening.kill(AJAX, HECTOR, "Guards")
    text = board(evening.view(PARIS), NAMES).text
    assert "Hector: Enemy, Paychest 0, 3 of 4 units left" in text
    assert "Slew 240" in text
    assert AMBUSH not in text
    assert "Guards: 240 points, destroyed by Ajax" in sheet(evening.view(None), NAMES, "1:0").text
