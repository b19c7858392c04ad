"""What each answer is called on a button, and what else people type for it."""

from collections.abc import Callable, Sequence
from functools import cache

from games.core.ask import Ask, Choice, Narrowing
from games.core.seats import Seat
from games.core.words import listed
from games.deu import words
from games.deu.actions import Sight
from games.deu.data import UNITS, Card, in_order, without
from games.deu.moves import previews
from games.deu.pieces import Battle, Fight, Play
from games.deu.view import View

_ALL = "all"


def slug(text: str) -> str:
    return text.lower().replace(" ", "-")


@cache
def for_card(card: Card) -> Choice:
    return Choice(slug(card), str(card), words.of_card(card))


@cache
def by_name(card: Card) -> Choice:
    """Without a preview, so that a whole hand fits on buttons."""
    return Choice(slug(card), str(card))


@cache
def for_attacker(card: Card) -> Choice:
    """The numbers are on the button itself, where the choice is made."""
    if not (unit := UNITS.get(card)):
        return by_name(card)
    strength = f"Force {unit.force}, Damage {unit.damage}"
    preview = f"{strength}. Force {unit.special} against {listed(unit.beats)}"
    return Choice(slug(card), f"{card} {unit.force}/{unit.damage}", preview, (str(card),))


@cache
def for_discard(card: Card) -> Choice:
    return Choice(slug(card), f"Drop {card}", aliases=(str(card),))


@cache
def for_flanker(card: Card) -> Choice:
    return Choice(slug(card), f"Flank: {card}", aliases=(str(card),))


def for_sight(view: View, sight: Sight) -> Choice:
    aliases = {Sight.OWN_PILE: ("my deck", "mine"), Sight.ENEMY_PILE: ("enemy deck", "their deck")}
    label, preview = sight[0].upper() + sight[1:], previews.of_scouting(view, sight)
    return Choice(slug(sight), label, preview, aliases.get(sight, ("their hand",)))


def block_value(block: Fight) -> str:
    return slug(f"{block.blocker} vs {block.attacker}")


@cache
def for_block(block: Fight, encircling: bool) -> Choice:
    blocker, attacker = block.blocker, block.attacker
    return Choice(
        block_value(block),
        f"{blocker} vs {attacker}",
        previews.of_block(block, encircling),
        (f"{blocker} {attacker}", f"{blocker} blocks {attacker}"),
    )


def for_play(battle: Battle, play: Play, seat: Seat) -> Choice:
    role = "blocker" if play.on_blocker else "attacker"
    value = play.card if play.fight is None else f"{play.card} {role} {play.fight}"
    label, preview = str(words.of_play(battle, play)), previews.of_play(battle, play, seat)
    return Choice(slug(value), label, preview)


def some_or_all(
    ask: Ask,
    name: str,
    prompt: str,
    cards: Sequence[Card],
    describe: Callable[[Card], Choice],
    why_not: Callable[[Card], str | None],
    all_label: str = "All",
    *,
    runs_on: bool = False,
) -> tuple[Card, ...]:
    """Ask for at least one of the cards, with one more answer that takes all those allowed."""
    allowed = [card for card in cards if not why_not(card)]

    def left(chosen: Sequence[Card | str]) -> list[Card | str]:
        if _ALL in chosen:
            return []
        rest = without(cards, map(Card, chosen))
        return [*rest, _ALL] if len(chosen) < len(allowed) else [*rest]

    def describe_or_all(option: Card | str) -> Choice:
        everything = Choice(_ALL, all_label, aliases=(_ALL,))
        return describe(option) if isinstance(option, Card) else everything

    picks = ask.some(
        name,
        prompt,
        Narrowing(left),
        describe_or_all,
        lambda option: why_not(option) if isinstance(option, Card) else None,
        least=1,
        terse=True,
        runs_on=runs_on,
    )
    return in_order(allowed if _ALL in picks else map(Card, picks))
