"""The editor in which an offer is put together by tapping."""

from discord import ButtonStyle

from bot.messages.blocks import Button, Buttons, Field, Form, Menu, Message
from bot.messages.components import MENU
from bot.messages.deals.offers import card_menu
from bot.messages.deals.terms import small_print, terms_text, warning
from bot.messages.ids import Press, Route
from bot.messages.links import title_link
from bot.messages.text import plain
from bot.messages.whispers import reminder
from bot.model.deals import LONGEST_PROMISE, Offer
from bot.model.table import Table
from bot.model.whispers import LONGEST_WHISPER
from bot.play.deals.drafts import GET, GIVE, is_own, is_single, usual_terms
from bot.play.deals.scene import DealScene
from games.core.ask import Choice
from games.core.wares import Bundle, Nature, Ware
from games.core.words import clipped, listed

LIFETIMES = {0: "No time limit", 24: "Lapses in a day", 72: "Lapses in 3 days"}
AMOUNT = "amount"
_STEPS = (*range(11), 12, 15, 20, 25, 30, 40, 50, 60)
_MOST_CARDS = 3


def party_choice(table: Table) -> Message:
    seats = [Choice(str(seat), table.names[seat]) for seat in range(table.seating.size)]
    return [
        f"{title_link(table)} · Record a deal",
        "👉 Who has struck it? Nothing changes hands until both have confirmed it.",
        Menu("Choose its two parties…", Press(Route.PARTIES, table.id), seats, fewest=2, most=2),
        Buttons([Button("Back", Press(Route.DEALS, table.id))]),
    ]


def editor(scene: DealScene, offer: Offer) -> Message:
    sides = [_side_menu(scene, offer, side) for side in (GIVE, GET)]
    label, route = ("Record", Route.RECORD_DEAL) if offer.recorded else ("Send", Route.SEND)
    last_row = [
        Button(label, _press(offer, route), ButtonStyle.success),
        Button("Add words…", _press(offer, Route.PROMISE)),
        Button("Cancel", Press(Route.DEALS, offer.table_id)),
    ]
    if offer.recorded:
        return [title_link(scene.table), terms_text(scene, offer), *sides, Buttons(last_row)]
    usual = [Choice(words, words) for words in usual_terms(scene.table, scene.view, offer)]
    longer = next((hours for hours in LIFETIMES if hours > offer.hours), 0)
    lifetime = LIFETIMES.get(offer.hours, f"Lapses in {offer.hours} h")
    publicity = "Make private" if offer.public else "Make public"
    settings = [
        Button(publicity, _press(offer, Route.PUBLIC, int(not offer.public))),
        Button(lifetime, _press(offer, Route.LIFETIME, longer)),
    ]
    talk = [each for each in scene.whispers if each.seats[0] in offer.takers]
    return [
        title_link(scene.table),
        reminder(scene, talk[-1]) if talk else "",
        terms_text(scene, offer),
        warning(scene, offer),
        f"💬 Your note: “{plain(offer.note)}”" if offer.note else "",
        small_print(scene, offer),
        f"-# {plain(_what_you_have(scene, offer))}",
        *_takers_menu(scene, offer),
        Menu("Pick a usual offer…", _press(offer, Route.USUAL), usual[:MENU]),
        *sides,
        Buttons(settings),
        Buttons(last_row),
    ]


def card_naming(scene: DealScene, offer: Offer) -> Message:
    """Ask the maker of an offer that gives "any card" to name it, before the offer is sent."""
    menu = card_menu(scene, offer.terms.give, _press(offer, Route.SEND), "send")
    back = Buttons([Button("Back", _press(offer, Route.EDITOR))])
    return [title_link(scene.table), terms_text(scene, offer), menu, back]


def amounts(scene: DealScene, offer: Offer, side: str, ware: Ware) -> Message:
    """Ask how many of one ware: a round number, all that they hold, or a number that they type."""
    counted = ware.nature is Nature.COUNTED
    numbers = [ware.step * n for n in (_STEPS if counted else range(_MOST_CARDS + 1))]
    if is_own(offer, side):
        held = scene.table.trading.holdings(scene.view).get(ware.key, 0)
        held -= held % ware.step
        numbers = [*(number for number in numbers if number < held), held]
    buttons = [
        Button(str(number), _press(offer, Route.AMOUNT, f"{side}:{number}:{ware.key}"))
        for number in numbers
    ]
    other = Button("Another amount…", _press(offer, Route.ASK_AMOUNT, f"{side}::{ware.key}"))
    back = Button("Back", _press(offer, Route.EDITOR))
    asked = (
        f"from {plain(_giver(scene.table, offer, side))}" if offer.recorded else f"do you {side}"
    )
    return [
        title_link(scene.table),
        terms_text(scene, offer),
        f"👉 How many {plain(ware.many)} {asked}?",
        Buttons(buttons),
        Buttons([other, back] if counted else [back]),
    ]


