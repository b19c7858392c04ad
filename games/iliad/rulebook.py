"""Every card and ruling in words, each with its source."""

from games.core.rulebook import Page, Rule, Rulebook, Source
from games.iliad.guide import GUIDE

_REFERENCE = (
    Page(
        "Army cards",
        (
            Rule(
                "Hoplites",
                Source.PRINTED,
                "They score but never attack. They can stand alone, follow higher Hoplites in a "
                "phalanx, ride an Elephant or hide in a Horse.",
            ),
            Rule(
                "Archers",
                Source.PRINTED,
                "They kill unprotected Archers or Hoplites: in a phalanx, the lowest card. On an "
                "Elephant they count double and can kill the highest.",
            ),
            Rule(
                "Chariot",
                Source.PRINTED,
                "It kills unprotected Archers or Hoplites, from your army or straight from your "
                "hand. An army with a Harrow is safe from it.",
            ),
            Rule(
                "Elephant",
                Source.PRINTED,
                "It never attacks. It has two seats, for any mix of Hoplites and Archers. Riders "
                "count double, are protected, make no phalanx, and survive if the Elephant dies.",
            ),
            Rule("Ballista", Source.PRINTED, "It destroys a Chariot or an Elephant."),
            Rule(
                "Catapult",
                Source.PRINTED,
                "It destroys a Catapult, a Ballista, a Harrow or a Trojan Horse.",
            ),
            Rule(
                "Harrow",
                Source.PRINTED,
                "While it stands, no Chariot can attack any card of your army.",
            ),
            Rule(
                "Trojan Horse",
                Source.PRINTED,
                "It holds any number of Hoplites and Archers, face down and protected. They "
                "survive if it is destroyed, and otherwise come out when all have passed. It is "
                "barred from Gorgon sieges.",
            ),
        ),
    ),
    Page(
        "Deploying",
        (
            Rule(
                "Joining a phalanx",
                Source.HOUSE,
                "Hoplites join only at the rear, and must be strictly lower than the card there. "
                "Gaps are fine: 4-1 is a phalanx. An army can have several.",
            ),
            Rule(
                "No regrouping",
                Source.HOUSE,
                "A deployed card stays where it is. Troops get onto an Elephant or into a Horse "
                "only from the hand, except when a Horse empties.",
            ),
            Rule(
                "Inside a Horse",
                Source.HOUSE,
                "Rivals see how many cards a Horse holds, but not which. Those cards score "
                "nothing until they come out.",
            ),
            Rule(
                "Emptying a Horse",
                Source.HOUSE,
                "When all have passed, your hidden troops are placed for you, in phalanxes and on "
                "Elephants, in whichever way scores most.",
            ),
        ),
    ),
    Page(
        "Attacks",
        (
            Rule(
                "Protected",
                Source.HOUSE,
                "Archers and Chariots cannot aim at a protected card: one on an Elephant or in a "
                "Horse.",
            ),
            Rule(
                "Archers on an Elephant",
                Source.HOUSE,
                "They can shoot, and choose between the front and the rear of a phalanx.",
            ),
            Rule("Archers in a Horse", Source.HOUSE, "They cannot shoot."),
            Rule(
                "Chariot against a phalanx",
                Source.HOUSE,
                "It kills the rear card, which is the lowest.",
            ),
            Rule(
                "Losing an Elephant or a Horse",
                Source.HOUSE,
                "The troops that it carried stay in the army as single cards, face up and "
                "unprotected.",
            ),
            Rule(
                "Horses that look alike",
                Source.HOUSE,
                "If an army has two Horses with the same number of cards inside, a Catapult hits "
                "the one deployed first.",
            ),
        ),
    ),
    Page(
        "Sieges",
        (
            Rule(
                "Victory cards on offer",
                Source.PRINTED,
                "A siege is fought for 1 Victory card with three players, 2 with four, and 3 with "
                "five.",
            ),
            Rule(
                "Cards that nobody took",
                Source.PUBLISHED,
                "A Victory card that nobody took stays on offer for the next siege.",
            ),
            Rule(
                "Refilling the offer",
                Source.HOUSE,
                "Victory cards left over count towards the next siege’s number, and new ones make "
                "up the rest.",
            ),
            Rule(
                "Heroes",
                Source.PRINTED,
                "There is one Hero for each player, numbered from 1. Whoever passes in a Thanatos "
                "siege gets one, and Heroes settle ties in Army Points.",
            ),
            Rule(
                "Ties under Thanatos",
                Source.HOUSE,
                "The higher Hero ranks higher, also when the tie is for last place.",
            ),
            Rule(
                "Picking Victory cards",
                Source.HOUSE,
                "Players pick in order of rank. When all the cards left are alike, the pick is "
                "made for you.",
            ),
            Rule(
                "Ahead under the Gorgon",
                Source.HOUSE,
                "You need strictly more Army Points than everyone who is still in: at 5, 5 and 2, "
                "nobody wins yet.",
            ),
            Rule(
                "Passing under the Gorgon",
                Source.HOUSE,
                "Your army is discarded at once. The last player left in wins the siege.",
            ),
            Rule(
                "Automatic pass",
                Source.HOUSE,
                "You are passed automatically only when your hand is empty and your army has no "
                "attack to make.",
            ),
        ),
    ),
    Page(
        "Points and the ending",
        (
            Rule(
                "Agamemnon",
                Source.PRINTED,
                "He goes to the winner of each siege, who plays first in the next.",
            ),
            Rule(
                "Athena",
                Source.PRINTED,
                "After each siege she goes to the player with most City points. If the lead is "
                "shared, she does not move.",
            ),
            Rule(
                "Poseidon",
                Source.PRINTED,
                "After each siege he goes to the player with most Trireme points. If the lead is "
                "shared, he does not move.",
            ),
            Rule(
                "Winning a god",
                Source.HOUSE,
                "It takes at least one point. A tie between two rivals leaves the god with the "
                "holder, even one who has fewer points than they do.",
            ),
            Rule(
                "Helen",
                Source.PUBLISHED,
                "The best Victory card, worth 5 points. There is only one.",
            ),
            Rule(
                "Helen and the gods",
                Source.HOUSE,
                "Helen is neither a City nor a Trireme, so she counts for neither god.",
            ),
            Rule(
                "Thanatos card",
                Source.PUBLISHED,
                "It counts against the score of the player who holds it.",
            ),
            Rule(
                "No Victory card left",
                Source.HOUSE,
                "The game also ends when the last Victory card is taken. The highest score wins.",
            ),
            Rule(
                "A tie for the game",
                Source.HOUSE,
                "If one of the tied players holds Helen, that player wins. Otherwise they share "
                "the win.",
            ),
        ),
    ),
    Page(
        "Decks and options",
        (
            Rule(
                "The decks",
                Source.PUBLISHED,
                "There are 75 Army cards, 21 Victory cards (Helen, and equal numbers of Cities "
                "and Triremes) and 8 Oracle cards (6 Thanatos, 2 Gorgon).",
            ),
            Rule(
                "The Army deck",
                Source.HOUSE,
                "Hoplites 1 ×8, Hoplites 2 ×8, Hoplites 3 ×7, Hoplites 4 ×7, Archers ×12, Chariot "
                "×8, Elephant ×6, Ballista ×5, Catapult ×5, Harrow ×5, Trojan Horse ×4.",
            ),
            Rule(
                "The Victory deck",
                Source.HOUSE,
                "Cities and Triremes each come as three 1s, four 2s and three 3s.",
            ),
            Rule(
                "The Oracle deck",
                Source.HOUSE,
                "Three Thanatos cards cost 1 point and three cost 2. When the deck is empty all 8 "
                "cards return to it, and penalties already taken still count.",
            ),
            Rule("First player", Source.HOUSE, "The first player of the game is chosen at random."),
            Rule(
                "Running out of Army cards",
                Source.HOUSE,
                "When the deck is empty the discards become a new one. If there are still too "
                "few, cards are dealt one at a time from Agamemnon’s holder until none is left.",
            ),
            Rule("Option: target", Source.HOUSE, "Play to 12 points, or to 8 for a short game."),
            Rule(
                "Option: heroes",
                Source.HOUSE,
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
