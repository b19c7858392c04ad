"""The questions about cards in the hand."""

from games.core.ask import Ask, Choice
from games.core.seats import Seat
from games.core.words import counted
from games.triumph.actions import Action, Discard, Play, Prepare
from games.triumph.data import CARDS, SPY
from games.triumph.geometry import Hex
from games.triumph.moves import choices, previews
from games.triumph.printed.pieces import Held
from games.triumph.printed.rules.treachery import (
    excess,
    least_wanted,
    why_discard_first,
    why_not_discard,
)
from games.triumph.rules import cards
from games.triumph.view import TARGET, View


def _why_unplayable(view: View, card: str) -> str | None:
    if reason := cards.why_not_card(view, card):
        return reason
    reasons = [cards.why_not_play(view, Play(card, each)) for each in cards.targets(view, card)]
    return f"{card} has no lawful target now." if all(reasons) else None


def why_no_play(view: View) -> str | None:
    reasons = (_why_unplayable(view, card) for card in view.cards)
    return "None of your cards can be played now." if all(reasons) else None


def play(view: View, ask: Ask) -> Action:
    def describe_card(key: str) -> Choice:
        card = CARDS[key]
        cost = f" Costs {card.cost}." if card.cost else ""
        skips = f" Goes on to {card.phase.title}." if card.phase and card.phase > view.phase else ""
        return Choice(key, key, card.effect + cost + skips)

    def describe_target(target: Seat | Hex | None) -> Choice:
        assert target is not None
        if isinstance(target, str):
            unit = view.board.units[target]
            return choices.for_target(
                unit, previews.strength(unit) + previews.breach(view, unit.seat)
            )
        player = view.players[target]
        if key == SPY:
            return choices.for_seat(target, counted(player.hand_size, "card"))
        return choices.for_seat(target, f"{player.paychest} coins{previews.breach(view, target)}")

    key = ask.one(
        "card", "Which card?", [*CARDS], describe_card, lambda c: _why_unplayable(view, c)
    )
    targets = cards.targets(view, key)
    if targets == [None]:
        return Play(key)
    target = ask.one(
        TARGET,
        "On whom? They become the enemy of your Hero phase.",
        targets,
        describe_target,
        lambda target: cards.why_not_play(view, Play(key, target)),
    )
    return Play(key, target)


def why_no_arming(view: View) -> str | None:
    return why_discard_first(view.hand) if view.hand else "You hold no cards."


def arm(view: View, ask: Ask) -> Action:
    def describe(held: Held) -> Choice:
        card = CARDS[held.card]
        return choices.for_held(held, f"{card.when}: {card.effect}")

    hand = sorted(dict.fromkeys(view.hand), key=lambda held: not CARDS[held.card].answers)
    old = ask.one("card", "Which card? Nobody else learns of this.", hand, describe)
    new = ask.one(
        "order",
        "An armed card plays itself when it can. Armed and kept cards are discarded last.",
        cards.preparations(view, old.card),
        lambda new: choices.for_order(old, new),
        lambda new: cards.why_not_prepare(view, Prepare(old, new)),
    )
    return Prepare(old, new)


def why_no_discard(view: View) -> str | None:
    return why_not_discard(view.hand, least_wanted(view.hand))


def discard(view: View, ask: Ask) -> Action:
    count = excess(view.hand)
    chosen = ask.some(
        "cards",
        f"You are over the hand limit. Discard {counted(count, 'card')}.",
        view.cards,
        lambda card: Choice(card, card, CARDS[card].effect),
        least=count,
        most=count,
    )
    return Discard(chosen)
