"""The questions that make a move."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from games.core.ask import VERB, Ask, Choice, Pool
from games.core.words import counted
from games.deu import choices, drawing, fighting, orders, verbs, words
from games.deu.actions import (
    Action,
    Block,
    Draw,
    Lose,
    Orders,
    Rally,
    Reserves,
    Respond,
    Scout,
    Sight,
    Tactics,
)
from games.deu.cards import Card, in_order, without
from games.deu.combat import Battle, Play
from games.deu.state import LOSING, Phase
from games.deu.view import View

BLOCKS = "blocks"

_ALL = "all"
_CARDS = tuple(Card)
_VERBS = tuple(verbs.VERBS)
_DEFAULTS: dict[Phase, Action] = {
    Phase.DRAW: Draw(),
    Phase.ORDERS: Orders(),
    Phase.RESPONSE: Respond(),
    Phase.BLOCKS: Block(),
    Phase.TACTICS: Tactics(),
}

_Offer: TypeAlias = tuple[Battle, Play]
"""A play, with the battle as the earlier plays of this go have left it."""


def compose(view: View, ask: Ask) -> Action:
    verb = ask.one(
        VERB,
        verbs.prompt(view),
        _VERBS,
        lambda verb: verbs.describe(view, verb),
        lambda verb: verbs.why_not(view, verb),
        obvious=view.phase is Phase.BLOCKS or view.phase in LOSING,
    )
    return _MOVES[verb](view, ask)


def default(view: View) -> Action:
    if view.phase in LOSING:
        return Lose(view.me.hand[: fighting.least_from_hand(view)])
    return _DEFAULTS[view.phase]


def _scout(view: View, ask: Ask) -> Action:
    def why_not_unit(card: Card) -> str | None:
        return drawing.why_not_scout(view, card)

    prompt = "Discard which scout?"
    unit = ask.one("unit", prompt, _CARDS, choices.for_card, why_not_unit, obvious=True)
    at = ask.one(
        "at",
        f"Discard {unit} to look at what?",
        tuple(Sight),
        lambda sight: choices.for_sight(view, sight),
        lambda sight: drawing.why_not_sight(view, sight),
    )
    return Scout(unit, at)


def _discard(view: View, ask: Ask) -> Action:
    prompt = "Discard which cards? You then draw up to five."
    return Draw(_some_or_all(ask, "cards", prompt, view.me.hand, choices.by_name, lambda _: None))


def _rally(view: View, ask: Ask) -> Action:
    def why_not(card: Card) -> str | None:
        return drawing.why_not_rallied(view, card)

    return Rally(ask.one("card", "Bring back which casualty?", _CARDS, choices.by_name, why_not))


def _attack(view: View, ask: Ask, *, passing: bool = False) -> Action:
    prompt = "Attack with which units? Those left in hand can flank, or block next turn."
    attackers = _some_or_all(
        ask, "units", prompt, view.me.hand, choices.for_attacker, orders.why_not_attacker
    )
    return _support(view, ask, attackers, passing=passing)


def _support(
    view: View, ask: Ask, attackers: tuple[Card, ...] = (), *, passing: bool = False
) -> Action:
    def describe(card: Card | None) -> Choice:
        if card is None:
            return Choice("none", "Hold fire", aliases=("none", "no"))
        return Choice(choices.slug(card), f"Fire {card}", aliases=("yes",))

    rest = without(view.me.hand, attackers)
    prompt = "Flank with which units? Each is discarded, and moves the tracker one point."
    flankers = ask.some("flank", prompt, rest, choices.by_name, orders.why_not_flanker)
    prompt = "Fire Artillery, for one enemy casualty?"
    options = [*dict.fromkeys(view.me.hand), None]
    fired = ask.one("artillery", prompt, options, describe, orders.why_not_artillery, obvious=True)
    return Orders(attackers, flankers, fired, passing)


def _block(view: View, ask: Ask) -> Action:
    battle = view.field
    blocks = ask.some(
        BLOCKS,
        f"Choose your blocks. With none you take {words.casualties(battle.damage)}.",
        Pool(lambda made: fighting.open_blocks(view, made)),
        lambda block: choices.for_block(block, battle.encircling),
    )
    if not fighting.open_blocks(view, blocks):  # The list ended by itself, without Done.
        made = counted(len(blocks), "block") if blocks else "No unit to block with"
        prompt = f"{made}. Before Tactics: {words.toll(battle.blocked(blocks))}."
        ask.review(prompt, "Commit blocks" if blocks else "No blocks")
    return Block(blocks)


def _tactics(view: View, ask: Ask) -> Action:
    def offers(made: Sequence[_Offer]) -> list[_Offer]:
        plays = [play for _, play in made]
        battle = view.field.playing(plays)
        return [(battle, play) for play in fighting.open_plays(view, plays)]

    prompt = "Play which Tactics?"
    made = ask.some("cards", prompt, Pool(offers), lambda each: choices.for_play(*each), least=1)
    return Tactics(tuple(play for _, play in made))


def _casualties(view: View, ask: Ask) -> Action:
    prompt = (
        f"You take {words.casualties(view.owed)}. Lose any from your hand? "
        "The rest come off your Draw pile."
    )
    least = fighting.least_from_hand(view)
    return Lose(
        ask.some("hand", prompt, view.me.hand, choices.by_name, least=least, most=view.owed)
    )


def _some_or_all(
    ask: Ask,
    name: str,
    prompt: str,
    cards: Sequence[Card],
    describe: Callable[[Card], Choice],
    why_not: Callable[[Card], str | None],
) -> tuple[Card, ...]:
    """At least one of the cards, with a single tap for all that are allowed."""
    allowed = [card for card in cards if not why_not(card)]

    def left(chosen: Sequence[Card | str]) -> list[Card | str]:
        if _ALL in chosen:
            return []
        rest = without(cards, map(Card, chosen))
        return [*rest, _ALL] if len(chosen) < len(allowed) else [*rest]

    def describe_or_all(option: Card | str) -> Choice:
        return describe(option) if isinstance(option, Card) else Choice(_ALL, "All")

    picks = ask.some(
        name,
        prompt,
        Pool(left),
        describe_or_all,
        lambda option: why_not(option) if isinstance(option, Card) else None,
        least=1,
    )
    return in_order(allowed if _ALL in picks else map(Card, picks))


_MOVES: dict[str, Callable[[View, Ask], Action]] = {
    "draw": lambda _view, _ask: Draw(),
    "discard": _discard,
    "scout": _scout,
    "attack": _attack,
    "attack-and-pass": lambda view, ask: _attack(view, ask, passing=True),
    "hold": _support,
    "continue": lambda _view, _ask: Respond(),
    "terrain": lambda _view, _ask: Respond(difficult_terrain=True),
    "rally": _rally,
    "reserves": lambda _view, _ask: Reserves(),
    "block": _block,
    "tactics": _tactics,
    "pass": lambda _view, _ask: Tactics(),
    "casualties": _casualties,
}
