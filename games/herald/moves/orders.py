"""The questions that change one part of the sealed orders."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from games.core.ask import Ask, Choice, Narrowing
from games.core.seats import Seat, who
from games.core.words import counted, signed
from games.herald import data
from games.herald.actions import Seal
from games.herald.data import MOST_ERRANDS
from games.herald.moves import choices, previews
from games.herald.moves.suggested_orders import after_harbour
from games.herald.pieces import Delivery, Errand, Orders, Play, Site
from games.herald.printed.data import MOST_TYCHE, UNLUCKY, WORKS
from games.herald.printed.pieces import Card, Roll
from games.herald.rules.orders import current_orders, why_not_card, why_not_errand
from games.herald.view import View

_LIMIT_STEPS = 3


def errands(view: View, ask: Ask) -> Seal:
    orders = current_orders(view)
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

    prompt = f"Choose up to two errands. A Colossus scores {data.COLOSSUS_ARETE} Arête once placed."
    if orders.visits(Site.COURT):
        prompt += " Leaving out a Court takes back the card aimed there."
    chosen = ask.some(
        "errands",
        prompt,
        Narrowing(left),
        lambda e: choices.errand(view, e),
        why_not,
        most=MOST_ERRANDS,
    )
    going = [_purchase(view, ask) if each == harbour else each for each in chosen]
    return Seal(_with_errands(orders, going))


def _purchase(view: View, ask: Ask) -> Errand:
    live = [want for want in view.wants() if not want.dead]
    missing = {n.good: n.missing for want in live[::-1] for n in want.needs if n.missing}

    def describe(good: str) -> Choice:
        lack = f"; a goal lacks {missing[good]}" if good in missing else ""
        stock = f"Hunger {view.tracks[good].hunger}, you have {view.mine.stores[good]}"
        return Choice(good.lower(), good, stock + lack)

    good = ask.one("commodity", "Buy what at the Harbour?", list(view.tracks), describe)
    prompt = f"How much {good}, at {data.HARBOUR_PRICE} Talents each? {describe(good).preview}."
    loads = range(1, data.HARBOUR_LOAD * view.act + 1)
    return Errand(Site.HARBOUR, good, ask.one("amount", prompt, loads, choices.number))


def _with_errands(orders: Orders, errands: Sequence[Errand]) -> Orders:
    courts = {None, *(errand.rival for errand in errands)}
    plays = tuple(play for play in orders.plays if play.target in courts)
    return structs.replace(orders, errands=tuple(errands), plays=plays)


def why_not_play(view: View) -> str | None:
    return None if view.mine.hand else "You hold no cards. Buy some first."


def play(view: View, ask: Ask) -> Seal:
    orders = current_orders(view)

    def describe(card: Card | None) -> Choice:
        if card is None:
            return Choice("none", "Take back", "Play no cards after all")
        return Choice(card.name.lower(), card.name, previews.of_card(card))

    def why_not(card: Card | None) -> str | None:
        if card is None:
            return None if orders.plays else "Your orders hold no cards."
        return why_not_card(view, card, orders.plays)

    cards = [*view.catalogue.cards.values(), *view.catalogue.favours.values(), None]
    card = ask.one("card", "Add which card to your orders?", cards, describe, why_not)
    if card is None:
        kept = tuple(errand for errand in orders.errands if errand.site is not Site.COURT)
        return Seal(structs.replace(orders, errands=kept, plays=()))
    target = _target(view, ask, orders) if card.aimed else None
    tyche = 0 if card.roll is Roll.AUTOMATIC else _tyche(view, ask, orders, card, target)
    plays = (*orders.plays, Play(card.name, target, tyche))
    return Seal(structs.replace(orders, errands=_with_court(orders, target), plays=plays))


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
        them, going = view.factions[rival], _with_court(orders, rival)
        dropped = "".join(f"; replaces {e.site}" for e in orders.errands if e not in going)
        cards = counted(them.cards_at_most, "faction card")
        preview = f"{signed(them.arete)} Arête, at most {cards}{dropped}"
        return Choice(them.name.lower(), who(rival), preview, (them.name,))

    return ask.one("target", "At whom? One errand goes to their Court.", view.rivals, describe)


def _free_heroes(view: View, orders: Orders) -> int:
    opposed = sum(view.catalogue.card(play.card).roll is Roll.OPPOSED for play in orders.plays)
    return max(view.me.heroes - opposed, 0)


def _tyche(view: View, ask: Ask, orders: Orders, card: Card, target: Seat | None) -> int:
    hero = card.roll is Roll.OPPOSED and _free_heroes(view, orders) > 0
    spare = orders.spare(view.mine.tyche)
    prompt = "Spend how much Tyche? Each adds a die."
    if hero:
        prompt += " So does your Hero."
    prompt += f" A total of {UNLUCKY} fails, and brings Doom."

    def describe(tyche: int) -> Choice:
        odds = previews.of_attack(view, card, tyche + hero, target)
        shared = card.aimed and tyche > max(spare - orders.defence, 0)
        proviso = "; your defence needs that Tyche" if shared else ""
        return Choice(str(tyche), str(tyche), odds + proviso)

    return ask.one("tyche", prompt, range(min(spare, MOST_TYCHE) + 1), describe)


def why_not_defend(view: View) -> str | None:
    return "No card of Act I is aimed at a rival." if view.act == 1 else None


def defend(view: View, ask: Ask) -> Seal:
    orders = current_orders(view)
    hero = _free_heroes(view, orders) > 0
    prompt = "How much Tyche against each opposed card? It is spent only if one comes."
    prompt += " The odds count your Hero, who defends once." if hero else ""

    def describe(tyche: int) -> Choice:
        proviso = "; your cards need that Tyche" if tyche > orders.spare(view.mine.tyche) else ""
        return Choice(str(tyche), str(tyche), previews.of_defence(view, tyche + hero) + proviso)

    options = range(min(view.mine.tyche, MOST_TYCHE) + 1)
    return Seal(structs.replace(orders, defence=ask.one("tyche", prompt, options, describe)))


def deliver(view: View, ask: Ask) -> Seal:
    orders = current_orders(view)
    wants, stores = view.wants(), after_harbour(view.mine.stores, orders.errands)
    dead = {want.goal.name for want in wants if want.dead}
    options = [Delivery(want.goal.name) for want in wants]
    options += [Delivery(good, feed=True) for good in view.tracks]

    def why_not(delivery: Delivery) -> str | None:
        if delivery.feed:
            return None if stores[delivery.name] else f"You have no {delivery.name} to feed."
        return "Slavery is outlawed." if delivery.name in dead else None

    prompt = "List your deliveries, the most urgent first. Feeding makes a track Happy, for no pay."
    chosen = ask.some("deliveries", prompt, options, choices.delivery, why_not)
    return Seal(structs.replace(orders, deliveries=_limited(view, ask, chosen)))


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
    return tuple(limiting(ask.some("limits", prompt, Narrowing(left), choices.delivery)))
