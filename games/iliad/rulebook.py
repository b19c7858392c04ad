"""Every card and ruling in words, each with its source."""

from games.core.rulebook import Page, Rulebook, house, printed, published
from games.iliad.data import QUICK_OPENING_HAND, QUICK_TARGET
from games.iliad.guide import GUIDE

_REFERENCE = (
    Page(
        "Army cards",
        (
            printed(
                "Hoplites",
                "They score but never attack. They can stand alone, follow higher Hoplites in a "
                "phalanx, ride an Elephant or hide in a Horse.",
            ),
            printed(
                "Archers",
                "They kill unprotected Archers or Hoplites: in a phalanx, the lowest card. On an "
                "Elephant they count double and can kill the highest.",
            ),
            printed(
                "Chariot",
                "It kills unprotected Archers or Hoplites, from your army or straight from your "
                "hand. An army with a Harrow is safe from it.",
            ),
            printed(
                "Elephant",
                "It never attacks. It has two seats, for any mix of Hoplites and Archers. Riders "
                "count double, are protected, make no phalanx, and survive if the Elephant dies.",
            ),
            printed("Ballista", "It destroys a Chariot or an Elephant."),
            printed(
                "Catapult",
                "It destroys a Catapult, a Ballista, a Harrow or a Trojan Horse.",
            ),
            printed(
                "Harrow",
                "While it stands, no Chariot can attack any card of your army.",
            ),
            printed(
                "Trojan Horse",
                "It holds any number of Hoplites and Archers, face down and protected. They "
                "survive if it is destroyed, and otherwise come out when all have passed. It is "
                "barred from Gorgon sieges.",
            ),
        ),
    ),
    Page(
        "Deploying",
        (
            house(
                "Joining a phalanx",
                "Hoplites join only at the rear, and must be strictly lower than the card there. "
                "Gaps are fine: 4-1 is a phalanx. An army can have several.",
            ),
            house(
                "No regrouping",
                "A deployed card stays where it is. Troops get onto an Elephant or into a Horse "
                "only from the hand, except when a Horse empties.",
            ),
            house(
                "Inside a Horse",
                "Rivals see how many cards a Horse holds, but not which. Those cards score "
                "nothing until they come out.",
            ),
            house(
                "Emptying a Horse",
                "When all have passed, your hidden troops are placed for you, in phalanxes and on "
                "Elephants, in whichever way scores most.",
            ),
        ),
    ),
    Page(
        "Attacks",
        (
            house(
                "Protected",
                "Archers and Chariots cannot aim at a protected card: one on an Elephant or in a "
                "Horse.",
            ),
            house(
                "Archers on an Elephant",
                "They can shoot, and choose between the front and the rear of a phalanx.",
            ),
            house("Archers in a Horse", "They cannot shoot."),
            house(
                "Chariot against a phalanx",
                "It kills the rear card, which is the lowest.",
            ),
            house(
                "Losing an Elephant or a Horse",
                "The troops that it carried stay in the army as single cards, face up and "
                "unprotected.",
            ),
            house(
                "Horses that look alike",
                "If an army has two Horses with the same number of cards inside, a Catapult hits "
                "the one deployed first.",
            ),
        ),
    ),
    Page(
        "Sieges",
        (
            printed(
                "Victory cards on offer",
                "A siege is fought for 1 Victory card with three players, 2 with four, and 3 with "
                "five.",
            ),
            published(
                "Cards that nobody took",
                "A Victory card that nobody took stays on offer for the next siege.",
            ),
            house(
                "Refilling the offer",
                "Victory cards left over count towards the next siege’s number, and new ones make "
                "up the rest.",
            ),
            printed(
                "Heroes",
                "There is one Hero for each player, numbered from 1. Whoever passes in a Thanatos "
                "siege gets one, and Heroes settle ties in Army Points.",
            ),
            house(
                "Ties under Thanatos",
                "The higher Hero ranks higher, also when the tie is for last place.",
            ),
            house(
                "Picking Victory cards",
                "Players pick in order of rank. When all the cards left are alike, the pick is "
                "made for you.",
            ),
            house(
                "Ahead under the Gorgon",
                "You need strictly more Army Points than everyone who is still in: at 5, 5 and 2, "
                "nobody wins yet.",
            ),
            house(
                "Passing under the Gorgon",
                "Your army is discarded at once. The last player left in wins the siege.",
            ),
            house(
                "Automatic pass",
                "You are passed automatically only when your hand is empty and your army has no "
                "attack to make.",
            ),
        ),
    ),
    Page(
        "Points and the ending",
        (
            printed(
                "Agamemnon",
                "He goes to the winner of each siege, who plays first in the next.",
            ),
            printed(
                "Athena",
                "After each siege she goes to the player with most City points. If the lead is "
                "shared, she does not move.",
            ),
            printed(
                "Poseidon",
                "After each siege he goes to the player with most Trireme points. If the lead is "
                "shared, he does not move.",
            ),
            house(
                "Winning a god",
                "It takes at least one point. A tie between two rivals leaves the god with the "
                "holder, even one who has fewer points than they do.",
            ),
            published(
                "Helen",
                "The best Victory card, worth 5 points. There is only one.",
            ),
            house(
                "Helen and the gods",
                "Helen is neither a City nor a Trireme, so she counts for neither god.",
            ),
            published(
                "Thanatos card",
                "It counts against the score of the player who holds it.",
            ),
            house(
                "No Victory card left",
                "The game also ends when the last Victory card is taken. The highest score wins.",
            ),
            house(
                "A tie for the game",
                "If one of the tied players holds Helen, that player wins. Otherwise they share "
                "the win.",
            ),
        ),
    ),
    Page(
        "Decks and options",
        (
            published(
                "The decks",
                "There are 75 Army cards, 21 Victory cards (Helen, and equal numbers of Cities "
                "and Triremes) and 8 Oracle cards (6 Thanatos, 2 Gorgon).",
            ),
            house(
                "The Army deck",
                "Hoplites 1 ×8, Hoplites 2 ×8, Hoplites 3 ×7, Hoplites 4 ×7, Archers ×12, Chariot "
                "×8, Elephant ×6, Ballista ×5, Catapult ×5, Harrow ×5, Trojan Horse ×4.",
            ),
            house(
                "The Victory deck",
                "Cities and Triremes each come as three 1s, four 2s and three 3s.",
            ),
            house(
                "The Oracle deck",
                "Three Thanatos cards cost 1 point and three cost 2. When the deck is empty all 8 "
                "cards return to it, and penalties already taken still count.",
            ),
            house("First player", "The first player of the game is chosen at random."),
            house(
                "Running out of Army cards",
                "When the deck is empty the discards become a new one. If there are still too "
                "few, cards are dealt one at a time from Agamemnon’s holder until none is left.",
            ),
            house(
                "Option: length",
                f"A quick game starts with {QUICK_OPENING_HAND} Army cards each, and is played to "
                f"{QUICK_TARGET} points unless another target is chosen.",
            ),
            house(
                "Option: target",
                "Play to 12 points, or to 8 or 6 for a shorter game. Nobody wins in the first "
                "siege.",
            ),
            house(
                "Option: heroes",
                "With “add”, a Hero’s number counts as Army Points and breaks ties. With "
                "“tiebreak”, it only breaks ties.",
            ),
        ),
    ),
)

RULEBOOK = Rulebook(
    credit="Iliad is by Dominique Ehrhard, published by Asmodee. This is an unofficial version.",
    guide=GUIDE,
    reference=_REFERENCE,
)
