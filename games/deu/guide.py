"""How to play, for a newcomer."""

from games.core.rulebook import Page, house, printed
from games.deu.data import QUICK_ARMY_SIZE

GUIDE = (
    Page(
        "Two armies",
        (
            printed(
                "The goal",
                "Your 50 cards are both your army and your life. Casualties wear them away, and "
                "whoever can no longer draw up to a hand of five loses.",
            ),
            printed(
                "Three piles",
                "You draw from your Draw pile. Used cards go to your Discard pile, and come "
                "round again. Destroyed ones go to your Casualty pile.",
            ),
            printed(
                "Units",
                "A unit marked 2/1 has Force 2, which wins fights, and Damage 1, which it deals "
                "if nobody blocks it. Against certain types its Force is much higher: the card "
                "says which.",
            ),
            printed(
                "Other cards",
                "Artillery causes a casualty from afar. Tactics bring more cards, stop an "
                "attack or turn a fight.",
            ),
            house(
                "A quick game",
                f"Each army has {QUICK_ARMY_SIZE} cards, and whoever goes first starts encircled.",
            ),
        ),
    ),
    Page(
        "Your turn",
        (
            printed(
                "Drawing",
                "You may spend one scout for a look at hidden cards. Then discard whatever you "
                "do not want, and draw until you hold five.",
            ),
            printed(
                "Flanking",
                "Each unit with Flank that you discard pushes the Encirclement Tracker a point "
                "toward the enemy. While it is on their side of the middle, each of your "
                "unblocked units deals 1 more casualty.",
            ),
            printed(
                "Firing",
                "You may discard one Artillery card a turn, and the enemy takes a casualty.",
            ),
            printed(
                "Attacking",
                "Send in as many units from your hand as you like. Only those that you keep can "
                "block in the enemy’s turn.",
            ),
            house(
                "Sealed orders",
                "You choose flankers, Artillery and attackers together, in secret. The defender "
                "may play Rally, Reserves or Difficult Terrain before they are opened.",
            ),
        ),
    ),
    Page(
        "A battle",
        (
            printed(
                "Blocking",
                "The defender may put one unit from the hand in front of each attacker.",
            ),
            printed(
                "Playing Tactics",
                "The two sides then take turns to play Tactics, until neither wants to add any.",
            ),
            printed(
                "Fights",
                "In each pair the lower Force is destroyed and the higher is discarded. Equal "
                "Forces destroy each other. If the blocker evades the attacker’s type, both are "
                "just discarded.",
            ),
            printed(
                "Casualties",
                "The defender loses one card for each point of unblocked Damage, from the hand "
                "or from the top of the Draw pile.",
            ),
            house(
                "Attack and pass",
                "An attack in which you play no Tactics unless the defender does. If they play "
                "none, the battle is settled without another wait for you.",
            ),
        ),
    ),
)
