"""How to play, for a newcomer."""

from games.core.rulebook import Page, Rule, Source

GUIDE = (
    Page(
        "The battle",
        (
            Rule(
                "The goal",
                Source.PRINTED,
                "Win by ending a move on your opponent’s city-state, or by capturing all 12 of "
                "their units.",
            ),
            Rule(
                "Your turn",
                Source.PRINTED,
                "You hold 5 secret cards. Play one to move a unit or put down an obstacle, and "
                "then draw. If you have a phalanx, you may advance it instead.",
            ),
            Rule(
                "Drawing a card",
                Source.PRINTED,
                "Take an unseen card from the deck, or any of the 5 that lie face up. The deck "
                "fills the gap that you leave.",
            ),
        ),
    ),
    Page(
        "Moving and capturing",
        (
            Rule(
                "Paths",
                Source.PRINTED,
                "A card shows a path. Turn it whichever way suits you, and one of your units "
                "walks all of it. Units and obstacles cannot be jumped.",
            ),
            Rule(
                "Reading a card",
                Source.HOUSE,
                "A card’s name spells its steps: F is forward, L left and R right. So FFR goes "
                "two squares in any direction, and then one to the right of that direction.",
            ),
            Rule(
                "Capturing",
                Source.PRINTED,
                "Stop on an enemy unit to take it out of the game. Yours stays on its square.",
            ),
            Rule(
                "Obstacles",
                Source.PRINTED,
                "An Obstacle card blocks an empty square. It cannot be a city-state, or touch a "
                "city-state or another obstacle, even at a corner.",
            ),
        ),
    ),
    Page(
        "The phalanx",
        (
            Rule(
                "Forming a phalanx",
                Source.PRINTED,
                "Four or more of your units side by side are a phalanx.",
            ),
            Rule(
                "The shield wall",
                Source.PRINTED,
                "No unit of a phalanx can be captured from the front. From the side or from "
                "behind it falls like any other.",
            ),
            Rule(
                "Advancing",
                Source.PRINTED,
                "Without a card, four or more units of a phalanx can step one square towards the "
                "enemy’s edge. They capture any units that they meet, except a phalanx’s.",
            ),
        ),
    ),
)
