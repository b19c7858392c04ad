"""The first question of every move, and the move that is made for an absent player."""

from collections.abc import Callable

from games.core.ask import DONE
from games.core.verbs import Verb, Verbs
from games.triumph.actions import Action, Discard, EndTurn, Muster
from games.triumph.data import ARMIES
from games.triumph.moves import attacking, cards, ending, movement, shortcuts, turns
from games.triumph.moves.attacking import CHARGING, FIGHTING, SHOOTING
from games.triumph.printed.pieces import Phase
from games.triumph.printed.rules import treachery
from games.triumph.rules.army_orders import why_no_advance
from games.triumph.rules.flow import why_cannot_act, why_no_stance
from games.triumph.rules.phases import combat_enemies
from games.triumph.rules.spells import why_no_spell
from games.triumph.rules.turns import why_no_muster
from games.triumph.view import View

_OWN_TIMING = ("muster", "discard", "arm", "stance")
"""The verbs that make no `TurnAction`. Each has its own rule for when it is allowed."""

_ATTACKS = {
    Phase.HERO: "Spells",
    Phase.SHOOTING: "Shooting",
    Phase.CHARGE: "Charges",
    Phase.COMBAT: "Combat",
}


def default(view: View) -> Action:
    """Hold, and fight where engaged."""
    if view.me.army is None:
        return Muster([*ARMIES][view.me.seat])
    if treachery.excess(view.hand):
        return Discard(treachery.least_wanted(view.hand))
    return EndTurn(combat_enemies(view)[0])


def _prompt(view: View) -> str:
    if view.seat != view.active:
        where = "" if view.hand else " under More"
        return f"While you wait, you can give secret orders{where}."
    phase = shortcuts.phase_of_shortcuts(view)
    if phase is None:
        return "What else, before you end your turn?"
    if phase is Phase.MOVEMENT:
        return "Where does your army go?"
    return f"{_ATTACKS[phase]}. Odds omit armed cards."


def _is_up(view: View) -> bool:
    return view.seat == view.active


def _has_yet_to_move(view: View) -> bool:
    return view.phase is Phase.HERO and not why_no_advance(view)


def _of_ending(view: View) -> str:
    """Before the army has moved, there is no room for this, and it may not come true."""
    return "" if _has_yet_to_move(view) else ending.preview(view)


def _has_shortcuts_of(phase: Phase) -> Callable[[View], bool]:
    return lambda view: shortcuts.phase_of_shortcuts(view) is phase


def _why_not_now(view: View, verb: Verb[View, Action]) -> str | None:
    return None if verb.key in _OWN_TIMING else why_cannot_act(view)


def _must_muster_or_discard(view: View) -> bool:
    return view.seat in view.waiting and bool(why_cannot_act(view))


VERBS: Verbs[View, Action] = Verbs(
    [
        Verb("muster", "Muster", turns.muster, why_no_muster),
        Verb("discard", "Discard", cards.discard, cards.why_no_discard),
        Verb("quick", "Quick order", shortcuts.quick, shortcuts.why_no_shortcut, opens=True),
        Verb("play", "Cards", cards.play, cards.why_no_play),
        Verb("cast", "Cast", attacking.cast, why_no_spell),
        Verb(
            "advance",
            "Advance",
            movement.advance,
            why_no_advance,
            seldom=_has_shortcuts_of(Phase.MOVEMENT),
        ),
        Verb("move", "Move", movement.move, movement.why_no_move),
        Verb("shoot", "Shoot", attacking.shoot, SHOOTING.why_all_idle, seldom=_has_yet_to_move),
        Verb("charge", "Charge", attacking.charge, CHARGING.why_all_idle, seldom=_has_yet_to_move),
        Verb("fight", "Fight", attacking.fight, FIGHTING.why_all_idle, seldom=_has_yet_to_move),
        Verb("enemy", "Change enemy", turns.change_enemy, turns.why_no_change, seldom=True),
        Verb("arm", "Arm or keep", cards.arm, cards.why_no_arming, seldom=_is_up),
        Verb("stance", "Standing order", turns.take_stance, why_no_stance, seldom=True),
        Verb(
            DONE,
            ending.label,
            turns.end_turn,
            preview=_of_ending,
            seldom=_has_shortcuts_of(Phase.COMBAT),
        ),
    ],
    prompt=_prompt,
    why_not=_why_not_now,
    obvious=_must_muster_or_discard,
)
