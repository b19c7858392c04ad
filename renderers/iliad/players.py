"""One player's strip of the board: a banner, a line with the name and score, and cards beneath."""

from games.core.words import signed
from games.iliad.data import Oracle, Prize, Victory
from games.iliad.pieces import face_down, points_of
from games.iliad.view import PlayerView, View
from renderers.iliad import figures, tiles
from renderers.iliad.figures import Figure
from renderers.iliad.tiles import Tile
from renderers.iliad.words import leader
from renderers.kit import plates
from renderers.kit.canvas import LEGIBLE, WIDTH, Box, Canvas
from renderers.kit.ornaments import MARGIN
from renderers.kit.palette import CREAM, GOLD, INK, MIST, RAISED
from renderers.kit.text import Face

_BANNER = 112
_LINE = 56
_PAD = 10
_SHORTEST = 116

FIELD_WIDTH = WIDTH - 2 * MARGIN - _BANNER - 2 * _PAD


def contents(view: View, player: PlayerView) -> list[Tile]:
    """The army, strongest piece first, or once the game is over, all that the player won."""
    if view.winners:
        won = [*map(figures.of_victory, sorted(player.won, reverse=True))]
        lost = [figures.of_oracle(Oracle(penalty=penalty)) for penalty in player.penalties]
        patrons = [Tile((figures.of_patron(patron),), patron) for patron in player.patrons]
        return [*tiles.stacked(Tile((figure,)) for figure in (*won, *lost)), *patrons]
    pieces = sorted(player.army.pieces, key=points_of, reverse=True)
    army = [tiles.of_piece(piece) for piece in pieces]
    move = view.last_move
    if move and move.seat == player.seat and move.verb == "deploy":
        # The move shows a Horse face down, so a twin of the same size cannot be told from it.
        alike = [place for place, piece in enumerate(pieces) if face_down(piece) == move.piece]
        if alike:  # There is none if the move ended the fighting and a Horse then emptied.
            army[alike[-1]] = army[alike[-1]]._replace(mark="played")
    if move and move.rival == player.seat and move.destroyed:
        army.append(Tile((figures.of_destroyed(move.destroyed),), "lost", "lost"))
    hero = [Tile((figures.of_hero(player.hero),), "Hero")] if player.hero else []
    return tiles.stacked([*army, *hero])


def height(placed: list[tuple[Tile, Box]]) -> int:
    return max(_SHORTEST, _LINE + tiles.depth(placed) + _PAD)


def draw(
    canvas: Canvas,
    view: View,
    player: PlayerView,
    name: str,
    placed: list[tuple[Tile, Box]],
    top: int,
) -> None:
    box = Box(MARGIN, top, WIDTH - 2 * MARGIN, height(placed))
    plates.strip(canvas, box, lit=player.seat in (*view.waiting, *view.winners))
    _banner(canvas, view, player, box._replace(width=_BANNER))
    left = box.x + _BANNER + _PAD
    _score_line(canvas, view, player, name, Box(left + 4, top + 2, FIELD_WIDTH - 4, _LINE - 4))
    tiles.draw(canvas, placed, left, top + _LINE)
    if not placed:
        empty = "Nothing won" if view.winners else "No army"
        canvas.text(empty, (left + 4, top + 82), LEGIBLE, MIST, Face.PLAIN, align="left")


def _banner(canvas: Canvas, view: View, player: PlayerView, box: Box) -> None:
    plates.banner(canvas, player.seat, box)
    x, _ = box.centre
    points = signed(player.score if view.winners else player.army_points)
    plaque = Box(box.x + 7, box.y + 62, box.width - 14, min(84, box.height - 68))
    leads = not view.winners and player.seat == leader(view)
    if leads:
        canvas.rounded(plaque, INK, 10)
    ink = GOLD if leads else INK
    canvas.text(points, (x, plaque.y + 26), 50, ink, width=plaque.width - 8)
    if plaque.height > 76:
        label = "score" if view.winners else "leads" if leads else "army"
        canvas.text(label, (x, plaque.bottom - 19), LEGIBLE, ink)


def _score_line(canvas: Canvas, view: View, player: PlayerView, name: str, line: Box) -> None:
    """Drawn from the right, so that the name takes whatever room is left."""
    _, y = line.centre
    right = line.right
    if not view.winners:
        right -= canvas.text(signed(player.score), (right - 4, y), 38, GOLD, align="right") + 10
        canvas.icon("laurels", (right - 20, y), 40, GOLD)
        right -= 50
        for figure in reversed(_trophies(player)):
            right -= _chip(canvas, figure, right, y) + 4
        right -= plates.hand_size(canvas, player.hand_size, right - 8, y) + 18
    plates.name_line(
        canvas, player.seat, name, _status(view, player), line._replace(width=right - line.x)
    )


def _status(view: View, player: PlayerView) -> plates.Tag:
    if view.winners:
        return plates.Tag("Winner" if player.seat in view.winners else "")
    if player.seat in view.waiting:
        return plates.Tag("To pick" if view.pickers else "To play")
    if player.seat in view.pickers:
        return plates.Tag(f"Pick {view.pickers.index(player.seat) + 1}", RAISED, CREAM)
    return plates.Tag("Passed" if player.passed else "", RAISED, CREAM)


def _trophies(player: PlayerView) -> list[Figure]:
    """Each kind of card as one total, which is what the gods compare."""
    totals = {kind: sum(card.points for card in player.won if card.kind is kind) for kind in Prize}
    won = [figures.of_victory(Victory(total, kind)) for kind, total in totals.items() if total]
    patrons = [figures.of_patron(patron)._replace(number="") for patron in player.patrons]
    lost = [figures.of_oracle(Oracle(penalty=sum(player.penalties)))] if player.penalties else []
    return [*won, *patrons, *lost]


def _chip(canvas: Canvas, figure: Figure, right: int, y: int) -> int:
    width = 42 + (16 * len(figure.number) + 4 if figure.number else 0)
    canvas.rounded(Box(right - width, y - 20, width, 40), figure.ground, 8)
    canvas.icon(figure.icon, (right - width + 21, y), 34, figure.ink)
    canvas.text(figure.number, (right - 7, y), LEGIBLE, figure.ink, align="right")
    return width
