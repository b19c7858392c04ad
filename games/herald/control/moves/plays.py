"""The questions that play a card, and that spend Tyche on a roll."""

from games.core.ask import LONGEST_PREVIEW, Ask, Choice
from games.core.words import clipped
from games.herald.control.actions import Action, Answer, Play
from games.herald.control.moves import choices, previews
from games.herald.control.rules.plays import TYCHE_SPENDS, why_not_rival
from games.herald.control.view import PublicContest, View
from games.herald.control.words import named
from games.herald.printed.data import TYCHE
from games.herald.printed.pieces import Card, Roll
from games.herald.printed.rules.cards import cost_of
from games.herald.printed.rules.stores import why_short
from games.herald.printed.words import card_and_roll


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
        return Choice(card.name, card.name, clipped(card_and_roll(card), LONGEST_PREVIEW))

    prompt = "Play which card? It cannot be taken back."
    card = ask.one("card", prompt, _cards(view), describe, lambda c: _why_not_card(view, c))
    target, text = None, card_and_roll(card)
    if card.aimed:
        target = ask.one(
            "target",
            f"{text} Against whom?",
            view.seats,
            choices.faction,
            lambda rival: why_not_rival(view.seats, view.seat, rival),
        )
    if card.roll is Roll.AUTOMATIC:
        ask.review(text, f"Play {card.name}")
        return Play(card.name, target)
    proviso = ", if their hand is larger" if card.larger_hand else ""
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
