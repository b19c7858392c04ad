"""`/deal`: finding the table, the player and the offer that typed words mean."""

from bot.handlers.context import Context, completion
from bot.handlers.deals import answers, drafts
from bot.handlers.finding import dealing_table
from bot.messages.deals.offers import offer_card, open_offers, summary
from bot.messages.ids import Press, Route, number_in
from bot.model.deals import Offer, Stage
from bot.play.deals.drafts import TypedTerms
from bot.play.deals.scene import DealScene
from games.core.ask import Choice
from games.core.deals import GONE
from games.core.fuzzy import best_matches, words_in
from games.core.refusal import Refused
from games.core.seats import Seat
from games.core.steps import PREVIEW_MARK
from games.core.wares import Nature, read_bundle, split_amount, wares_like
from games.core.words import listed


async def offer(ctx: Context, to: str | None, typed: TypedTerms) -> None:
    scene = await _begin(ctx)
    if to is None and typed.has_terms:
        raise Refused("Say whom the offer is for, with the option “to”.")
    if to is None:
        await ctx.show(open_offers(scene))
    else:
        await drafts.begin(ctx, Press(Route.DRAFT, scene.table.id, _partner(scene, to)), typed)


async def counter(ctx: Context, which: str | None, typed: TypedTerms) -> None:
    scene = await _begin(ctx)
    meant = _meant(scene, Route.COUNTER, which)
    if len(meant) == 1:
        await drafts.begin(ctx, Press(Route.COUNTER, scene.table.id, meant[0].id), typed)
    else:
        await ctx.show(open_offers(scene))


async def answer(ctx: Context, route: Route, which: str | None, cards: str | None = None) -> None:
    scene = await _begin(ctx)
    meant, *others = _meant(scene, route, which)
    press = Press(route, scene.table.id, meant.id)
    if others:
        await ctx.show(open_offers(scene))
    elif route is not Route.ACCEPT:
        await answers.close(ctx, press)
    elif not _says_all(scene, meant, which):
        # Its maker may just have swapped it for a worse one, so the terms are read first.
        await ctx.show(offer_card(scene, meant))
    else:
        chosen = read_bundle(cards or "", scene.wares)
        await answers.accept(ctx, press, [key for key, n in chosen.items() for _ in range(n)])


async def browse(ctx: Context, route: Route) -> None:
    await answers.browse(ctx, Press(route, (await _begin(ctx)).table.id))


async def mute(ctx: Context, player: str, on: bool) -> None:
    scene = await _begin(ctx)
    value = f"{_partner(scene, player)}:{int(on)}"
    await answers.mute(ctx, Press(Route.MUTE, scene.table.id, value=value))


async def partners(ctx: Context, text: str) -> list[Choice]:
    choices = _partners(await _scene(ctx))
    return best_matches(text, choices, _spellings, unfinished=True) if words_in(text) else choices


async def answerable(ctx: Context, route: Route) -> list[Choice]:
    scene = await _scene(ctx)
    return [summary(scene, each) for each in _answerable(scene, route)]


async def lots(ctx: Context, text: str, *, own: bool) -> list[Choice]:
    """Ways to finish the last item of a list such as '100 coins, amb'."""
    scene = await _scene(ctx)
    earlier, _, last = text.rpartition(",")
    number, name = split_amount(last)
    held = scene.table.trading.holdings(scene.view)
    wares = [w for w in scene.wares.values() if (held.get(w.key) if own else not w.forbidden)]
    fitting = wares_like(name, wares, unfinished=True) if words_in(name) else wares
    texts = [
        ", ".join(filter(None, [earlier.strip(), ware.amount(amount)]))
        for ware in fitting
        for amount in [ware.step if number == 1 else number]
        if amount % ware.step == 0 and (amount <= 5 or ware.nature is Nature.COUNTED)
    ]
    return [Choice(each, each) for each in texts]


async def _begin(ctx: Context) -> DealScene:
    await ctx.begin()
    return await _scene(ctx)


async def _scene(ctx: Context) -> DealScene:
    return await answers.scene_at(ctx, (await dealing_table(ctx)).id)


def _partners(scene: DealScene) -> list[Choice]:
    if scene.seat is None:
        raise Refused("You have no seat in this game.")
    mentions = {player.seat: (str(player.user_id),) for player in scene.table.seating.people}
    return [
        Choice(f"seat {seat}", scene.table.names[seat], aliases=mentions.get(seat, ()))
        for seat in scene.table.trading.partners(scene.view)
    ]


def _spellings(choice: Choice) -> list[str]:
    return [choice.label, *choice.aliases]


def _partner(scene: DealScene, text: str) -> Seat:
    choices = _partners(scene)
    if not choices:
        raise Refused("You have nobody to deal with just now: deals begin once the table is set.")
    meant = [c for c in choices if c.value == text] or best_matches(text, choices, _spellings)
    if len(meant) != 1:
        raise Refused(
            f"Who is “{text}”? Choose {listed((c.label for c in meant or choices), 'or')}."
        )
    return int(meant[0].value.removeprefix("seat "))


def _answerable(scene: DealScene, route: Route) -> list[Offer]:
    mine = route is Route.WITHDRAW
    return [o for o in scene.at_stage(Stage.OPEN) if (o.maker if mine else o.taker) == scene.seat]


def _meant(scene: DealScene, route: Route, which: str | None) -> list[Offer]:
    """By the completed option's value or text, or by the other party's name."""
    meant = _answerable(scene, route)
    if which and which.isdecimal():
        meant = [each for each in meant if each.id == number_in(which)]
    elif which and PREVIEW_MARK in which:
        meant = [each for each in meant if completion(summary(scene, each)) == which]
    elif which:
        other = _partner(scene, which)
        meant = [each for each in meant if other in (each.maker, each.taker)]
    if not meant:
        raise Refused(GONE if which else f"You have no open offer to {route}.")
    return meant


def _says_all(scene: DealScene, offer: Offer, which: str | None) -> bool:
    """Whether what was submitted can mean only this offer, and no other that replaced it."""
    whole = not (offer.promise or offer.request or (which or "").endswith("…"))
    return which == str(offer.id) or (whole and which == completion(summary(scene, offer)))
