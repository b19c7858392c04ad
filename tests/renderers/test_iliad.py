import pytest

from games.core.match import Match
from games.iliad.data import Card
from games.iliad.game import ILIAD
from games.iliad.pieces import Horse, Phalanx
from games.iliad.state import LastMove
from games.iliad.view import view
from renderers.iliad import board, hand, players, tiles, words
from renderers.iliad.board import TILE_HEIGHTS
from tests.games.iliad.kit import thanatos
from tests.renderers.checks import assert_lettering_is_clear, assert_suits_a_phone, size
from tests.renderers.scenes import LONG_NAMES, NAMES, ambush, crush, lopsided, player, position


@pytest.mark.parametrize("seats", [3, 4, 5])
def test_a_whole_game_suits_a_phone(seats):
    match = Match(ILIAD, seats, b"pictures")
    while match.waiting:
        seat = match.waiting[0]
        if match.moves % 7 == 0:
            assert_suits_a_phone(board(match.view(seat), LONG_NAMES[:seats]))
            assert_suits_a_phone(hand(match.view(seat), LONG_NAMES[:seats]))
        match.play(seat, match.think("random", seat))
    end = board(match.view(None), NAMES[:seats])
    assert_suits_a_phone(end)
    assert end.text.startswith(NAMES[match.result.winners[0]])


@pytest.mark.parametrize("scene", [crush, lopsided])
@pytest.mark.parametrize("draw", [board, hand])
def test_crowded_lettering_neither_collides_nor_leaves_the_picture(scene, draw, monkeypatch):
    assert_lettering_is_clear(lambda: draw(view(scene(), 0), LONG_NAMES), monkeypatch)


@pytest.mark.parametrize("height", TILE_HEIGHTS)
def test_cards_stay_inside_their_strip(height):
    seen = view(crush(), 0)
    army = [*players.contents(seen, seen.me), tiles.of_piece(Horse((Card.ARCHERS,) * 25))]
    assert all(
        box.right <= players.FIELD_WIDTH for _, box in tiles.flow(army, players.FIELD_WIDTH, height)
    )


def test_small_armies_make_a_shorter_board():
    opening = view(position(*[player()] * 5), None)
    assert size(board(opening, NAMES))[1] < size(board(view(crush(), None), NAMES))[1]


def test_the_text_gives_the_position():
    assert board(view(ambush(), None), NAMES[:3]).text.splitlines() == [
        "Siege 3: Thanatos −2. Penthesilea to play.",
        "On offer: Helen 5.",
        "Achilles (score 0, 3 in hand), army 10: Horse (2 hidden), Elephant (3+2).",
        "Penthesilea (leads, score 5, 0 in hand), army 12: Hoplites 4-2.",
        "Odysseus (passed, Hero 3, score −1, 0 in hand), army 6: Chariot.",
        "Last: Achilles destroyed Hoplites 1 with Archers, against Penthesilea.",
        "Heroes left: 2 and 1.",
        "Penthesilea has City 3, Athena.",
        "Odysseus has Thanatos −1.",
        "12 points win.",
    ]


def test_only_its_owner_sees_into_a_horse():
    def picture(troop, seat):
        state = position(player(Horse((troop,))), player(), player())
        return board(view(state, seat), NAMES[:3]).png

    assert picture(Card.ARCHERS, 1) == picture(Card.HOPLITES_4, 1)
    assert picture(Card.ARCHERS, 0) != picture(Card.HOPLITES_4, 0)


def test_one_of_two_equal_pieces_is_marked_as_the_last_move():
    move = LastMove(0, "deploy", Card.HOPLITES_3, Phalanx((3,)))
    seen = view(position(player(move.piece, move.piece), player(), player(), last_move=move), 0)
    assert [tile.mark for tile in players.contents(seen, seen.me)] == [None, "played"]


def test_nothing_is_marked_when_the_horse_last_boarded_has_emptied():
    move = LastMove(0, "deploy", piece=Horse(hidden=1))
    seen = view(position(player(Horse(), Card.ARCHERS), player(), player(), last_move=move), 0)
    assert [tile.mark for tile in players.contents(seen, seen.me)] == [None, None]


def test_a_tie_has_no_leader():
    state = position(player(Card.CHARIOT), player(Phalanx((3,))), player())
    assert "leads" not in board(view(state, None), NAMES[:3]).text


def test_a_shared_win_names_every_winner():
    state = position(player(), player(), player(), winners=(0, 2))
    assert board(view(state, None), NAMES[:3]).text.startswith("Achilles and Odysseus share")


@pytest.mark.parametrize("seat", [0, 1], ids=["every kind of card", "empty"])
def test_a_hand_is_short_and_wide(seat):
    width, height = size(hand(view(crush(), seat), LONG_NAMES))
    assert height < 0.6 * width


def test_the_board_never_says_that_a_score_wins_while_someone_has_it_and_has_not_won():
    siege = thanatos(offer="helen", options={"length": "quick"})
    assert words.target(siege.view(None)) == "too soon to win"
    siege.all_pass()
    assert words.target(siege.view(None)) == "keep 6 to win"
    siege["ajax"].won = ()
    assert words.target(siege.view(None)) == "6 points win"
