"""Every card and ruling in words, each with its source."""

from games.core.rulebook import Page, Rule, Rulebook, Source
from games.deu.cards import UNITS, Card, Kind
from games.deu.guide import GUIDE
from games.deu.words import in_full

_ON_FOOT = (Kind.LIGHT_INFANTRY, Kind.MEDIUM_INFANTRY, Kind.HEAVY_INFANTRY, Kind.WARBAND)


def _unit(card: Card) -> Rule:
    return Rule(str(card), Source.PRINTED, in_full(card))


_REFERENCE = (
    Page("Foot units", tuple(_unit(c) for c in UNITS if UNITS[c].kind in _ON_FOOT)),
    Page("Mounted units", tuple(_unit(c) for c in UNITS if UNITS[c].kind not in _ON_FOOT)),
    Page(
        "Artillery and Tactics",
        (
            Rule(
                "Artillery",
                Source.PRINTED,
                "Ballistas, Catapults, Onagers, Scorpions and Trebuchets are all alike: the "
                "enemy takes one casualty.",
            ),
            Rule(
                "Rally",
                Source.PRINTED,
                "During either player’s Draw Phase, take any card of your Casualty pile into "
                "your hand.",
            ),
            Rule(
                "Reserves",
                Source.PRINTED,
                "During either player’s Flank Phase, draw three more cards.",
            ),
            Rule(
                "Difficult Terrain",
                Source.PRINTED,
                "Played in the enemy’s Flank Phase, it stops all their flanking and attacking "
                "for the turn. Their Artillery still fires.",
            ),
            Rule("Bloodlust", Source.PRINTED, "One unit of your choice has 3 more Force."),
            Rule("Overrun", Source.PRINTED, "One attacker of your choice has 2 more Damage."),
            Rule(
                "Shields",
                Source.PRINTED,
                "Every blocker that is Medium Infantry, Heavy Infantry or a Warband evades.",
            ),
            Rule("Break Morale", Source.PRINTED, "The same as Shields."),
            Rule(
                "Defensible Terrain",
                Source.PRINTED,
                "Every Light Infantry blocker has 3 more Force, and cannot be evaded.",
            ),
            Rule("Outflank", Source.PRINTED, "The same as Defensible Terrain."),
            Rule(
                "Treacherous Terrain",
                Source.PRINTED,
                "Every attacker that is Medium Infantry, Heavy Infantry or a Warband has 3 more "
                "Force, and no blocker evades it.",
            ),
        ),
    ),
    Page(
        "Cards and piles",
        (
            Rule(
                "The deck",
                Source.HOUSE,
                "100 cards: two of each unit and each Artillery card; six each of Rally, "
                "Reserves, Overrun, Outflank, Shields and Break Morale; four each of Bloodlust "
                "and the three Terrains.",
            ),
            Rule(
                "Misprints",
                Source.HOUSE,
                "One Treacherous Terrain and two Break Morale cards on the sheets carry another "
                "card’s text. They play as their other copies do.",
            ),
            Rule(
                "The deal",
                Source.PRINTED,
                "Each player gets 50 cards and draws five. Whoever then holds more units goes "
                "first.",
            ),
            Rule(
                "Equal hands",
                Source.HOUSE,
                "Artillery does not count as a unit. With as many units each, the first player "
                "is chosen at random.",
            ),
            Rule(
                "The decks option",
                Source.HOUSE,
                "With “dealt”, the 100 cards are shared out at random. With “mirrored”, each "
                "side gets half the copies of every card.",
            ),
            Rule(
                "What is public",
                Source.HOUSE,
                "Anyone may look through the Discard and Casualty piles, and count hands and "
                "Draw piles.",
            ),
            Rule(
                "Scouting",
                Source.PRINTED,
                "Once a turn, before discarding, discard a unit with Scout to see the enemy’s "
                "hand or the next five cards of either Draw pile.",
            ),
            Rule(
                "What scouts saw",
                Source.HOUSE,
                "A short Draw pile shows what it has, with no reshuffle. What you saw stays on "
                "your panel for as long as it is true.",
            ),
            Rule(
                "Reshuffling",
                Source.HOUSE,
                "The Discard pile becomes the Draw pile whenever a draw or a casualty needs a "
                "card that is not there.",
            ),
            Rule(
                "Hand size",
                Source.HOUSE,
                "A hand has no limit, and is not refilled after blocking.",
            ),
            Rule(
                "Played Tactics",
                Source.HOUSE,
                "They lie on the table until the turn ends, and only then join the Discard pile.",
            ),
            Rule(
                "Spent Tactics",
                Source.HOUSE,
                "A played Rally or Difficult Terrain goes to the Casualty pile instead, and no "
                "longer counts as surviving. Otherwise a small army could draw them every turn "
                "and never be beaten.",
            ),
        ),
    ),
    Page(
        "Orders and combat",
        (
            Rule(
                "The phases",
                Source.PRINTED,
                "A turn runs Scout, Discard, Draw, Flank, Artillery, Attack. So your Rally "
                "comes before your Reserves.",
            ),
            Rule(
                "The response",
                Source.HOUSE,
                "The defender is asked before every set of orders is opened, whatever either "
                "hand holds. Difficult Terrain leaves the flankers and attackers in the hand, "
                "unseen. The casualty from Artillery is taken before the attackers are shown.",
            ),
            Rule(
                "The Encirclement Tracker",
                Source.HOUSE,
                "It starts level, has no end and never resets. Being encircled costs one more "
                "casualty for each unblocked unit, however deep.",
            ),
            Rule(
                "Special Force",
                Source.HOUSE,
                "It replaces the unit’s Force, for each side separately. Bonuses are added "
                "afterwards, stack, and last for one battle.",
            ),
            Rule(
                "Evasion",
                Source.HOUSE,
                "Only a blocker evades, and it always does if it can, so “cannot be evaded” "
                "means nothing on a blocker. On an attacker it beats Shields. An evaded "
                "attacker deals no Damage.",
            ),
            Rule(
                "A go at Tactics",
                Source.HOUSE,
                "A go is any number of cards, and the attacker has the first. The exchange ends "
                "when both have had a go and the latest was empty. Either side may play any of "
                "the combat Tactics.",
            ),
            Rule(
                "An empty hand",
                Source.HOUSE,
                "A player with no cards is not asked for blocks, Tactics or casualties.",
            ),
            Rule(
                "Choosing casualties",
                Source.HOUSE,
                "Mix hand and Draw pile as you like, but name the cards from your hand before "
                "any others are turned up.",
            ),
        ),
    ),
    Page(
        "The end",
        (
            Rule(
                "Losing",
                Source.HOUSE,
                "You lose only in your own Draw Phase, if your hand, Draw pile and Discard pile "
                "hold fewer than five cards. A Rally cannot save you: it is one card for another.",
            ),
            Rule(
                "Stalemate",
                Source.HOUSE,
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
