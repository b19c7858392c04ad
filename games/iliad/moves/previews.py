"""What a move would do, in a few words."""

from collections.abc import Mapping

from games.core.seats import Seat, who
from games.core.words import counted, signed
from games.iliad.actions import Attack, Deploy
from games.iliad.data import GODS, PATRON_POINTS, Card, Patron, Victory
from games.iliad.pieces import Horse, made_by, points_of
from games.iliad.rules.attacking import rest_of_phalanx, spent, struck
from games.iliad.rules.awards import favourite
from games.iliad.rules.horses import emptied
from games.iliad.view import View

_USES = {
    Card.ELEPHANT: "Carries two troops, protected and worth double",
    Card.BALLISTA: "Can then destroy a Chariot or an Elephant",
    Card.CATAPULT: "Can then destroy a Catapult, Ballista, Harrow or Horse",
    Card.HARROW: "Keeps Chariots away from your army",
    Card.HORSE: "Hides any number of troops until all have passed",
}


def of_deploying(view: View, move: Deploy) -> str:
    if move.card in _USES:
        return _USES[move.card]
    army = view.me.army.deploying(move.card, move.onto)
    if isinstance(move.onto, Horse):
        return f"Hidden for now, army {emptied(army).points} when the Horse opens"
    piece = made_by(move.card, move.onto)
    worth = f"{'Alone' if move.onto is None else piece} = {points_of(piece)}"
    total = "" if army.points == points_of(piece) else f", army {army.points}"
    return f"{worth}{total}, {_comparison(view, army.points, {})}"


def of_attacking(view: View, move: Attack) -> str:
    target = move.target
    if isinstance(target.piece, Horse) and target.piece.size:
        return f"Turns {counted(target.piece.size, 'hidden card')} face up, to stand alone"
    before = view.players[target.seat].army_points
    after = before - damage(view, move)
    rest = rest_of_phalanx(target)
    change = f"stays on {after}" if after == before else f"falls to {after}"
    comparison = _comparison(view, spent(view.me.army, move.attacker).points, {target.seat: after})
    return f"{f'Leaves {rest}, ' if rest else ''}{who(target.seat)} {change}, {comparison}"


def of_passing(view: View) -> str:
    if view.oracle.gorgon:
        return "You leave this siege with nothing, and your army is discarded"
    hero = view.heroes[0]
    points = emptied(view.me.army).points + hero * view.heroes_add
    return f"You take Hero {hero} for an army of {points}; {_comparison(view, points, {})}"


def of_taking(view: View, card: Victory) -> str:
    gained = counted(card.points, "point")
    if god := god_won(view, card):
        return f"{gained}, and ahead for {god}, who is worth {PATRON_POINTS[god]}"
    return f"{gained}, making {signed(view.me.score + card.points)}"


def best_of(count: int, things: str, preview: str) -> str:
    return preview if count == 1 else f"Best of {count} {things}: {preview}"


def damage(view: View, move: Attack) -> int:
    """The Army Points that the victim is seen to lose."""
    army = view.players[move.target.seat].army
    return army.points - struck(army, move.target).points


def god_won(view: View, card: Victory) -> Patron | None:
    """The god whom this card would bring over, unless a later pick changes that."""
    won = [(*player.won, card) if player is view.me else player.won for player in view.players]
    for god, kind in GODS.items():
        if kind is card.kind and god not in view.me.patrons and favourite(won, kind) == view.seat:
            return god
    return None


def _comparison(view: View, points: int, changed: Mapping[Seat, int]) -> str:
    """How `points` compare with the best rival army that still counts."""
    rivals = {
        rival.seat: changed.get(rival.seat, rival.army_points)
        for rival in view.rivals
        if not (rival.passed and view.oracle.gorgon)
    }
    best = max(rivals, key=rivals.__getitem__)
    if points == rivals[best]:
        return f"level with {who(best)}"
    return "you lead" if points > rivals[best] else f"{rivals[best] - points} behind {who(best)}"
