"""The reason for a move, in the words of its buttons."""

from games.core.deals import Exchange
from games.core.seats import who
from games.core.words import counted, listed, signed
from games.herald import data
from games.herald.actions import Action, Buy, DrawGoal, Place, Seal, Vote
from games.herald.moves import outlook, previews
from games.herald.moves.foresight import foresee
from games.herald.moves.losses import cancelled
from games.herald.pieces import Errand, Orders, Site
from games.herald.printed.data import COLOSSUS, SLAVES, TYCHE
from games.herald.printed.rules.cards import cards_for, worth
from games.herald.printed.words import amounts
from games.herald.view import View


def explain(view: View, action: Action) -> str:
    match action:
        case Seal(orders):
            return _sealing(view, orders, ready=action.ready)
        case Buy(payment):
            cards = counted(cards_for(worth(payment), view.mine.cards_bought), "card")
            short = previews.goals_left_short(view, payment)
            warning = f" It leaves these goals short: {listed(short)}." if short else ""
            warning += _cancelling(view, payment)
            return (
                f"Buy {cards} for {amounts(payment)}. Cards bring goods, Talents or Arête. You "
                f"hold {len(view.mine.hand)}, and may play your best two each round.{warning}"
            )
        case DrawGoal():
            return (
                f"Buy a goal for {view.mine.goals_drawn} Tyche. Goals are the main source of Arête "
                "and income, and one that you cannot pay costs nothing more."
                f"{_cancelling(view, {TYCHE: view.mine.goals_drawn})}"
            )
        case Place(work) if work == COLOSSUS:
            return f"Place your Colossus: it scores {data.COLOSSUS_ARETE} Arête at once."
        case Place() if not view.rounds_left:
            return "Place your Megaproject. No harvest is left, but it counts as a work."
        case Place(_, home):
            return (
                f"Place your Megaproject on {home}, whose Hunger is {view.tracks[home].hunger}. It "
                "counts as a work, and you harvest there in any later round."
            )
        case Vote(outlaw):
            sellers = listed([*map(who, view.harvesters(SLAVES))] or ["no rival"])
            return (
                f"Vote: {'Outlaw' if outlaw else 'Keep'}. A ban ends the goals that need Slaves, "
                f"which hurts those who harvest them: {sellers}, "
                f"{'and you' if SLAVES in view.me.homes else 'and not you'}."
            )
        case Exchange(maker):
            return f"Accept the offer from {who(maker)}: the goods change hands at once."


def _cancelling(view: View, payment: dict[str, int]) -> str:
    lost = cancelled(view, payment)
    return f" It cancels your {listed(lost)}." if lost else ""


def _sealing(view: View, orders: Orders, *, ready: bool) -> str:
    feeding = any(each.feed for each in orders.deliveries)
    sentences = [
        f"{'Be Ready with' if ready else 'Seal'} these orders: {orders.told(brief=True)}",
        *(_purpose(view, orders, errand) for errand in orders.errands),
    ]
    if feeding:
        sentences.append("Feeding holds Stasis back, and a battle’s blame off you.")
    sentences.append(f"{outlook.of_orders(view, orders)}.")
    return " ".join(sentences)


def _purpose(view: View, orders: Orders, errand: Errand) -> str:
    if errand.rival is not None:
        arete = view.factions[errand.rival].arete
        leads = all(view.factions[rival].arete <= arete for rival in view.rivals)
        leading = ", and no rival has more" if leads else ""
        return f"Your target has {signed(arete)} Arête{leading}."
    match errand.site:
        case Site.HARBOUR:
            return _shopping(view, orders, errand.buys)
        case Site.WORKSHOP if errand.buys == COLOSSUS:
            return f"A Colossus is worth {data.COLOSSUS_ARETE} Arête once placed."
        case Site.WORKSHOP:
            return "A Megaproject adds a harvest."
        case Site.TEMPLE:
            return "The Temple’s Tyche buys extra goals and dice."
    return "Trade Control lets you deliver before rivals raise Hunger."


def _shopping(view: View, orders: Orders, good: str) -> str:
    held = f"you have {view.mine.stores[good]}"
    for name in foresee(view, orders).goals:
        if good in view.catalogue.goals[name].needs:
            asked = amounts({good: view.tracks[good].hunger})
            return f"Your {name} goal takes {asked}, or more after others; {held}."
    for errand in orders.errands:
        if cost := data.WORK_COSTS.get(errand.buys, {}).get(good):
            return f"A {errand.buys} takes {cost} {good}; {held}."
    if all(good not in goal.needs for goal in view.mine.goals):
        return f"{good} is for the works and goals of later rounds; {held}."
    helper = "luck or a later round" if view.rounds_left else "luck"
    return f"{good} is for a goal that {helper} may bring in reach; {held}."