def amount_form(press: Press) -> Form:
    box = Field(AMOUNT, "How many?", "", 7, required=True)
    return Form("Another amount", press._replace(route=Route.AMOUNT), [box])


def words_form(table: Table, offer: Offer) -> Form:
    if offer.recorded:
        promises = [
            Field(key, clipped(f"Promised by {table.names[s.seat]}", 45), s.words, LONGEST_PROMISE)
            for key, s in zip(("promise", "request"), offer.sides, strict=True)
        ]
        return Form("Promises (never enforced)", _press(offer, Route.PROMISED), promises)
    return Form(
        "Promises (never enforced), and a note",
        _press(offer, Route.PROMISED),
        [
            Field("promise", "You promise", offer.promise, LONGEST_PROMISE),
            Field("request", "They promise", offer.request, LONGEST_PROMISE),
            Field("note", "A note, for their eyes only", offer.note, LONGEST_WHISPER),
        ],
    )


def _press(offer: Offer, route: Route, value: object = "") -> Press:
    return Press(route, offer.table_id, offer.id, str(value))


def _what_you_have(scene: DealScene, offer: Offer) -> str:
    trading, view, wares = scene.table.trading, scene.view, scene.wares
    remarks = {key: f" ({remark})" for key, remark in trading.remarks(view).items()}
    owned = [
        wares[key].amount(number) + remarks.get(key, "")
        for key, number in trading.holdings(view).items()
        if number and wares[key].nature is not Nature.PLEDGE
    ]
    withheld = trading.why_no_cards(view)
    sentences = [
        f"You have {clipped(listed(owned), 400)}." if owned or not withheld else "",
        withheld,
        (
            "A computer weighs what changes hands, and reads no words."
            if any(seat in scene.table.computers for seat in offer.takers)
            else ""
        ),
    ]
    return " ".join(filter(None, sentences))


def _takers_menu(scene: DealScene, offer: Offer) -> Message:
    """A menu for choosing who gets an offer, while it has more than one taker."""
    if len(offer.takers) == 1:
        return []
    partners = scene.table.trading.partners(scene.view)
    choices = [Choice(str(seat), f"To {scene.table.names[seat]}") for seat in partners]
    chosen = tuple(map(str, offer.takers))
    return [Menu("To…", _press(offer, Route.TAKERS), choices, chosen, most=len(choices))]


def _side_menu(scene: DealScene, offer: Offer, side: str) -> Menu:
    """What that side already has comes first, and named cards, which are many, come last."""
    picked = getattr(offer.terms, side)
    wares = _givable(scene, offer) if is_own(offer, side) else _askable(scene, picked)
    wares = sorted(wares, key=lambda ware: (ware.key not in picked, ware.nature is Nature.NAMED))
    entries = [_entry(scene, offer, side, ware) for ware in wares[:MENU]]
    hint = " (add or remove)" if picked else ""
    label = f"From {_giver(scene.table, offer, side)}" if offer.recorded else f"You {side}"
    return Menu(f"{label}…{hint}", _press(offer, Route.WARE, side), entries)


def _giver(table: Table, offer: Offer, side: str) -> str:
    return table.names[offer.maker if side == GIVE else offer.taker]


def _givable(scene: DealScene, offer: Offer) -> list[Ware]:
    held, given = scene.table.trading.holdings(scene.view), offer.terms.give
    return [scene.wares[key] for key in {**held, **given} if held.get(key) or key in given]


def _askable(scene: DealScene, picked: Bundle) -> list[Ware]:
    wares = [ware for ware in scene.wares.values() if not ware.forbidden]
    if len(wares) > MENU:
        wares = [w for w in wares if w.nature is not Nature.NAMED or w.key in picked]
    return wares


def _entry(scene: DealScene, offer: Offer, side: str, ware: Ware) -> Choice:
    """A ware in one side's menu. If that side has it, the entry says what picking it again does."""
    if ware.key not in getattr(offer.terms, side):
        remarks = scene.table.trading.remarks(scene.view) if is_own(offer, side) else {}
        return Choice(ware.key, ware.label, remarks.get(ware.key, ""))
    single = is_single(scene.table, scene.view, offer, side, ware)
    again = "remove it" if single else "change or remove it"
    return Choice(ware.key, f"✓ {ware.label}", f"Pick it again to {again}")
