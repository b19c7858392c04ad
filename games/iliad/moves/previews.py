"""What a move would do, in a few words."""

from collections.abc import Iterable

from games.core.ask import LONGEST_PREVIEW
from games.core.scores import gained
from games.core.seats import who
from games.core.words import counted, listed, signed
from games.iliad.actions import Action, Attack, Deploy, Pass, Take
from games.iliad.data import PATRON_POINTS, Card, Patron, Victory
from games.iliad.events import GorgonDecided, ThanatosDecided
from games.iliad.moves.forecasts import (
    Decision,
    Forecast,
    Settlement,
    forecast,
    if_all_pass,
    settlements,
)
from games.iliad.pieces import Horse, Phalanx, made_by, points_of
from games.iliad.rules.horses import hidden_troops
from games.iliad.view import View

_USES = {
    Card.ELEPHANT: "Carries two troops, protected and worth double",
    Card.BALLISTA: "Can then destroy a Chariot or an Elephant",
    Card.CATAPULT: "Can then destroy a Catapult, Ballista, Harrow or Horse",
    Card.HARROW: "Keeps Chariots away from your army",
    Card.HORSE: "Hides any number of troops until all have passed",
}

_PLACES = ("2nd", "3rd", "4th")


def of_deploying(view: View, move: Deploy) -> str:
    ahead = forecast(view, move)
    army = ahead.armies[view.me.seat]
    if move.card in _USES and not ahead.decision:
        return _USES[move.card]
    hides = isinstance(move.onto, Horse)
    standing = _standing(view, move, ahead) + _horses(view, hiding=hides)
    alike = not hides and army == points_of(made_by(move.card, move.onto))
    total = "" if alike else f", army {army}"
    whole = f"{of_piece(move)}{total}; {standing}"
    return (
        f"Army {army}; {standing}" if move.card in _USES or len(whole) > LONGEST_PREVIEW else whole
    )


def of_piece(move: Deploy) -> str:
    if isinstance(move.onto, Horse):
        return "Hidden"
    piece = made_by(move.card, move.onto)
    name = f"Phalanx {piece}" if isinstance(piece, Phalanx) else piece
    return f"{'Alone' if move.onto is None else name}, worth {points_of(piece)}"


def of_attacking(view: View, move: Attack) -> str:
    ahead = forecast(view, move)
    harm = of_harm(view, move, ahead)
    if _unloads(move):
        return harm + _whatever_comes_out(view, move, ahead)
    return f"{harm}; {_standing(view, move, ahead)}{_horses(view)}"


def of_harm(view: View, move: Attack, ahead: Forecast) -> str:
    if hidden := _unloads(move):
        return f"Turns {counted(hidden, 'hidden card')} face up, to stand alone"
    rival = view.players[move.target.seat]
    after = ahead.armies[rival.seat]
    return f"{who(rival.seat)} {'stays on' if after == rival.army_points else 'falls to'} {after}"


def of_passing(view: View) -> str:
    """While rivals play on it promises no place, since they have only to add a card."""
    ahead = forecast(view, Pass())
    if view.oracle.gorgon:
        if ahead.decision:
            return f"Your army is discarded; {_standing(view, Pass(), ahead)}"
        return "You leave this siege with nothing, and your army is discarded"
    army = f"Army {ahead.armies[view.me.seat]} with Hero {ahead.state.players[view.me.seat].hero}"
    if ahead.decision:
        return f"{army}; {_standing(view, Pass(), ahead)}{_horses(view)}"
    hands = [len(player.hand) for player in ahead.state.players if not player.passed]
    at_once = if_all_pass(ahead)
    if at_once.ranking[-1][0] == view.seat:
        return f"{army}; even if all pass, you {_outcome(view, at_once)}{_horses(view)}"
    army += _horses(view) if hidden_troops(view.me.army) else ""
    rivals = counted(len(hands), "rival plays", "rivals play")
    return f"{army}; you stop, while {rivals} on with {counted(sum(hands), 'card')}"


