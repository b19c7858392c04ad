"""The questions about cards in the hand."""

from games.core.ask import Ask, Choice
from games.core.seats import Seat
from games.core.words import counted, listed
from games.triumph.actions import Action, Discard, Play, Prepare
from games.triumph.data import BLOODLUST, CARDS, HORNS, MARCH, SPY
from games.triumph.geometry import Hex
from games.triumph.moves import choices, previews
from games.triumph.moves.attacking import CHARGING, FIGHTING, SHOOTING
from games.triumph.moves.movement import why_no_move
from games.triumph.printed.pieces import Held, Phase
from games.triumph.printed.rules.treachery import (
    excess,
    least_wanted,
    why_discard_first,
    why_not_discard,
)
from games.triumph.rules import cards
from games.triumph.rules.spells import why_no_spell
from games.triumph.view import TARGET, View
from games.triumph.words import cost_of, of_card

_DEEDS = {
    Phase.HERO: ("spell", why_no_spell),
    Phase.MOVEMENT: ("moves", why_no_move),
    Phase.SHOOTING: ("shots", SHOOTING.why_all_idle),
    Phase.CHARGE: ("charges", CHARGING.why_all_idle),
}
_HELPS = {
    MARCH: ("move", why_no_move),
    HORNS: ("charge", CHARGING.why_all_idle),
    BLOODLUST: ("fight", FIGHTING.why_all_idle),
}


def _why_unplayable(view: View, card: str) -> str | None:
    if reason := cards.why_not_card(view, card):
        return reason
    reasons = [cards.why_not_play(view, Play(card, each)) for each in cards.targets(view, card)]
    return f"{card} has no lawful target now." if all(reasons) else None


def why_no_play(view: View) -> str | None:
    reasons = (_why_unplayable(view, card) for card in view.cards)
    return "None of your cards can be played now." if all(reasons) else None


def _waste(view: View, key: str) -> str:
    if key not in _HELPS:
        return ""
    deed, why_not = _HELPS[key]
    return f"Wasted: no unit of yours can {deed} now." if why_not(view) else ""


def of_playing(view: View, key: str) -> str:
    """What the card does, and what is given up by going on to its phase."""
    card = CARDS[key]
    skipped = [
        deed
        for phase, (deed, why_not) in _DEEDS.items()
        if card.phase and phase < card.phase and not why_not(view)
    ]
    skips = f" Skips your {listed(skipped)}." if skipped else ""
    return f"{_waste(view, key) or card.effect}{cost_of(card)}{skips}"


def play(view: View, ask: Ask) -> Action:
    def describe_card(key: str) -> Choice:
        return Choice(key, key, of_playing(view, key) if key in view.cards else "")

    def describe_target(target: Seat | Hex | None) -> Choice:
        assert target is not None
        if isinstance(target, str):
            unit = view.board.units[target]
            return choices.for_target(unit, previews.of_assassin(view, unit))
        player = view.players[target]
        if key == SPY:
            return choices.for_seat(target, counted(player.hand_size, "card"))
        return choices.for_seat(target, f"{player.paychest} coins{previews.breach(view, target)}")

    prompt = f"Which card?{previews.PROVISO}"
    key = ask.one("card", prompt, [*CARDS], describe_card, lambda c: _why_unplayable(view, c))
    targets = cards.targets(view, key)
    if targets == [None]:
        if _waste(view, key):
            ask.review(lambda: of_playing(view, key), "Play it anyway")
        return Play(key)
    target = ask.one(
        TARGET,
        f"On whom? They become the enemy of your Hero phase.{previews.PROVISO}",
        targets,
        describe_target,
        lambda target: cards.why_not_play(view, Play(key, target)),
    )
    return Play(key, target)


def why_no_arming(view: View) -> str | None:
    return why_discard_first(view.hand) if view.hand else "You hold no cards."


def arm(view: View, ask: Ask) -> Action:
    def describe(held: Held) -> Choice:
        return choices.for_held(held, of_card(CARDS[held.card]))

    hand = sorted(dict.fromkeys(view.hand), key=lambda held: not CARDS[held.card].answers)
    old = ask.one("card", "Which card? Nobody else learns of this.", hand, describe)
    arming = "Armed, it plays itself. Unarmed, it does nothing. " if CARDS[old.card].answers else ""
    new = ask.one(
        "order",
        f"{arming}A full hand loses kept cards last.",
        cards.preparations(view, old),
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
        lambda card: Choice(card, card, of_card(CARDS[card])),
        least=count,
        most=count,
    )
    return Discard(chosen)
