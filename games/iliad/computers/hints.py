"""A move in the words of its buttons, and the reasons for it."""

from games.core.words import counted
from games.iliad.actions import Action, Attack, Deploy, Pass, Take
from games.iliad.data import POINTS, RANK, Card
from games.iliad.moves import choices, previews
from games.iliad.moves.forecasts import forecast, if_all_pass
from games.iliad.pieces import Elephant, Horse, Phalanx, made_by
from games.iliad.rules.attacking import victim
from games.iliad.rules.deploying import places
from games.iliad.view import View


def explain(view: View, action: Action) -> str:
    match action:
        case Deploy():
            reason = _why_deploy(view, action)
        case Attack(attacker, target):
            reason = f"It trades your {attacker.card} for their {victim(target)}."
        case Pass():
            reason = _why_pass(view)
        case Take():
            reason = ""
    return f"{describe(view, action)} {reason}".strip()


def describe(view: View, action: Action) -> str:
    """A move's buttons, and their preview."""
    match action:
        case Deploy(card, onto):
            place = choices.for_place(card, onto, "").label
            where = f" → {place}" if len(places(view.me.army, card)) > 1 else ""
            return f"Deploy → {card}{where}. {previews.of_deploying(view, action)}."
        case Attack(attacker, target):
            using = choices.for_attacker(attacker, "").label
            aim = choices.for_target(target, "").label
            return f"Attack → {using} → {aim}. {previews.of_attacking(view, action)}."
        case Pass():
            return f"Pass. {previews.of_passing(view)}."
        case Take(card):
            return f"Take → {card}. {previews.of_taking(view, card)}."


def _why_deploy(view: View, move: Deploy) -> str:
    if forecast(view, move).decision:
        return ""
    made = made_by(move.card, move.onto)
    if isinstance(move.onto, Elephant | Horse):
        return "Archers and Chariots cannot reach it there."
    if isinstance(made, Phalanx):
        lower = [card for card in view.hand if card in RANK and RANK[card] < made.ranks[-1]]
        if lower:
            longer = made.joined_by(lower[0])
            return f"Your {lower[0]} can follow, for a phalanx worth {longer.points}."
    if move.card is Card.ARCHERS:
        return "From your next turn they can shoot troops on foot."
    if view.oracle.gorgon and POINTS[move.card]:
        return "You win this siege if you lead when your turn comes round."
    if any(not rival.passed for rival in view.rivals):
        return "It also keeps you in the siege, to see what your rivals do."
    return "Your rivals have all passed, so nothing can answer it."


def _why_pass(view: View) -> str:
    kept = f"{counted(len(view.hand), 'card')} for any later siege"
    if view.oracle.gorgon:
        return f"A Gorgon has no penalty for last place, and you keep {kept}."
    ahead = forecast(view, Pass())
    ranking = [seat for seat, _ in if_all_pass(ahead).ranking]
    cost = counted(view.oracle.penalty, "point")
    if view.seat == ranking[-1]:
        return f"Last place costs {cost}, but you keep {kept}."
    if not ahead.decision:
        if not view.me.army.cards:
            return f"With no army you may well come last, which costs {cost}, but you keep {kept}."
        return f"They can still overtake you, and last place costs {cost}, but you keep {kept}."
    if view.seat in ranking[: len(view.on_offer)]:
        return f"That place takes a Victory card, and you keep {kept}."
    return f"That place costs nothing, and you keep {kept}."
