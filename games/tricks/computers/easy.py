"""`easy` plays its lowest card that takes the lead in the trick, or else its lowest."""

from games.core.chance import Chance
from games.tricks.actions import Action, Play
from games.tricks.rules.tricks import beats, best_card, why_not_play
from games.tricks.view import View


def easy(view: View, _chance: Chance) -> Action:
    best = best_card(view.trick)
    legal = [card for card in view.hand if not why_not_play(view.hand, view.trick, card)]
    better = [card for card in legal if best and beats(card, best)]
    return Play(min(better or legal, key=lambda card: card.rank))
