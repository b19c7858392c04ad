"""A computer player that prices each spell, hex, shot, charge and blow, and takes the best."""

from collections.abc import Iterator
from typing import TypeVar

from msgspec import structs

from games.core.chance import Chance
from games.core.seats import Seat
from games.triumph.actions import (
    Action,
    Cast,
    ChangeEnemy,
    Charge,
    Discard,
    EndTurn,
    Fight,
    Muster,
    Play,
    Prepare,
    Shoot,
)
from games.triumph.computers import positioning
from games.triumph.computers.easy import cards_to_arm
from games.triumph.computers.evaluation import Evaluation, worst_first
from games.triumph.computers.places import Places
from games.triumph.computers.targeting import best_plan
from games.triumph.data import (
    ASSASSIN,
    BLOODLUST,
    CARDS,
    CROSS,
    CUTPURSE,
    HORNS,
    JACKAL,
    MARCH,
    SPY,
)
from games.triumph.geometry import inches
from games.triumph.moves import aiming
from games.triumph.pieces import Unit
from games.triumph.printed.data import HAND_LIMIT
from games.triumph.printed.pieces import Phase
from games.triumph.printed.rules.treachery import excess
from games.triumph.rules import charging, combat, phases, spells
from games.triumph.rules.flow import why_not
from games.triumph.rules.phases import combat_enemies
from games.triumph.view import View

_Act = TypeVar("_Act", bound=Action)

_ARMIES = "horse", "hill"
"""Those with which it wins most."""
_KEPT = ASSASSIN, BLOODLUST, CUTPURSE, CROSS, JACKAL
"""The cards that it saves from the hand limit."""
_WORTH_A_MARCH = 14
"""The least gain for which Forced March is played, while it can be kept for a later turn."""
_WORTH_A_CHARGE = 25
"""The least gain for which a unit goes into contact, while it has a later turn to lose."""
_CUTPURSE_WORTH = 75
"""A stolen coin is also one that a rival no longer has."""


def strong(view: View, chance: Chance) -> Action:
    if view.me.army is None:
        return Muster(chance.choice(_ARMIES))
    if over := excess(view.hand):
        return Discard(tuple(worst_first(view.cards)[:over]))
    return next(action for action in _candidates(Evaluation(view)) if not why_not(view, action))


def _candidates(worth: Evaluation) -> Iterator[Action]:
    """In the order of the phases, best first. Some may be unlawful."""
    yield from cards_to_arm(worth.view)
    for held in worth.view.hand:
        if held.card in _KEPT and not held.kept:
            yield Prepare(held, structs.replace(held, kept=True))
    for phase, candidates in enumerate((_hero, _movement, _shooting, _charge), start=Phase.HERO):
        if worth.view.phase <= phase:
            yield from candidates(worth)
    yield from _combat(worth)


def _against_one(
    worth: Evaluation, options: dict[Seat, list[tuple[float, _Act]]]
) -> tuple[Seat, list[_Act]]:
    """A phase has one enemy: the rival who pays most in all, and what pays, best first."""

    def total(rival: Seat) -> float:
        return sum(gain for gain, _ in options[rival]) - worth.breach_cost(rival)

    enemy = max(options, key=total)
    best_first = sorted(options[enemy], key=lambda option: -option[0])
    return enemy, [action for _, action in best_first] if total(enemy) > 0 else []


def _best(view: View, options: list[tuple[float, _Act]]) -> list[tuple[float, _Act]]:
    """The best of several uses of one card or unit, if any is lawful and pays."""
    lawful = [option for option in options if option[0] > 0 and not why_not(view, option[1])]
    return sorted(lawful, key=lambda option: -option[0])[:1]


def _hero(worth: Evaluation) -> Iterator[Action]:
    """A Spy goes first: it makes room in the hand, and may draw out a Double Cross."""
    view, army = worth.view, worth.board.army
    casts = not spells.why_no_spell(view)
    plan = best_plan(worth, view.rivals)

    def direct_wounds(target: Unit, bonus: int) -> float:
        """D3 wounds and a bonus, with no save."""
        return plan.early_wounds([0] * (1 + bonus) + [1 / 3] * 3, target)

    def hero_options(rival: Seat) -> list[tuple[float, Action]]:
        cost = CARDS[ASSASSIN].cost
        stabbed = army(rival) if ASSASSIN in view.cards else []
        bolted = army(rival) if casts else []
        return [
            *_best(view, [(_CUTPURSE_WORTH, Play(CUTPURSE, rival))]),
            *_best(view, [(direct_wounds(f, 1) - cost, Play(ASSASSIN, f.hex)) for f in stabbed]),
            *_best(
                view,
                [(spells.chance_of(view, f) * direct_wounds(f, 0), Cast(f.hex)) for f in bolted],
            ),
        ]

    enemy, attacks = _against_one(worth, {rival: hero_options(rival) for rival in view.rivals})
    yield Play(SPY, enemy)
    yield from attacks
    if casts and (ward := aiming.ward(view)):
        yield ward


