"""A move in the words of its buttons, and what the position has to say for it."""

from games.core.seats import Seat, who
from games.core.words import listed
from games.triumph import actions
from games.triumph.actions import Action
from games.triumph.data import ARMIES, CARDS
from games.triumph.geometry import CENTRE, Hex, inches
from games.triumph.moves import ending, previews
from games.triumph.moves.cards import of_playing
from games.triumph.moves.choices import for_order, for_own, for_target
from games.triumph.moves.shortcuts import label_of_advance
from games.triumph.moves.verbs import VERBS
from games.triumph.pieces import Unit
from games.triumph.rules import movement
from games.triumph.rules.phases import combat_enemies
from games.triumph.view import RUN, View
from games.triumph.words import STANCES, of_card

_NO_RISK = "A failed charge costs nothing"


def explain(view: View, action: Action) -> str:
    buttons, reason = _order(view, action) or _attack(view, action) or _card(view, action)
    proviso = previews.PROVISO if "%" in reason and RUN not in buttons[-1] else ""
    return f"{' → '.join(buttons)}. {reason}.{proviso}"


def _order(view: View, action: Action) -> tuple[list[str], str] | None:
    match action:
        case actions.Muster(key):
            army = ARMIES[key]
            reason = f"Every army is {army.points} points, and this has {listed(army.units)}"
            return ["Muster", army.name], reason
        case actions.Advance(goal):
            return [label_of_advance(view, goal)], previews.of_advance(view, action)
        case actions.Move():
            return _move(view, action)
        case actions.ChangeEnemy(enemy):
            reason = "Neutrals roll for cards, and your enemy does not"
            return [*_verb(view, "enemy"), who(enemy)], reason
        case actions.TakeStance(stance):
            reason = "Your units pick their targets by it when a rival fights you"
            return [*_verb(view, "stance"), STANCES[stance]], reason
        case actions.EndTurn(enemy):
            return _end(view, enemy)
    return None


def _end(view: View, enemy: Seat) -> tuple[list[str], str]:
    buttons = [ending.label(view), *([who(enemy)] if len(combat_enemies(view)) > 1 else [])]
    reason = "Nobody will fight, and nothing that is left would gain much"
    if ending.will_fight(view):
        reason = previews.of_combat(view, enemy)
    return buttons, ". ".join(filter(None, [reason, ending.preview(view)]))


def _move(view: View, move: actions.Move) -> tuple[list[str], str]:
    board, unit = view.board, view.board.units[move.unit]
    way = movement.routes(board, unit, view.me.last_enemy)[move.to]
    run = movement.run_needed(board, unit, way)
    offers = previews.Destinations(view, unit).preview(move.to, run)
    if offers.endswith("from the centre"):
        nearer = inches(move.to, CENTRE) < inches(unit.hex, CENTRE)
        offers += ", nearer the fighting and the prize" if nearer else ", to keep out of harm’s way"
    elif board.touching(unit.hex, unit.seat):
        offers += ". It does better out of this fight"
    return ["Move", _own(unit), move.to + RUN if run else move.to], offers


def _attack(view: View, action: Action) -> tuple[list[str], str] | None:
    units = view.board.units
    match action:
        case actions.Cast(here):
            target = units[here]
            spell = f"Ward {_own(target)}" if target.seat == view.seat else f"Bolt {_foe(target)}"
            return ["Cast", spell], f"A spell costs nothing: {previews.of_spell(view, target)}"
        case actions.Shoot(here, there):
            reason = f"Nobody shoots back. {previews.of_shot(view, units[here], units[there])}"
            return [*_verb(view, "shoot"), _own(units[here]), _foe(units[there])], reason
        case actions.ShootAll(enemy):
            reason = f"Nobody shoots back. {previews.of_shoot_all(view, action)}"
            return [*_verb(view, "shoot"), f"All shoot {who(enemy)}"], reason
        case actions.Charge(here, there):
            reason = f"{_NO_RISK}. {previews.of_charge(view, units[here], units[there])}"
            return [*_verb(view, "charge"), _own(units[here]), _foe(units[there])], reason
        case actions.ChargeAll(enemy):
            reason = f"{_NO_RISK}. {previews.of_charge_all(view, action)}"
            return [*_verb(view, "charge"), f"All charge {who(enemy)}"], reason
        case actions.Fight(here, there, to):
            piles = [f"Pile in to {to}"] if to != here else []
            reason = previews.of_blow(view, units[here], units[there])
            return [*_verb(view, "fight"), _own(units[here]), _foe(units[there]), *piles], reason
    return None


def _card(view: View, action: Action) -> tuple[list[str], str]:
    match action:
        case actions.Play(key, target):
            aim = [] if target is None else [_aimed_at(view, target)]
            reason = of_playing(view, key).removesuffix(".")
            if isinstance(target, str):
                reason += f". {previews.of_assassin(view, view.board.units[target])}"
            return ["Cards", key, *aim], reason
        case actions.Prepare(old, new):
            card = CARDS[old.card]
            reason = f"The hand limit takes it {'last' if new.kept else 'in order of age'}"
            if new.armed and not old.armed:
                reason = f"Arming is free and secret. {of_card(card).removesuffix('.')}"
            return [*_verb(view, "arm"), old.card, for_order(old, new).label], reason
    assert isinstance(action, actions.Discard), "a deal is not a move to hint at"
    return ["Discard", listed(action.cards)], "A hand holds five, and the rest are worth more"


def _verb(view: View, key: str) -> list[str]:
    """The buttons that lead to a verb's questions."""
    label = VERBS.label(key, view)
    return ["More", label] if VERBS.is_behind_more(key, view) else [label]


def _aimed_at(view: View, target: Seat | Hex) -> str:
    return _foe(view.board.units[target]) if isinstance(target, str) else who(target)


def _own(unit: Unit) -> str:
    return for_own(unit, "").label


def _foe(unit: Unit) -> str:
    return for_target(unit, "").label
