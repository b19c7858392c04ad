"""Every card and ruling of Herald, with where it comes from."""

from collections.abc import Iterable

from games.core.rulebook import Page, Rule, Rulebook, house, printed, published
from games.core.words import listed
from games.herald import data
from games.herald.guide import GUIDE
from games.herald.printed.data import COLOSSUS, MEGAPROJECT
from games.herald.printed.pieces import Card
from games.herald.printed.words import amounts, numeral


def _page(title: str, *rules: Rule) -> Page:
    return Page(title, rules)


def _cards(title: str, cards: Iterable[Card]) -> Page:
    def text(card: Card) -> str:
        cost = f", costs {card.cost} Talents" if card.cost else ""
        return f"Act {numeral(card.act)}, {card.roll}{cost}. {card.text}"

    return Page(title, tuple(house(card.name, text(card)) for card in cards))


def _goals(act: int) -> str:
    goals = [goal for goal in data.GOALS if goal.act == act and goal.needs]
    return "Three each of " + "; ".join(f"{g.name} ({listed(g.needs)})" for g in goals) + "."


_STASIS = listed(f"{stasis} with {seats}" for seats, stasis in data.STARTING_STASIS.items())

_REFERENCE = (
    _page(
        "Setting up and winning",
        published("Factions", f"{listed(data.FACTIONS[:-1])}."),
        house("The eighth faction", "The Philosophers. Factions differ only in their homes."),
        printed(
            "Commodities",
            "There are eight, among them Gold, Timber, Wine, Grain and Slaves.",
        ),
        house("The other commodities", "Olives, Bronze and Horses."),
        house(
            "The start",
            f"Income {data.INCOME}, 3 Tyche, a Hero, and three home commodities dealt so that all "
            f"are about equally common. Stasis starts at {_STASIS} factions.",
        ),
        house(
            "What is public",
            "Arête, income, Doom, Heroes, homes, placed works, goods fed, votes, who is Ready, how "
            "many cards each faction buys and who strikes a deal with whom. After a round: the "
            "cards played, their dice, the order of delivery and each delivery made.",
        ),
        house(
            "What is secret",
            "Talents, goods, Tyche, unplaced works, goals, extra draws, cards in hand, the terms "
            "of deals, and orders. Errands and skipped orders stay secret after the round too, "
            "except that a goal is named when a rival scores for pricing it out.",
        ),
        house("Winning", "The most Arête wins. Income breaks a tie; after that it is shared."),
        house("Option: slaves", "With “off”, Marble replaces Slaves and there is no vote."),
    ),
    _page(
        "The goal deck",
        house("Goals of Act I", "Five for each commodity, named after it."),
        house("Goals of Act II", _goals(2)),
        house("Goals of Act III", _goals(3)),
        house("Wonders", "Three Act III goals. You have placed a work, and nobody has more."),
        house(
            "Goals of the map",
            "The printed goals for colonies, sea areas and the most developed city need a map, so "
            "they exist only in Herald Control. Here Wonders stands in for them.",
        ),
        printed(
            "Extra goals",
            "One more costs as much Tyche as you have drawn goals this round: 3, then 4, then 5.",
        ),
        house(
            "Goals expire",
            "All return to the deck after the Action Round. One that you get by trade does not "
            "raise the price of an extra goal. A goal that comes after you seal joins the end of "
            "your deliveries, and one that you trade away leaves them.",
        ),
        printed(
            "Slavery",
            "Once it is outlawed, goals that need Slaves are still drawn, but never completed.",
        ),
        house(
            "The vote",
            "If more than half of the factions vote for it in round 2 or 4, slavery is outlawed "
            "from the next round. Slaves can still be traded and fed, and their track is checked.",
        ),
    ),
    _page(
        "Delivering",
        house(
            "Waves",
            "The first runs in seat order from a faction that is announced, and moves on by one "
            "each round. The next runs backwards, and so on. In each wave, those at Trade Control "
            "go before the rest. After a skipped order, your next takes its place in the wave.",
        ),
        house("Limits", "A delivery is skipped if any track that it feeds is above its limit."),
        printed("Feeding", "You may pay a track’s Hunger without holding a goal for it."),
        house("What feeding does", "The track rises and turns Happy. It earns nothing."),
        house(
            "Pricing out",
            "Gain 1 Arête, once a round, if a rival ordered a goal, could have paid its opening "
            "Hunger, and lacks the goods because of your delivery.",
        ),
        house(
            "The Stasis battle",
            "Before the errands, all lose half their Talents (the loss rounds down). Those who "
            f"delivered the fewest goods since the last battle lose {data.BATTLE_ARETE} Arête. "
            "Stasis returns to its start. After round 6 a battle is fought before scoring.",
        ),
        house(
            "Floors",
            "Hunger stops at 1. Income, Stasis and Arête stop at 0, though Doom can take a score "
            "below that.",
        ),
    ),
    _page(
        "Errands and works",
        house(
            "Order of errands",
            "Your two errands go to different places, and the Harbour comes first. Orders reserve "
            "nothing: an errand or card that cannot be paid is skipped, and the card kept.",
        ),
        house(
            "Harbour",
            f"Buy up to {data.HARBOUR_LOAD} × the Act of one commodity, at {data.HARBOUR_PRICE} "
            "Talents each. Short of Talents, you get as much as they buy.",
        ),
        house(
            "Temple",
            f"{data.TEMPLE_TYCHE} Tyche and one of 12 Divine Favours, if any is left.",
        ),
        house("Workshop", "Build one work in rounds 1 to 5, to place or trade in a later round."),
        house(
            COLOSSUS,
            f"Costs {amounts(data.WORK_COSTS[COLOSSUS])}. Placed: {data.COLOSSUS_ARETE} Arête.",
        ),
        house(
            MEGAPROJECT,
            f"Costs {amounts(data.WORK_COSTS[MEGAPROJECT])}. Placed: a new home commodity of your "
            "choice, from the next round.",
        ),
    ),
    _page(
        "Cards and dice",
        printed(
            "The price of cards",
            "1, 3, 6, 10 or 15 buys one to five cards, and each further 5 buys another. Pay in "
            "Talents or goods: Gold counts 2, all else 1. An empty deck sells nothing, and more "
            "cards join it in Acts II and III.",
        ),
        house(
            "Buying again",
            "The price runs on through a round, and no change is given. Played cards return to "
            "their deck. A purchase that the deck cannot fill is refused, at no cost.",
        ),
        printed("Unopposed rolls", "Roll three dice. Only a 13 fails, and it gives you away."),
        printed("Opposed rolls", "Both sides roll three dice, and you need the higher total."),
        house(
            "Option: thirteen",
            "With “either”, a 13 on either side fails an opposed action: 36.6% succeed. With "
            "“roller”, a target who rolls 13 loses, unless you roll it too: 45.4%.",
        ),
        printed("Tyche", "Each Tyche spent before a roll adds a die."),
        house(
            "Spending Tyche",
            "All dice are added up, and the Tyche is gone either way. One Tyche makes an unopposed "
            "roll worse. A defence is paid for each opposed card aimed at you, while Tyche lasts.",
        ),
        house(
            "Heroes",
            "Each adds a die to one opposed roll a round, one Hero to a roll: to your own cards "
            "first, and otherwise to your defence.",
        ),
        house("Doubles and triples", "They count among all your dice, and only on a success."),
        house("Doom", "Each 13 that you roll is a Doom point. Every two cost 1 Arête."),
        house(
            "Aimed cards",
            "They are played after all other cards. An unopposed one does not name its player, "
            "except on a 13. Audit compares hands once it has left yours, Divine Favours included.",
        ),
    ),
    _cards("Faction cards", data.CARDS),
    _cards("Divine Favours", data.FAVOURS),
    _page(
        "Trading",
        printed(
            "What can be traded",
            "Talents, goods, Tyche, Heroes, goals, Divine Favours and works not yet placed.",
        ),
        printed(
            "What cannot be traded",
            "Arête, Doom, units, placed works and a faction’s own cards.",
        ),
        house("Oaths and leagues", "A promise in a deal is recorded, and never enforced."),
    ),
)

RULEBOOK = Rulebook(
    credit=(
        "Herald is built on one role of The Colossus of Atlantis, a megagame by Dillon Burke. "
        "This is an unofficial version."
    ),
    guide=GUIDE,
    reference=_REFERENCE,
)
