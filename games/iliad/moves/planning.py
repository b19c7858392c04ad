"""Planning the rest of a siege: deployments and attacks, a pass, and a Victory card."""

from collections.abc import Sequence

from games.core.ask import Ask
from games.core.events import Event
from games.core.plans import FULL, MOST_MOVES, Plan, Planned
from games.core.refusal import Refused, refuse_if
from games.core.seats import who
from games.core.verbs import Verb, Verbs
from games.iliad.actions import Action, Attack, Deploy, Pass, Take
from games.iliad.events import Attacked, GorgonDecided, SiegeEnded, ThanatosDecided
from games.iliad.moves import choices
from games.iliad.moves.verbs import VERBS
from games.iliad.rules.attacking import attack
from games.iliad.rules.deploying import deploy
from games.iliad.rules.horses import emptied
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
    moves = [planned for planned in plan if planned.when != PRIZE]

    def why_not_now(seen: View, verb: Verb[View, Planned[Action]]) -> str | None:
        if verb.key == "take":
            return "Your plan names its Victory card already." if len(moves) < len(plan) else None
        if seen.pickers or seen.me.passed or any(Pass() in each.actions for each in moves):
            return "You have no more turns in this siege."
        return FULL if len(moves) == MOST_MOVES else None

    usual = [_planning(verb) for verb in VERBS.all if verb.key != "take"]
    own = [
        Verb("pass-if-leading", "Pass if I lead", _ask_pass_if_leading, _why_no_lead),
        Verb("take", "Victory card", _ask_prize, _why_no_prize),
    ]
    nothing_left = "There is nothing more to plan in this siege."
    return Verbs([*usual, *own], prompt="What next?", why_not=why_not_now, why_none=nothing_left)


def kept(plan: Plan[Action], _before: View, after: View, events: Sequence[Event]) -> Plan[Action]:
    for event in events:
        if isinstance(event, Attacked) and event.target.seat == after.seat:
            raise Refused("Your army was attacked.")
        if isinstance(event, SiegeEnded):
            refuse_if("The siege has ended." if any(p.when != PRIZE for p in plan) else None)
            return ()
    if any(isinstance(event, ThanatosDecided | GorgonDecided) for event in events):
        prizes = tuple(planned for planned in plan if planned.when == PRIZE)
        refuse_if(None if prizes else "The siege has ended.")
        return prizes
    return plan


def due(plan: Plan[Action], seen: View) -> Planned[Action] | None:
    planned = next((each for each in plan if (each.when == PRIZE) == bool(seen.pickers)), None)
    if planned is None:
        return None
    if planned.when == IF_LEADING and not leads(seen):
        raise Refused("You do not lead, so you have not passed.")
    refuse_if(why_not(seen, planned.actions[0]))
    return planned


def leads(seen: View) -> bool:
    """By what can be seen, if they passed now. A tie is no lead."""
    mine = emptied(seen.me.army).points + seen.heroes[0] * seen.heroes_add
    return all(mine > rival.army_points for rival in seen.rivals)


def describe(planned: Planned[Action]) -> str:
    match planned.actions[0]:
        case Deploy(card, onto):
            return f"deploy {card}" + (f" on {onto}" if onto else "")
        case Attack(attacker, target):
            return f"attack {who(target.seat)}’s {target.piece} with {attacker.card}"
        case Take(card):
            return f"take {card} if you get to"
    return "pass if you lead" if planned.when else "pass"


def _planning(verb: Verb[View, Action]) -> Verb[View, Planned[Action]]:
    """What a pass brings depends on who has passed by then, so it has no preview."""
    return Verb(
        verb.key, verb.label, lambda v, ask: Planned((verb.questions(v, ask),)), verb.why_not
    )


def _why_no_lead(seen: View) -> str | None:
    return (
        "Under a Gorgon a lead wins by itself, and a pass gives up." if seen.oracle.gorgon else None
    )


def _ask_pass_if_leading(_seen: View, ask: Ask) -> Planned[Action]:
    prompt = (
        "Pass, if with its Hero your army then beats all that you can see? If not, you are called."
    )
    ask.review(prompt, "Pass if I lead")
    return Planned((Pass(),), IF_LEADING)


def _why_no_prize(seen: View) -> str | None:
    return None if len(set(seen.on_offer)) > 1 else "There is no choice of Victory cards."


def _ask_prize(seen: View, ask: Ask) -> Planned[Action]:
    prompt = "Which will you take, if you get to choose?"
    cards = list(dict.fromkeys(seen.on_offer))
    return Planned(
        (Take(ask.one("card", prompt, cards, lambda c: choices.for_victory(c, ""))),), PRIZE
    )