def of_taking(view: View, card: Victory) -> str:
    ends = list(settlements(view, Take(card)))
    scores = sorted({end.score for end in ends})
    parts = []
    for points in dict.fromkeys(points for end in ends for points in end.points):
        maybe = "" if all(points in end.points for end in ends) else "maybe "
        cause = points.cause if points.cause in list(Patron) else "card"
        parts.append(f"{maybe}{cause} {gained(points.amount)}")
    proviso = " by the next pick" if len(scores) > 1 else ""
    score = f"New score {listed(map(signed, scores), 'or')}{proviso}"
    if all(view.seat in end.winners for end in ends):
        score = "You win the game"
    elif _is_lost(view, ends):
        score = "You lose the game"
    return f"{score}: {', '.join(parts)}"


def _is_lost(view: View, ends: Iterable[Settlement]) -> bool:
    return all(end.winners and view.seat not in end.winners for end in ends)


def _unloads(move: Attack) -> int:
    return move.target.piece.size if isinstance(move.target.piece, Horse) else 0


def _whatever_comes_out(view: View, move: Attack, ahead: Forecast) -> str:
    """A loss that the troops from a wrecked Horse cannot prevent, as they only add to its army.

    They could give a target to a rival who would otherwise be forced to pass.
    """
    if any(not (rival.passed or rival.hand_size) for rival in view.rivals):
        return ""
    match ahead.decision:
        case GorgonDecided(winner) if winner == move.target.seat:
            return f"; then {who(winner)} wins the siege"
        case ThanatosDecided(ranking) if ranking[-1][0] == view.seat:
            return f"; last place is yours (−{view.oracle.penalty})"
        case _:
            return ""


def _standing(view: View, move: Action, ahead: Forecast) -> str:
    """The siege's outcome if no rival has a say in it, or else the gap to the best rival."""
    state, decision = ahead.state, ahead.decision
    if decision:
        return _decided(view, move, decision)
    if state.turn == view.seat:
        return f"pass next to {_outcome(view, if_all_pass(ahead))}"
    rivals = {
        seat: state.army_points(player)
        for seat, player in enumerate(state.players)
        if seat != view.seat and not (player.passed and view.oracle.gorgon)
    }
    best = max(rivals, key=rivals.__getitem__)
    gap = rivals[best] - ahead.armies[view.me.seat]
    if gap == 0:
        level = sum(points == rivals[best] for points in rivals.values())
        return f"you tie with {who(best) if level == 1 else counted(level, 'rival')}"
    return "you lead" if gap < 0 else f"you trail {who(best)} by {gap}"


def _decided(view: View, move: Action, decision: Decision) -> str:
    """How the siege ends, with all that this is sure to cost the mover."""
    if _is_lost(view, settlements(view, move)):
        return "you lose the game"
    winner = decision.seat if isinstance(decision, GorgonDecided) else decision.ranking[0][0]
    if winner == view.seat:
        return "you win the siege"
    crown = Patron.AGAMEMNON
    loss = f"; {crown} −{PATRON_POINTS[crown]}" if crown in view.me.patrons else ""
    if isinstance(decision, GorgonDecided):
        return f"then {who(winner)} wins the siege{loss}"
    return f"you {_outcome(view, decision)}{loss}"


def _outcome(view: View, decision: Decision) -> str:
    if isinstance(decision, GorgonDecided):
        return "win the siege"
    seats, points = zip(*decision.ranking, strict=True)
    place = seats.index(view.seat)
    if place == 0:
        return "win the siege"
    tie = " on a tie" if points[place] == points[place - 1] else ""
    if place == len(seats) - 1:
        return f"come last{tie} (−{view.oracle.penalty})"
    return f"come {_PLACES[place - 1]}{tie}"


def _horses(view: View, *, hiding: bool = False) -> str:
    """Which hidden troops the figures include."""
    theirs = any(horse.size for rival in view.rivals for horse in rival.army.horses)
    if hiding or hidden_troops(view.me.army):
        return ", counting only your Horse" if theirs else ", counting your Horse"
    return ", not counting rival Horses" if theirs else ""
