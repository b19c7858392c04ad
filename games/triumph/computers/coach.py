"""What a newcomer is told, the first time that each choice comes."""

from games.core.ask import DONE
from games.core.coaching import Coach
from games.triumph.actions import Action
from games.triumph.computers.hints import explain
from games.triumph.view import TARGET, TO, UNIT, View

_LESSONS = {
    "board": "A unit has its owner’s colour and emblem, and its number is its wounds left. Tap a "
    "green button for each phase of your turn: you only choose whom to attack.",
    "muster": "Pick an army of five units. All cost the same. Riders and Chariots are fast, a "
    "Cyclops hits hardest, and Archers, Slingers, Catapults and Wizards strike from afar.",
    "discard": "A hand holds five cards. In your turn you choose which go. At other times your "
    "oldest goes by itself, unless you have marked it to keep.",
    "quick": "Each green button gives this phase’s order to your whole army, against the rival "
    "that it names. To skip a phase, use a blue button of a later one.",
    "play": "Each card belongs to a phase, and playing it skips the phases before: save "
    "Bloodlust until you have charged. More cards come every round, so spend them.",
    "cast": 'Your Wizard casts one free spell a turn, up to 18" (six hexes). Cast before you move.',
    f"cast {TARGET}": "A bolt deals 1 to 3 wounds with no save, so it is best at finishing a unit "
    "off. A ward helps a friend to shrug off wounds until your next turn.",
    "advance": "Advance moves your whole army toward a rival or the scenario’s ground. Each unit "
    "goes where its odds are best.",
    "move": 'Move places one unit exactly. A hex is 3". No move ends beside a rival: stop two '
    "hexes away, then charge.",
    f"move {TO}": "Gold marks where the unit can go. A white mark takes a run, which may fall "
    "short and gives up shooting and charging. Green hexes are woods, which improve saves. A "
    "hex is named by its row and its place from the left: the centre is G7.",
    "shoot": "Shooting is safe, since nobody shoots back. Aim at a unit with few wounds left: "
    "only the kill pays. “44% to kill for 100” means 100 coins.",
    f"shoot {UNIT}": "In each phase you attack one rival, your enemy, whose units are rimmed in "
    "red. The others are neutral, drawn round, and may gain a card. The next phase can have "
    "another enemy.",
    "charge": "A charge is how a unit gets into a fight. It arrives 72% of the time from two "
    "hexes away, 28% from three and 3% from four. Failing costs nothing.",
    f"charge {UNIT}": "“All charge” sends every unit but shooters and Wizards. Charge just one "
    "rival: you fight only one in a turn, and their survivors strike back.",
    "fight": "Units in contact strike turn about, yours first. Fight lets you pick each blow; "
    "ending the turn picks them for you.",
    f"fight {TO}": "Before it strikes, a unit may step one hex, to end beside its target.",
    "enemy": "Change enemy is rarely needed: attacking a rival makes them your enemy. Your "
    "enemy’s units block your moves, and neutrals may gain cards.",
    "arm": "Some cards answer a rival. They come armed, and play themselves when their moment "
    "comes. Under More you can secretly aim one at a single rival, or disarm it.",
    "arm order": "Aim a card at one rival if you want to spare an ally. Aiming or keeping it also "
    "protects it from the hand limit.",
    "stance": "When a rival fights you, your units strike back without you. A standing order "
    "tells them whom to prefer.",
    DONE: "Ending the turn fights out any combat, and units that lost models may flee. Turn order "
    "is drawn anew each round. Arrows show the latest turn: white moves, orange charges, red "
    "attacks, blue spells.",
}


def _relevant_lessons(view: View) -> dict[str, bool]:
    return {
        "board": bool(view.round),
        "arm": any(held.armed for held in view.hand),
        f"shoot {UNIT}": view.enemy_fixed,
    }


COACH: Coach[Action, View] = Coach(
    lessons=_LESSONS, relevant_lessons=_relevant_lessons, explain=explain
)
