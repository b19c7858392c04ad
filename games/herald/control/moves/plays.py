"""The questions about cards and plans: playing, ruling, rolling and carrying out."""

from games.core.ask import Ask, Choice
from games.core.seats import quoted, who
from games.core.words import clipped
from games.herald.control.actions import Action, Answer, CarryOut, Judge, Play, Proceed, Ruling
from games.herald.control.moves import choices, previews
from games.herald.control.pieces import Success
from games.herald.control.rules.plays import TYCHE_SPENDS, why_not_rival
from games.herald.control.view import PublicContest, View
from games.herald.control.words import named, with_bonus
from games.herald.printed.data import TYCHE
from games.herald.printed.pieces import Card, Roll
from games.herald.printed.rules.cards import cost_of
from games.herald.printed.rules.stores import why_short
from games.herald.printed.words import card_and_roll

_RULINGS = {
    Ruling.APPROVE: "Approve",
    Ruling.REJECT: "Reject",
    Ruling.DICE: "To the dice",
}


def _cards(view: View) -> list[Card]:
    return [view.catalogue.card(name) for name in dict.fromkeys(view.mine.hand)]


def _contests(view: View) -> list[PublicContest]:
    return [contest for contest in view.contests if view.seat in contest.silent]


def _why_not_card(view: View, card: Card) -> str | None:
    return why_short(view.mine.stores, cost_of(card, 0))


def why_not_play(view: View) -> str | None:
    reasons = [_why_not_card(view, card) for card in _cards(view)]
    return choices.why_none(reasons, "You hold no cards.")


def play(view: View, ask: Ask) -> Action:
    def describe(card: Card) -> Choice:
        return Choice(card.name, card.name, clipped(card_and_roll(card), 100))

    prompt = "Play which card? It cannot be taken back."
    card = ask.one("card", prompt, _cards(view), describe, lambda c: _why_not_card(view, c))
    seat, target, text = view.seat or 0, None, card_and_roll(card)
    if card.aimed:
        target = ask.one(
            "target",
            f"{text} Against whom?",
            view.seats,
            choices.faction,
            lambda rival: why_not_rival(view.seats, seat, rival),
        )
    if card.roll is Roll.AUTOMATIC:
        ask.review(text, f"Play {card.name}")
        return Play(card.name, target)
    proviso = ", if their hand is larger" * (card.larger_hand and card.aimed)
    tyche = _tyche(view, ask, text, opposed=card.roll is Roll.OPPOSED, proviso=proviso)
    return Play(card.name, target, tyche)


def why_not_roll(view: View) -> str | None:
    return (
        None if _contests(view) else "No roll is waiting for you. A teammate may have answered it."
    )


def roll(view: View, ask: Ask) -> Action:
    contests = _contests(view)
    contest = ask.one("roll", "Which roll?", contests, choices.contest, obvious=True)
    attempt = contest.attempt
    text = f"{named(attempt)}. {view.catalogue.card(attempt.card).text if attempt.card else ''}"
    opposed, defending = attempt.target is not None, attempt.target == view.seat
    tyche = _tyche(view, ask, text, opposed=opposed, defending=defending, roll=contest.number)
    return Answer(contest.number, tyche)


def _tyche(
    view: View,
    ask: Ask,
    text: str,
    *,
    opposed: bool,
    defending: bool = False,
    roll: int = 0,
    proviso: str = "",
) -> int:
    """The value names a waiting `roll`, so that a late tap never answers the next one."""

    def describe(tyche: int) -> Choice:
        chances = previews.of_roll(view, tyche, opposed=opposed, defending=defending) + proviso
        return Choice(f"{tyche} on roll {roll}", f"{tyche} Tyche", chances, (str(tyche),))

    prompt, stores = f"{text.strip()} Spend how much Tyche, in secret?", view.mine.stores
    return ask.one("tyche", prompt, TYCHE_SPENDS, describe, lambda n: why_short(stores, {TYCHE: n}))


def why_not_rule(view: View) -> str | None:
    return None if view.plans else "No plan is waiting."


def rule(view: View, ask: Ask) -> Action:
    def describe(number: int) -> Choice:
        return Choice(str(number), f"Plan {number}: {who(view.plans[number].seat)}")

    number = ask.one("plan", "Which plan? The oldest is first.", list(view.plans), describe)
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
    prompt = "Roll which now? A side that has not answered spends no Tyche."
    return Proceed(ask.one("roll", prompt, view.contests, choices.contest).number)


def why_not_done(view: View) -> str | None:
    return None if view.secrets.successes else "There is nothing to carry out."


def done(view: View, ask: Ask) -> Action:
    def describe(success: Success) -> Choice:
        attempt = success.attempt
        value = f"{attempt.card or attempt.note} {attempt.seat} {attempt.target} {success.alike}"
        text = view.catalogue.card(attempt.card).text if attempt.card else quoted(attempt.note)
        return Choice(value, with_bonus(success), clipped(text, 100))

    prompt = "These have succeeded. Carry one out with Grant, Take or Set a track, and tick it off."
    return CarryOut(choices.one_or_all(ask, "card", prompt, view.secrets.successes, describe))
