import pytest

from games.core.match import Match
from games.phalanx.actions import Accept, Advance, Defer, Draw, LoseTurn, Move, Offer
from games.phalanx.data import DECK, LONGEST_LULL
from games.phalanx.game import PHALANX
from games.phalanx.rules.marching import moves
from tests.games.phalanx.kit import REPLY, STEP, assert_refused, battle, play, seen


def opening(seed=0):
    return Match(PHALANX, 2, bytes([seed])).state


def test_set_up_deals_five_each_and_five_face_up_and_leaves_33():
    state = opening()
    assert DECK.total() == 48
    assert [len(player.hand) for player in state.players] == [5, 5]
    assert (len(state.face_up), len(state.deck)) == (5, 33)


@pytest.mark.parametrize("seat", [0, 1])
def test_twelve_units_start_with_no_phalanx_and_one_move_makes_one(seat):
    field = opening().field
    assert len(field.armies[seat]) == 12
    assert not field.phalanxes(seat)
    later = [field.after_march(seat, [m.unit], [m.to]) for m in moves(field, seat, "FR")]
    assert any(each.phalanxes(seat) for each in later)


def test_either_seat_may_win_the_toss():
    assert {opening(seed).turn for seed in range(10)} == {0, 1}


def test_the_coins_winner_may_let_the_other_start_who_cannot_hand_it_back():
    state = battle(may_defer=True)
    play(state, Defer())
    assert state.turn == 1
    assert_refused(state, Defer(), "coin’s winner")


def test_moving_settles_who_starts():
    state = battle(may_defer=True)
    play(state, STEP, Draw())
    assert_refused(state, Defer(), "coin’s winner")


def test_the_default_move_loses_the_oldest_card_and_draws_blind():
    state = battle(hand="FR F FF FFF FR", deck=["FL", "FL"])
    play(state, PHALANX.default(seen(state)))
    assert (state.players[0].hand, state.turn) == (["F", "FF", "FFF", "FR", "FL"], 1)
    play(state, REPLY)
    assert PHALANX.default(seen(state)) == Draw()


def test_default_moves_alone_end_a_game():
    state = opening()
    play(state, *[LoseTurn()] * LONGEST_LULL)
    assert PHALANX.result(state).winners == ()


@pytest.mark.parametrize("move", [Move("F", "e8", "e9"), Advance(("b8", "c8", "d8", "e8"))])
def test_taking_the_city_state_wins_at_once(move):
    state = battle("b8 c8 d8 e8")
    play(state, move)
    assert (PHALANX.result(state).winners, PHALANX.waiting(state)) == ((0,), ())
    assert "city-state" in PHALANX.result(state).summary


def test_taking_the_last_unit_wins():
    state = battle("i8", turn=1)
    play(state, REPLY)
    assert PHALANX.result(state).winners == (1,)
    assert "last unit" in PHALANX.result(state).summary


def test_sixty_turns_without_a_capture_are_a_draw():
    state = battle(lull=58)
    play(state, STEP, Draw())
    assert PHALANX.result(state) is None
    play(state, REPLY)
    assert PHALANX.result(state).winners == ()


def test_a_capture_starts_the_count_again_and_renews_the_offers():
    state = battle("a1", "a2 i9", lull=59, offered=(0, 1))
    play(state, STEP)
    assert (state.lull, state.offered, PHALANX.result(state)) == (0, (), None)


def test_a_win_on_the_sixtieth_quiet_turn_is_a_win():
    state = battle("e8", lull=59)
    play(state, Move("F", "e8", "e9"))
    assert PHALANX.result(state).winners == (0,)


def test_a_draw_is_offered_and_accepted_without_a_hand_off_of_its_own():
    state = battle()
    play(state, Offer())
    assert state.turn == 0
    assert_refused(state, Accept(), "not been offered")
    play(state, STEP, Draw())
    assert_refused(state, Offer(), "can accept")
    play(state, Accept())
    assert PHALANX.result(state).winners == ()


def test_playing_on_declines_an_offer_which_cannot_be_repeated():
    state = battle()
    lines = play(state, Offer(), STEP, Draw(), REPLY, Draw())
    assert any("declines" in line.text for line in lines)
    assert_refused(state, Offer(), "once")
    play(state, LoseTurn())
    assert_refused(state, Accept(), "not been offered")
