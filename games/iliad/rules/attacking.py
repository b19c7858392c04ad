"""Attacks. They always succeed, and the attacker is discarded with what it destroys."""

from collections.abc import Iterator, Sequence

from games.core.events import Event
from games.core.seats import Seat, who
from games.iliad.actions import Attack, Attacker, Target
from games.iliad.data import PREY, Card
from games.iliad.events import Attacked, Unseated
from games.iliad.pieces import Army, Elephant, Horse, Phalanx, Piece, alone, cards_of, carried_by
from games.iliad.state import LastMove, State
from games.iliad.view import View

REACH = {
    Card.ARCHERS: "Archers attack only unprotected Hoplites and Archers.",
    Card.CHARIOT: (
        "A Chariot attacks only unprotected Hoplites and Archers, in an army with no Harrow."
    ),
    Card.BALLISTA: "A Ballista attacks only a Chariot or an Elephant.",
    Card.CATAPULT: "A Catapult attacks only a Catapult, a Ballista, a Harrow or a Trojan Horse.",
}


def attackers(view: View) -> list[Attacker]:
    return attackers_of(view.me.army, view.hand)


def attackers_of(army: Army, hand: Sequence[Card]) -> list[Attacker]:
    """The different cards that are ready to attack, whether or not they have a target."""
    ready = []
    for piece in army.pieces:
        if isinstance(piece, Card) and piece in PREY:
            ready.append(Attacker(piece))
        elif isinstance(piece, Elephant) and Card.ARCHERS in piece.riders:
            ready.append(Attacker(Card.ARCHERS, mount=piece))
    if Card.CHARIOT in hand:
        ready.append(Attacker(Card.CHARIOT, from_hand=True))
    return list(dict.fromkeys(ready))


def targets(view: View) -> Iterator[Target]:
    """Every different thing that an attacker might be aimed at, legally or not."""
    for rival in view.rivals:
        yield from targets_in(rival.army, rival.seat)


def targets_in(army: Army, seat: Seat) -> Iterator[Target]:
    for piece in dict.fromkeys(army.pieces):
        if has_ranks(piece):
            yield Target(seat, piece, front=True)
        yield Target(seat, piece)


def attacks(view: View, attacker: Attacker) -> Iterator[Attack]:
    return (Attack(attacker, t) for t in targets(view) if not why_not_target(view, attacker, t))


def why_not_attacker(view: View, attacker: Attacker) -> str | None:
    card = attacker.card
    if attacker in attackers(view):
        return None
    if card not in PREY:
        return "Only Archers, Chariots, Ballistas and Catapults attack."
    if attacker.from_hand and card is Card.CHARIOT:
        return "You have no Chariot in your hand."
    if any(card in horse.troops for horse in view.me.army.horses):
        return "Archers cannot shoot from inside a Trojan Horse."
    if card in view.hand and card is not Card.CHARIOT:
        return f"Only a Chariot attacks from the hand. Deploy your {card} first."
    return f"You have no {card} ready to attack."


def why_not_target(view: View, attacker: Attacker, target: Target) -> str | None:
    if target.seat == view.seat or target.seat not in range(len(view.players)):
        return "You can attack only a rival’s army."
    return why_safe(view.players[target.seat].army, attacker, target)


def why_safe(army: Army, attacker: Attacker, target: Target) -> str | None:
    if target.piece not in army.pieces:
        return f"{who(target.seat)}’s army has no such piece."
    if attacker.card is Card.CHARIOT and Card.HARROW in army.pieces:
        return f"{who(target.seat)} has a Harrow, which keeps Chariots away from the whole army."
    if victim(target) not in PREY[attacker.card]:
        if isinstance(target.piece, Elephant | Horse) and Card.ARCHERS in PREY[attacker.card]:
            return f"Troops on an Elephant or in a Horse are protected. {REACH[attacker.card]}"
        return REACH[attacker.card]
    if target.front and not (attacker.mount and has_ranks(target.piece)):
        return "Only Archers on an Elephant reach the front of a phalanx. Others hit its rear."
    return None


def why_idle(view: View, attacker: Attacker) -> str | None:
    """Why a card that is ready cannot attack anything."""
    if any(attacks(view, attacker)):
        return None
    return f"There is no target for your {attacker.card}. {REACH[attacker.card]}"


def why_no_attack(view: View) -> str | None:
    reasons = []
    for attacker in attackers(view):
        if not (reason := why_idle(view, attacker)):
            return None
        reasons.append(reason)
    return " ".join(dict.fromkeys(reasons)) or (
        "You have nothing to attack with. That takes a Chariot, or a deployed Ballista or "
        "Catapult, or deployed Archers that are not in a Horse."
    )


def has_ranks(piece: Piece) -> bool:
    return isinstance(piece, Phalanx) and len(piece.ranks) > 1


def victim(target: Target) -> Card:
    """The card that an attack destroys."""
    rear = isinstance(target.piece, Phalanx) and not target.front
    return cards_of(target.piece)[-1 if rear else 0]


def rest_of_phalanx(target: Target) -> Phalanx | None:
    if not isinstance(target.piece, Phalanx):
        return None
    ranks = target.piece.ranks[1:] if target.front else target.piece.ranks[:-1]
    return Phalanx(ranks) if ranks else None


def struck(army: Army, target: Target) -> Army:
    """The victim's army afterwards. Troops outlive what carried them, each one alone."""
    piece = _face_up(army, target.piece)
    rest = rest_of_phalanx(target)
    return army.replacing(piece, *([rest] if rest else map(alone, carried_by(piece))))


def damage(view: View, move: Attack) -> int:
    """The Army Points that the victim is seen to lose."""
    army = view.players[move.target.seat].army
    return army.points - struck(army, move.target).points


def spent(army: Army, attacker: Attacker) -> Army:
    """The attacker's army afterwards."""
    if attacker.mount:
        riders = list(attacker.mount.riders)
        riders.remove(attacker.card)
        return army.replacing(attacker.mount, Elephant(tuple(riders)))
    return army if attacker.from_hand else army.replacing(attacker.card)


def attack(state: State, action: Attack) -> Iterator[Event]:
    seat, attacker, target = state.turn, action.attacker, action.target
    player, rival = state.players[seat], state.players[target.seat]
    destroyed = victim(target)
    survivors = carried_by(_face_up(rival.army, target.piece))
    if attacker.from_hand:
        player.hand.remove(attacker.card)
    player.army = spent(player.army, attacker)
    rival.army = struck(rival.army, target)
    state.discards += [attacker.card, destroyed]
    rest = rest_of_phalanx(target)
    state.last_move = LastMove(seat, "attack", attacker.card, rest, target.seat, destroyed)
    yield Attacked(seat, attacker, target, destroyed)
    if survivors:
        yield Unseated(target.seat, survivors)


def _face_up(army: Army, seen: Piece) -> Piece:
    """Of Horses that look alike, an attack finds the one that was deployed first."""
    return army.pieces[army.face_down.pieces.index(seen)]
