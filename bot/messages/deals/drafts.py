"""The editor in which an offer is put together by tapping."""

from discord import ButtonStyle

from bot.messages.blocks import Button, Buttons, Field, Form, Menu, Message, title_link
from bot.messages.components import MENU
from bot.messages.deals.offers import terms_text
from bot.messages.ids import Press, Route
from bot.messages.text import plain
from bot.model.deals import LONGEST_PROMISE, Offer
from bot.play.deals.drafts import GET, GIVE
from bot.play.deals.scene import DealScene
from games.core.ask import Choice
from games.core.wares import Nature, Ware, told

LIFETIMES = {0: "No time limit", 24: "Lapses in a day", 72: "Lapses in 3 days"}


def editor(scene: DealScene, offer: Offer) -> Message:
    def press(route: Route, value: object = "") -> Press:
        return Press(route, offer.table_id, offer.id, str(value))

    held, wares = scene.table.trading.holdings(scene.view), scene.wares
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
    if offer.taker in scene.table.computers:
        notes.append("A computer weighs what changes hands, and cannot read promises.")
    longer = next((hours for hours in LIFETIMES if hours > offer.hours), 0)
    settings = [
        Button("Promises…", press(Route.PROMISE)),
        Button(
            "Make private" if offer.public else "Make public",
            press(Route.PUBLIC, int(not offer.public)),
        ),
        Button(
            LIFETIMES.get(offer.hours, f"Lapses in {offer.hours} h"), press(Route.LIFETIME, longer)
        ),
    ]
    send = Button("Send", press(Route.SEND), ButtonStyle.success)
    return [
        title_link(scene.table),
        terms_text(scene, offer),
        f"-# {' '.join(notes)}",
        *(
            Menu(
                placeholder,
                press(Route.WARE, side),
                [Choice(w.key, w.label) for w in listed[:MENU]],
            )
            for placeholder, side, listed in (("You give…", GIVE, mine), ("You get…", GET, askable))
            if listed
        ),
        Buttons(settings),
        Buttons([send, Button("Cancel", Press(Route.DEALS, offer.table_id))]),
    ]


def amounts(scene: DealScene, offer: Offer, side: str, ware: Ware) -> Message:
    """How many of one ware. Larger amounts can be typed in `/deal offer`."""
    held = scene.table.trading.holdings(scene.view).get(ware.key, 0)
    steps = 3 if ware.nature is Nature.ANY else 19
    most = min(held, steps * ware.step) if side == GIVE else steps * ware.step
    buttons = [
        Button(
            str(number),
            Press(Route.AMOUNT, offer.table_id, offer.id, f"{side}:{number}:{ware.key}"),
        )
        for number in range(0, most + 1, ware.step)
    ]
    question = f"👉 How many {plain(ware.many)} do you {side}?"
    back = Buttons([Button("Back", Press(Route.EDITOR, offer.table_id, offer.id))])
    return [title_link(scene.table), terms_text(scene, offer), question, Buttons(buttons), back]


def promise_form(offer: Offer) -> Form:
    return Form(
        "Promises (never enforced)",
        Press(Route.PROMISED, offer.table_id, offer.id),
        [
            Field("promise", "You promise", offer.promise, LONGEST_PROMISE),
            Field("request", "They promise", offer.request, LONGEST_PROMISE),
        ],
    )
