"""What a seat's plays or draws are worth, searched against guesses at the rival's hand."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from math import inf
from statistics import fmean
from typing import TypeVar

from games.core.chance import Chance
from games.phalanx.actions import Advance, Manoeuvre, Move, Obstruct
from games.phalanx.computers.bitboard import ADVANCE, Bitboard
from games.phalanx.computers.evaluation import SECRECY, VARIETY, bonus
from games.phalanx.computers.guessing import guessed_hands, unseen
from games.phalanx.computers.position import Cards, Position, taking
from games.phalanx.computers.search import OutOfWork, Search
from games.phalanx.data import OBSTACLE, Card
from games.phalanx.pieces import rival
from games.phalanx.rules.manoeuvres import after
from games.phalanx.view import View

T = TypeVar("T")

MOST_GUESSES = 24


def weigh_plays(
    view: View, plays: Sequence[Manoeuvre], chance: Chance, depth: int, budget: int
) -> dict[Manoeuvre, float]:
    """The worth of each play with its best draw, in the units of `evaluation.py`.

    It makes as many guesses as `budget` positions pay for. If that is none, it searches less deep.
    """
    board = Bitboard.of(view.field, view.me, view.beaten_at)
    start = Position(board, tuple(sorted(view.hand)), (), tuple(sorted(view.face_up)))
    outcomes = {play: start.after_drawing(_board(view, play), _card(play)) for play in plays}
    worths = _mean_worths(view, outcomes, chance, depth, budget)
    return {play: worth + bonus(view, play) for play, worth in worths.items()}


def weigh_draws(view: View, chance: Chance, depth: int, budget: int) -> dict[Card | None, float]:
    """The worth of the deck, as None, and of each face-up card. See `weigh_plays`."""
    board = Bitboard.of(view.field, rival(view.me), view.beaten_at)
    hand, face_up, deck = tuple(sorted(view.hand)), tuple(sorted(view.face_up)), unseen(view)
    outcomes = {
        **{(card, False): [Position(board, (), *taking(hand, card, face_up))] for card in face_up},
        **{
            (card, True): [Position(board, (), tuple(sorted((*hand, card))), face_up)]
            for card in deck
        },
    }
    worths = {
        (card, blind): worth + VARIETY * (card not in (*hand, OBSTACLE))
        for (card, blind), worth in _mean_worths(view, outcomes, chance, depth, budget).items()
    }
    blind = sum(worths[card, True] * copies for card, copies in deck.items()) / deck.total()
    return {None: blind + SECRECY, **{card: worths[card, False] for card in face_up}}


def _mean_worths(
    view: View, outcomes: dict[T, list[Position]], chance: Chance, depth: int, budget: int
) -> dict[T, float]:
    """Each option leads to the best of its outcomes, in which the rival is up with no hand yet."""
    search, trials = Search(budget if depth else inf), []
    known: dict[Cards, list[float]] = {}
    with suppress(OutOfWork):
        for hand in islice(guessed_hands(view, chance), MOST_GUESSES):
            if hand not in known:
                known[hand] = [
                    max(-search.worth(each._replace(mine=hand), depth) for each in positions)
                    for positions in outcomes.values()
                ]
            trials.append(known[hand])
            if search.visited * (len(known) + 1) > budget * len(known):
                break
    if not trials:
        return _mean_worths(view, outcomes, chance, depth - 1, budget)
    return dict(zip(outcomes, map(fmean, zip(*trials, strict=True)), strict=True))


def _board(view: View, play: Manoeuvre) -> Bitboard:
    return Bitboard.of(after(view.field, view.me, play), rival(view.me), view.beaten_at)


def _card(play: Manoeuvre) -> Card:
    match play:
        case Move(card):
            return card
        case Advance():
            return ADVANCE
        case Obstruct():
            return OBSTACLE
