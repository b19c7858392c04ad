"""What each answer is called on a button, and what else people type for it."""

from games.core.ask import Choice
from games.core.seats import who
from games.core.words import clipped
from games.iliad.actions import Attacker, Target
from games.iliad.data import RANK, Card, Victory
from games.iliad.pieces import Elephant, Horse, Host, Phalanx, Piece, carried_by
from games.iliad.rules.attacking import has_ranks, victim

_LONGEST_LABEL = 80
_NICKNAMES = {
    Card.ARCHERS: ("archer",),
    Card.HORSE: ("horse",),
    **{card: (f"{rank}", f"h{rank}", f"hoplite {rank}") for card, rank in RANK.items()},
}


def for_card(card: Card, preview: str) -> Choice:
    return Choice(_code(card), str(card), preview, _NICKNAMES.get(card, ()))


def for_place(card: Card, onto: Host | None, preview: str) -> Choice:
    if onto is None:
        label = "New phalanx" if card in RANK else "On its own"
        return Choice("new", label, preview, ("new", "alone", "on foot", "army"))
    where = {Phalanx: "Behind your", Elephant: "On", Horse: "In"}[type(onto)]
    label = clipped(f"{where} {onto}", _LONGEST_LABEL)
    return Choice(_code(onto), label, preview, (_name(onto), *_spellings(onto)))


def for_attacker(attacker: Attacker, preview: str) -> Choice:
    card = attacker.card
    if attacker.mount:
        value, label = f"archers-on-{_code(attacker.mount)}", f"Archers on {attacker.mount}"
    elif attacker.from_hand:
        value, label = f"{_code(card)}-from-hand", f"{card} from hand"
    else:
        where = {Card.ARCHERS: " on foot", Card.CHARIOT: " in your army"}.get(card, "")
        value, label = f"{_code(card)}-in-army", f"{card}{where}"
    return Choice(value, label, preview, _spellings(card))


def for_target(target: Target, preview: str) -> Choice:
    rival, piece = who(target.seat), target.piece
    value = f"{target.seat}:{_code(piece)}{':front' if target.front else ''}"
    names = list(_spellings(piece))
    if has_ranks(piece):
        rank = RANK[victim(target)]
        label = f"{rival}: {rank} of {piece}"
        end = "front top" if target.front else "rear bottom"
        names += [*_NICKNAMES[victim(target)], f"{end} hoplites {rank}"]
    else:
        label = f"{rival}: {_name(piece)}"
        names += [name for rider in carried_by(piece) for name in _spellings(rider)]
    return Choice(value, label, preview, (*names, *(f"{rival} {name}" for name in names)))


def for_victory(card: Victory, preview: str) -> Choice:
    return Choice(f"{card.kind.lower()}-{card.points}", str(card), preview)


def _name(piece: Piece) -> str:
    if isinstance(piece, Phalanx):
        return f"Phalanx {piece}" if has_ranks(piece) else f"Hoplites {piece}"
    return str(piece)


def _spellings(piece: Piece) -> tuple[str, ...]:
    match piece:
        case Phalanx(ranks):
            lone = _NICKNAMES[piece.cards[0]] if len(ranks) == 1 else ()
            return str(piece), "phalanx", f"phalanx {piece}", *lone
        case Elephant():
            return ("elephant",)
        case Horse():
            return "horse", "trojan horse"
        case _:
            return str(piece), *_NICKNAMES.get(piece, ())


def _code(piece: Piece) -> str:
    """'4-2', 'elephant-4a', 'horse-x3', 'chariot': short even for a Horse with every troop in."""
    troops = "".join(str(RANK.get(card, "a")) for card in carried_by(piece))
    match piece:
        case Elephant():
            return f"elephant-{troops or 'empty'}"
        case Horse(hidden=hidden):
            return f"horse-{troops or f'x{hidden}'}"
        case _:
            return str(piece).lower().replace(" ", "-")
