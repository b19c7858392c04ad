"""Each phrase of Phalanx's previews, held against the rules as they play the real state."""

import re

from games.core.chance import Chance
from games.phalanx.actions import Advance, Move
from games.phalanx.data import FILES, RANKS
from games.phalanx.game import PHALANX
from games.phalanx.geometry import routes
from tests.games.positions import copy
from tests.games.promises import SEAT, Claim
from tests.games.walking import attempt

SQUARES = r"([a-i]\d(?:(?:, | and | or )[a-i]\d)*)"
ROWS = r"([a-i]\d–[a-i]\d(?:(?:, | and )[a-i]\d–[a-i]\d)*)"


def after(promise):
    return attempt(PHALANX, promise.state, promise.seat, promise.action, Chance(b"claims")).state


def named(squares):
    return set(re.findall(r"[a-i]\d", squares))


def losses(promise, state):
    return promise.state.field.armies[1 - promise.seat] - state.field.armies[1 - promise.seat]


def walls(state, seat):
    """Each run of four or more, by its name, read off the ranks as text."""
    found = {}
    for rank in RANKS:
        line = "".join(f if f"{f}{rank}" in state.field.armies[seat] else " " for f in FILES)
        found |= {f"{r[0]}{rank}–{r[-1]}{rank}": len(r) for r in line.split() if len(r) >= 4}
    return found


def with_the_card(promise):
    """Every state that the card could make, if it were in the hand and it were time to play."""
    card, state = promise.choice.value, copy(PHALANX, promise.state)
    state.drawing, state.players[promise.seat].hand = False, [card]
    units = state.field.armies[promise.seat]
    moves = (Move(card, unit, to) for unit in units for to in routes(card, unit))
    tried = (attempt(PHALANX, state, promise.seat, move, Chance(b"claims")) for move in moves)
    return [each.state for each in tried if not each.refusal]


def could(promise, can, squares):
    assert (can == "Can") == (not promise.state.drawing)
    states = with_the_card(promise)
    assert any(state.winners == (promise.seat,) for state in states) == (squares is None)
    if squares:
        assert {square for state in states for square in losses(promise, state)} == named(squares)


def ends(promise, wins):
    assert PHALANX.result(after(promise)).winners == ((promise.seat,) if wins else ())


def captures(promise, squares):
    assert losses(promise, after(promise)) == named(squares)
    assert not after(promise).ending


def weakens(promise, verb, whose):
    seat = promise.seat if whose == "your" else 1 - promise.seat
    old, new = walls(promise.state, seat), walls(after(promise), seat)
    assert sum(new.values()) < sum(old.values())
    assert (len(new) < len(old)) == (verb.lower() == "breaks")


def forms(promise, rows):
    old, new = walls(promise.state, promise.seat), walls(after(promise), promise.seat)
    assert set(re.split(", | and ", rows)) <= new.keys() - old.keys()


def advances(promise, first, last):
    assert isinstance(promise.action, Advance)
    left = promise.state.field.armies[promise.seat] - after(promise).field.armies[promise.seat]
    assert (min(left), max(left)) == (first, last)


def defers(promise, rival):
    assert (after(promise).turn, after(promise).turns_played) == (rival, 0)


def offers(promise, rival):
    assert (after(promise).turn, after(promise).offer) == (promise.seat, 1 - rival)


CLAIMS = (
    Claim(rf"(Can|Threatens to) (?:win the game|capture on {SQUARES})", could),
    Claim(r"(Wins) the game|Ends the game drawn|End the game with no winner\?", ends),
    Claim(rf"Captures on {SQUARES}", captures),
    Claim(r"([Bb]reaks|[Ss]hortens) (your|their) phalanx", weakens),
    Claim(rf"[Mm]akes a phalanx on {ROWS}", forms),
    Claim(r"Advance (\w\d)–(\w\d), as pictured\?", advances),
    Claim(rf"Let {SEAT} make the first move\?", defers),
    Claim(rf"Offer a draw\? You still play this turn, and {SEAT} answers in theirs", offers),
)
