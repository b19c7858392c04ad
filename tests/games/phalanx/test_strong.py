from games.core.chance import Chance
from games.core.match import Match
from games.phalanx.actions import Accept, Advance, Discard, Draw, Move, Obstruct
from games.phalanx.coach import explain
from games.phalanx.components import PATH_CARDS
from games.phalanx.game import PHALANX
from games.phalanx.guessing import guess
from games.phalanx.marching import advances, ahead, moves
from games.phalanx.sketch import ADVANCE, FIELD, Sketch, bits
from games.phalanx.state import Player
from games.phalanx.strong import strong
from tests.games.phalanx.kit import battle, seen
from tests.games.phalanx.subject import check_conserved
from tests.games.positions import setups, spread


def states():
    return [move.state for move in spread(setups(PHALANX)[0].moves, 150)]


def choice(state):
    return strong(seen(state), Chance(b"strong"))


def test_a_guess_is_a_whole_state_that_gives_the_same_view():
    for number, state in enumerate(states()):
        view = PHALANX.view(state, number % 2)
        guessed = guess(view, Chance(b"guess", number))
        assert PHALANX.view(guessed, view.seat) == view
        check_conserved(guessed)


def test_a_sketch_finds_the_same_plays_as_the_rules():
    for state in states():
        field, seat = state.field, state.turn
        steps = [move for card in PATH_CARDS for move in moves(field, seat, card)]
        fours = [advance.units for advance in advances(field, seat) if len(advance.units) == 4]
        assert set(Sketch.of(field, seat).plays(FIELD)) == {
            *((move.card, bits([move.unit]), bits([move.to])) for move in steps),
            *((ADVANCE, bits(row), bits(ahead(seat, row))) for row in fours),
        }


def test_strong_takes_the_city_state_before_a_unit_or_a_draw():
    assert choice(battle("e7 a1", "a2 i8 i9", offer=1)) == Move("FF", "e7", "e9")


def test_strong_takes_the_loose_unit_rather_than_the_guarded_one():
    players = [Player(["FFF"]), Player(["F"], shown=["F"])]
    assert choice(battle("b2 h2", "b5 b6 h5", players=players)) == Move("FFF", "h2", "h5")


def test_strong_saves_its_city_state_before_it_captures():
    players = [Player(["F", "Obstacle"]), Player(["FFF"], shown=["FFF"])]
    assert choice(battle("a5 a1", "a6 e4", players=players)) == Obstruct("e3")


def test_strong_draws_the_card_that_wins():
    assert choice(battle("d7", hand="F", drawing=True)) in (Draw("FFR"), Draw("FRF"))


def test_strong_discards_when_stuck():
    assert choice(battle("a1", "a2 b1", hand="FF FFF")) == Discard("FF")


def test_strong_accepts_a_draw_only_when_behind():
    assert choice(battle("a1", "g9 h9 i9", offer=1)) == Accept()
    assert choice(battle("a1", "i9", offer=1)) != Accept()


def test_strong_beats_easy():
    wins = 0
    for seed in range(6):
        levels = ["easy", "strong"] if seed % 2 else ["strong", "easy"]
        wins += Match(PHALANX, 2, bytes([seed])).play_out(levels).winners == (seed % 2,)
    assert wins >= 4


def test_a_hint_names_the_move_and_what_it_does():
    def hint(action, *position, **details):
        return explain(seen(battle(*position, **details)), action)

    assert hint(Move("FF", "e7", "e9"), "e7") == "Move: play FF, from e7 to e9. It wins the game."
    assert "threatens to win next turn with FF " in hint(Move("F", "e6", "e7"), "e6", hand="F FF")
    assert "threatens" not in hint(Move("FF", "e5", "e7"), "e5", hand="FF")
    assert "cuts off an attack" in hint(Obstruct("e3"), "a9", "e4")
    assert "captures on b3" in hint(Advance(("a2", "b2", "c2", "d2")), "a2 b2 c2 d2", "b3 i9")
    assert "can win the game" in hint(Draw("FFR"), "d7", drawing=True)
