"""The kinds of move that a faction and Control have."""

from games.core.refusal import Refused
from games.core.verbs import Verb, Verbs
from games.herald.control.actions import Action, Outlaw, Propose
from games.herald.control.moves import (
    buying,
    deliveries,
    grants,
    plays,
    queue,
    rounds,
    summaries,
    works,
)
from games.herald.control.rules.phases import why_not_now
from games.herald.control.rules.plays import why_not_propose
from games.herald.control.rules.rounds import why_no_battle, why_not_close
from games.herald.control.state import Phase
from games.herald.control.view import View
from games.herald.printed.rules.goals import why_not_outlaw

_PROMPTS = {
    Phase.SETUP: (
        "Use /upload for your own commodities, then goals, then cards. Next set each faction’s "
        "harvest, or the first upkeep will pay it no goods. Upkeep begins the game."
    ),
    Phase.DIPLOMACY: "Factions trade, and buy cards and extra goals.",
    Phase.ACTION: "Deliveries are first come, first served, and cards are played live.",
    Phase.CLOSED: "The round is closed until Control’s upkeep.",
}


def default(_view: View) -> Action:
    raise Refused("No clock runs at this table. Control can proceed without an answer.")


def _prompt(view: View) -> str:
    if view.control and queue.items(view):
        return summaries.hand(view)
    if view.phase is Phase.SETUP and all(view.harvests.get(seat) for seat in view.seats):
        return "Every faction has a harvest. Upkeep begins the game."
    return _PROMPTS[view.phase]


def _why_none(view: View) -> str:
    reason = why_not_now(view, "propose") or why_not_propose(view)
    return f"Your faction has no move until Control acts. {reason}"


VERBS: Verbs[View, Action] = Verbs(
    [
        Verb("roll", "Roll", plays.roll, plays.why_not_roll),
        Verb("deliver", "Deliver a goal", deliveries.deliver, deliveries.why_not_deliver),
        Verb("feed", "Feed a track", deliveries.feed, deliveries.why_not_feed),
        Verb("play", "Play a card", plays.play, plays.why_not_play),
        Verb("buy", "Buy", buying.buy, buying.why_not_buy),
        Verb("place", "Place a work", works.place, works.why_no_work),
        Verb("propose", "Creative action", lambda _view, _ask: Propose(), why_not_propose),
        Verb("queue", "Queue", queue.queue, queue.why_not_queue, opens=True, for_referee=True),
        Verb("done", "By hand", queue.done, queue.why_not_done, for_referee=True),
        Verb("upkeep", "Upkeep", rounds.upkeep, for_referee=True),
        Verb("open", "Open the round", rounds.open_round, for_referee=True),
        Verb("battle", "Battle result", rounds.battle, why_no_battle, for_referee=True),
        Verb(
            "rule", "Rule on a plan", queue.rule, queue.why_not_rule, seldom=True, for_referee=True
        ),
        Verb(
            "proceed",
            "Roll without waiting",
            queue.proceed,
            queue.why_not_proceed,
            seldom=True,
            for_referee=True,
        ),
        Verb("grant", "Grant", grants.grant, for_referee=True),
        Verb("take", "Take", grants.take, grants.why_not_take, for_referee=True),
        Verb(
            "certify",
            "Certify a goal",
            deliveries.certify,
            deliveries.why_not_certify,
            for_referee=True,
        ),
        Verb("award", "Award Arête", grants.award, grants.why_not_award, for_referee=True),
        Verb("track", "Set a track", grants.track, for_referee=True),
        Verb(
            "harvest",
            "Set a harvest",
            grants.harvest,
            seldom=lambda view: view.phase is not Phase.SETUP,
            for_referee=True,
        ),
        Verb(
            "outlaw",
            "Outlaw slavery",
            lambda _view, _ask: Outlaw(),
            lambda view: why_not_outlaw(view.tracks, outlawed=view.outlawed),
            seldom=True,
            for_referee=True,
        ),
        Verb("close", "Close the round", rounds.close, why_not_close, for_referee=True),
        Verb("finish", "End the game", rounds.finish, for_referee=True),
    ],
    prompt=_prompt,
    why_not=lambda view, verb: why_not_now(view, verb.key),
    why_none=_why_none,
)
