"""Lessons for a first game, and the reason for a move."""

from games.core.coaching import GOAL, Coach
from games.core.deals import Exchange
from games.core.seats import who
from games.core.words import counted, listed
from games.herald import data, previews
from games.herald.actions import Action, Buy, DrawGoal, Place, Seal, Vote
from games.herald.orders import Errand, Orders, Site
from games.herald.printed.data import COLOSSUS, SLAVES
from games.herald.printed.rules.cards import cards_for, worth
from games.herald.printed.words import amounts
from games.herald.view import View

LESSONS = {
    GOAL: (
        "Have the most Arête after six rounds. Most comes from the goals in your hand, which last "
        "one round: hand in as much of each good named as its Hunger, the big number on its tile. "
        "Each delivery raises that for whoever comes next. You harvest the three goods beside your "
        "name; get others at the Harbour or by /deal offer."
    ),
    "accept": (
        "Accept seals the suggested orders and makes you Ready. When all are Ready, errands, cards "
        "and deliveries happen, in that order."
    ),
    "ready": "Ready keeps the orders that you made yourself. With none, it only delivers goals.",
    "errands": "Errands are the two places that you visit, for goods, works or an early delivery.",
    "errands errands": (
        "The Harbour sells one good. Trade Control lets you deliver before Hunger rises. The "
        "Temple gives a free card, and Tyche, which buys dice or extra goals. A Colossus is worth "
        f"{data.COLOSSUS_ARETE} Arête, and a Megaproject adds a harvest. An errand that you cannot "
        "pay for is skipped."
    ),
    "errands amount": (
        "Buy a little more than your goal lacks: each rival who delivers this good before you "
        "raises its Hunger by the Act’s number. What is left over keeps."
    ),
    "play": "Play adds a card to your orders, up to two a round.",
    "play target": "A card aimed at a rival takes up one of your two errands, to their Court.",
    "play tyche": (
        "You roll three dice, and one more for each Tyche. A total of 13 always fails, and an "
        "opposed roll must also beat the target’s. Check the odds: more dice are not always better."
    ),
    "deliver": "Deliver sets the order in which you try your goals.",
    "deliver deliveries": (
        "Factions take turns, one delivery each. One that you cannot pay is skipped for free, so "
        "list every goal. Each track that nobody feeds adds 1 to the Stasis bar. At 13 all lose "
        f"half their Talents, and whoever has the lowest Fed loses {data.BATTLE_ARETE} Arête."
    ),
    "deliver limits": "A limit skips a delivery that has become too dear. You rarely need one.",
    "defend": "Defend adds dice against a rival’s opposed card. Tyche is spent only if one comes.",
    "buy": "Buy gets you cards, or an extra goal, at once. Talents are your money.",
    "buy what": (
        "Cards are drawn at random from your own deck, and keep until you play them. Two cost only "
        "3. An extra goal costs Tyche, and expires with the round like the others."
    ),
    "buy pay": "Pay with goods that no goal of yours needs, and keep Talents for the Harbour.",
    "place": "A work does nothing until you place it, which is free.",
    "place commodity": "Choose a good with a high Hunger, or one that few factions harvest.",
    "vote": (
        "If most factions vote to outlaw slavery, no goal that needs Slaves can be completed from "
        "the next round. That hurts those who harvest them most."
    ),
}


def explain(view: View, action: Action) -> str:
    match action:
        case Seal(orders):
            return _sealing(view, orders, ready=action.ready)
        case Buy(payment):
            cards = counted(cards_for(worth(payment), view.mine.cards_bought), "card")
            return (
                f"Buy {cards} for {amounts(payment)}. You hold {len(view.mine.hand)} and may play "
                "two a round; the rest keep."
            )
        case DrawGoal():
            return (
                f"Buy a goal for {view.mine.goals_drawn} Tyche. Goals are the main source of Arête "
                "and income, and one that you cannot pay costs nothing more."
            )
        case Place(work) if work == COLOSSUS:
            return f"Place your Colossus: it scores {data.COLOSSUS_ARETE} Arête at once."
        case Place(_, home):
            return (
                f"Place your Megaproject on {home}, whose Hunger is {view.tracks[home].hunger}. It "
                "counts as a work, and you harvest there in any later round."
            )
        case Vote(outlaw):
            return (
                f"Vote: {'Outlaw' if outlaw else 'Keep'}. A ban ends the goals that need Slaves. "
                f"You {'harvest' if SLAVES in view.me.homes else 'do not harvest'} them; among "
                f"your rivals, {listed([*map(who, view.harvesters(SLAVES))] or ['nobody'])} can."
            )
        case Exchange(maker):
            return f"Accept the offer from {who(maker)}: the goods change hands at once."


def _sealing(view: View, orders: Orders, *, ready: bool) -> str:
    """Feeds are summed up, since there may be eight."""
    goals = tuple(each for each in orders.deliveries if not each.feed)
    feeds = len(orders.deliveries) - len(goals)
    told = Orders(orders.errands, orders.plays, orders.defence, goals)
    sentences = [
        f"{'Be Ready with' if ready else 'Seal'} these orders: {told}",
        *([f"Feed {counted(feeds, 'track')}, against Stasis."] if feeds else []),
        *(_purpose(view, errand) for errand in orders.errands),
        f"Before cards: {previews.of_orders(view, orders)}.",
    ]
    return " ".join(sentences)


def _purpose(view: View, errand: Errand) -> str:
    if errand.rival is not None:
        return f"Your target has {view.standings[errand.rival].arete} Arête."
    match errand.site:
        case Site.HARBOUR:
            held, track = view.mine.stores[errand.buys], view.tracks[errand.buys]
            return f"You have {held} {errand.buys}, and its Hunger is {track.hunger}."
        case Site.WORKSHOP if errand.buys == COLOSSUS:
            return f"A Colossus is worth {data.COLOSSUS_ARETE} Arête once placed."
        case Site.WORKSHOP:
            return "A Megaproject adds a harvest."
        case Site.TEMPLE:
            return "The Temple’s Tyche buys extra goals and dice."
    return "Going early keeps you ahead of rising Hunger."


COACH: Coach[Action, View] = Coach(lessons=LESSONS, explain=explain)
