"""Playing by buttons as a person who knows what they want: the fewest taps to `easy`'s move."""

from collections import deque

from bot.messages.ids import Route
from games.core.chance import Chance
from games.core.steps import Step, walk
from games.core.taps import taps
from tests.limits import BUTTON

_STEPS_SEARCHED = 600


def taps_to(game, view, action):
    """None if the questions cannot make that move, or not within reach of the search."""
    ways = deque([(walk(game, view), [])])
    for _ in range(_STEPS_SEARCHED):
        if not ways:
            break
        step, way = ways.popleft()
        for tap in taps(game, view, step):
            reached = walk(game, view, (*step.picks, *tap.picks))
            if reached == action:
                return [*way, tap]
            if isinstance(reached, Step):
                ways.append((reached, [*way, tap]))
    return None


def wanted_taps(game, view, rng):
    """The way to `easy`'s move or, if the search does not reach that, to a random one."""
    chance = Chance(rng.randbytes(8))
    if way := taps_to(game, view, game.think("easy", view, chance)):
        return way
    way, step = [], walk(game, view)
    while isinstance(step, Step):
        way.append(chance.choice(taps(game, view, step)))
        step = walk(game, view, (*step.picks, *way[-1].picks))
    return way


async def tap_on(person, panel, tap):
    """Gives the panel afterwards, and how many touches that took. A menu takes two."""

    def find():
        return next((p for p in panel.picks if (p[1] or p[0].split(":", 3)[3]) == tap.value), None)

    touches = 0
    row = f"{tap.choice.row}…"
    if tap.choice.seldom or row in panel.labels:
        panel, touches = await person.click(panel, "More" if tap.choice.seldom else row), 1
    while not (pick := find()):
        panel, touches = await person.click(panel, "Next ›"), touches + 1
    return await person.pick(panel, pick), touches + (2 if pick[1] else 1)


def styles(panel):
    """Of the buttons that answer the question, by their values."""
    answers = (p for p in panel.parts(BUTTON) if p.get("custom_id", "").startswith(Route.PICK))
    return {part["custom_id"].split(":", 3)[3]: part["style"] for part in answers}
