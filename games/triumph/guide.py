"""How to play, for a newcomer."""

from games.core.rulebook import Page, house, printed

GUIDE = (
    Page(
        "Gold and glory",
        (
            printed(
                "The goal",
                "End with the richest Paychest. Alone at the top is a major victory; level there "
                "is a minor victory each.",
            ),
            printed(
                "Bounties",
                "Finish off a unit, by a blow or by making its last model flee, and its points "
                "are yours, to the nearest 50. Whoever wore it down gets nothing.",
            ),
            printed(
                "The phase bonus",
                "Destroy the most points in a phase for another 50. Players who tie get 50 each.",
            ),
            printed(
                "Turn cards",
                "You take your turn when your card is drawn, so nobody knows who is next.",
            ),
            house(
                "Your army",
                "Pick one of five ready armies. It deploys round your camp, on a field of hexes "
                'that are each 3" across. A game is five rounds, and a quick game three.',
            ),
        ),
    ),
    Page(
        "Your turn",
        (
            printed(
                "One enemy at a time",
                "The phases are Hero, Movement, Shooting, Charge, Combat and Battleshock. In each "
                "but the last, one rival is your enemy. The rest are neutral, and cannot be "
                "touched.",
            ),
            house(
                "Choosing the enemy",
                "Your first target in a phase makes its owner the enemy. Otherwise your last "
                "choice carries forward, unless you change it.",
            ),
            house(
                "A quick turn",
                "The first buttons give the next phase’s order to your whole army: bolt, advance, "
                "shoot, charge, fight. You only choose the rival. You can also order units one by "
                "one, or skip a phase: acting in a later one ends the earlier ones.",
            ),
            house(
                "Ending the turn",
                "Units in contact then fight, yours first and turn about, and those that lost "
                "models test their nerve. Nobody else is waited for.",
            ),
        ),
    ),
    Page(
        "Treachery",
        (
            printed(
                "Cards each round",
                "The richest player draws 1 Treachery card, the poorest 3, and the others 2. A "
                "hand holds five.",
            ),
            printed(
                "Cards for neutrals",
                "Whenever an enemy is chosen, each neutral rolls a die, and draws a card on a 6. "
                "With three players a 5 will do.",
            ),
            house(
                "Arming a card",
                "Six kinds are played in your own turn. The other six answer a rival. They come "
                "armed against anyone, and play themselves when their moment comes. At any time, "
                "in secret, you can aim one at a single player, or disarm it.",
            ),
        ),
    ),
    Page(
        "Dirty Deals",
        (
            printed(
                "Making a deal",
                "At any time, give a rival coins or cards for whatever they will offer. Payment "
                "is immediate, and nobody has to keep their word.",
            ),
            house(
                "Offers",
                "Use /deal offer, or the Deals button, and /whisper to talk. The table sees coins "
                "and card counts move, but not the terms, until the end publishes them all.",
            ),
            house(
                "A truce",
                "A promise not to attack the other player in your next turn, though units that "
                "are already in contact still fight. The two of you are told whether it was kept. "
                "It is the one promise that computers understand.",
            ),
        ),
    ),
)
