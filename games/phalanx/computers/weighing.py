"""What a seat's plays or draws are worth, searched against guesses at the rival's hand."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from itertools import islice
from math import inf
from statistics import fmean
from typing import NamedTuple

from games.core.chance import Chance
from games.phalanx.actions import Advance, Manoeuvre, Move, Obstruct
from games.phalanx.computers.bitboard import ADVANCE, Bitboard
from games.phalanx.computers.evaluation import SECRECY, draw_bonus, play_bonus, prospects
from games.phalanx.computers.guessing import guessed_hands, unseen
from games.phalanx.computers.position import Cards, Position, taking
from games.phalanx.computers.search import OutOfWork, Search
from games.phalanx.data import OBSTACLE, Card
from games.phalanx.pieces import rival
from games.phalanx.rules.manoeuvres import after
from games.phalanx.view import View

MOST_GUESSES = 32


class Outcome(NamedTuple):
    """Of a play or a draw."""

    positions: list[Position]
    """The seat can choose among these. The rival is up, with a hand that is yet to be guessed."""
    bonus: float


def weigh_plays(
    view: View, plays: Sequence[Manoeuvre], chance: Chance, depth: int, budget: int
) -> dict[Manoeuvre, float]:
    """The prospects after each play and a good draw, from -GAME to GAME.

    It makes as many guesses as `budget` positions pay for. If that is none, it starts again a
    turn less deep. The last resort is one guess, and no more than a capture and a capture back.
    """
    board = Bitboard.of(view.field, view.me, view.beaten_at)
    start = Position(board, tuple(sorted(view.hand)), (), tuple(sorted(view.face_up)))
    outcomes = [
        Outcome(start.after_drawing(_board(view, play), _card(play)), play_bonus(view, play))
        for play in plays
    ]
    return dict(zip(plays, _mean_prospects(view, outcomes, chance, depth, budget), strict=True))


def weigh_draws(view: View, chance: Chance, depth: int, budget: int) -> dict[Card | None, float]:
    """As `weigh_plays`, for each face-up card and for the deck, which is None."""
    board = Bitboard.of(view.field, rival(view.me), view.beaten_at)
    hand, face_up, deck = tuple(sorted(view.hand)), tuple(sorted(view.face_up)), unseen(view)
    picks = list(dict.fromkeys(face_up))

    def picked(card: Card) -> Outcome:
        return Outcome([Position(board, (), *taking(hand, card, face_up))], draw_bonus(view, card))

    def dealt(card: Card) -> Outcome:
        position = Position(board, (), tuple(sorted((*hand, card))), face_up)
        return Outcome([position], draw_bonus(view, card) + SECRECY)

    worths = _mean_prospects(view, [*map(picked, picks), *map(dealt, deck)], chance, depth, budget)
    blind = fmean(worths[len(picks) :], weights=list(deck.values()))
    return {None: blind, **dict(zip(picks, worths, strict=False))}


def _mean_prospects(
    view: View, outcomes: Sequence[Outcome], chance: Chance, depth: int, budget: int
) -> list[float]:
    for tried in range(depth, -1, -1):
        hands = islice(guessed_hands(view, chance), MOST_GUESSES)
        if trials := _trials(Search(view, budget), outcomes, hands, tried):
            return [fmean(worths) for worths in zip(*trials, strict=True)]
    last_resort = Search(view, inf, longest_exchange=2)
    return _trials(last_resort, outcomes, [next(guessed_hands(view, chance))], 0)[0]


def _trials(
    search: Search, outcomes: Sequence[Outcome], hands: Iterable[Cards], depth: int
) -> list[list[float]]:
    """The outcomes' prospects against each hand, until the search runs out of work."""

    @cache
    def against(hand: Cards) -> list[float]:
        return [prospects(outcome.bonus - reply(outcome, hand)) for outcome in outcomes]

    def reply(outcome: Outcome, hand: Cards) -> float:
        return min(search.worth(each._replace(mine=hand), depth) for each in outcome.positions)

    trials = []
    with suppress(OutOfWork):
        for hand in hands:
            trials.append(against(hand))
    return trials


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
