"""Cards played live. The players judge a card's moment and carry it out on the table.

Four house cards reach into hands and Paychests, so those are judged and carried out here.
"""

from collections.abc import Iterator

from games.core.chance import Chance
from games.core.events import Event
from games.core.seats import Seat, who
from games.triumph.data import CARDS, CROSS, CUTPURSE, JACKAL, SPY
from games.triumph.printed.data import Token
from games.triumph.printed.events import Foiled, Played, Spied
from games.triumph.printed.pieces import Held, Phase
from games.triumph.printed.rules import treachery
from games.triumph.printed.rules.paychests import rob
from games.triumph.tabletop.actions import Discard, Look, Play
from games.triumph.tabletop.events import Announced, ReadOut
from games.triumph.tabletop.pieces import Shown
from games.triumph.tabletop.state import State
from games.triumph.tabletop.view import View


def why_not_play(view: View, action: Play) -> str | None:
    card = action.card
    if view.seat is None or card not in view.cards:
        return "You do not hold that card."
    if reason := treachery.why_discard_first(view.hand):
        return reason
    if view.deck[card].cost > view.players[view.seat].paychest:
        return f"{card} costs {view.deck[card].cost}."
    return None if view.own_cards else _why_not_house_card(view, view.seat, card)


def _why_not_house_card(view: View, seat: Seat, card: str) -> str | None:
    if card in (SPY, CUTPURSE):
        if seat != view.active or view.phase is not Phase.HERO or view.enemy is None:
            return f"{card} is for your own Hero phase, once it has an enemy."
        if card == CUTPURSE and view.players[view.enemy].paychest <= view.players[seat].paychest:
            return "A Cutpurse robs only a richer player."
    if card == JACKAL and (not view.spoils or view.spoils[0] == seat or not view.spoils[1]):
        return f"{JACKAL} needs a bounty that a rival has just earned."
    if card == CROSS and (not view.latest or view.latest[-1].seat == seat):
        return f"{CROSS} needs a card that a rival has just played."
    return None


def play(state: State, seat: Seat, action: Play, _chance: Chance) -> Iterator[Event]:
    card = next(card for card in state.own_cards or CARDS.values() if card.name == action.card)
    treachery.play(state.printed, seat, Held(card.name), card.cost)
    yield Played(seat, card.name, card.cost)
    yield ReadOut(card)
    if state.own_cards:
        return
    if card.name != CROSS:
        victims = {SPY: state.printed.enemy, CUTPURSE: state.printed.enemy}
        victims[JACKAL] = state.spoils[0] if state.spoils else None
        state.latest = (Shown(seat, card.name, victims.get(card.name)),)
        yield from _take_effect(state, state.latest[0], works=True)
        return
    state.latest += (Shown(seat, CROSS),)
    first, works = state.latest[0], len(state.latest) % 2 == 1
    title = f"{who(first.seat)}’s {first.card}"
    yield Announced(f"{title} works after all.") if works else Foiled(title)
    yield from _take_effect(state, first, works=works)


def _take_effect(state: State, shown: Shown, *, works: bool) -> Iterator[Event]:
    """Or, for a card that has been crossed, put back what it did."""
    if shown.victim is None:
        return
    if shown.card == SPY:
        state.spies = (*state.spies, shown) if works else state.spies[:-1]
        return
    thief, victim = (shown.seat, shown.victim) if works else (shown.victim, shown.seat)
    yield (robbed := rob(state.printed, thief, victim))
    if not robbed.amount:  # A Double Cross would hand back a coin that never moved.
        state.latest = ()
    if shown.card == JACKAL and state.spoils and state.spoils[0] == shown.victim:
        left = state.spoils[1] + (-Token.BRASS if works else Token.BRASS)
        state.spoils = shown.victim, max(left, 0)


def why_not_look(view: View, _action: Look) -> str | None:
    return None if any(spy.seat == view.seat for spy in view.spies) else "Play a Spy first."


def look(state: State, seat: Seat, _action: Look, _chance: Chance) -> Iterator[Event]:
    """Once the hand has been seen, the Spy can no longer be crossed."""
    spy, state.spies = state.spies[-1], state.spies[:-1]
    assert spy.victim is not None
    if spy in state.latest:
        state.latest = ()
    yield Announced(f"{who(seat)} looks at {who(spy.victim)}’s hand.")
    yield Spied(seat, spy.victim, tuple(sorted(state.printed.players[spy.victim].cards)))


def why_not_discard(view: View, action: Discard) -> str | None:
    return treachery.why_not_discard(view.hand, action.cards)


def discard(state: State, seat: Seat, action: Discard, _chance: Chance) -> Iterator[Event]:
    yield treachery.discard(state.printed, seat, action.cards)
