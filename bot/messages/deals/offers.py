"""Offers and deals in words: one at a time, as a list, and as a history."""

from discord import ButtonStyle

from bot.messages.blocks import (
    Button,
    Buttons,
    Lead,
    Menu,
    Message,
    main_button,
    page_buttons,
    title_link,
)
from bot.messages.components import MENU
from bot.messages.ids import Press, Route
from bot.messages.text import paged, plain, said
from bot.model.deals import Offer, Stage
from bot.play.deals.scene import DealScene
from games.core.ask import Choice
from games.core.seats import REFEREE, who, with_names
from games.core.wares import told
from games.core.words import clipped

_HEADINGS = {
    Stage.OPEN: "📨 {maker} makes {taker} an offer",
    Stage.ACCEPTED: "🤝 {taker} accepted this offer from {maker}",
    Stage.DECLINED: "✖️ {taker} declined this offer from {maker}",
    Stage.COUNTERED: "↩️ {taker} countered this offer from {maker}",
    Stage.WITHDRAWN: "✖️ {maker} withdrew this offer to {taker}",
    Stage.LAPSED: "⌛ This offer from {maker} to {taker} no longer stands",
    Stage.DRAFT: "✏️ Your offer to {taker}, not yet sent",
}
_MARKS = {None: "", True: " ✅ Kept.", False: " 💔 Broken."}


def terms_text(scene: DealScene, offer: Offer) -> str:
    names, stage = scene.table.names, offer.stage_at(scene.table)
    heading = _HEADINGS[stage].format(maker=who(offer.maker), taker=who(offer.taker))
    lines = [said(f"{heading}{', in public' if offer.public else ''}.", names)]
    privy = offer.concerns(scene.seat) or not scene.table.waiting
    for seat, bundle, words, kept in (
        (offer.maker, offer.terms.give, offer.promise, offer.maker_kept),
        (
            offer.taker,
            offer.paid if privy and offer.paid else offer.terms.get,
            offer.request,
            offer.taker_kept,
        ),
    ):
        gives = said(f"{who(seat)} gives {clipped(told(bundle, scene.wares), 300)}", names)
        promises = f", and promises: “{plain(words)}”" if words else "."
        lines.append(f"- {gives}{promises}{_MARKS[kept]}")
    if stage is Stage.OPEN and offer.expires and not scene.table.pause:
        lines.append(f"-# Lapses <t:{offer.expires}:R>.")
    return "\n".join(lines)


def summary(scene: DealScene, offer: Offer) -> Choice:
    give, get = (told(bundle, scene.wares) for bundle in (offer.terms.give, offer.terms.get))
    label = with_names(f"{who(offer.maker)} to {who(offer.taker)}", scene.table.names)
    promised = ", with a promise" if offer.promise or offer.request else ""
    return Choice(str(offer.id), label, f"{give} for {get}{promised}")


def offer_card(scene: DealScene, offer: Offer) -> Message:
    def button(label: str, route: Route, value: str = "") -> Button:
        style = ButtonStyle.success if route is Route.ACCEPT else ButtonStyle.secondary
        return Button(label, Press(route, offer.table_id, offer.id, value), style)

    buttons = []
    is_open = offer.stage_at(scene.table) is Stage.OPEN
    if is_open and scene.seat == offer.taker:
        buttons = [
            button("Accept", Route.ACCEPT),
            button("Counter", Route.COUNTER),
            button("Decline", Route.DECLINE),
        ]
    elif is_open and scene.seat == offer.maker:
        buttons = [button("Withdraw", Route.WITHDRAW)]
    elif offer.promises_to(scene.seat, scene.wares):
        buttons = [
            button("Mark kept", Route.MARK, "kept"),
            button("Mark broken", Route.MARK, "broken"),
        ]
    warning = "-# Payment is at once and final. Promises are never enforced." if is_open else ""
    return [
        title_link(scene.table),
        terms_text(scene, offer),
        warning,
        Buttons(buttons),
        Buttons(_navigation(scene)),
    ]


