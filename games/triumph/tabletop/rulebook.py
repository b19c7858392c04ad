"""The tabletop's rules in words. What it has in common with the battle is quoted from there."""

from games.core.rulebook import Page, Rule, Rulebook, house, printed
from games.triumph.data import CARDS
from games.triumph.rulebook import RULEBOOK as BATTLE
from games.triumph.tabletop.words import ALLOWS


def _shared(*titles: str) -> tuple[Rule, ...]:
    rules = {rule.title: rule for rule in BATTLE.rules()}
    return tuple(rules[title] for title in titles)


_AT_THE_TABLE = (
    house(
        "Your wargame",
        "Fight with your own miniatures, dice and core rules. The bot draws the turn cards, deals "
        "the Treachery cards and keeps the Paychests.",
    ),
    house(
        "Rosters",
        "Press Paste a list for your list builder’s text, or use /upload or /tabletop roster. "
        "Before the battle a "
        "new list replaces the old; during it, the units are added.",
    ),
    house(
        "Stepping on",
        "In your turn, tap your enemy, and then the next phase that matters, or End turn. The "
        "enemy stays until you tap New enemy. A neutral’s new card stops you on the way.",
    ),
    house(
        "Recording a kill",
        "Tap Kill and then the unit, before the phase ends. In Battleshock the button is Flight.",
    ),
    house(
        "The scorekeeper",
        "They can step on and record for anyone, play for guests, and correct a slip, with a "
        "reason that everyone sees.",
    ),
)

_HANDS = (
    house(
        "Playing live",
        "Play a card whenever its moment comes, and the thread shows it. The players judge the "
        "moment and carry out the effect; the bot takes any cost.",
    ),
    house(
        "Over the limit",
        "With more than five cards, you choose what to discard before you play or sell any. What "
        "is still over when the turn ends goes oldest first.",
    ),
)

_FINE_POINTS = (
    house(
        "Skipping phases",
        "Each phase on the way is played against the same enemy, with its bonus and its neutrals’ "
        "rolls. If one draws a card, the turn waits in that phase so that it can be played; one "
        "more tap goes on. If contact calls for another enemy in Combat, name them with New enemy.",
    ),
    house(
        "Who can claim a kill",
        "The active player claims the enemy’s units, and anyone else the active player’s, since a "
        "neutral’s card can kill.",
    ),
    house(
        "Cards that the bot carries out",
        "With the house deck, Cutpurse and Jackal’s Share move their coin at once, and a Double "
        "Cross on the phase’s last card moves it back. A Spy is shown first, and can be crossed "
        "until its player taps to look.",
    ),
    house(
        "Your own deck",
        "The scorekeeper can upload one before the battle. The bot carries out none of its "
        "effects, so coins that they move are a deal or a correction.",
    ),
    house(
        "Corrections",
        "The scorekeeper can take back a kill or a laurel, add a missed kill, or change a kill’s "
        "unit, player or phase. Bounties, bonuses and thefts are then worked out again, as if the "
        "slip had never been made. Deals stand, and so do cards that were dealt or played.",
    ),
    house(
        "Owing",
        "If coins that go back have been spent, the Paychest is below 0. Its player can pay "
        "nothing until their earnings have made it up, and the debt counts at the end.",
    ),
    house(
        "A missed kill",
        "It counts toward the bonus of the phase that it was in, or toward none if nobody knows.",
    ),
    house(
        "A wrong phase",
        "The scorekeeper can set any phase and enemy of the present turn. The neutrals never roll "
        "twice for one phase. A phase that is opened again pays its bonus once, when it ends.",
    ),
    house(
        "The count",
        "After the last turn, or earlier if time runs out, the scorekeeper says who holds the "
        "scenario’s objectives, and the prizes are paid once.",
    ),
)

_PHASES = tuple(
    printed(
        f"{phase.title} phase",
        text.format(active="the active player", enemy="the enemy player"),
    )
    for phase, text in ALLOWS.items()
)

RULEBOOK = Rulebook(
    credit=(
        "The tabletop keeps score for Triumph & Treachery, a fan adaptation of Games Workshop’s "
        "expansion, played with real miniatures. The house Treachery cards are our own."
    ),
    guide=(
        Page("Gold and glory", _shared("The goal", "Bounties", "The phase bonus", "Turn cards")),
        Page("At the table", _shared("One enemy at a time") + _AT_THE_TABLE),
        Page(
            "Treachery",
            _shared("Cards each round", "Cards for neutrals")
            + _HANDS
            + _shared("Making a deal", "Offers"),
        ),
    ),
    reference=(
        Page("Phases", _PHASES + _shared("The enemy in combat", "Empty phases", "A new round")),
        Page(
            "Coins",
            _shared("Victory Tokens", "Paychests", "Rounding a bounty", "Rounding down")
            + _shared("Counting the bonus", "Credit for flight", "No army left"),
        ),
        Page(
            "Scenarios",
            _shared("Field of Blood", "Artefact of Ultimate Power")
            + _shared("Might is Right", "Tower of Screaming Death"),
        ),
        Page("Keeping the books", _FINE_POINTS + _shared("Used cards", "Ties for cards")),
        Page("Treachery cards", _shared(*CARDS)),
    ),
)
