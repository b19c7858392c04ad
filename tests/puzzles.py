"""The puzzles that ship, and the right and wrong moves of a puzzle's position."""

from bot.play.puzzles import calendar
from games.iliad.actions import Pass
from games.iliad.rules.attacking import attackers, attacks
from games.iliad.rules.deploying import deployments
from games.phalanx.actions import Draw
from games.phalanx.rules.manoeuvres import manoeuvres
from tests.tapping import tap_on, taps_to

YEAR = 366


def shipped(game, days=range(YEAR)):
    return [state for each, state in map(calendar.puzzle_of, days) if each is game]


def legal_moves(game, view):
    if game.key == "iliad":
        fights = [move for attacker in attackers(view) for move in attacks(view, attacker)]
        return [Pass(), *fights, *deployments(view)]
    if view.drawing:
        return [Draw(), *map(Draw, dict.fromkeys(view.face_up))]
    return list(manoeuvres(view.field, view.me, view.hand))


def right_move(game, view):
    return next(m for m in legal_moves(game, view) if not game.puzzling.refutation(view, m))


def wrong_move(game, view):
    """None if every move is right."""
    return next((m for m in legal_moves(game, view) if game.puzzling.refutation(view, m)), None)


async def tap_move(person, panel, choose):
    """Tap the move that `choose` picks in their puzzle. Gives the panel afterwards."""
    sql = """SELECT max(id) FROM tables JOIN players ON id = table_id
             WHERE puzzle IS NOT NULL AND user_id = ?"""
    ((table_id,),) = person.server.sql(sql, person.id)
    scene = await person.server.transactions.scene(table_id, person.id)
    game = scene.table.game
    move = choose(game, scene.view)
    for tap in taps_to(game, scene.view, move) if move else ():
        panel, _ = await tap_on(person, panel, tap)
    return panel


async def solve(person, panel):
    while "🧩" in panel.text:
        panel = await tap_move(person, panel, right_move)
    return panel
