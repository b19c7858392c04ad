"""What a learner is told, the first time that each thing matters."""

from games.core.coaching import Coach
from games.deu.computers.hints import explain
from games.deu.data import UNITS
from games.deu.state import Phase
from games.deu.view import View
from games.deu.words import KINDS

_UNITS = (
    "2/1 means Force 2, which decides a fight with a blocker, and Damage 1, the cards that the "
    "enemy loses if nobody blocks. A unit that attacks leaves your hand, so it cannot block in "
    "the enemy’s turn. Attacking with most of them is usually right."
)
_FLANK = (
    "Cavalry can flank instead of fighting. Each pushes the marker between the two armies a "
    "point toward the enemy. While it is on their side, each of your unblocked units causes 1 "
    "more casualty, turn after turn."
)
_ARTILLERY = "One Artillery card may fire each turn. Nothing can stop it, so there is no risk."

LESSONS = {
    "board": (
        "The number under each emblem is the cards that are left. In your turn you fill your hand "
        "to five, then attack with the units in it. Cards that you discard are not lost, and come "
        "round again."
    ),
    "kinds": (
        f"Each unit has a type: {KINDS}. “7 v WB HI” means Force 7 against those types. A blocker "
        "that evades its attacker’s type stops it, and neither dies."
    ),
    "draw": "Keep what you hold, and draw until you have five cards.",
    "discard": (
        "Discarding is free, and you then draw up to five. Drop cards that you see no use for, "
        "to find better ones."
    ),
    "discard cards": (
        "Keep Reserves and your best units, cavalry above all. Shields, Break Morale, "
        "Outflank and Defensible Terrain help only certain blockers, and can usually go."
    ),
    "scout": (
        "Before you draw, you may discard one unit marked Scout for a look at hidden cards. It "
        "costs nothing if you meant to discard that unit anyway."
    ),
    "scout at": (
        "The enemy’s hand shows what could block you in this turn. A Draw pile shows what is "
        "coming. What you see stays listed with your hand."
    ),
    "attack": (
        "Send units at the enemy, who may block each with a unit of their own. Then you may "
        "play Tactics cards, such as Overrun or Bloodlust, to change the result."
    ),
    "attack-and-pass": (
        "The same attack, but you are not asked for Tactics cards after the blocks, unless the "
        "enemy plays some. It saves a wait: choose it when you hold none that would help."
    ),
    "hold": "Keep all your units at home, where they can block in the enemy’s turn.",
    "attack units": _UNITS,
    "attack-and-pass units": _UNITS,
    **{f"{verb} flank": _FLANK for verb in ("attack", "attack-and-pass", "hold")},
    **{f"{verb} artillery": _ARTILLERY for verb in ("attack", "attack-and-pass", "hold")},
    "continue": (
        "The enemy has chosen an attack, or none, in secret. Continue to see it. You are asked "
        "every time, so that the question gives away nothing about your hand."
    ),
    "terrain": (
        "Difficult Terrain stops all the enemy’s attackers and flankers for this turn, before "
        "you see them. They stay in the enemy’s hand, and Artillery still fires. The card itself "
        "becomes a casualty, so never play it when you have only five left."
    ),
    "rally": "Rally brings any destroyed card back to your hand, and is destroyed in its place.",
    "rally card": "Reserves, Difficult Terrain or a unit with Damage 3 is a good choice.",
    "reserves": (
        "Reserves draws three more cards, and a hand has no limit. Play any Rally first: it is "
        "too late for one afterwards."
    ),
    "block": (
        "Each numbered row of the picture is an attacker. Block it with a unit and it causes no "
        "casualties; the lower Force is destroyed, and equals destroy each other. Some units "
        "evade, and then both survive. Even a block that loses costs only one card, so it pays "
        "against Damage 2 or more."
    ),
    "tactics": (
        "Tactics cards change this battle, and each choice shows how. The two sides take turns "
        "to play them until one passes. In the picture, a dark card is destroyed as things stand."
    ),
    "pass": "Play no Tactics cards now. Pass whenever none of yours would change a result.",
    "casualties": (
        "Each casualty destroys one card: one that you pick from your hand, or else an unseen "
        "one from your Draw pile. Give up cards that you have no use for, and your later hands "
        "will be better."
    ),
}


def _relevant_lessons(view: View) -> dict[str, bool]:
    ordering = view.phase is Phase.ORDERS
    units = [UNITS[card] for card in view.me.hand if card in UNITS]
    return {
        "board": True,
        "attack units": ordering and bool(units),
        "kinds": bool(units),
        "attack flank": (ordering and any(u.flank for u in units)) or view.me.encirclement > 0,
    }


COACH = Coach(lessons=LESSONS, relevant_lessons=_relevant_lessons, explain=explain)
