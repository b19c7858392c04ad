"""Lessons for a first game."""

from games.core.coaching import Coach
from games.herald import data
from games.herald.actions import Action
from games.herald.computers.hints import explain
from games.herald.printed.data import WORKS
from games.herald.view import View

LESSONS = {
    "board": (
        "The goals in your hand last one round: hand in as much of each good named as its Hunger, "
        "the big number on its tile. Each delivery raises that for whoever comes next. You harvest "
        "the three goods beside your name; get others at the Harbour or by /deal offer."
    ),
    "stasis": (
        "Each track that nobody feeds adds 1 to the Stasis bar. At 13 there is a battle: all lose "
        f"half their Talents, and whoever has the lowest Fed loses {data.BATTLE_ARETE} Arête."
    ),
    "shop": (
        "The first button buys what is worth having now, with what the suggested orders can spare. "
        "The suggestion then uses it."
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
    "play": "Use card adds a card to your orders, up to two a round.",
    "play target": "A card aimed at a rival takes up one of your two errands, to their Court.",
    "play tyche": (
        "You roll three dice, and one more for each Tyche. A total of 13 always fails, and an "
        "opposed roll must also beat the target’s. Check the odds: more dice are not always better."
    ),
    "deliver": "Deliver sets the order in which you try your goals.",
    "deliver deliveries": (
        "Factions take turns, one delivery each. One that you cannot pay is skipped for free, so "
        "list every goal. A feed pays nothing, but holds Stasis back and adds to your Fed."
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


def _relevant_lessons(view: View) -> dict[str, bool]:
    return {
        "board": True,
        "place": any(view.mine.stores[work] for work in WORKS),
        "stasis": view.round > 1,
        "accept": True,
        "errands errands": True,
    }


COACH: Coach[Action, View] = Coach(
    lessons=LESSONS, relevant_lessons=_relevant_lessons, explain=explain
)
