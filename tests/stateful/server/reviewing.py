"""Short games of Phalanx, which has reviews, and the reviews that people ask for."""

from bot.messages.ids import Press, Route
from bot.messages.lobbies.calls import ELSEWHERE
from bot.model.table import Status


async def duel(town):
    """Two people make a few moves, and often one resigns and the other asks for a review."""
    server, newest = town.server, town.server.newest
    host, guest = town.rng.sample(town.members(), 2)
    await town.types(host, "challenge", game="phalanx", player=guest.member)
    if (table_id := server.newest) == newest:
        return
    await town.presses(guest, Press(Route.JOIN, table_id, value=ELSEWHERE))
    await town.presses(host, Press(Route.START, table_id, value=ELSEWHERE))
    for person in [host, guest] * 2:
        if (await server.transactions.table(table_id)).waits_for(person.id):
            await server.move_as_easy(table_id, person, town.rng)
            town.record.moves_chosen[table_id, person.id] += 1
    if town.rng.random() < 0.7:
        await town.presses(guest, Press(Route.CONFIRM_RESIGN, table_id))
        await _review(town, host, await server.transactions.table(table_id))


async def ask_for_a_review(town):
    status = town.rng.choice([Status.OVER, Status.OVER, Status.RUNNING])
    if table := town.some_table(status, lambda each: each.game.reviewer and not each.puzzle):
        await _review(town, town.rng.choice([*town.seated_at(table), town.someone()]), table)


async def _review(town, person, table):
    """Only a player of a finished game gets one, in private, and of moves that they chose."""
    since = town.requests
    shown = await town.presses(person, Press(Route.REVIEW, table.id))
    sql = "SELECT examined FROM reviews WHERE table_id = ? AND user_id = ?"
    kept = town.server.sql(sql, table.id, person.id)
    is_due = table.status is Status.OVER and table.seating.record_of(person.id) is not None
    assert bool(kept) == ("· Review" in shown.text) == is_due
    assert all(examined <= town.record.moves_chosen[table.id, person.id] for (examined,) in kept)
    assert shown.private or shown.in_dm
    assert not any("Review" in str(request.json) for request in town.server.rate_limited(since))


def check_reviews_are_of_finished_games(town):
    """Each is kept for someone who played, so none outlives a deletion."""
    assert not town.server.sql(
        """SELECT 1 FROM reviews WHERE (table_id, user_id) NOT IN (
               SELECT id, user_id FROM tables JOIN players ON id = table_id
               WHERE tables.status = 'over')"""
    )


IN_THE_SERVER = {duel: 2, ask_for_a_review: 3}
