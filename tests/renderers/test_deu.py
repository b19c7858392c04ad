import pytest

from games.core.match import Match
from games.deu.data import COMBAT_TACTICS, Card
from games.deu.game import DEU
from games.deu.pieces import Play
from renderers.deu import board, hand, sheet
from renderers.deu.figures import in_fight
from tests.games.deu.kit import NAMES, War, army, engaged, host
from tests.renderers.checks import assert_lettering_is_clear, assert_suits_a_phone, size

LONG_NAMES = ["W" * 32, "M" * 32]
CARDS = list(Card)


def test_a_whole_game_suits_a_phone():
    match = Match(DEU, 2, b"pictures")
    while match.waiting:
        seat = match.waiting[0]
        if match.moves % 7 == 0:
            assert_suits_a_phone(board(match.view(seat), LONG_NAMES))
            assert_suits_a_phone(hand(match.view(seat), LONG_NAMES))
        match.play(seat, match.think("easy", seat))
    assert f"{NAMES[match.result.winners[0]]} wins" in board(match.view(None), NAMES).text


@pytest.mark.parametrize("attackers", [1, 6, 7, 20, 38])
def test_a_battle_of_any_size_is_legible(attackers, monkeypatch):
    war = host()
    battle = war.state.battle
    plays = tuple(Play(card) for card in COMBAT_TACTICS * 2)
    war.state.battle = type(battle)(0, battle.fights[-attackers:], True, plays)
    war.state.tracker, war.state.quiet_turns = 12, 6
    war.do("block", blocks="bowmen vs war wagon")
    assert_lettering_is_clear(lambda: board(war.view(0), LONG_NAMES), monkeypatch)


@pytest.mark.parametrize("held", [[], CARDS[:10], CARDS[10:20], CARDS[20:30], CARDS[24:], CARDS])
def test_every_card_is_legible(held, monkeypatch):
    view = War(", ".join(held)).view(0)
    assert_lettering_is_clear(lambda: hand(view, LONG_NAMES), monkeypatch)


def test_five_cards_are_short_and_wide():
    width, height = size(hand(War(", ".join(CARDS[:5])).view(0), NAMES))
    assert height < 0.6 * width


def test_the_text_gives_the_position():
    war = engaged("Bowmen, Horde", "Legionaires", "legionaires vs bowmen", tracker=1)
    assert board(war.view(None), NAMES).text.splitlines() == [
        "Turn 1: Tactics. Scipio to play.",
        "Scipio: 50 left. Hand 1, Draw 47, Discard 0, Casualties 0.",
        "Hannibal: 50 left, encircled by 1. Hand 1, Draw 48, Discard 0, Casualties 0.",
        "Scipio attacks: 1 blocker destroyed, 4 casualties.",
        "1. Bowmen (7 v Heavy Infantry) against Legionaires: Bowmen win 7–3.",
        "2. Unblocked Horde (encircling +1) causes 4 casualties.",
        "Last: Hannibal blocked 1 attacker.",
    ]


def test_blocks_show_on_the_field_while_they_are_chosen():
    war = host()
    picture = board(war.view(1), NAMES, war.step("bowmen-vs-slingers"))
    assert "1. Slingers against Bowmen: Bowmen win 2–1." in picture.text


def test_a_sheet_lists_its_pile():
    view = War(army(discards="Horde, Horde, Rally")).view(None)
    assert sheet(view, NAMES, "discard-0").text == "Scipio’s Discard pile: Horde ×2, Rally."


def test_a_fighting_unit_shows_why_its_force_is_not_its_own():
    assert in_fight(Card.WARRIORS, Card.BOWMEN, 3) == "3/3 Warband"
    assert in_fight(Card.WARRIORS, Card.LEGIONAIRES, 6) == "3/3 WB: 6 v HI"
    assert in_fight(Card.WARRIORS, Card.LEGIONAIRES, 9) == "3/3 WB: 6 v HI, +3"
