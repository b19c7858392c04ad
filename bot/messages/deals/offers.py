"""One offer, with the buttons that answer it."""

from discord import ButtonStyle

from bot.messages.blocks import Button, Buttons, Lead, Menu, Message, main_button
from bot.messages.components import MENU
from bot.messages.deals.terms import promises_kept, small_print, terms_text, warning
from bot.messages.ids import Press, Route
from bot.messages.links import title_link
from bot.messages.whispers import whisper_text
from bot.model.deals import UNANSWERED, Offer, OfferStage
from bot.play.deals.answers import pledge_digest
from bot.play.deals.scene import DealScene
from games.core.ask import Choice
from games.core.seats import Seat
from games.core.wares import Bundle


def offer_card(scene: DealScene, offer: Offer) -> Message:
    stage, note = offer.stage_at(scene.table), scene.note_on(offer)
    is_open = stage in UNANSWERED
    when = "made once both have confirmed, and is" if offer.recorded else "at once and"
    is_offered = scene.seat != offer.maker and not offer.recorded
    return [
        title_link(scene.table),
        terms_text(scene, offer),
        warning(scene, offer) if is_open else "",
        whisper_text(scene, note) if note else "",
        promises_kept(scene, offer.maker) if is_open and is_offered else "",
        small_print(scene, offer) if is_open or stage is OfferStage.ACCEPTED else "",
        f"-# Payment is {when} final. Promises are never enforced." if is_open else "",
        Buttons(_answers(scene, offer)),
        Buttons([*_talk(scene, offer), *navigation(scene)]),
    ]


def offer_notice(scene: DealScene, offer: Offer) -> Message:
    """An offer's card as a DM.

    It has a `Lead`, and so rings, if it brings a person's offer or answer.
    """
    card, title = offer_card(scene, offer), scene.table.title
    if offer.recorded:
        return [*_recorded_lead(scene, offer), *card]
    if scene.seat is None or offer.other(scene.seat) in scene.table.computers:
        return card
    if scene.seat == offer.maker:
        return [Lead(f"Your offer in {title} has been answered"), *card]
    if offer.stage_at(scene.table) is not OfferStage.OPEN:
        return card
    return [Lead(f"{'A counter' if offer.answers else 'An offer'} waits for you in {title}"), *card]


def _recorded_lead(scene: DealScene, offer: Offer) -> list[Lead]:
    """A recorded deal rings when it first waits for someone, and when it ends."""
    stage, title = offer.stage_at(scene.table), scene.table.title
    if (
        stage is OfferStage.RECORDED
        and offer.concerns(scene.seat)
        and scene.user_id != offer.author
    ):
        return [Lead(f"A deal waits for you to confirm it in {title}")]
    if stage in UNANSWERED:
        return []
    end = "struck" if stage is OfferStage.ACCEPTED else "off"
    return [Lead(f"A recorded deal in {title} is {end}")]


def confirm_press(offer: Offer, seat: Seat | None) -> Press:
    return Press(Route.CONFIRM_DEAL, offer.table_id, offer.id, f"yes:{seat}")


def accept_press(scene: DealScene, offer: Offer) -> Press:
    digest = pledge_digest(offer.covers(scene.table, scene.view))
    return Press(Route.ACCEPT, offer.table_id, offer.id, digest)


def card_choice(scene: DealScene, offer: Offer) -> Message:
    """Ask someone who is to give "any card" to choose it, before they accept or confirm."""
    owed = offer.terms.give if scene.seat == offer.maker else offer.terms.get
    if offer.recorded:
        menu = card_menu(scene, owed, confirm_press(offer, scene.seat), "confirm")
    else:
        menu = card_menu(scene, owed, accept_press(scene, offer), "accept")
    back = Button("Back", Press(Route.OFFER, offer.table_id, offer.id))
    return [title_link(scene.table), terms_text(scene, offer), menu, Buttons([back])]


def card_menu(scene: DealScene, owed: Bundle, press: Press, verb: str) -> Menu:
    trading = scene.table.trading
    (count, cards), remarks = trading.to_choose(scene.view, owed), trading.remarks(scene.view)
    choices = [
        Choice(f"{key}#{cards[:n].count(key)}", scene.wares[key].label, remarks.get(key, ""))
        for n, key in enumerate(cards)
    ]
    placeholder = f"Choose {count} to give, and so {verb}"
    return Menu(placeholder, press, choices[:MENU], fewest=count, most=count)


def public_offer(scene: DealScene, offer: Offer) -> Message:
    return [
        terms_text(scene, offer),
        Buttons([Button("Deals", Press(Route.DEALS, scene.table.id))]),
    ]


def navigation(scene: DealScene) -> list[Button]:
    table_id = scene.table.id
    return [
        Button("Deals", Press(Route.DEALS, table_id)),
        Button("Play", Press(Route.PLAY, table_id)),
    ]


def _answers(scene: DealScene, offer: Offer) -> list[Button]:
    def button(label: str, route: Route, value: str = "") -> Button:
        return Button(label, Press(route, offer.table_id, offer.id, value))

    stage = offer.stage_at(scene.table)
    if offer.recorded and stage in UNANSWERED:
        cancel = button(
            "Reject" if offer.concerns(scene.seat) else "Cancel the deal", Route.CANCEL_DEAL
        )
        return [*_confirmations(scene, offer), cancel] if scene.follows(offer) else []
    if stage is OfferStage.OPEN and scene.seat == offer.taker:
        accept = Button("Accept", accept_press(scene, offer), ButtonStyle.success)
        return [accept, button("Counter", Route.COUNTER), button("Decline", Route.DECLINE)]
    if stage is OfferStage.OPEN and scene.seat == offer.maker:
        return [*_prices(scene, offer), button("Withdraw", Route.WITHDRAW)]
    if offer.promises_to(scene.seat):
        return [
            button("Mark kept", Route.MARK, "kept"),
            button("Mark broken", Route.MARK, "broken"),
        ]
    return _prices(scene, offer)


def _confirmations(scene: DealScene, offer: Offer) -> list[Button]:
    table = scene.table
    return [
        Button(
            f"Confirm for {table.names[seat]}" if seat in table.guest_seats else "Confirm",
            confirm_press(offer, seat),
            ButtonStyle.success,
        )
        for seat in scene.confirms_for(offer)
    ]


def _prices(scene: DealScene, offer: Offer) -> list[Button]:
    """A button for each price that a computer has named, until the offer has led to a deal."""
    struck = any(each.chain == offer.chain for each in scene.at_stage(OfferStage.ACCEPTED))
    may_offer = scene.seat == offer.maker and scene.table.waiting and not struck
    return [
        main_button(
            f"Offer that to {scene.table.names[copy.taker]}",
            Press(Route.MEET_PRICE, copy.table_id, copy.id),
        )
        for copy in scene.copies.get(offer.original, ())
        if may_offer and copy.objection and copy.objection.price
    ]


def _talk(scene: DealScene, offer: Offer) -> list[Button]:
    """The buttons that whisper to the other side, and that report their note."""
    table, note = scene.table, scene.note_on(offer)
    if note and note.author != scene.user_id:
        report = Button("Report", Press(Route.REPORT, table.id, note.id))
        reply = Button("Reply", Press(Route.WHISPER, table.id, value=str(offer.maker)))
        return [reply, report] if scene.listeners else [report]
    if scene.seat == offer.taker and offer.maker in scene.listeners:
        return [Button("Whisper", Press(Route.WHISPER, table.id, value=str(offer.maker)))]
    return []
