"""The kinds of move in the race, and the default one."""

from games.core.verbs import Verb, Verbs
from games.herald.actions import Action, Seal
from games.herald.moves import buying, orders, previews, voting, works
from games.herald.moves.suggested_orders import suggested
from games.herald.rules.orders import current_orders
from games.herald.rules.voting import why_no_vote
from games.herald.view import View


def default(view: View) -> Action:
    return Seal(current_orders(view), ready=True)


def _prompt(view: View) -> str:
    lead = "You are Ready, and can still change your orders. " * view.me.ready
    return f"{lead}Suggested: {suggested(view)}"


VERBS: Verbs[View, Action] = Verbs(
    [
        Verb(
            "accept",
            lambda view: "Use suggested" if view.me.ready else "Accept and be Ready",
            lambda view, _ask: Seal(suggested(view), ready=True),
            preview=lambda view: previews.of_orders(view, suggested(view)),
        ),
        Verb(
            "ready",
            "Ready",
            lambda view, _ask: default(view),
            lambda view: "You are Ready already." if view.me.ready else None,
            preview=previews.of_ready,
        ),
        Verb("errands", "Errands", orders.errands),
        Verb("play", "Play", orders.play, orders.why_not_play),
        Verb("deliver", "Deliver", orders.deliver),
        Verb("defend", "Defend", orders.defend, orders.why_not_defend),
        Verb("buy", "Buy", buying.buy, buying.why_not_buy),
        Verb("place", "Place", works.place, works.why_no_work),
        Verb("vote", "Vote", voting.vote, why_no_vote),
    ],
    prompt=_prompt,
)
