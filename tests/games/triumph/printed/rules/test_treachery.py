import pytest

from games.triumph.printed.pieces import Held
from games.triumph.printed.rules import treachery
from tests.games.triumph.kit import Dice
from tests.games.triumph.printed.kit import hand_sizes, printed_state_with


def test_played_cards_make_the_next_deck_and_with_none_nothing_is_drawn():
    printed = printed_state_with(0, 0, 0, deck=["only"])
    assert treachery.draw(printed, 1, 2, Dice())[0] == 1
    assert treachery.draw(printed, 2, 1, Dice()) == (0, [])
    treachery.play(printed, 1, Held("only"), 0)
    treachery.draw(printed, 2, 1, Dice())
    assert [player.cards for player in printed.players] == [[], [], ["only"]]


@pytest.mark.parametrize(
    ("hand", "lost"),
    [
        ([Held("a", kept=True), Held("b", armed=True), *map(Held, "cdef")], "b"),
        ([Held(card, kept=True) for card in "abcdef"], "a"),
    ],
)
def test_an_absent_player_loses_the_oldest_card_neither_armed_nor_kept(hand, lost):
    printed = printed_state_with(0, 0, 0)
    printed.players[1].hand = hand
    (discarded,) = treachery.enforce_limit(printed, 1)
    assert (printed.players[1].discards, discarded.audience(), hand_sizes(printed)[1]) == (
        [lost],
        (1,),
        5,
    )
