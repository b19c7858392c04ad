"""Lessons for a first game, and the reasons that go with a hint."""

from games.core.coaching import GOAL, Coach
from games.core.seats import who
from games.core.words import counted
from games.iliad import choices, previews
from games.iliad.actions import Action, Attack, Deploy, Pass, Take
from games.iliad.attacking import victim
from games.iliad.cards import RANK, Card
from games.iliad.deploying import places
from games.iliad.horses import emptied
from games.iliad.pieces import Elephant, Horse, Phalanx, made_by
from games.iliad.view import View

LESSONS = {
    GOAL: (
        "Be first to 12 points (8 in a short game): your score is in the wreath by your name. "
        "In each siege the strongest army takes a Victory card, shown at the top. Army Points "
        "stand at the left of each army. After a siege armies are discarded and you draw only "
        "3 cards, so choose which sieges to fight for."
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
        "Under Thanatos you take the highest Hero left, so passing early pays: a Hero breaks "
        "ties and, in the standard game, adds its number to your army. But rivals who stay in "
        "can still overtake or attack you. Under a Gorgon, passing costs no points."
    ),
    "take": (
        "Take a Victory card: its number joins your score. Most City points also brings Athena "
        "(the owl), and most Trireme points Poseidon (the trident), each worth 2 until a rival "
        "overtakes you. The winner of the latest siege holds Agamemnon (the crown), worth 1."
    ),
}


def explain(view: View, action: Action) -> str:
    match action:
        case Deploy(card, onto):
            place = choices.for_place(card, onto, "").label
            where = f" → {place}" if len(places(view.me.army, card)) > 1 else ""
            effect = previews.of_deploying(view, action)
            return f"Deploy → {card}{where}. {effect}. {_why_deploy(view, action)}".strip()
        case Attack(attacker, target):
            using = choices.for_attacker(attacker, "").label
            aim = choices.for_target(target, "").label
            effect = previews.of_attacking(view, action)
            trade = f"It trades your {attacker.card} for their {victim(target)}"
            return f"Attack → {using} → {aim}. {trade}. {effect}."
        case Pass():
            return f"Pass. {previews.of_passing(view)}. {_why_pass(view)}"
        case Take(card):
            return f"Take → {card}. It gives you {previews.of_taking(view, card)}."


def _why_deploy(view: View, move: Deploy) -> str:
    made = made_by(move.card, move.onto)
    if isinstance(move.onto, Elephant | Horse):
        return "Archers and Chariots cannot reach it there."
    if isinstance(made, Phalanx):
        lower = [card for card in view.hand if card in RANK and RANK[card] < made.ranks[-1]]
        if lower:
            longer = made.joined_by(lower[0])
            return f"Your {lower[0]} can follow, for a phalanx worth {longer.points}."
    if move.card is Card.ARCHERS:
        return "From your next turn they can shoot troops on foot."
    if view.oracle.gorgon:
        return "You win this siege if you lead when your turn comes round."
    if any(not rival.passed for rival in view.rivals):
        return "It also keeps you in the siege, to see what your rivals do."
    return "Your rivals have all passed, so nothing can answer it."


def _why_pass(view: View) -> str:
    kept = f"{counted(len(view.hand), 'card')} for the next siege"
    if view.oracle.gorgon:
        return f"A Gorgon takes no points from the losers, and you keep {kept}."
    mine = emptied(view.me.army).points + view.heroes[0] * view.heroes_add
    weakest = min(view.rivals, key=lambda rival: rival.army_points)
    if mine < weakest.army_points:
        cost = counted(view.oracle.penalty, "point")
        return f"Last place costs {cost}, but you keep {kept}."
    if weakest.army_points < mine < max(rival.army_points for rival in view.rivals):
        return f"For now {who(weakest.seat)} is last, not you, and you keep {kept}."
    return f"You keep {kept}."


COACH = Coach(lessons=LESSONS, explain=explain)
