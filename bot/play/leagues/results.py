"""What a league's game tells its league, apart from its points: rulings, and who is absent."""

from bot.model.leagues import points_won
from bot.model.player import Player
from bot.play.change import Change
from bot.store import leagues


async def record_ruling(change: Change) -> None:
    """Bring a league into line with a game that a moderator has voided or corrected."""
    tx, table = change.tx, change.table
    if not table.league:
        return
    season = await leagues.season(tx, table.league.id)
    for fixture in (each for each in season.fixtures if each.table_id == table.id):
        if table.voided:
            fixture.void = True
        else:
            # A game that was ended with no winner counts again. A leaver's stays struck out.
            has_leaver = any(season.entrants[number].withdrawn for number in fixture.entrants)
            fixture.void &= has_leaver
            fixture.points, fixture.forfeited_by = points_won(table), None
        await leagues.save_fixtures(tx, table.league.id, [fixture])


async def record_put_out(change: Change, player: Player) -> None:
    """Note that someone is put out of a game for missing turns.

    They are absent if they have moved in none of its league's games since the first of those.
    """
    tx, table = change.tx, change.table
    if not table.league:
        return
    season = await leagues.season(tx, table.league.id)
    entrant = season.entrant(player.user_id)
    assert entrant is not None, "a league's seats take no substitutes"
    if table.seating.is_duel:
        fixture = next(each for each in season.fixtures if each.table_id == table.id)
        fixture.forfeited_by = entrant.number
        await leagues.save_fixtures(tx, table.league.id, [fixture])
    if player.missed_at is not None:
        moved = await leagues.has_moved_since(tx, table.league.id, player.user_id, player.missed_at)
        entrant.absent |= not moved
        await leagues.save_entrant(tx, table.league.id, entrant)
