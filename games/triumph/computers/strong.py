"""A computer player that prices each spell, hex, shot, charge and blow, and takes the best."""

from collections.abc import Iterator

from games.core.chance import Chance
from games.core.seats import Seat
from games.triumph.actions import Action, Cast, Charge, Discard, EndTurn, Fight, Play, Shoot
from games.triumph.computers import positioning
from games.triumph.computers.easy import cards_to_arm, easy
from games.triumph.computers.evaluation import CARD_WORTH, Evaluation, expected
from games.triumph.computers.targeting import best_plan
from games.triumph.data import ASSASSIN, BLOODLUST, CARDS, CUTPURSE, HORNS, MARCH
from games.triumph.pieces import Unit
from games.triumph.printed.pieces import Phase
from games.triumph.printed.rules.treachery import excess
from games.triumph.rules import charging, combat, phases, spells
from games.triumph.rules.flow import why_not
from games.triumph.rules.phases import combat_enemies
from games.triumph.view import View

_WORTH_A_CARD = 8
_CUTPURSE_WORTH = 75
"""A stolen coin is also one that a rival no longer has."""


def strong(view: View, chance: Chance) -> Action:
    if view.me.army is None:
        return easy(view, chance)
    if over := excess(view.hand):
        return Discard(tuple(sorted(view.cards, key=CARD_WORTH.__getitem__)[:over]))
    return next(action for action in _candidates(Evaluation(view)) if not why_not(view, action))


def _candidates(worth: Evaluation) -> Iterator[Action]:
    """In the order of the phases, best first. Some may be unlawful."""
    yield from cards_to_arm(worth.view)
    for phase, candidates in enumerate((_hero, _movement, _shooting, _charge), start=Phase.HERO):
        if worth.view.phase <= phase:
            yield from candidates(worth)
    yield from _combat(worth)


def _against_one(
    worth: Evaluation, options: dict[Seat, list[tuple[float, Action]]]
) -> list[Action]:
    """A phase has one enemy: what pays against the rival who pays most in all, best first."""

    def total(rival: Seat) -> float:
        return sum(gain for gain, _ in options[rival]) - worth.breach_cost(rival)

    enemy = max(options, key=total)
    best_first = sorted(options[enemy], key=lambda option: -option[0])
    return [action for _, action in best_first] if total(enemy) > 0 else []


def _best(view: View, options: list[tuple[float, Action]]) -> list[tuple[float, Action]]:
    """The best of several uses of one card or unit, if any is lawful and pays."""
    lawful = [option for option in options if option[0] > 0 and not why_not(view, option[1])]
    return sorted(lawful, key=lambda option: -option[0])[:1]


def _hero(worth: Evaluation) -> Iterator[Action]:
    view, army = worth.view, worth.board.army
    casts = not spells.why_no_spell(view)

    def direct_wounds(target: Unit, bonus: int) -> float:
        """D3 wounds and a bonus, with no save."""
        return expected([0] * (1 + bonus) + [1 / 3] * 3, worth.wound_worths(target))

    def hero_options(rival: Seat) -> list[tuple[float, Action]]:
        foes, cost = army(rival), CARDS[ASSASSIN].cost
        return [
            *_best(view, [(_CUTPURSE_WORTH, Play(CUTPURSE, rival))]),
            *_best(view, [(direct_wounds(foe, 1) - cost, Play(ASSASSIN, foe.hex)) for foe in foes]),
            *_best(
                view,
                [
                    (spells.chance_of(view, f) * direct_wounds(f, 0), Cast(f.hex))
                    for f in foes
                    if casts
                ],
            ),
        ]

    yield from _against_one(worth, {rival: hero_options(rival) for rival in view.rivals})
    if casts:
        friends = sorted(army(worth.seat), key=lambda unit: -unit.profile.points)
        yield from (Cast(unit.hex) for unit in friends)


def _movement(worth: Evaluation) -> Iterator[Action]:
    def plan_worth(extra_move: int) -> float:
        return best_plan(worth, worth.view.rivals, extra_move).total

    if MARCH in worth.view.cards and plan_worth(3) > plan_worth(0) + _WORTH_A_CARD:
        yield Play(MARCH)
    yield from positioning.moves(worth)


def _shooting(worth: Evaluation) -> Iterator[Action]:
    view, board = worth.view, worth.board

    def shots(unit: Unit, rival: Seat) -> list[tuple[float, Action]]:
        return [(worth.shot(unit, foe), Shoot(unit.hex, foe.hex)) for foe in board.army(rival)]

    shooters = [unit for unit in board.army(worth.seat) if unit.profile.missile]
    volleys = {r: [s for u in shooters for s in _best(view, shots(u, r))] for r in view.rivals}
    yield from _against_one(worth, volleys)


def _charge(worth: Evaluation) -> Iterator[Action]:
    view, board = worth.view, worth.board
    rivals = [rival for rival in view.rivals if not phases.why_neutral(view, Phase.CHARGE, rival)]
    plan = best_plan(worth, rivals)
    enemy = plan.enemy

    def charges(unit: Unit) -> Iterator[tuple[float, Action]]:
        ground = worth.ground(unit)
        for foe in board.army(enemy):
            if not charging.why_cannot_reach(board, unit, foe):
                won = ground.get(charging.landing(board, unit, foe), 0) - ground.get(unit.hex, 0)
                arrives = charging.chance_of(board, unit, foe)
                yield arrives * (plan.duel(unit, foe) + won), Charge(unit.hex, foe.hex)

    ready = [unit for unit in board.army(worth.seat) if Phase.CHARGE not in unit.spent]
    best_charges = [best for unit in ready for best in _best(view, list(charges(unit)))]
    if actions := _against_one(worth, {enemy: best_charges}):
        if sum(gain for gain, _ in best_charges) > _WORTH_A_CARD:
            yield Play(HORNS)
        yield from actions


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
        ground = worth.ground(unit)
        strike_hex = max(
            combat.strike_hexes(board, unit, foe), key=lambda here: ground.get(here, 0)
        )
        yield Play(BLOODLUST)
        yield Fight(unit.hex, foe.hex, strike_hex)
    yield EndTurn(enemy)
