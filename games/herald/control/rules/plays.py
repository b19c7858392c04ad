"""Cards and creative actions, from the attempt through the dice to being carried out."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import structs

from games.core.chance import Chance
from games.core.events import Event
from games.core.refusal import Refused, refuse_if
from games.core.seats import REFEREE, Seat
from games.herald.control.actions import Answer, Judge, Play, Ruling
from games.herald.control.data import MOST_PLANS
from games.herald.control.events.attempts import (
    CarriedOut,
    Challenged,
    Judged,
    OpenOutcome,
    Outcome,
    PlanAnnounced,
    Proceeded,
    Proposed,
    Wasted,
)
from games.herald.control.events.factions import Spent
from games.herald.control.pieces import Attempt, Success
from games.herald.control.state import Contest, State
from games.herald.control.view import View, view
from games.herald.control.words import what_it_does
from games.herald.printed.data import MOST_TYCHE, TYCHE
from games.herald.printed.pieces import Roll
from games.herald.printed.rules.cards import can_touch, cost_of, spend_card
from games.herald.printed.rules.dice import throw
from games.herald.printed.rules.stores import pay

_NO_ROLL = "No such roll is waiting."
_NO_PLAN = "No such plan is waiting."
_NO_SUCCESS = "There is nothing of that kind to carry out."
TYCHE_SPENDS = range(MOST_TYCHE + 1)


def why_not_rival(seats: range, seat: Seat | None, target: Seat | None) -> str | None:
    return None if target in seats and target != seat else "The target must be another faction."


def play(state: State, seat: Seat, move: Play, chance: Chance) -> Iterator[Event]:
    economy, factions = state.economy, state.economy.factions
    if move.card not in factions[seat].hand:
        raise Refused(f"You do not hold {move.card}.")
    card = economy.catalogue.card(move.card)
    target = move.target if card.aimed else None
    if card.aimed:
        refuse_if(why_not_rival(state.seats, seat, target))
    tyche = 0 if card.roll is Roll.AUTOMATIC else _checked(move.tyche)
    spend_card(economy, seat, card, tyche)
    if card.cost or tyche:
        yield Spent(seat, cost_of(card, tyche), card.name)
    attempt = Attempt(seat, target, card.name)
    if target is not None and not can_touch(card, factions[seat], factions[target]):
        yield Wasted(seat, attempt)
    elif card.roll is Roll.AUTOMATIC:
        state.successes.append(Success(attempt))
        yield Outcome(attempt, None, (seat, REFEREE))
    elif card.roll is Roll.OPPOSED and target is not None:
        state.contests[state.next_number()] = Contest(attempt, {seat: tyche, target: None})
        yield Challenged(attempt, (target,), what_it_does(card))
    else:
        yield _roll(state, Contest(attempt, {seat: tyche}), chance)


def answer(state: State, seat: Seat, move: Answer, chance: Chance) -> Iterator[Event]:
    contest = state.contests.get(move.contest)
    if contest is None or seat not in contest.silent:
        raise Refused(_NO_ROLL)
    cost = {TYCHE: _checked(move.tyche)}
    pay(state.economy.factions[seat], cost)
    contest.tyche[seat] = move.tyche
    yield Spent(seat, cost, "the roll")
    if not contest.silent:
        yield _roll(state, state.contests.pop(move.contest), chance)


def proceed(state: State, number: int, chance: Chance) -> Iterator[Event]:
    if number not in state.contests:
        raise Refused(_NO_ROLL)
    yield Proceeded(state.contests[number].silent)
    yield _roll(state, state.contests.pop(number), chance)


def why_not_propose(seen: View) -> str | None:
    full = len(seen.plans) >= MOST_PLANS
    return f"Control has {MOST_PLANS} of your plans to rule on already." if full else None


def propose(state: State, seat: Seat, note: int) -> Iterator[Event]:
    refuse_if(why_not_propose(view(state, seat)))
    number = state.next_number()
    state.plans[number] = Attempt(seat, note=note)
    yield PlanAnnounced(seat)
    yield Proposed(seat, number, note)


def judge(state: State, move: Judge) -> Iterator[Event]:
    if move.plan not in state.plans:
        raise Refused(_NO_PLAN)
    seat = state.plans[move.plan].seat
    if move.opponent is not None:
        refuse_if(why_not_rival(state.seats, seat, move.opponent))
    attempt = structs.replace(state.plans.pop(move.plan), target=move.opponent)
    yield Judged(seat, move)
    if move.ruling is Ruling.DICE:
        sides = [side for side in (seat, move.opponent) if side is not None]
        state.contests[move.plan] = Contest(attempt, dict.fromkeys(sides))
        yield Challenged(attempt, tuple(sides))


def carry_out(state: State, successes: Sequence[Success]) -> Iterator[Event]:
    if not successes or Counter(successes) - Counter(state.successes):
        raise Refused(_NO_SUCCESS)
    for success in successes:
        state.successes.remove(success)
        yield CarriedOut(success)


def _checked(tyche: int) -> int:
    if tyche not in TYCHE_SPENDS:
        raise Refused(f"A roll takes from 0 to {MOST_TYCHE} Tyche.")
    return tyche


def _roll(state: State, contest: Contest, chance: Chance) -> Event:
    """An opposed roll is public. An unopposed one is secret, but its 13 tells the target."""
    attempt, target = contest.attempt, contest.attempt.target
    extra = {side: tyche or 0 for side, tyche in contest.tyche.items()}
    defence = None if target is None else extra.get(target)
    thrown = throw(extra[attempt.seat], defence, chance, mutual=state.economy.mutual_thirteen)
    if thrown.success:
        state.successes.append(Success(attempt, thrown.alike))
        state.deeds[attempt.seat].successes += 1
    if defence is not None:
        return OpenOutcome(attempt, thrown, None)
    warned = () if thrown.success or target is None else (target,)
    does = what_it_does(state.economy.catalogue.card(attempt.card)) if warned else ""
    return Outcome(attempt, thrown, (attempt.seat, REFEREE, *warned), does)
