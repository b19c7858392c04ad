"""What a learner is told, the first time that each thing matters."""

from games.core.coaching import Coach
from games.phalanx.actions import Action
from games.phalanx.computers.hints import explain
from games.phalanx.data import LONGEST_LULL, OBSTACLES
from games.phalanx.moves import previews
from games.phalanx.view import View

LESSONS = {
    "board": "A turn is to play one of your five secret cards, under the field, and then draw one. "
    "Keep some units back to guard your own temple. White marks the last move.",
    "move": "Move plays a card: one unit walks its whole path, through empty squares only. Stop "
    "on an enemy to capture it. Keep units near each other, so that you can capture back.",
    "move card": "A card spells its steps: F forward, L left, R right. You may turn it any way, so "
    "FF is two squares up, down or sideways, and FFR is two squares and then one to the right of "
    "that direction. In its picture, the path starts at the dot.",
    "move unit": "A square is named by its letter and number, as on the edges of the field. Gold "
    f"marks the units that can follow this card. On a button, {previews.CAPTURES} means that the "
    f"unit can capture, and {previews.WINS} that it can win.",
    "move to": "Each gold square is the same path, turned another way. A green button makes the "
    "move, and Undo takes it back until you draw.",
    "advance": "Four or more of your units side by side in a row are a phalanx, which cannot be "
    "captured from the front, only from the side or behind. Advance steps it one square forward "
    "without a card, and captures any loose enemy there.",
    "advance units": "Any four or more neighbours may go, and leave the rest behind. An advance "
    "is your whole turn: you draw no card.",
    "obstacle": "Obstacle plays that card instead of moving: it blocks one empty square for both "
    "sides. Use it to cover a flank, or just to draw a better card.",
    "obstacle from": f"There are only {OBSTACLES} obstacles, the stakes on the field. Now that all "
    "are down, the card moves one, whoever placed it.",
    "obstacle to": "An obstacle may not touch a city-state or another obstacle, even at a corner. "
    "Only the allowed squares are offered.",
    "discard": "None of your cards can be played, so throw one away and draw another.",
    "draw": "Drawing ends your turn. Deck gives a card that only you see. The face-up cards, on "
    "the right of the field, let you choose, but your opponent learns what you took. A hand of "
    "different paths attacks and defends the most squares.",
    "defer": "You won the toss. Make a move to start, or choose Go second.",
    "offer": "You may offer to end the game with no winner, and then still play your turn. It "
    f"also ends that way after {LONGEST_LULL} turns without a capture.",
    "accept": "Your opponent offers to end the game with no winner. Any move declines.",
}


def _relevant_lessons(view: View) -> dict[str, bool]:
    return {
        "board": True,
        "draw": view.drawing,
        "move card": not view.drawing,
        "advance": any(map(view.field.phalanxes, (0, 1))),
    }


COACH: Coach[Action, View] = Coach(
    lessons=LESSONS, relevant_lessons=_relevant_lessons, explain=explain
)
