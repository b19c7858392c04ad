from games.phalanx.computers.bitboard import ADVANCE, FIELD, Bitboard, bits
from games.phalanx.data import PATH_CARDS
from games.phalanx.rules.marching import advances, ahead, moves
from tests.games.phalanx.kit import states


def test_a_bitboard_finds_the_same_plays_as_the_rules():
    for state in states():
        field, seat = state.field, state.turn
        steps = [move for card in PATH_CARDS for move in moves(field, seat, card)]
        fours = [advance.units for advance in advances(field, seat) if len(advance.units) == 4]
        assert set(Bitboard.of(field, seat).plays(FIELD)) == {
            *((move.card, bits([move.unit]), bits([move.to])) for move in steps),
            *((ADVANCE, bits(row), bits(ahead(seat, row))) for row in fours),
        }
