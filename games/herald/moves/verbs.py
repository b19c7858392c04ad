"""The kinds of move in the race, and the default one."""

from msgspec import structs

from games.core.verbs import Verb, Verbs
from games.herald.actions import Action, Seal
from games.herald.moves import buying, orders, outlook, suggested_purchase, voting, works
from games.herald.moves.suggested_orders import suggested
from games.herald.moves.tips import tip
from games.herald.pieces import Orders
from games.herald.rules.orders import current_orders
from games.herald.rules.voting import why_no_vote
from games.herald.view import View


def default(view: View) -> Action:
    return Seal(current_orders(view), ready=True)


def _prompt(view: View) -> str:
    """The suggestion always lists every goal, so they are left to the picture and the preview."""
    advice = suggested(view)
    feeds = tuple(each for each in advice.deliveries if each.feed)
    rest = structs.replace(advice, deliveries=feeds)
    has_only_goals = rest == Orders() and advice != Orders()
    told = "Deliver your goals." if has_only_goals else rest.told(brief=True)
    if view.mine.orders is None:
        return f"{tip(view, advice)} Suggested: {told}".strip()
    lead = "Ready keeps your orders."
    if view.me.ready:
        forecast = outlook.in_full(view, view.mine.orders)
        lead = f"You are Ready, but can change your orders. Forecast: {forecast}."
    if advice == view.mine.orders:
        return lead
    return f"{lead} Suggested instead: {told}"


def _of_suggestion(view: View) -> str:
    """The prompt has the forecast for a Ready faction's own orders, so this is marked apart."""
    advice = suggested(view)
    if not view.me.ready:
        return outlook.of_orders(view, advice)
    return "" if advice == view.mine.orders else outlook.of_orders(view, advice, "Instead: ")


def _accepting(view: View) -> str:
    if view.me.ready:
        return "Use suggested"
    return f"{'Accept' if view.mine.orders is None else 'Replace'} and be Ready"


VERBS: Verbs[View, Action] = Verbs(
    [
        Verb("place", works.label, works.place, works.why_no_work, preview=works.preview),
        Verb(
            "shop",
            suggested_purchase.label,
            lambda view, _ask: suggested_purchase.purchase(view),
            suggested_purchase.why_no_purchase,
            worked_out=True,
        ),
        Verb(
            "accept",
            _accepting,
            lambda view, _ask: Seal(suggested(view), ready=True),
            preview=_of_suggestion,
            seldom=lambda view: view.me.ready and view.mine.orders == suggested(view),
            worked_out=True,
        ),
        Verb(
            "ready",
            "Ready",
            lambda view, _ask: default(view),
            lambda view: "You are Ready already." if view.me.ready else None,
            preview=outlook.of_ready,
        ),
        Verb("errands", "Errands", orders.errands),
        Verb("play", "Use card", orders.play, orders.why_not_play),
        Verb("deliver", "Deliver", orders.deliver),
        Verb("defend", "Defend", orders.defend, orders.why_not_defend),
        Verb("buy", "Buy", buying.buy, buying.why_not_buy),
        Verb("vote", "Vote", voting.vote, why_no_vote),
    ],
    prompt=_prompt,
    # Once a faction has orders, the button that replaces them comes last.
    rank=lambda view, verb: verb.key == "accept" and view.mine.orders is not None,
)
