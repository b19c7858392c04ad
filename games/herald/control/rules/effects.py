"""The stock cards' effects, which are applied when Control confirms them."""

from collections.abc import Iterator

from games.core.events import Event
from games.core.refusal import Refused
from games.herald.control.actions import Apply
from games.herald.control.data import is_stock
from games.herald.control.events.rulings import StasisShifted
from games.herald.control.pieces import Success
from games.herald.control.rules.grants import announce
from games.herald.control.rules.plays import carry_out
from games.herald.control.state import State
from games.herald.printed.pieces import Effect
from games.herald.printed.rules.effects import benefit, injury, take_effect
from games.herald.printed.state import Economy


def effect_of(economy: Economy, success: Success) -> Effect | None:
    """As things stand now. None for what Control does by hand, such as a plan or an upload."""
    attempt = success.attempt
    if not (attempt.card and is_stock(economy.catalogue.card(attempt.card))):
        return None
    if attempt.target is None:
        return benefit(economy, attempt.seat, attempt.card, success.alike)
    return injury(economy, attempt.target, attempt.card, success.alike)


def apply(state: State, move: Apply) -> Iterator[Event]:
    economy, attempt, effect = state.economy, move.success.attempt, move.effect
    if move.success not in state.successes or effect != effect_of(economy, move.success):
        raise Refused("No card with that effect is waiting.")
    yield from carry_out(state, [move.success])
    take_effect(economy, attempt.seat, attempt.target, effect)
    yield from announce((attempt.seat,), effect.player, by_card=True)
    if attempt.target is not None:
        yield from announce((attempt.target,), effect.target, by_card=True)
    if effect.stasis:
        yield StasisShifted(economy.stasis)
