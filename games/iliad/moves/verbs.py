"""The kinds of move, the questions of the short ones, and the default move."""

from games.core.ask import Ask, Choice
from games.core.verbs import Verb, Verbs
from games.iliad.actions import Action, Pass, Take
from games.iliad.data import VICTORY_DECK, Victory
from games.iliad.moves import choices, previews
from games.iliad.moves.attacking import ask_attack
from games.iliad.moves.deploying import ask_deploy
from games.iliad.rules.attacking import why_no_attack
from games.iliad.rules.deploying import why_no_deployment
from games.iliad.rules.legality import why_not_fight, why_not_pick, why_not_take
from games.iliad.view import View

_VICTORY_CARDS = sorted(VICTORY_DECK, reverse=True)


def default(view: View) -> Action:
    return Take(view.on_offer[0]) if view.pickers else Pass()


def _ask_pass(view: View, ask: Ask) -> Action:
    rest = "" if view.oracle.gorgon else " You get no more turns in it, but can still be attacked."
    ask.confirm(lambda: f"Pass for this siege?{rest} {previews.of_passing(view)}.", "Yes, pass")
    return Pass()


def _ask_take(view: View, ask: Ask) -> Action:
    def describe(card: Victory) -> Choice:
        preview = "" if why_not_take(view, card) else previews.of_taking(view, card)
        return choices.for_victory(card, preview)

    prompt = "Which Victory card?"
    return Take(ask.one("card", prompt, _VICTORY_CARDS, describe, lambda c: why_not_take(view, c)))


VERBS: Verbs[View, Action] = Verbs(
    [
        Verb(
            "deploy",
            "Deploy",
            ask_deploy,
            lambda view: why_not_fight(view) or why_no_deployment(view),
        ),
        Verb(
            "attack",
            "Attack",
            ask_attack,
            lambda view: why_not_fight(view) or why_no_attack(view),
        ),
        Verb("pass", "Pass", _ask_pass, why_not_fight, preview=previews.of_passing),
        Verb("take", "Take", _ask_take, why_not_pick),
    ],
    obvious=lambda _view: True,
)
