"""What a learner is told, the first time that each thing matters."""

from games.core.coaching import Coach
from games.iliad.computers.hints import explain
from games.iliad.data import RANK
from games.iliad.view import View

LESSONS = {
    "board": (
        "Army Points stand at the left of each army, and scores in the wreaths. The Victory cards "
        "at stake are at the top. After a siege armies are discarded and you draw only 3 cards, "
        "so choose which sieges to fight for."
    ),
    "deploy": (
        "Deploy adds one card to your army. Hoplites count their number, Archers 1 and a "
        "Chariot 3. The other cards carry, guard or attack."
    ),
    "deploy card": (
        "Lead with high Hoplites, so that lower ones can follow. An Elephant doubles and protects "
        "two riders. A Trojan Horse hides troops until all have passed. A Harrow stops Chariots. "
        "Archers, Ballistas and Catapults can attack from your next turn."
    ),
    "deploy to": (
        "Hoplites can join a phalanx behind a higher number. A phalanx is worth its sum times its "
        "cards: 4-3 is 14, and 4-3-2 is 27. Archers and Chariots can pick off its rear card, but "
        "cannot touch troops on an Elephant or in a Horse."
    ),
    "attack": (
        "Attack destroys one card in a rival’s army. It never fails, but the card you attack "
        "with is discarded too."
    ),
    "attack attacker": (
        "Archers and Chariots kill Hoplites or Archers on foot, and a Chariot can strike straight "
        "from your hand. A Ballista destroys a Chariot or an Elephant. A Catapult destroys a "
        "Catapult, Ballista, Harrow or Horse."
    ),
    "attack target": (
        "Aim at the rival you need to beat, even one who has passed. A phalanx loses its rear "
        "card, and much of its worth; Archers on an Elephant may hit its front. Troops whose "
        "Elephant or Horse is destroyed stay, each alone."
    ),
    "pass": (
        "Pass ends your siege and saves your hand. The Oracle, at the top, says how a siege is "
        "won. Thanatos: when all have passed, the strongest army wins and the weakest loses the "
        "points shown. Gorgon: you win by starting a turn with the strongest army, and passing "
        "gives up."
    ),
    "pass confirm": (
        "Under Thanatos a pass takes the highest Hero left, which breaks ties and, in the standard "
        "game, adds its number to your army. A Hero alone seldom saves you from last place: "
        "rivals who stay in can still overtake or attack you. A Gorgon has no such penalty."
    ),
    "take": (
        "A Victory card adds its number to a score. Most City points also brings Athena "
        "(the owl), and most Trireme points Poseidon (the trident), each worth 2 until a rival "
        "overtakes you. The winner of the latest siege holds Agamemnon (the crown), worth 1."
    ),
}


def _relevant_lessons(view: View) -> dict[str, bool]:
    hoplites = {card for card in view.hand if card in RANK}
    return {
        "board": True,
        "take": bool(view.pickers) or any(player.won for player in view.players),
        "pass": True,
        "deploy to": len(hoplites) > 1,
        "pass confirm": bool(view.heroes),
        "deploy card": True,
    }


COACH = Coach(lessons=LESSONS, relevant_lessons=_relevant_lessons, explain=explain)
