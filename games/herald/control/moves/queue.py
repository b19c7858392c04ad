"""Control's queue: what has succeeded, the plans to rule on, and the rolls that wait."""

from typing import TypeAlias

from msgspec import structs

from games.core.ask import LONGEST_PREVIEW, Ask, Choice
from games.core.seats import quoted, who
from games.core.words import clipped
from games.herald.control.actions import Action, Apply, CarryOut, Judge, Proceed, Ruling
from games.herald.control.moves import choices, previews
from games.herald.control.pieces import Success
from games.herald.control.rules.effects import effect_of
from games.herald.control.rules.plays import why_not_rival
from games.herald.control.view import PublicContest, View
from games.herald.control.words import in_brief

Item: TypeAlias = Success | int | PublicContest
"""A plan is its number."""

_RULINGS = {
    Ruling.APPROVE: "Approve",
    Ruling.REJECT: "Reject",
    Ruling.DICE: "To the dice",
}
_WITHOUT_TYCHE = "A side that has not answered spends no Tyche."


def items(view: View) -> list[Item]:
    """The oldest of each kind is first."""
    return [*dict.fromkeys(view.secrets.successes), *view.plans, *view.contests]


def why_not_queue(view: View) -> str | None:
    return None if items(view) else "Nothing is waiting for you."


def queue(view: View, ask: Ask) -> Action:
    item = ask.one("item", "These wait for you.", items(view), lambda each: _item(view, each))
    if isinstance(item, int):
        return _ruling(view, ask, item)
    if isinstance(item, PublicContest):
        ask.review(_WITHOUT_TYCHE, "Roll now")
        return Proceed(item.number)
    effect = effect_of(view.secrets.economy, item)
    return Apply(item, effect) if effect else CarryOut((item,))


def _item(view: View, item: Item) -> Choice:
    if isinstance(item, int):
        return _plan(view, item)
    if isinstance(item, PublicContest):
        label = f"Roll {item.number}: {in_brief(item.attempt)}"
        return structs.replace(choices.contest(item), label=label)
    card = _success(view, item)
    if effect := effect_of(view.secrets.economy, item):
        preview = previews.of_effect(item.attempt, effect)
        return Choice(card.value, f"Apply {card.label}", preview, worked_out=True)
    return structs.replace(card, label=f"Tick off {card.label}")


def _plan(view: View, number: int) -> Choice:
    return Choice(str(number), f"Plan {number}: {who(view.plans[number].seat)}")


def _success(view: View, success: Success) -> Choice:
    attempt = success.attempt
    value = f"{attempt.card or attempt.note} {attempt.seat} {attempt.target} {success.alike}"
    text = view.catalogue.card(attempt.card).text if attempt.card else quoted(attempt.note)
    return Choice(value, in_brief(attempt, success.alike), clipped(text, LONGEST_PREVIEW))


def why_not_rule(view: View) -> str | None:
    return None if view.plans else "No plan is waiting."


def rule(view: View, ask: Ask) -> Action:
    prompt = "Which plan? The oldest is first."
    return _ruling(view, ask, ask.one("plan", prompt, list(view.plans), lambda n: _plan(view, n)))


def _ruling(view: View, ask: Ask, number: int) -> Action:
    plan = view.plans[number]
    prompt = f"The {who(plan.seat)} propose {quoted(plan.note)}"
    ruling = ask.one("ruling", prompt, list(_RULINGS), lambda r: Choice(r.value, _RULINGS[r]))
    if ruling is not Ruling.DICE:
        return Judge(number, ruling)
    opponent = ask.one(
        "against",
        "Who opposes it? They will read your reason, but not the plan.",
        [None, *view.seats],
        lambda seat: choices.name("Nobody") if seat is None else choices.faction(seat),
        lambda seat: None if seat is None else why_not_rival(view.seats, plan.seat, seat),
    )
    return Judge(number, ruling, opponent)


def why_not_proceed(view: View) -> str | None:
    return None if view.contests else "No roll is waiting."


def proceed(view: View, ask: Ask) -> Action:
    prompt = f"Roll which now? {_WITHOUT_TYCHE}"
    return Proceed(ask.one("roll", prompt, view.contests, choices.contest).number)


def why_not_done(view: View) -> str | None:
    return None if view.secrets.successes else "There is nothing to carry out."


def done(view: View, ask: Ask) -> Action:
    prompt = "Tick which off? I apply nothing: use Grant, Take or Set a track for what it does."
    successes = view.secrets.successes
    return CarryOut(choices.one_or_all(ask, "card", prompt, successes, lambda s: _success(view, s)))
