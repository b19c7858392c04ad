"""Planning the rest of a siege: deployments and attacks, a pass, and a Victory card."""

from collections.abc import Sequence

from games.core.ask import Ask
from games.core.events import Event
from games.core.plans import FULL, MOST_MOVES, Plan, Planned
from games.core.refusal import Refused
from games.core.seats import who
from games.core.verbs import Verb, Verbs
from games.iliad.actions import Action, Attack, Deploy, Pass, Take
from games.iliad.events import Attacked, SiegeEnded
from games.iliad.moves import choices
from games.iliad.moves.forecasts import forecast, if_all_pass
from games.iliad.moves.verbs import VERBS
from games.iliad.rules.attacking import attack
from games.iliad.rules.deploying import deploy
from games.iliad.rules.imagining import imagined
from games.iliad.rules.legality import why_not
from games.iliad.view import View, view

IF_LEADING = "leading"
PRIZE = "prize"


def foresee(seen: View, plan: Plan[Action]) -> View:
    state = imagined(seen)
    state.turn = seen.me.seat
    for action in (action for planned in plan for action in planned.actions):
        # A rival may have made one illegal, which stops the plan only when its turn comes.
        if isinstance(action, Deploy | Attack) and not why_not(view(state, seen.seat), action):
            list(deploy(state, action) if isinstance(action, Deploy) else attack(state, action))
    return view(state, seen.seat)


def verbs(plan: Plan[Action]) -> Verbs[View, Planned[Action]]:
    moves = [planned.actions[0] for planned in plan if planned.when != PRIZE]

    def why_not_now(seen: View, verb: Verb[View, Planned[Action]]) -> str | None:
        out = seen.me.passed or Pass() in moves
        if verb.key == "take":
            if out and seen.oracle.gorgon:
                return "A pass under a Gorgon takes no Victory card."
            return "Your plan names its Victory card already." if len(moves) < len(plan) else None
        if seen.pickers or out:
            return "You have no more turns in this siege."
        return FULL if len(moves) >= MOST_MOVES else None

    fighting = [_planning(verb) for verb in VERBS.all if verb.key in ("deploy", "attack")]
    ending = [
        Verb("pass", "Pass", _ask_pass),
        Verb("pass-if-leading", "Pass if I lead", _ask_pass_if_leading, _why_no_lead),
        Verb("take", "Victory card", _ask_prize, _why_no_prize),
    ]
    why_none = "There is nothing more to plan in this siege."
    return Verbs([*fighting, *ending], prompt="What next?", why_not=why_not_now, why_none=why_none)


def kept(plan: Plan[Action], before: View, now: View, events: Sequence[Event]) -> Plan[Action]:
    """Once its owner has no more turns, only the Victory card is left, and no attack stops that."""
    prizes = tuple(planned for planned in plan if planned.when == PRIZE)
    attacked = any(isinstance(e, Attacked) and e.target.seat == now.seat for e in events)
    if attacked and not before.me.passed:
        raise Refused("Your army was attacked.")
    if prizes and now.seat in now.pickers:
        return prizes
    if now.pickers or any(isinstance(event, SiegeEnded) for event in events):
        if any(planned.actions != (Pass(),) for planned in plan if planned.when != PRIZE):
            raise Refused("The siege has ended.")
        return ()
    if now.me.passed:
        return () if now.oracle.gorgon else prizes
    return plan


def due(plan: Plan[Action], seen: View) -> Planned[Action] | None:
    planned = next((each for each in plan if (each.when == PRIZE) == bool(seen.pickers)), None)
    if planned is None:
        return None
    if planned.when == IF_LEADING and not leads(seen):
        raise Refused("You do not lead, so you have not passed.")
    if reason := why_not(seen, planned.actions[0]):
        raise Refused(f"Next was: {describe(planned)}. {reason}")
    return planned


def leads(seen: View) -> bool:
    """They would win the siege if all passed now, not counting rivals' Horses."""
    (first, _), *_ = if_all_pass(forecast(seen, Pass())).ranking
    return first == seen.seat


def describe(planned: Planned[Action]) -> str:
    match planned.actions[0]:
        case Deploy(card, onto):
            return f"deploy {card}" + (f" on {onto}" if onto else "")
        case Attack(attacker, target):
            prey = f"{who(target.seat)}’s {target.piece}"
            if target.front:
                prey = f"the front of {prey}"
            return f"attack {prey} with {attacker.card}"
        case Take(card):
            return f"take {card} if you get to"
    return "pass if you lead" if planned.when else "pass"


def _planning(verb: Verb[View, Action]) -> Verb[View, Planned[Action]]:
    def questions(seen: View, ask: Ask) -> Planned[Action]:
        return Planned((verb.questions(seen, ask),))

    return Verb(verb.key, verb.label, questions, verb.why_not)


def _ask_pass(_seen: View, ask: Ask) -> Planned[Action]:
    """What a pass brings depends on who has passed by then, so it has no preview."""
    ask.confirm("Plan to pass, however the siege stands by then?", "Yes, pass")
    return Planned((Pass(),))


def _why_no_lead(seen: View) -> str | None:
    return (
        "Under a Gorgon a lead wins by itself, and a pass gives up." if seen.oracle.gorgon else None
    )


def _ask_pass_if_leading(_seen: View, ask: Ask) -> Planned[Action]:
    prompt = (
        "Plan to pass only if you would win were all to pass, not counting rival Horses? "
        "Otherwise you are called."
    )
    ask.review(prompt, "Pass if I lead")
    return Planned((Pass(),), IF_LEADING)


def _why_no_prize(seen: View) -> str | None:
    """The last to pick gets what is left."""
    may_choose = not seen.pickers or seen.seat in seen.pickers[:-1]
    if may_choose and len(set(seen.on_offer)) > 1:
        return None
    return "You have no choice of Victory cards."


def _ask_prize(seen: View, ask: Ask) -> Planned[Action]:
    prompt = "Which will you take, if you get to choose?"
    cards = list(dict.fromkeys(seen.on_offer))
    return Planned(
        (Take(ask.one("card", prompt, cards, lambda c: choices.for_victory(c, ""))),), PRIZE
    )
