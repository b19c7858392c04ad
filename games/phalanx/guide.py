"""How to play, for a newcomer."""

from games.core.rulebook import Page, house, printed
from games.phalanx.data import QUICK_CAPTURES

GUIDE = (
    Page(
        "The battle",
        (
            printed(
                "The goal",
                "Win by ending a move on your opponent’s city-state, or by capturing all 12 of "
                "their units.",
            ),
            house("The quick game", f"Capturing {QUICK_CAPTURES} units also wins."),
            printed(
                "Your turn",
                "You hold 5 secret cards. Play one to move a unit or put down an obstacle, and "
                "then draw. If you have a phalanx, you may advance it instead.",
            ),
            printed(
                "Drawing a card",
                "Take an unseen card from the deck, or any of the 5 that lie face up. The deck "
                "fills the gap that you leave.",
            ),
        ),
    ),
    Page(
        "Moving and capturing",
        (
            printed(
                "Paths",
                "A card shows a path. Turn it whichever way suits you, and one of your units "
                "walks all of it. Units and obstacles cannot be jumped.",
            ),
            house(
                "Reading a card",
                "A card’s name spells its steps: F is forward, L left and R right. So FFR goes "
                "two squares in any direction, and then one to the right of that direction.",
            ),
            printed(
                "Capturing",
                "Stop on an enemy unit to take it out of the game. Yours stays on its square.",
            ),
            printed(
                "Obstacles",
                "An Obstacle card blocks an empty square. It cannot be a city-state, or touch a "
                "city-state or another obstacle, even at a corner.",
            ),
        ),
    ),
    Page(
        "The phalanx",
        (
            printed(
                "Forming a phalanx",
                "Four or more of your units side by side are a phalanx.",
            ),
            printed(
                "The shield wall",
                "No unit of a phalanx can be captured from the front. From the side or from "
                "behind it falls like any other.",
            ),
            printed(
                "Advancing",
                "Without a card, four or more units of a phalanx can step one square towards the "
                "enemy’s edge. They capture any units that they meet, except a phalanx’s.",
            ),
        ),
    ),
)
