"""What every game with plans promises."""

from contextlib import suppress
from functools import partial

import pytest

from games.core.chance import Chance
from games.core.match import Match
from games.core.plans import MOST_MOVES
from games.core.refusal import Refused
from games.registry import EVERY
from tests.games.planning import Planner, composing
from tests.games.positions import NAMES, copy, key, setups, spread
from tests.games.walking import attempt, wander
from tests.marks import first_of_each
from tests.playthroughs.recording import recorded_setups

pytestmark = pytest.mark.slow

GAMES = [game for game in EVERY.values() if game.planning]
SETUPS = first_of_each([recorded_setups(game)[0], *setups(game)] for game in GAMES)
POSITIONS = 40
MOVES_FOLLOWED = 12


def compose(game, view, chance):
    """A plan tapped at random, with each position foreseen and each step shown on the way."""
    plan, shown = (), []
    with suppress(Refused):
        for _ in range(1 + chance.below(2 * MOST_MOVES)):
            foreseen = game.planning.foresee(view, plan)
            steps, planned = wander(composing(game, plan), foreseen, chance)
            plan += (planned,)
            shown += [foreseen, *steps]
    return plan, shown


def positions(setup):
    """A move, and a seat that is not up."""
    chance = Chance(key(setup), "planners")
    for move in spread(setup.moves, POSITIONS):
        yield move, chance.choice([seat for seat in range(setup.seats) if seat != move.seat])


@pytest.mark.parametrize("setup", SETUPS)
def test_every_plan_fits_discord_and_survives_saving(setup):
    game, plans = setup.game, 0
    for move, seat in positions(setup):
        plan, shown = compose(game, game.view(move.state, seat), move.chance())
        assert game.load_plan(game.save_plan(plan)) == plan
        assert all(map(game.planning.describe, plan))
        for choices in (getattr(each, "choices", ()) for each in shown):
            assert len({choice.value for choice in choices}) == len(choices)
            assert all(len(c.value) <= 50 and len(c.preview) <= 100 for c in choices)
        plans += bool(plan)
    assert plans


@pytest.mark.parametrize("setup", SETUPS)
def test_a_plan_depends_on_nothing_that_its_owner_cannot_see(setup):
    game, chance, outcomes = setup.game, Chance(key(setup), "twins"), set()
    for move, seat in positions(setup):
        worlds = copy(game, move.state), setup.twin(move.state, seat, chance)
        composed = [compose(game, game.view(world, seat), move.chance()) for world in worlds]
        assert composed[0] == composed[1]
        here, there = (Planner(game, world, seat, NAMES, composed[0][0]) for world in worlds)
        for _ in range(MOVES_FOLLOWED):
            if not (here.plan and here.view.waiting):
                break
            mover = here.view.waiting[0]
            action = game.think("easy", game.view(here.state, mover), chance)
            # Dealt afresh for each move, since the last may have shown a card.
            there.state = setup.twin(here.state, seat, chance)
            there.plan, there.made, there.stopped = here.plan, [*here.made], here.stopped
            if attempt(game, there.state, mover, action, chance).refusal:
                here.play(action)
                continue
            here.play(action)
            there.play(action)
            if here.heard == there.heard:
                assert (here.plan, here.made, here.stopped) == (
                    there.plan,
                    there.made,
                    there.stopped,
                )
                outcomes |= {"made"} if here.made else set()
                outcomes |= {"stopped"} if here.stopped else set()
    assert outcomes == {"made", "stopped"}


@pytest.mark.parametrize("setup", SETUPS)
def test_every_computer_can_plan(setup):
    game = setup.game
    for level in game.levels:
        for move, seat in spread([*positions(setup)], 8):
            think = partial(game.think, level, chance=move.chance())
            plan = game.planning.suggest(game.view(move.state, seat), think)
            assert game.load_plan(game.save_plan(plan)) == plan


@pytest.mark.thorough
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.key)
def test_plans_save_hand_offs(game):
    seats = game.seats[0]

    def handoffs(planners):
        matches = [Match(game, seats, key(seed), {}, planners) for seed in range(4)]
        assert all(match.play_out(["easy"] * seats) for match in matches)
        return sum(match.handoffs for match in matches)

    assert handoffs(range(seats)) < handoffs(())
