"""The editor in which an offer is put together by tapping."""

from discord import ButtonStyle

from bot.deals.desk import Desk
from bot.deals.offer import LONGEST_PROMISE, Offer
from bot.messages.blocks import Button, Buttons, Field, Form, Menu, Message, title_link
from bot.messages.components import MENU
from bot.messages.ids import Press, Verb
from bot.messages.offers import terms_text
from bot.messages.text import plain
from games.core.ask import Choice
from games.core.wares import Nature, Ware, told

GIVE, GET = "give", "get"
LIFETIMES = {0: "No time limit", 24: "Lapses in a day", 72: "Lapses in 3 days"}


def editor(desk: Desk, offer: Offer) -> Message:
    def press(verb: Verb, value: object = "") -> Press:
        return Press(verb, offer.table_id, offer.id, str(value))

    held, wares = desk.table.trading.holdings(desk.view), desk.wares
    mine = [
        wares[key]
        for key in {**held, **offer.terms.give}
        if held.get(key) or key in offer.terms.give
    ]
    askable = [ware for ware in wares.values() if not ware.forbidden]
    if len(askable) > MENU:
        askable = [w for w in askable if w.nature is not Nature.NAMED or w.key in offer.terms.get]
    owned = {key: n for key, n in held.items() if n and wares[key].nature is not Nature.PLEDGE}
    notes = [f"You have {plain(told(owned, wares))}."]
    if offer.taker in desk.table.computers:
        notes.append("A computer weighs what changes hands, and cannot read promises.")
    longer = next((hours for hours in LIFETIMES if hours > offer.hours), 0)
    settings = [
        Button("Promises…", press(Verb.PROMISE)),
        Button(
            "Make private" if offer.public else "Make public",
            press(Verb.PUBLIC, int(not offer.public)),
        ),
        Button(
            LIFETIMES.get(offer.hours, f"Lapses in {offer.hours} h"), press(Verb.LIFETIME, longer)
        ),
    ]
    send = Button("Send", press(Verb.SEND), ButtonStyle.success)
    return [
        title_link(desk.table),
        terms_text(desk, offer),
        f"-# {' '.join(notes)}",
        *(
            Menu(
                placeholder, press(Verb.WARE, side), [Choice(w.key, w.label) for w in listed[:MENU]]
            )
            for placeholder, side, listed in (("You give…", GIVE, mine), ("You get…", GET, askable))
            if listed
        ),
        Buttons(settings),
        Buttons([send, Button("Cancel", Press(Verb.DEALS, offer.table_id))]),
    ]


def amounts(desk: Desk, offer: Offer, side: str, ware: Ware) -> Message:
    """How many of one ware. Larger amounts can be typed in `/deal offer`."""
    held = desk.table.trading.holdings(desk.view).get(ware.key, 0)
    steps = 3 if ware.nature is Nature.ANY else 19
    most = min(held, steps * ware.step) if side == GIVE else steps * ware.step
    buttons = [
        Button(
            str(number), Press(Verb.AMOUNT, offer.table_id, offer.id, f"{side}:{number}:{ware.key}")
        )
        for number in range(0, most + 1, ware.step)
    ]
    question = f"👉 How many {plain(ware.many)} do you {side}?"
    return [title_link(desk.table), terms_text(desk, offer), question, Buttons(buttons)]


def promise_form(offer: Offer) -> Form:
    return Form(
        "Promises (never enforced)",
        Press(Verb.PROMISED, offer.table_id, offer.id),
        [
            Field("promise", "You promise", offer.promise, LONGEST_PROMISE),
            Field("request", "They promise", offer.request, LONGEST_PROMISE),
        ],
    )
