"""The kinds of move, and the questions of each."""

from functools import partial

from games.core.ask import Ask, Choice
from games.core.verbs import Verb, Verbs
from games.tricks.actions import Action, Pass, Play
from games.tricks.data import Card
from games.tricks.rules.tricks import beats, best_card, why_not_play
from games.tricks.view import View


def ask_play(view: View, ask: Ask) -> Play:
    def describe(card: Card) -> Choice:
        best = best_card(view.trick)
        return Choice(str(card), str(card), f"Beats {best}" if best and beats(card, best) else "")

    why_not = partial(why_not_play, view.hand, view.trick)
    return Play(ask.one("card", "Which card?", view.hand, describe, why_not))


def ask_pass(_view: View, ask: Ask) -> Pass:
    ask.confirm("Give up this trick, and keep your cards?", "Yes, pass")
    return Pass()


VERBS: Verbs[View, Action] = Verbs(
    [Verb("play", "Play a card", ask_play), Verb("pass", "Pass", ask_pass)]
)


def default(_view: View) -> Action:
    return Pass()
