"""The questions that change one part of the sealed orders."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from games.core.ask import Ask, Choice, Pool
from games.core.seats import Seat, who
from games.herald import data, previews
from games.herald.advice import after_harbour
from games.herald.orders import MOST_ERRANDS, Delivery, Errand, Orders, Play, Site
from games.herald.printed.data import MOST_TYCHE, WORKS
from games.herald.printed.pieces import Card, Roll
from games.herald.printed.words import amounts, card_text
from games.herald.sealing import why_not_card, why_not_errand
from games.herald.view import View

_LIMIT_STEPS = 3


def errands(view: View, ask: Ask, orders: Orders) -> Orders:
    harbour = Errand(Site.HARBOUR, next(iter(view.tracks)), 1)
    options = [
        *(harbour, Errand(Site.CONTROL), Errand(Site.TEMPLE)),
        *(Errand(Site.WORKSHOP, work) for work in WORKS),
        *(Errand(Site.COURT, rival=rival) for rival in view.rivals),
    ]

    def left(chosen: Sequence[Errand]) -> list[Errand]:
        gone = {(errand.site, errand.rival) for errand in chosen}
        return [errand for errand in options if (errand.site, errand.rival) not in gone]

    def why_not(errand: Errand) -> str | None:
        if errand.site is Site.COURT and errand not in orders.errands:
            return "Playing a card at a rival sends you to their Court."
        return why_not_errand(view, errand)

    prompt = "Choose up to two errands."
    prompt += " Leaving out a Court takes back the card aimed there." * orders.visits(Site.COURT)
    chosen = ask.some(
        "errands", prompt, Pool(left), lambda e: _errand(view, e), why_not, most=MOST_ERRANDS
    )
    return _going(orders, [_cargo(view, ask) if each == harbour else each for each in chosen])


def _errand(view: View, errand: Errand) -> Choice:
    label, load = errand.buys if errand.site is Site.WORKSHOP else errand.site.value, view.act
    match errand.site:
        case Site.HARBOUR:
            load *= data.HARBOUR_LOAD
            preview = f"Up to {load} of one commodity, at {data.HARBOUR_PRICE} Talents each"
        case Site.WORKSHOP:
            preview = f"Build it at the Workshop for {amounts(data.WORK_COSTS[errand.buys])}"
        case Site.TEMPLE:
            preview = f"{data.TEMPLE_TYCHE} Tyche and a Divine Favour"
        case Site.CONTROL:
            preview = "Deliver before those who do not go"
        case Site.COURT:
            return Choice(f"court-{errand.rival}", str(errand), "Needed for your card")
    return Choice(label.lower(), label, preview)


def _cargo(view: View, ask: Ask) -> Errand:
    missing = {n.good: n.missing for w in view.wants()[::-1] for n in w.needs if n.missing}

    def describe(good: str) -> Choice:
        lack = f"; a goal lacks {missing[good]}" if good in missing else ""
        stock = f"Hunger {view.tracks[good].hunger}, you have {view.mine.stores[good]}"
        return Choice(good.lower(), good, stock + lack)

    good = ask.one("commodity", "Buy what at the Harbour?", list(view.tracks), describe)
    prompt = f"How much {good}, at {data.HARBOUR_PRICE} Talents each? {describe(good).preview}."
    loads = range(1, data.HARBOUR_LOAD * view.act + 1)
    return Errand(Site.HARBOUR, good, ask.one("amount", prompt, loads, _number))


def _going(orders: Orders, errands: Sequence[Errand]) -> Orders:
    courts = {None, *(errand.rival for errand in errands)}
    plays = tuple(play for play in orders.plays if play.target in courts)
    return structs.replace(orders, errands=tuple(errands), plays=plays)


def play(view: View, ask: Ask, orders: Orders) -> Orders:
    def describe(card: Card | None) -> Choice:
        if card is None:
            return Choice("none", "Take back", "Play no cards after all")
        return Choice(card.name.lower(), card.name, card_text(card))

    def why_not(card: Card | None) -> str | None:
        if card is None:
            return None if orders.plays else "Your orders hold no cards."
        return why_not_card(view, card, orders.plays)

    cards = [*view.catalogue.cards.values(), *view.catalogue.favours.values(), None]
    card = ask.one("card", "Add which card to your orders?", cards, describe, why_not)
    if card is None:
        kept = tuple(errand for errand in orders.errands if errand.site is not Site.COURT)
        return structs.replace(orders, errands=kept, plays=())
    target = _target(view, ask, orders) if card.aimed else None
    tyche = 0 if card.roll is Roll.AUTOMATIC else _tyche(view, ask, orders, card, target)
    plays = (*orders.plays, Play(card.name, target, tyche))
    return structs.replace(orders, errands=_with_court(orders, target), plays=plays)


def _with_court(orders: Orders, rival: Seat | None) -> tuple[Errand, ...]:
    """If both errands are taken, the last that no card needs makes way."""
    court = Errand(Site.COURT, rival=rival)
    if rival is None or court in orders.errands:
        return orders.errands
    needed = {play.target for play in orders.plays} - {None}
    kept = sorted(orders.errands, key=lambda errand: errand.rival not in needed)
    return (*kept[: MOST_ERRANDS - 1], court)


def _target(view: View, ask: Ask, orders: Orders) -> Seat:
    def describe(rival: Seat) -> Choice:
        them, going = view.standings[rival], _with_court(orders, rival)
        dropped = "".join(f"; replaces {e.site}" for e in orders.errands if e not in going)
        preview = f"{them.arete} Arête, at most {them.cards_at_most} faction cards{dropped}"
        return Choice(them.faction.lower(), who(rival), preview, (them.faction,))

    return ask.one("target", "At whom? One errand goes to their Court.", view.rivals, describe)


def _free_heroes(view: View, orders: Orders) -> int:
    opposed = sum(view.catalogue.card(play.card).roll is Roll.OPPOSED for play in orders.plays)
    return max(view.me.heroes - opposed, 0)


def _tyche(view: View, ask: Ask, orders: Orders, card: Card, target: Seat | None) -> int:
    hero = card.roll is Roll.OPPOSED and _free_heroes(view, orders) > 0
    spare = max(view.mine.tyche - sum(play.tyche for play in orders.plays), 0)
    prompt = "Spend how much Tyche? Each adds a die." + " So does your Hero." * hero

    def describe(tyche: int) -> Choice:
        return Choice(str(tyche), str(tyche), previews.of_attack(view, card, tyche + hero, target))

    return ask.one("tyche", prompt, range(min(spare, MOST_TYCHE) + 1), describe)


def defend(view: View, ask: Ask, orders: Orders) -> Orders:
    hero = _free_heroes(view, orders) > 0
    prompt = "How much Tyche against each opposed card? It is spent only if one comes."
    prompt += " The odds count your Hero, who defends once." * hero

    def describe(tyche: int) -> Choice:
        return Choice(str(tyche), str(tyche), previews.of_defence(view, tyche + hero))

    options = range(min(view.mine.tyche, MOST_TYCHE) + 1)
    return structs.replace(orders, defence=ask.one("tyche", prompt, options, describe))


def deliver(view: View, ask: Ask, orders: Orders) -> Orders:
    wants, stores = view.wants(), after_harbour(view.mine.stores, orders.errands)
    dead = {want.goal.name for want in wants if want.dead}
    options = [Delivery(want.goal.name) for want in wants]
    options += [Delivery(good, feed=True) for good in view.tracks]

    def why_not(delivery: Delivery) -> str | None:
        if delivery.feed:
            return None if stores[delivery.name] else f"You have no {delivery.name} to feed."
        return "Slavery is outlawed." if delivery.name in dead else None

    prompt = "List your deliveries, the most urgent first. Feeding makes a track Happy, for no pay."
    chosen = ask.some("deliveries", prompt, options, _delivery, why_not)
    return structs.replace(orders, deliveries=_limited(view, ask, chosen))


def _delivery(delivery: Delivery) -> Choice:
    label = f"Feed {delivery.name}" if delivery.feed else f"{delivery.name} goal"
    label += f" up to {delivery.limit}" if delivery.limit else ""
    return Choice(label.lower(), label, aliases=() if delivery.feed else (str(delivery),))


def _limited(view: View, ask: Ask, deliveries: Sequence[Delivery]) -> tuple[Delivery, ...]:
    """Hunger rises by the Act, so only limits that far apart differ."""

    def limiting(limits: Sequence[Delivery]) -> list[Delivery]:
        listed = list(deliveries)
        for limit in limits:
            listed[listed.index(Delivery(limit.name, limit.feed))] = limit
        return listed

    def left(limits: Sequence[Delivery]) -> Iterator[Delivery]:
        for each in limiting(limits):
            goods = [each.name] if each.feed else view.catalogue.goals[each.name].needs
            if goods and each.limit is None:
                hunger = max(view.tracks[good].hunger for good in goods)
                for step in range(_LIMIT_STEPS):
                    yield structs.replace(each, limit=hunger + step * view.act)

    prompt = "Any limit on the Hunger that you will pay? With none, a delivery pays what it must."
    return tuple(limiting(ask.some("limits", prompt, Pool(left), _delivery)))


def _number(number: int) -> Choice:
    return Choice(str(number), str(number))
