"""What a panel tells of whispers and offers, in two small lines at most."""

from bot.messages.text import plain, said
from bot.messages.whispers import name_of
from bot.model.deals import Offer, OfferStage
from bot.model.table import Table
from bot.play.scene import Scene
from games.core.seats import REFEREE, who
from games.core.words import counted


def deal_news(scene: Scene) -> str:
    table, authors = scene.table, scene.whisperers
    if not (scene.shows_story and table.waiting):
        return ""
    lines = []
    if authors:
        first = f"**{plain(name_of(table, authors[0]))}**"
        names = counted(len(authors), "player") if len(authors) > 1 else first
        lines.append(f"-# 💬 {names} whispered. See **Deals**.")
    if scene.declined:
        lines.append(f"-# ✖️ {_declined(table, scene.declined)}")
    return "\n".join(lines)


def _declined(table: Table, offer: Offer) -> str:
    if offer.recorded:
        by = {
            OfferStage.WITHDRAWN: f"was rejected by {who(offer.maker)}",
            OfferStage.DECLINED: f"was rejected by {who(offer.taker)}",
            OfferStage.CANCELLED: f"was cancelled by {who(REFEREE)}",
        }
        deal = f"The deal between {who(offer.maker)} and {who(offer.taker)}"
        return said(f"{deal} {by.get(offer.stage, 'has lapsed')}.", table.names)
    if len(offer.takers) > 1:
        return "Nobody accepted your offer."
    return said(offer.with_parties(table, f"{who(offer.taker)} declined your offer."), table.names)
