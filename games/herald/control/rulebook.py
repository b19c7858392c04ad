"""The rules of Control's table. Those shared with the race come from its rulebook."""

from games.core.rulebook import Page, Rule, Rulebook, house, printed
from games.core.words import listed
from games.herald import data as race
from games.herald.control import data
from games.herald.printed.data import ACTS
from games.herald.printed.words import card_and_roll, numeral
from games.herald.rulebook import RULEBOOK as RACE

_SHARED = {rule.title: rule for rule in RACE.rules()}


def _page(title: str, *rules: Rule | str) -> Page:
    """A title alone stands for the race's rule."""
    return Page(title, tuple(_SHARED[each] if isinstance(each, str) else each for each in rules))


_GUIDE = (
    _page(
        "The table",
        house(
            "Factions and Control",
            "The megagame is played in a room, and the bot keeps its books. A faction is several "
            "people with one treasury, and any of them can act for it. Control sees everything, "
            "and holds no faction.",
        ),
        house(
            "A round",
            "Control’s upkeep begins a Diplomacy Round, for buying. Control then opens the Action "
            "Round, for deliveries and cards, and closes it. Deals can be struck in either. There "
            f"are {ACTS} Acts, of as many rounds as Control likes.",
        ),
        house(
            "Harvests",
            "Goods come from the map. Control grants them, or sets a harvest for every upkeep.",
        ),
        house(
            "Winning",
            "Control settles or drops all that waits, and ends the game. The most Arête wins, and "
            "income breaks a tie.",
        ),
    ),
    _page(
        "Goals and Hunger",
        *("Trade Goals", "Hunger", "Income", "Stasis"),
        house(
            "First come, first served",
            "A delivery is made at once. If a rival raises the price while you choose, your tap "
            "is refused and you see the new one.",
        ),
    ),
    _page(
        "Special actions",
        *("The price of cards", "Unopposed rolls", "Opposed rolls", "Tyche"),
        printed("Playing a card", "Pay any cost. Once played, it cannot be taken back."),
        house(
            "What a card does",
            "The bot rolls the dice, and a success goes to Control. The bot applies a stock card "
            "when Control confirms it. Control carries out any other.",
        ),
        house(
            "Creative actions",
            "Write a plan in your own words. Control approves it, rejects it or sends it to the "
            f"dice, unopposed or against a rival. Up to {data.MOST_PLANS} of yours can wait.",
        ),
    ),
)

_REFERENCE = (
    _page(
        "The books",
        *("Factions", "Commodities", "The other commodities"),
        house(
            "The start",
            f"Income {race.INCOME}, 3 Tyche and a Hero for each faction, and Stasis at 0.",
        ),
        house(
            "What is public",
            "Arête, income, Doom, units, placed works, deliveries, opposed rolls, who puts a plan "
            "to Control or rolls for one, who deals with whom, and whether goals are left to draw.",
        ),
        house(
            "What is secret",
            "Stores, harvests, goals, cards, purchases, the words of plans, the terms of deals and "
            "Tyche not yet rolled. So is a card that is not opposed, unless its 13 tells the "
            "target: of a success, each side hears only what it gains or loses.",
        ),
        house(
            "Grants",
            "Control grants or takes anything. Nothing falls below 0, and a card or "
            "goal comes from its deck and returns to it. Heroes, units, works and Doom are only "
            "counted: what they do is for Control to say. Only the factions concerned hear why.",
        ),
        printed(
            "Arête for Heralds",
            "Control may award it for special actions and trade, above all for foiling rivals.",
        ),
        house(
            "Suggested awards",
            "1 Arête for the round’s best income from goals, 1 for its most successful rolls, and "
            "1 for a delivery that left a rival unable to pay a goal that it could pay before. "
            "Only its faction hears the reason for an award. Control awards or drops them all "
            "before the next Action Round, or the end.",
        ),
        house(
            "The Stasis battle",
            "It is fought in the room. Before the round can close, Control enters its victors, "
            "their Arête and the new Stasis. None is fought after the last round.",
        ),
        house("Option: slaves", "With “off”, Marble replaces Slaves in the stock material."),
    ),
    _page(
        "Goals",
        *("Goals of Act I", "Goals of Act II", "Goals of Act III"),
        house(
            "Certified goals",
            "Control certifies those that take no goods. The stock deck has three each of "
            + listed(f"{g.name} (Act {numeral(g.act)}: {g.text.lower()})" for g in data.CERTIFIED)
            + ".",
        ),
        "Extra goals",
        house("Goals expire", "All return to the deck at the upkeep."),
        *("Feeding", "What feeding does", "Slavery"),
        house("Outlawing", "Control outlaws slavery. Its track is still fed and checked."),
        house(
            "A new Act",
            "The upkeep settles the round just closed by its own Act, and then begins the next.",
        ),
    ),
    _page(
        "Dice",
        *("Buying again", "Option: thirteen", "Doubles and triples"),
        house(
            "Answering a roll",
            "Each side chooses its Tyche unseen, and it is gone either way. All dice are added "
            "up, and a tie fails. Control may roll for a side that is silent, without Tyche.",
        ),
        house(
            "Applying a card",
            "A stock card’s effect is worked out when Control confirms it, and takes no more than "
            "its target then has. Control may decline it, and rule otherwise. Eavesdrop, and an "
            "uploaded card whose name or text is not a stock card’s, are Control’s to apply.",
        ),
        house(
            "Each faction’s deck",
            "The stock decks are all alike. Uploaded cards can belong to some factions alone.",
        ),
        house(
            "Larger hands",
            "A card that needs a larger hand is judged once it has left yours, Divine Favours "
            "included. Against any other it is spent for nothing.",
        ),
    ),
    _page(
        "Stock cards",
        *(house(c.name, f"Act {numeral(c.act)}. {card_and_roll(c)}") for c in data.CARDS),
        *(house(c.name, f"A Divine Favour. {card_and_roll(c)}") for c in race.FAVOURS),
    ),
    _page("Trading", "What can be traded", "What cannot be traded", "Oaths and leagues"),
)

RULEBOOK = Rulebook(credit=RACE.credit, guide=_GUIDE, reference=_REFERENCE)
