"""A scripted evening of four players, five rounds and 12 kills, and its scorekeeper's taps.

To count them over many evenings: python -m tests.games.triumph.tabletop.evenings
"""

from dataclasses import dataclass, field
from random import Random
from statistics import mean, median, quantiles

from bot.messages.question import MOST_BUTTONS
from games.core.match import Match
from games.core.seats import REFEREE
from games.core.steps import walk
from games.core.taps import taps
from games.triumph.printed.pieces import Phase
from games.triumph.tabletop.actions import Finish, Kill, NextPhase, Skip, Start
from games.triumph.tabletop.events import Stopped
from games.triumph.tabletop.game import TABLETOP
from games.triumph.tabletop.moves.rosters import typed_roster
from tests.tapping import taps_to

SEATS, TURNS, CHANGES = 4, 20, 5
SCENARIO = "artefact"
ARMY = (
    "General 220, Wizard 140, Guards 240, Knights 200, Chariots 160, "
    "Spearmen 120, Swordsmen 130, Archers 100, Slingers 80, Scouts 60"
)
KILLS = [Phase.HERO] + [Phase.SHOOTING] * 3 + [Phase.COMBAT] * 6 + [Phase.BATTLESHOCK] * 2


@dataclass
class Turn:
    """What has yet to be recorded of one turn."""

    change: Phase | None = None
    """The phase in which the enemy changes."""
    kills: list[Phase] = field(default_factory=list)


class Script:
    """The seed says in which turns the kills and the changes of enemy fall, and whom they hit."""

    def __init__(self, seed, changes=CHANGES):
        self._rng = rng = Random(seed)
        self.turns = [Turn() for _ in range(TURNS)]
        for turn in rng.sample(self.turns, changes):
            turn.change = rng.choice([Phase.SHOOTING, Phase.CHARGE, Phase.COMBAT])
        for phase in KILLS:
            rng.choice(self.turns).kills.append(phase)

    def next_move(self, view):
        if view.active is None:
            return Finish((0,)) if view.round else Start()
        turn = self.turns[turn_number(view)]
        rivals = [seat for seat in view.rivals_of(view.active) if seat != view.enemy]
        if view.turn_is_fresh:
            return NextPhase(self._rng.choice(rivals))
        if view.phase in turn.kills:
            turn.kills.remove(view.phase)
            return self._kill(view)
        next_kill = min(turn.kills, default=None)
        if turn.change and (next_kill is None or turn.change <= next_kill):
            phase, turn.change = turn.change, None
            return Skip(phase, self._rng.choice(rivals))
        return Skip(next_kill)

    def _kill(self, view):
        """From Combat on, one in three is a unit of the active player's."""
        slayer, owner = view.active, view.players[view.active].last_enemy
        if view.phase >= Phase.COMBAT and not self._rng.randrange(3):
            slayer, owner = owner, slayer
        standing = [unit.number for unit in view.roster(owner) if unit.number not in view.falls]
        return Kill(self._rng.choice(standing), slayer)


def turn_number(view):
    return view.round * SEATS - len(view.turn_cards) - 1


def touches(view, way):
    """A menu takes two, and so does a button behind More."""
    count, picks = 0, ()
    for tap in way:
        in_a_menu = len(taps(TABLETOP, view, walk(TABLETOP, view, picks))) > MOST_BUTTONS
        count += 1 + in_a_menu + tap.choice.seldom
        picks += tap.picks
    return count


def play(seed, changes):
    """Gives the taps in all, those of each turn with no kill or change of enemy, and the stops."""
    match = Match(TABLETOP, SEATS, f"evening {seed}".encode(), {"scenario": SCENARIO})
    for seat in range(SEATS):
        match.play(seat, typed_roster(ARMY, None))
    script, total, stops = Script(seed, changes), 0, 0
    quiet = {number: 0 for number, turn in enumerate(script.turns) if turn == Turn()}
    while match.waiting:
        view = match.view(REFEREE)
        move = script.next_move(view)
        count = touches(view, taps_to(TABLETOP, view, move))
        total += count
        if view.active is not None and turn_number(view) in quiet:
            quiet[turn_number(view)] += count
        stops += any(isinstance(event, Stopped) for event in match.play(REFEREE, move))
    return total, [*quiet.values()], stops


def report(evenings, changes):
    totals, quiet_turns, stops = zip(*(play(n, changes) for n in range(evenings)), strict=True)
    print(
        f"{evenings} evenings with {changes} changes of enemy: median {median(totals)} taps, "
        f"95th percentile {quantiles(totals, n=20)[-1]}, most {max(totals)}; "
        f"{mean(stops):.1f} stops"
    )
    if quiet := [count for turns in quiet_turns for count in turns]:
        within_three = mean(count <= 3 for count in quiet)
        print(
            f"  A quiet turn: median {median(quiet)}, mean {mean(quiet):.1f}, "
            f"{within_three:.0%} in 3 or fewer"
        )


if __name__ == "__main__":
    for changes in (CHANGES, TURNS):
        report(300, changes)
