"""Reviewing a move: play out the siege after it and after another, over the same guessed hands."""

from collections.abc import Callable, Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from games.core.chance import Chance
from games.core.reviewing import Judgement, Reviewer
from games.iliad.actions import Action
from games.iliad.computers.easy import easy
from games.iliad.computers.evaluation import chance_of_winning
from games.iliad.computers.guessing import guess
from games.iliad.computers.hints import describe
from games.iliad.computers.playouts import played_out
from games.iliad.computers.strong import strong
from games.iliad.state import State
from games.iliad.view import View
from games.iliad.view import view as view_of

SEARCH_BUDGET = 48
FIRST_GUESSES = 24
"""These only save time: most moves show at once that they lose nothing."""
GUESSES = 64
"""For each of the two styles of play."""
SOME_LOSS, CLEAR_LOSS = 0.04, 0.1
"""In the chance of winning the game: the least in each style, and the least over both."""
CLEAR_GAP = 0.2
"""An outcome is a reason if its shares of the playouts after the two moves differ by this much."""
MOST_REASONS = 2

_ADVERBS = {0.85: "nearly always", 0.6: "usually", 0.35: "often", 0.12: "sometimes", 0: "seldom"}
"""Each is for a share above its number."""


class Outcome(NamedTuple):
    words: str
    """With a place for an adverb."""
    short: str
    """The same, when it has just been said."""
    happens: Callable[[State], bool]
    is_good: bool


def _judge(view: View, played: Action, better: Action, chance: Chance) -> Judgement | None:
    """A move may only be exploiting the playouts' quick rules, so `easy` must bear it out too."""

    def as_easy(state: State) -> Action:
        return easy(view_of(state, state.turn), chance)

    def winning(end: State) -> float:
        return chance_of_winning(end, view.me.seat)

    yours: list[State] = []
    others: list[State] = []
    for count, choose in ((FIRST_GUESSES, None), (GUESSES, None), (GUESSES, as_easy)):
        guesses = [guess(view, chance) for _ in range(count)]
        yours += (played_out(state, played, chance, choose) for state in guesses)
        others += (played_out(state, better, chance, choose) for state in guesses)
        if _mean_gain(yours[-count:], others[-count:], winning) < SOME_LOSS:
            return None
    loss = _mean_gain(yours, others, winning)
    reasons = [*_changed_outcomes(view, yours, others), *_amounts(view, yours, others)]
    if loss < CLEAR_LOSS or not reasons:
        return None
    reason = " ".join(["I played the siege out many times.", *reasons[:MOST_REASONS]])
    return Judgement(loss, reason, frozenset([f"siege {view.siege}"]))


def _mean_gain(
    yours: Sequence[State], others: Sequence[State], measure: Callable[[State], float]
) -> float:
    return fmean(map(measure, others)) - fmean(map(measure, yours))


def _changed_outcomes(view: View, yours: list[State], others: list[State]) -> Iterator[str]:
    """The most telling good outcome that becomes more frequent, and bad one that becomes less."""
    told = set()
    for words, short, happens, is_good in _outcomes(view):
        shares = [fmean(map(happens, ends)) for ends in (yours, others)]
        gain, (with_yours, with_other) = shares[1] - shares[0], map(_adverb, shares)
        is_clear = (gain if is_good else -gain) >= CLEAR_GAP and with_yours != with_other
        if is_clear and is_good not in told:
            told.add(is_good)
            yield (
                f"After your move {words.format(with_yours)}; "
                f"after the better one {short.format(with_other)}."
            )


def _outcomes(view: View) -> list[Outcome]:
    """How the siege can end, the most telling first."""
    me, seat = view.me, view.me.seat

    def gains(end: State) -> bool:
        return len(end.players[seat].won) > len(me.won)

    def is_last(end: State) -> bool:
        return len(end.players[seat].penalties) > len(me.penalties)

    def is_lost(end: State) -> bool:
        return bool(end.winners) and seat not in end.winners

    you = "you {} do"
    return [
        Outcome("you {} win the game in this siege", you, lambda end: seat in end.winners, True),
        Outcome("a rival {} wins the game in this siege", "a rival {} does", is_lost, False),
        Outcome("you {} win the siege", you, lambda end: end.victor == seat, True),
        Outcome("you {} take a Victory card", you, gains, True),
        Outcome(f"you {{}} come last (−{view.oracle.penalty})", you, is_last, False),
    ]


def _adverb(share: float) -> str:
    if share in (0, 1):
        return "always" if share else "never"
    return next(adverb for least, adverb in _ADVERBS.items() if share > least)


def _amounts(view: View, yours: list[State], others: list[State]) -> Iterator[str]:
    seat = view.me.seat
    points = round(_mean_gain(yours, others, lambda end: end.players[seat].score))
    cards = round(_mean_gain(yours, others, lambda end: len(end.players[seat].hand)))
    if points >= 2:
        yield f"The better move scores about {points} points more."
    if cards >= 2:
        yield f"The better move keeps about {cards} more cards for later sieges."


REVIEWER: Reviewer[Action, View] = Reviewer(
    alternative=lambda view, _played, chance: strong(view, chance, SEARCH_BUDGET),
    judge=_judge,
    worth_showing=0.13,
    describe=describe,
)
