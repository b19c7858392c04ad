"""Reviewing a move: play out the siege after it and after another, over the same guessed hands."""

from collections.abc import Callable, Sequence
from statistics import fmean
from typing import TypeAlias

from games.core.chance import Chance
from games.core.reviewing import Judgement, Reviewer
from games.iliad.actions import Action, Pass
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

_ADVERBS = {0.85: "nearly always", 0.6: "usually", 0.35: "often", 0.12: "sometimes", 0: "seldom"}
"""Each is for a share above its number."""


Happens: TypeAlias = Callable[[State], bool]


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
    reason = _changed_outcomes(view, yours, others) or _changed_amounts(view, yours, others)
    if loss < CLEAR_LOSS or not reason:
        return None
    topics = [f"siege {view.siege}", *(["passing too soon"] if isinstance(played, Pass) else [])]
    return Judgement(loss, f"I played the siege out many times. {reason}", frozenset(topics))


def _mean_gain(
    yours: Sequence[State], others: Sequence[State], measure: Callable[[State], float]
) -> float:
    return fmean(map(measure, others)) - fmean(map(measure, yours))


def _changed_outcomes(view: View, yours: list[State], others: list[State]) -> str:
    """Whether the game is won or lost or, if that is much the same, how the siege ends."""
    me, seat = view.me, view.me.seat

    def changed(words: str, happens: Happens, *, is_good: bool) -> tuple[str, str] | None:
        before, after = (fmean(map(happens, ends)) for ends in (yours, others))
        gain = after - before if is_good else before - after
        if gain < CLEAR_GAP or _adverb(before) == _adverb(after):
            return None
        return f"{_adverb(before)} {words}", f"{_adverb(after)} {words}"

    def loses(end: State) -> bool:
        return bool(end.winners) and seat not in end.winners

    def gains(end: State) -> bool:
        return len(end.players[seat].won) > len(me.won)

    def is_last(end: State) -> bool:
        return len(end.players[seat].penalties) > len(me.penalties)

    game = changed("win the game in this siege", lambda end: seat in end.winners, is_good=True)
    game = game or changed("lose the game in this siege", loses, is_good=False)
    prize = changed("win the siege", lambda end: end.victor == seat, is_good=True)
    prize = prize or changed("take a Victory card", gains, is_good=True)
    last = changed(f"come last (−{view.oracle.penalty})", is_last, is_good=False)
    told = [game] if game else [each for each in (prize, last) if each]
    if not told:
        return ""
    with_yours, with_other = (", and ".join(each) for each in zip(*told, strict=True))
    return f"After your move you {with_yours}. After the better one you {with_other}."


def _adverb(share: float) -> str:
    if share in (0, 1):
        return "always" if share else "never"
    return next(adverb for least, adverb in _ADVERBS.items() if share > least)


def _changed_amounts(view: View, yours: list[State], others: list[State]) -> str:
    seat = view.me.seat
    points = round(_mean_gain(yours, others, lambda end: end.players[seat].score))
    cards = round(_mean_gain(yours, others, lambda end: len(end.players[seat].hand)))
    if points >= 2:
        return f"The better move scores about {points} points more."
    return f"The better move keeps about {cards} more cards for later sieges." if cards >= 2 else ""


REVIEWER: Reviewer[Action, View] = Reviewer(
    alternative=lambda view, _played, chance: strong(view, chance, SEARCH_BUDGET),
    judge=_judge,
    worth_showing=0.13,
    describe=describe,
)
