from games.core.chance import Chance
from games.core.match import Match
from games.phalanx.actions import Accept, Discard, Draw, Move, Obstruct, Offer
from games.phalanx.game import PHALANX
from tests.games.phalanx.kit import battle, seen


def choice(state, level="easy", seed=0):
    return PHALANX.think(level, seen(state), Chance(b"easy", seed))


def test_easy_takes_the_city_state_before_a_unit_or_a_draw():
    assert choice(battle("e7 a1", "a2 i8 i9", offer=1)) == Move("FF", "e7", "e9")


def test_easy_captures_a_loose_unit():
    assert choice(battle("b2 h2", "b5 i9")) == Move("FFF", "b2", "b5")


def test_easy_blocks_the_road_to_its_city_state():
    assert choice(battle("a9", "e4", hand="F Obstacle")) == Obstruct("e3")


def test_easy_draws_the_card_that_wins_and_otherwise_keeps_its_hand_secret():
    assert choice(battle("d7", hand="F", drawing=True)) in (Draw("FFR"), Draw("FRF"))
    assert choice(battle(hand="F", drawing=True)) == Draw()


def test_easy_discards_when_stuck():
    assert choice(battle("a1", "a2 b1", hand="FF FFF")) == Discard("FF")


def test_easy_accepts_a_draw_only_when_outnumbered():
    assert choice(battle("a1", "h9 i9", offer=1)) == Accept()
    assert choice(battle("a1", "i9", offer=1)) != Accept()


def test_no_computer_offers_a_draw():
    state = battle()
    assert Offer() not in [choice(state, level, n) for level in PHALANX.levels for n in range(30)]


def test_easy_beats_random():
    wins = 0
    for seed in range(20):
        levels = ["random", "easy"] if seed % 2 else ["easy", "random"]
        wins += Match(PHALANX, 2, bytes([seed])).play_out(levels).winners == (seed % 2,)
    assert wins >= 18
