"""The reason for a move, in the words of its buttons."""

from games.core.deals import Exchange
from games.core.seats import who
from games.core.words import counted, listed
from games.herald import data
from games.herald.actions import Action, Buy, DrawGoal, Place, Seal, Vote
from games.herald.moves import previews
from games.herald.pieces import Errand, Orders, Site
from games.herald.printed.data import COLOSSUS, SLAVES
from games.herald.printed.rules.cards import cards_for, worth
from games.herald.printed.words import amounts
from games.herald.view import View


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
        return f"Your target has {view.factions[errand.rival].arete} Arête."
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
