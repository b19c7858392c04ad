"""The first question of every move, and the moves that need neither a unit nor a card."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from games.core.ask import DONE, VERB, Ask, Choice
from games.core.seats import Seat, who
from games.core.words import listed
from games.triumph.actions import Action, ChangeEnemy, Discard, EndTurn, Muster, TakeStance
from games.triumph.data import ARMIES
from games.triumph.moves import attacks, cards, choices, previews
from games.triumph.moves.attacks import CHARGING, FIGHTING, SHOOTING, Aim
from games.triumph.pieces import Stance
from games.triumph.printed.pieces import Phase
from games.triumph.printed.rules import treachery
from games.triumph.rules import advancing, movement, phases, spells, turns
from games.triumph.rules.flow import why_no_deed, why_no_stance, why_not
from games.triumph.rules.phases import combat_enemies
from games.triumph.view import View
from games.triumph.words import STANCES


@dataclass(frozen=True)
class _Verb:
    label: str
    preview: str
    questions: Callable[[View, Ask], Action]
    why_not: Callable[[View], str | None]
    is_deed: bool = True


def compose(view: View, ask: Ask) -> Action:
    no_deed = why_no_deed(view)

    def why_not_verb(key: str) -> str | None:
        return (no_deed if _VERBS[key].is_deed else None) or _VERBS[key].why_not(view)

    def describe(key: str) -> Choice:
        fights = key == DONE and phases.contacts(view)
        return Choice(
            key, "Fight and end turn" if fights else _VERBS[key].label, _VERBS[key].preview
        )

    forced = view.seat in view.waiting and bool(no_deed)
    key = ask.one(VERB, _prompt(view), [*_VERBS], describe, why_not_verb, obvious=forced)
    return _VERBS[key].questions(view, ask)


def default(view: View) -> Action:
    """Hold, and fight where engaged."""
    if view.me.army is None:
        return Muster([*ARMIES][view.me.seat])
    if treachery.excess(view.hand):
        return Discard(treachery.least_wanted(view.hand))
    return EndTurn(combat_enemies(view)[0])


def _prompt(view: View) -> str:
    if view.seat != view.active:
        return "While you wait, you can give secret orders."
    settled = "is" if view.enemy_fixed else "stays"
    unless = "" if view.enemy_fixed else " unless you attack someone else"
    return (
        f"{view.phase.title} phase: your enemy {settled} {who(view.me.last_enemy)}{unless}. "
        "Work down the list, since a later phase ends the earlier ones."
    )


def _muster(view: View, ask: Ask) -> Action:
    def describe(key: str) -> Choice:
        return Choice(key, ARMIES[key].name, listed(ARMIES[key].units))

    return Muster(ask.one("army", "Which army? All are worth the same.", [*ARMIES], describe))


def _change_enemy(view: View, ask: Ask) -> Action:
    ends = f" This ends the {view.phase.title} phase." if view.enemy_fixed else ""
    enemy = ask.one(
        "player",
        f"Who is your enemy from now on?{ends}",
        view.rivals,
        lambda seat: choices.for_seat(seat, ""),
        lambda seat: why_not(view, ChangeEnemy(seat)),
    )
    return ChangeEnemy(enemy)


def _take_stance(view: View, ask: Ask) -> Action:
    stance = ask.one(
        "order",
        f"When a rival fights you, your units now {STANCES[view.stance].lower()}. What instead?",
        [*Stance],
        lambda stance: Choice(stance.value, STANCES[stance]),
        lambda stance: why_not(view, TakeStance(stance)),
    )
    return TakeStance(stance)


def _end_turn(view: View, ask: Ask) -> Action:
    lawful = combat_enemies(view)

    def why_not_enemy(seat: Seat) -> str | None:
        if seat in lawful:
            return None
        return why_not(view, EndTurn(seat)) or "You are in contact with nobody."

    enemy = ask.one(
        "enemy",
        "You are in contact with several players. Whom do you fight?",
        view.rivals,
        lambda seat: choices.for_seat(seat, previews.of_combat(view, seat)),
        why_not_enemy,
        obvious=True,
    )
    return EndTurn(enemy)


def _unless_any(reasons: Iterable[str | None], reason: str) -> str | None:
    """`reason`, unless one of the options has none against it."""
    return reason if all(reasons) else None


def _why_no_move(view: View) -> str | None:
    reasons = (movement.why_not_mover(view, unit.hex) for unit in view.board.army(view.me.seat))
    return phases.why_over(view, Phase.MOVEMENT) or _unless_any(reasons, "No unit can still move.")


def _why_no_attack(aim: Aim) -> Callable[[View], str | None]:
    def why_not_any(view: View) -> str | None:
        reasons = (aim.why_idle(view, unit) for unit in view.board.army(view.me.seat))
        none = f"None of your units has anything to {aim.verb}."
        return phases.why_over(view, aim.phase) or _unless_any(reasons, none)

    return why_not_any


def _why_no_play(view: View) -> str | None:
    reasons = (cards.why_unplayable(view, card) for card in view.cards)
    return _unless_any(reasons, "None of your cards can be played now.")


def _why_no_change(view: View) -> str | None:
    reasons = (phases.why_not_change(view, ChangeEnemy(seat)) for seat in view.rivals)
    return _unless_any(reasons, "Your enemy is settled for the rest of this turn.")


def _why_no_arming(view: View) -> str | None:
    return treachery.why_discard_first(view.hand) if view.hand else "You hold no cards."


def _why_no_discard(view: View) -> str | None:
    return treachery.why_not_discard(view.hand, treachery.least_wanted(view.hand))


_VERBS = {
    "muster": _Verb("Muster", "Pick an army", _muster, turns.why_no_muster, is_deed=False),
    "discard": _Verb("Discard", "", cards.discard, _why_no_discard, is_deed=False),
    "play": _Verb("Play a card", "", cards.play, _why_no_play),
    "cast": _Verb("Cast", "A bolt or a ward", attacks.cast, spells.why_no_spell),
    "advance": _Verb("All advance", "One order for all", attacks.advance, advancing.why_no_advance),
    "move": _Verb("Move", "One unit", attacks.move, _why_no_move),
    "shoot": _Verb("Shoot", "All units, or one", attacks.shoot, _why_no_attack(SHOOTING)),
    "charge": _Verb("Charge", "All units, or one", attacks.charge, _why_no_attack(CHARGING)),
    "fight": _Verb("Fight", "Pick each blow yourself", attacks.fight, _why_no_attack(FIGHTING)),
    "enemy": _Verb("Change enemy", "", _change_enemy, _why_no_change),
    "arm": _Verb("Arm or keep", "", cards.arm, _why_no_arming, is_deed=False),
    "stance": _Verb("Standing order", "", _take_stance, why_no_stance, is_deed=False),
    DONE: _Verb("End turn", "", _end_turn, lambda _view: None),
}