def _movement(worth: Evaluation) -> Iterator[Action]:
    def plan_worth(extra_move: int) -> float:
        return best_plan(worth, worth.view.rivals, extra_move).total

    view = worth.view
    if MARCH in view.cards:
        can_wait = worth.rounds_left and len(view.hand) < HAND_LIMIT - 1
        if not can_wait or plan_worth(3) >= plan_worth(0) + _WORTH_A_MARCH:
            yield Play(MARCH)
    if phases.open_phase(view) <= Phase.MOVEMENT:
        # Only neutrals roll for cards.
        yield ChangeEnemy(max(view.rivals, key=lambda rival: view.players[rival].paychest))
    yield from positioning.moves(worth)


def _shooting(worth: Evaluation) -> Iterator[Action]:
    view, board = worth.view, worth.board
    shooters = [
        u for u in board.army(worth.seat) if u.profile.missile and Phase.SHOOTING not in u.spent
    ]
    if not shooters:
        return
    plan = best_plan(worth, view.rivals)

    def shots(unit: Unit, rival: Seat) -> list[tuple[float, Action]]:
        return [
            (plan.early_wounds(worth.shot_chances(unit, foe), foe), Shoot(unit.hex, foe.hex))
            for foe in board.army(rival)
        ]

    volleys = {r: [s for u in shooters for s in _best(view, shots(u, r))] for r in view.rivals}
    _, attacks = _against_one(worth, volleys)
    yield from attacks


def _charge(worth: Evaluation) -> Iterator[Action]:
    view, board = worth.view, worth.board
    rivals = [rival for rival in view.rivals if not phases.why_neutral(view, Phase.CHARGE, rival)]
    plan = best_plan(worth, rivals)
    enemy = plan.enemy

    def charges(unit: Unit) -> Iterator[tuple[float, Charge]]:
        foes = [foe for foe in board.army(enemy) if not charging.why_cannot_reach(board, unit, foe)]
        if not foes:
            return
        places = Places(worth, unit)
        for foe in foes:
            gain = places.gain(unit.hex, charging.landing(board, unit, foe)) + places.relief(foe)
            gain += plan.duel(unit, foe) - (_WORTH_A_CHARGE if worth.rounds_left else 0)
            yield charging.chance_of(board, unit, foe) * gain, Charge(unit.hex, foe.hex)

    ready = [unit for unit in board.army(worth.seat) if Phase.CHARGE not in unit.spent]
    best_charges = [best for unit in ready for best in _best(view, list(charges(unit)))]
    _, attacks = _against_one(worth, {enemy: best_charges})
    if attacks:
        yield Play(HORNS)
    # The longest charges go first, so that the sure ones can be aimed by how those turn out.
    yield from sorted(attacks, key=lambda charge: -inches(charge.unit, charge.target))


def _combat(worth: Evaluation) -> Iterator[Action]:
    view, board = worth.view, worth.board

    def urgency(blow: tuple[Unit, Unit]) -> float:
        """Strike first at those who have yet to strike back."""
        unit, foe = blow
        return_blow = worth.return_blow(unit, foe)
        alone, together = worth.blow(unit, foe), plan.duel(unit, foe) - return_blow
        spared = 0 if Phase.COMBAT in foe.spent else return_blow - worth.blow(foe, unit)
        return (alone + together) / 2 + spared

    plan = best_plan(worth, combat_enemies(view))
    enemy = plan.enemy
    if blows := combat.blows(board, worth.seat, enemy):
        unit, foe = max(blows, key=urgency)
        strike_hex = max(combat.strike_hexes(board, unit, foe), key=Places(worth, unit).worth)
        yield Play(BLOODLUST)
        yield Fight(unit.hex, foe.hex, strike_hex)
    yield EndTurn(enemy)