def offer_notice(scene: DealScene, offer: Offer) -> Message:
    """The card, as a DM. It has a `Lead` if it brings a person's offer or answer."""
    card, title = offer_card(scene, offer), scene.table.title
    if scene.seat is None or offer.other(scene.seat) in scene.table.computers:
        return card
    if scene.seat == offer.maker:
        return [Lead(f"Your offer in {title} has been answered"), *card]
    is_open = offer.stage_at(scene.table) is Stage.OPEN
    return [Lead(f"An offer waits for you in {title}"), *card] if is_open else card


def card_choice(scene: DealScene, offer: Offer) -> Message:
    """The last step of accepting an offer that asks for any card."""
    count, cards = scene.table.trading.to_choose(scene.view, offer.terms.get)
    choices = [
        Choice(f"{key}#{cards[:index].count(key)}", scene.wares[key].label)
        for index, key in enumerate(cards)
    ]
    press = Press(Route.ACCEPT, offer.table_id, offer.id)
    menu = Menu(f"Choose {count} to give, and so accept", press, choices[:MENU], count=count)
    back = Button("Back", Press(Route.OFFER, offer.table_id, offer.id))
    return [title_link(scene.table), terms_text(scene, offer), menu, Buttons([back])]


def open_offers(scene: DealScene) -> Message:
    table = scene.table
    still_open = scene.at_stage(Stage.OPEN)
    still_open.sort(key=lambda offer: (offer.taker != scene.seat, offer.maker != scene.seat))
    rows = [summary(scene, offer) for offer in still_open[:MENU]]
    lines = [f"- **{plain(row.label)}**: {plain(clipped(row.preview, 80))}" for row in rows[:10]]
    message: Message = [f"{title_link(table)} · Deals", "\n".join(lines) or "No offer is open."]
    if rows:
        message.append(Menu("Read or answer an offer…", Press(Route.OFFER, table.id), rows))
    if scene.seat not in (None, REFEREE) and table.waiting:
        partners = table.trading.partners(scene.view)
        drafts = [
            main_button(f"Offer {table.names[seat]}", Press(Route.DRAFT, table.id, seat))
            for seat in partners
        ]
        mutes = [
            Choice(
                f"{seat}:{int(not muted)}", f"{'Unmute' if muted else 'Mute'} {table.names[seat]}"
            )
            for seat in partners
            for muted in [seat in scene.muted]
        ]
        message += [
            Buttons(drafts),
            Menu("Mute someone's offers…", Press(Route.MUTE, table.id), mutes),
        ]
    history = Button("History", Press(Route.DEAL_HISTORY, table.id))
    return [*message, Buttons([history, Button("Play", Press(Route.PLAY, table.id))])]


def deal_history(scene: DealScene, page: int) -> Message:
    """Each negotiation whole, the latest first."""
    chains: dict[int, list[Offer]] = {}
    for offer in scene.offers:
        chains[offer.chain] = [*chains.pop(offer.chain, []), offer]
    ordered = [offer for chain in reversed(chains.values()) for offer in chain]
    message = _pages(scene, "History of deals", ordered, page, Route.DEAL_HISTORY)
    promised = [summary(scene, o) for o in ordered if o.promises_to(scene.seat, scene.wares)]
    if promised:
        press = Press(Route.OFFER, scene.table.id)
        message.append(Menu("Mark a promise kept or broken…", press, promised[:MENU]))
    return [*message, Buttons(_navigation(scene))]


def ledger(scene: DealScene, page: int = 0) -> Message:
    return _pages(scene, "The ledger of deals", scene.at_stage(Stage.ACCEPTED), page, Route.LEDGER)


def public_offer(scene: DealScene, offer: Offer) -> Message:
    return [
        terms_text(scene, offer),
        Buttons([Button("Deals", Press(Route.DEALS, scene.table.id))]),
    ]


def _pages(scene: DealScene, title: str, offers: list[Offer], page: int, route: Route) -> Message:
    pages = paged([terms_text(scene, offer) for offer in offers], 2500)
    page = min(page, len(pages) - 1)
    turns = page_buttons(page, len(pages), lambda other: Press(route, scene.table.id, other))
    body = "\n\n".join(pages[page]) or "Nothing yet."
    return [f"{title_link(scene.table)} · {title}", body, Buttons(turns)]


def _navigation(scene: DealScene) -> list[Button]:
    table_id = scene.table.id
    return [
        Button("Deals", Press(Route.DEALS, table_id)),
        Button("Play", Press(Route.PLAY, table_id)),
    ]
