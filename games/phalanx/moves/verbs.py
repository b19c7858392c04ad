"""The kinds of move, the questions of the short ones, and the default move."""

from games.core.ask import Ask, Choice
from games.core.seats import who
from games.core.verbs import Verb, Verbs
from games.phalanx.actions import Accept, Action, Defer, Discard, Draw, LoseTurn, Offer
from games.phalanx.data import CARDS, LONGEST_LULL, Card
from games.phalanx.moves import choices, previews
from games.phalanx.moves.manoeuvres import ask_advance, ask_move, ask_obstacle
from games.phalanx.pieces import rival
from games.phalanx.rules import legality
from games.phalanx.view import View


def default(view: View) -> Action:
    return Draw() if view.drawing else LoseTurn()


def _ask_discard(view: View, ask: Ask) -> Action:
    def why_not(card: Card) -> str | None:
        return legality.why_not_held(view, card)

    drawn = " The game then ends drawn." if view.lull + 1 == LONGEST_LULL else ""
    prompt = f"You have no legal move. Which card will you discard?{drawn}"
    return Discard(ask.one("card", prompt, CARDS, choices.for_card, why_not))


def _ask_draw(view: View, ask: Ask) -> Action:
    def describe(card: Card | None) -> Choice:
        if card is None:
            return choices.THE_DECK
        return choices.for_card(card, "" if why_not(card) else previews.of_drawing(view, card))

    def why_not(card: Card | None) -> str | None:
        return legality.why_not_pick(view, card)

    prompt = "Draw to end your turn: unseen from the deck, or a face-up card."
    return Draw(ask.one("card", prompt, (None, *CARDS), describe, why_not))


def _ask_defer(view: View, ask: Ask) -> Action:
    ask.review(f"Let {who(rival(view.me))} make the first move?", "Yes, go second")
    return Defer()


def _ask_offer(view: View, ask: Ask) -> Action:
    prompt = f"Offer a draw? You still play this turn, and {who(rival(view.me))} answers in theirs."
    ask.review(prompt, "Yes, offer it")
    return Offer()


def _ask_accept(_view: View, ask: Ask) -> Action:
    ask.confirm("End the game with no winner?", "Yes, agree a draw")
    return Accept()


def _prompt(view: View) -> str:
    if view.offer == rival(view.me):
        return f"{who(view.offer)} offers a draw. Accept it, or decline by playing on."
    if view.lull + 1 == LONGEST_LULL:
        return "Capture or win this turn, or the game ends drawn."
    return "Which card will you play?"


VERBS: Verbs[View, Action] = Verbs(
    [
        Verb("move", "Move", ask_move, legality.why_no_move, opens=True),
        Verb("advance", "Advance", ask_advance, legality.why_no_advance),
        Verb("obstacle", "Obstacle", ask_obstacle, legality.why_no_obstacle),
        Verb("discard", "Discard", _ask_discard, legality.why_not_discard),
        Verb("draw", "Draw a card", _ask_draw),
        Verb("defer", "Go second", _ask_defer, legality.why_not_defer),
        Verb("offer", "Offer a draw", _ask_offer, legality.why_not_offer, aside=True, seldom=True),
        Verb("accept", "Accept the draw", _ask_accept, legality.why_not_accept),
    ],
    prompt=_prompt,
    why_not=lambda view, verb: legality.why_not_now(view, drawing=verb.key == "draw"),
    obvious=lambda view: view.drawing or not legality.why_not_discard(view),
)
