"""Every card and ruling in words, each with its source."""

from games.core.rulebook import Page, Rule, Rulebook, house, printed
from games.deu.data import QUICK_ARMY_SIZE, UNITS, Card, Kind
from games.deu.guide import GUIDE
from games.deu.words import KINDS, in_full

_ON_FOOT = (Kind.LIGHT_INFANTRY, Kind.MEDIUM_INFANTRY, Kind.HEAVY_INFANTRY, Kind.WARBAND)
_SHIELDING = (
    "Every blocker that is Medium Infantry, Heavy Infantry or a Warband evades: it stops its "
    "attacker, and neither is destroyed."
)
_ENTRENCHING = "Every Light Infantry blocker has 3 more Force, and cannot be evaded."


def _unit(card: Card) -> Rule:
    return printed(str(card), in_full(card))


_REFERENCE = (
    Page("Foot units", tuple(_unit(c) for c in UNITS if UNITS[c].kind in _ON_FOOT)),
    Page("Mounted units", tuple(_unit(c) for c in UNITS if UNITS[c].kind not in _ON_FOOT)),
    Page(
        "Artillery and Tactics",
        (
            printed(
                "Artillery",
                "Ballistas, Catapults, Onagers, Scorpions and Trebuchets are all alike: the "
                "enemy takes one casualty.",
            ),
            printed(
                "Rally",
                "During either player’s Draw Phase, take any card of your Casualty pile into "
                "your hand.",
            ),
            printed(
                "Reserves",
                "During either player’s Flank Phase, draw three more cards.",
            ),
            printed(
                "Difficult Terrain",
                "Played in the enemy’s Flank Phase, it stops all their flanking and attacking "
                "for the turn. Their Artillery still fires.",
            ),
            printed("Bloodlust", "One unit of your choice has 3 more Force."),
            printed("Overrun", "One attacker of your choice has 2 more Damage."),
            printed("Shields", _SHIELDING),
            printed("Break Morale", _SHIELDING),
            printed("Defensible Terrain", _ENTRENCHING),
            printed("Outflank", _ENTRENCHING),
            printed(
                "Treacherous Terrain",
                "Every attacker that is Medium Infantry, Heavy Infantry or a Warband has 3 more "
                "Force, and no blocker evades it.",
            ),
        ),
    ),
    Page(
        "Cards and piles",
        (
            house("Unit types and their codes", f"{KINDS}."),
            house(
                "The deck",
                "100 cards: two of each unit and each Artillery card; six each of Rally, "
                "Reserves, Overrun, Outflank, Shields and Break Morale; four each of Bloodlust "
                "and the three Terrains.",
            ),
            house(
                "Misprints",
                "One Treacherous Terrain and one Break Morale on the sheets carry another "
                "card’s text. They play as their other copies do.",
            ),
            printed(
                "The deal",
                "Each player gets 50 cards and draws five. Whoever then holds more units goes "
                "first.",
            ),
            house(
                "Equal hands",
                "Artillery does not count as a unit. With as many units each, the first player "
                "is chosen at random.",
            ),
            house(
                "The decks option",
                "With “dealt”, the 100 cards are shared out at random. With “mirrored”, each "
                "side gets half the copies of every card.",
            ),
            house(
                "The length option",
                f"With “quick”, each side gets only {QUICK_ARMY_SIZE} of those cards, at random, "
                "and the rest stay unseen. Mirrored armies are still alike. The Encirclement "
                "Tracker starts a point toward the first player.",
            ),
            house(
                "What is public",
                "Anyone may look through the Discard and Casualty piles, and count hands and "
                "Draw piles.",
            ),
            printed(
                "Scouting",
                "Once a turn, before discarding, discard a unit with Scout to see the enemy’s "
                "hand or the next five cards of either Draw pile.",
            ),
            house(
                "What scouts saw",
                "A short Draw pile shows what it has, with no reshuffle. What you saw stays on "
                "your panel for as long as it is true.",
            ),
            house(
                "Reshuffling",
                "The Discard pile becomes the Draw pile whenever a draw or a casualty needs a "
                "card that is not there.",
            ),
            house(
                "Hand size",
                "A hand has no limit, and is not refilled after blocking.",
            ),
            house(
                "Played Tactics",
                "They lie on the table until the turn ends, and only then join the Discard pile.",
            ),
            house(
                "Spent Tactics",
                "A played Rally or Difficult Terrain goes to the Casualty pile instead, and no "
                "longer counts as surviving. Otherwise a small army could draw them every turn "
                "and never be beaten.",
            ),
        ),
    ),
    Page(
        "Orders and combat",
        (
            printed(
                "The phases",
                "A turn runs Scout, Discard, Draw, Flank, Artillery, Attack. So your Rally "
                "comes before your Reserves.",
            ),
            house(
                "The response",
                "The defender is asked before every set of orders is opened, whatever either "
                "hand holds. Difficult Terrain leaves the flankers and attackers in the hand, "
                "unseen. The casualty from Artillery is taken before the attackers are shown.",
            ),
            house(
                "The Encirclement Tracker",
                "It starts level in a full game, has no end and never resets. Being encircled "
                "costs one more casualty for each unblocked unit, however deep.",
            ),
            house(
                "Special Force",
                "It replaces the unit’s Force, for each side separately. Bonuses are added "
                "afterwards, stack, and last for one battle.",
            ),
            house(
                "Evasion",
                "Only a blocker evades, and it always does if it can, so “cannot be evaded” "
                "means nothing on a blocker. On an attacker it beats Shields. An evaded "
                "attacker deals no Damage.",
            ),
            house(
                "A go at Tactics",
                "A go is any number of cards, and the attacker has the first. The exchange ends "
                "when both have had a go and the latest was empty. Either side may play any of "
                "the combat Tactics.",
            ),
            house(
                "An empty hand",
                "A player with no cards is not asked for blocks, Tactics or casualties.",
            ),
            house(
                "Choosing casualties",
                "Mix hand and Draw pile as you like, but name the cards from your hand before "
                "any others are turned up.",
            ),
        ),
    ),
    Page(
        "The end",
        (
            house(
                "Losing",
                "You lose only in your own Draw Phase, if your hand, Draw pile and Discard pile "
                "hold fewer than five cards. A Rally cannot save you: it is one card for another.",
            ),
            house(
                "Stalemate",
                "After 20 turns in a row in which neither side’s surviving cards reach a new "
                "low, the side with more wins. If they are level, the game is drawn.",
            ),
        ),
    ),
)

RULEBOOK = Rulebook(
    credit="DEU appears to be a card edition of Warp Spawn’s Ancient Generals. "
    "This is an unofficial version.",
    guide=GUIDE,
    reference=_REFERENCE,
)
