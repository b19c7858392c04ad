"""How to play, for a newcomer."""

from games.core.rulebook import Page, Rule, Source

GUIDE = (
    Page(
        "Gold and glory",
        (
            Rule(
                "The goal",
                Source.PRINTED,
                "End with the richest Paychest. Alone at the top is a major victory; level there "
                "is a minor victory each.",
            ),
            Rule(
                "Bounties",
                Source.PRINTED,
                "Finish off a unit, by a blow or by making its last model flee, and its points "
                "are yours, to the nearest 50. Whoever wore it down gets nothing.",
            ),
            Rule(
                "The phase bonus",
                Source.PRINTED,
                "Destroy the most points in a phase for another 50. Players who tie get 50 each.",
            ),
            Rule(
                "Turn cards",
                Source.PRINTED,
                "You take your turn when your card is drawn, so nobody knows who is next.",
            ),
            Rule(
                "Your army",
                Source.HOUSE,
                "Pick one of five ready armies. It deploys round your camp, on a field of hexes "
                'that are each 3" across. A game is five rounds, or three.',
            ),
        ),
    ),
    Page(
        "Your turn",
        (
            Rule(
                "One enemy at a time",
                Source.PRINTED,
                "The phases are Hero, Movement, Shooting, Charge, Combat and Battleshock. In each "
                "but the last, one rival is your enemy. The rest are neutral, and cannot be "
                "touched.",
            ),
            Rule(
                "Choosing the enemy",
                Source.HOUSE,
                "Your first target in a phase makes its owner the enemy. Otherwise your last "
                "choice carries forward, unless you change it.",
            ),
            Rule(
                "A quick turn",
                Source.HOUSE,
                "Cast, All advance, Shoot, Charge, End turn. Skip what you like: acting in a later "
                "phase ends the earlier ones. To be exact, order units one by one.",
            ),
            Rule(
                "Ending the turn",
                Source.HOUSE,
                "Units in contact then fight, yours first and turn about, and those that lost "
                "models test their nerve. Nobody else is waited for.",
            ),
        ),
    ),
    Page(
        "Treachery",
        (
            Rule(
                "Cards each round",
                Source.PRINTED,
                "The richest player draws 1 Treachery card, the poorest 3, and the others 2. A "
                "hand holds five.",
            ),
            Rule(
                "Cards for neutrals",
                Source.PRINTED,
                "Whenever an enemy is chosen, each neutral rolls a die, and draws a card on a 6. "
                "With three players a 5 will do.",
            ),
            Rule(
                "Arming a card",
                Source.HOUSE,
                "Six kinds are played in your own turn. The other six answer a rival: arm one at "
                "any time, in secret, against anyone or one player, and it plays itself when its "
                "moment comes. Unarmed, it does nothing.",
            ),
        ),
    ),
    Page(
        "Dirty Deals",
        (
            Rule(
                "Making a deal",
                Source.PRINTED,
                "At any time, give a rival coins or cards for whatever they will offer. Payment "
                "is immediate, and nobody has to keep their word.",
            ),
            Rule(
                "Offers",
                Source.HOUSE,
                "Use /deal offer, or the Deals button. The table sees coins and card counts move, "
                "but not the terms, until the end of the game publishes them all.",
            ),
            Rule(
                "A truce",
                Source.HOUSE,
                "A promise not to attack the other player in your next turn. The two of you are "
                "told whether it was kept. It is the one promise that computers understand.",
            ),
        ),
    ),
)
