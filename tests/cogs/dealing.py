"""A game on the simulated server, in which there is something to trade."""

from bot.play import computers
from games.triumph.data import AMBUSH, CALTROPS, SPY
from tests.games.triumph.kit import AJAX, HECTOR, Battle
from tests.limits import MENU


def battle():
    """Seat 1 is up, with 100 and Ambush. Seat 2 has 300, Spy and Caltrops. Seat 3 has nothing."""
    armies = Battle("Guards G3, Archers G2", "Cyclops G9", "Spearmen L4")
    return armies.with_coins(100, 300, 0).holding(AJAX, AMBUSH).holding(HECTOR, SPY, CALTROPS)


async def seat_three(server, position=None):
    """The game, then Helen, Paris and Hector."""
    people = server.people(3)
    return await server.start_at((position or battle()).state, people, "triumph"), *people


async def race_of_three(server, race):
    """The game of Herald, then Helen, Paris and Hector."""
    people = server.people(3)
    return await server.start_at(race.state, people, "herald"), *people


async def computer_offers(seated, maker, *proposals):
    server = seated.server
    async with server.as_the_bot(), server.transactions.changing(seated.id) as change:
        await computers.propose(change, maker, change.view(maker), proposals)
        await computers.send_drafts(change, maker)


async def skip(seated):
    await seated.server.moderator().slash(seated.thread, "admin skip", reason="x")


async def means(seated):
    scenes = [await seated.scene(person) for person in seated.people]
    held = [scene.table.trading.holdings(scene.view) for scene in scenes]
    return [{key: n for key, n in each.items() if n and key != "truce"} for each in held]


def offer_in(person):
    return next(dm for dm in reversed(person.dms) if "offer" in dm.text)


def all_seen_by(seated, person):
    return "\n".join(shown.words for shown in [*seated.posts, *person.dms])


def options(shown, placeholder):
    """Of the menu whose placeholder begins so."""
    return next(m["options"] for m in shown.parts(MENU) if m["placeholder"].startswith(placeholder))
