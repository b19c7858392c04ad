"""Cards played live. The players judge a card's moment and carry it out on the table.

Four house cards reach into hands and Paychests, so those are judged and carried out here.
"""

from collections.abc import Iterator

from msgspec import structs

from games.core.chance import Chance
from games.core.events import Event
from games.core.seats import Seat, who
from games.triumph.data import CARDS, CROSS, CUTPURSE, JACKAL, SPY
from games.triumph.printed.events import Foiled, Played, Robbed, Spied
from games.triumph.printed.pieces import Held, Phase
from games.triumph.printed.rules import treachery
from games.triumph.tabletop import books
from games.triumph.tabletop.actions import Discard, Look, Play
from games.triumph.tabletop.events import Announced, ReadOut
from games.triumph.tabletop.pieces import Shown
from games.triumph.tabletop.record import Payment, Purse, Share, Theft
from games.triumph.tabletop.state import State
from games.triumph.tabletop.view import View


def why_not_play(view: View, action: Play) -> str | None:
    card = action.card
    if view.seat is None or card not in view.cards:
        return "You do not hold that card."
    if reason := treachery.why_discard_first(view.hand):
        return reason
    if view.deck[card].cost > view.players[view.seat].spendable:
        return f"{card} costs {view.deck[card].cost}."
    return None if view.own_cards else _why_not_house_card(view, view.seat, card)


def _why_not_house_card(view: View, seat: Seat, card: str) -> str | None:
    if card in (SPY, CUTPURSE):
        if seat != view.active or view.phase is not Phase.HERO or view.enemy is None:
            return f"{card} is for your own Hero phase, once it has an enemy."
        paychests = view.players[seat].paychest, view.players[view.enemy].paychest
        if card == CUTPURSE and not books.can_cut_purse(*paychests):
            return "A Cutpurse robs only a richer player, who has a coin."
    if card == JACKAL and (not view.spoils or view.spoils[0] == seat or not view.spoils[1]):
        return f"{JACKAL} needs a bounty that a rival has just earned."
    if card == CROSS and (not view.latest or view.latest[-1].seat == seat):
        return f"{CROSS} needs a card that a rival has just played."
    return None


def play(state: State, seat: Seat, action: Play, _chance: Chance) -> Iterator[Event]:
    card = next(card for card in state.own_cards or CARDS.values() if card.name == action.card)
    treachery.play(state.printed, seat, Held(card.name), card.cost)
    if card.cost:
        state.record.append(Payment(state.now, seat, -card.cost))
    yield Played(seat, card.name, card.cost)
    yield ReadOut(card)
    if state.own_cards:
        return
    before = books.books(state)
    if card.name == CROSS:
        yield _cross(state, seat)
    else:
        _take_effect(state, seat, card.name)
    if gains := books.recount(state, before):
        victim, thief = sorted(gains, key=lambda gain: gain.amount)
        yield Robbed(thief.seat, victim.seat, thief.amount)


def _take_effect(state: State, seat: Seat, card: str) -> None:
    enemy = state.printed.enemy
    state.latest = (Shown(seat, card, enemy if card == SPY else None),)
    if card == SPY:
        state.spies += state.latest
    elif card == CUTPURSE and enemy is not None:
        state.record.append(Purse(state.now, thief=seat, victim=enemy))
    elif card == JACKAL and (fall := books.last_bounty(state)):
        state.record.append(Share(state.now, thief=seat, fall=fall.number))


def _cross(state: State, seat: Seat) -> Event:
    """Stop this phase's last card or, if a Double Cross had stopped it, let it work again."""
    state.latest += (Shown(seat, CROSS),)
    first, works = state.latest[0], len(state.latest) % 2 == 1
    if first.card == SPY:
        state.spies = (*state.spies, first) if works else state.spies[:-1]
    elif first.card in (CUTPURSE, JACKAL):
        thefts = [(n, item) for n, item in enumerate(state.record) if isinstance(item, Theft)]
        place, theft = thefts[-1]
        state.record[place] = structs.replace(theft, crossed=not works)
    title = f"{who(first.seat)}’s {first.card}"
    return Announced(f"{title} works after all.") if works else Foiled(title)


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
