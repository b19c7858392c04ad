"""For tests in which someone does not move, or leaves."""

import random


def reminders(person):
    """Each takes the place of the last, so they are counted as they were sent."""
    path = f"/channels/{person.member.user.dm_channel.id}/messages"
    sent = (request for request in person.server.env.http_requests if request.path == path)
    return [r for r in sent if (r.json.get("content") or "").startswith("Still your turn")]


async def under_way(seated, turns=2):
    """Play until everyone has had so many turns."""
    rng = random.Random(1)
    while min(player.turns_in_all for player in (await seated.table()).seating.people) < turns:
        await seated.move_as_easy(await seated.up(), rng)
    return seated
