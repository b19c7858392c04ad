"""How to play, for a newcomer."""

from games.core.rulebook import Page, house, printed, published
from games.iliad.data import QUICK_OPENING_HAND, QUICK_TARGET

GUIDE = (
    Page(
        "The war",
        (
            published(
                "The goal",
                "Be first to 12 points. The game is a series of sieges: in each you build an army "
                "from your hand, and the strongest armies win Victory cards.",
            ),
            printed(
                "Your hand",
                "You start with 12 Army cards, and get just 3 more after each siege.",
            ),
            house(
                "The quick game",
                f"You start with {QUICK_OPENING_HAND} cards, and {QUICK_TARGET} points win, "
                "from the second siege on.",
            ),
            published(
                "Saving cards",
                "Armies are discarded when a siege ends, but your hand stays with you. A siege "
                "won at any price can cost you the next two.",
            ),
            printed(
                "Your turn",
                "Do one thing: deploy a card to your army, attack with a card that is already "
                "there, or pass. Passing ends your turns for this siege.",
            ),
        ),
    ),
    Page(
        "Building an army",
        (
            published(
                "Army Points",
                "Hoplites are worth their number, 1 to 4. Archers are worth 1 and a Chariot 3. No "
                "other card has points.",
            ),
            printed(
                "Phalanxes",
                "Put Hoplites behind higher Hoplites to make a phalanx. Add up its numbers and "
                "multiply by its cards: 4-3 is 14, and 4-3-2 is 27.",
            ),
            printed(
                "Riding",
                "An Elephant takes two troops, Hoplites or Archers. They count double, and "
                "Archers and Chariots cannot touch them.",
            ),
            printed(
                "Hiding",
                "A Trojan Horse hides as many troops as you like, face down and safe. When "
                "everyone has passed they come out, to join your phalanxes and Elephants.",
            ),
        ),
    ),
    Page(
        "Attacking",
        (
            published(
                "An attack",
                "An attack never misses. Your card and its target are both discarded.",
            ),
            printed(
                "Against troops",
                "Archers and Chariots kill unprotected Hoplites and Archers. Archers hit a "
                "phalanx at its lowest card, but from an Elephant they can reach its highest.",
            ),
            printed(
                "Chariots and Harrows",
                "A Chariot is the one card that can attack straight from your hand. A Harrow "
                "shuts Chariots out of its whole army.",
            ),
            printed(
                "War machines",
                "A Ballista destroys a Chariot or an Elephant. A Catapult destroys a Ballista, a "
                "Harrow, a Trojan Horse or another Catapult.",
            ),
        ),
    ),
    Page(
        "Winning a siege",
        (
            published(
                "The Oracle",
                "Each siege opens with an Oracle card, which makes it a Thanatos siege or a "
                "Gorgon siege.",
            ),
            printed(
                "Thanatos siege",
                "Play goes on until all have passed. Then the biggest army picks a Victory card, "
                "then the next biggest, while cards last. The smallest army gets the Thanatos "
                "card.",
            ),
            published(
                "Passing early",
                "Under Thanatos, passing earns you the best Hero left, whose number is added to "
                "your army. Your army can still be attacked.",
            ),
            printed(
                "Gorgon siege",
                "Be ahead in Army Points when your turn comes round, and you win at once: one "
                "Victory card for you, none for the rest. Passing puts you out. There are no "
                "Heroes and no Trojan Horses.",
            ),
        ),
    ),
    Page(
        "Scoring",
        (
            published(
                "Victory cards",
                "Cities and Triremes score 1 to 3 points, and Helen 5. Each Thanatos card that "
                "you hold takes points away.",
            ),
            printed(
                "Agamemnon and the gods",
                "After a siege Agamemnon joins its winner, who starts the next. Athena joins "
                "whoever has most points in Cities, and Poseidon whoever has most in Triremes.",
            ),
            published(
                "What favour is worth",
                "Agamemnon is worth 1 point, and Athena and Poseidon 2 each, for as long as you "
                "hold them.",
            ),
            house(
                "The end",
                "Scores are checked after each siege, once Agamemnon and the gods have moved. If "
                "anyone has reached the target, the highest score wins.",
            ),
        ),
    ),
)
