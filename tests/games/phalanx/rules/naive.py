"""A second move generator, written from the rules on a grid. It shares no code with the game's."""

from itertools import product

GRID = list(product(range(9), repeat=2))
CITIES = {"S": (4, 0), "N": (4, 8)}
FACING = {"S": 1, "N": -1}
ENEMY = {"S": "N", "N": "S"}
COMPASS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
TURN = {"F": 0, "R": 1, "L": 3}


def name(x, y):
    return "abcdefghi"[x] + str(y + 1)


def in_phalanx(board, x, y):
    fours = ([board.get((left + n, y)) for n in range(4)] for left in range(x - 3, x + 1))
    return [board[x, y]] * 4 in fours


def has_closed_rank(board):
    return any(all(board.get((x, y)) in (s, "#") for x in range(9)) for y in range(9) for s in "SN")


def changed(board, gone, come, piece):
    return {at: p for at, p in board.items() if at not in gone} | dict.fromkeys(come, piece)


def card_moves(board, side, card):
    for start, turn in product([at for at in board if board[at] == side], range(4)):
        walked = [start]
        for letter in card:
            dx, dy = COMPASS[(turn + TURN[letter]) % 4]
            walked.append((walked[-1][0] + dx, walked[-1][1] + dy))
        x, y = end = walked[-1]
        if any(at not in GRID for at in walked) or any(at in board for at in walked[1:-1]):
            continue
        if board.get(end) in (side, "#") or end == CITIES[side]:
            continue
        from_the_front = walked[-2] == (x, y + FACING[ENEMY[side]])
        if end in board and in_phalanx(board, x, y) and from_the_front:
            continue
        if not has_closed_rank(changed(board, [start], [end], side)):
            yield "move", card, name(*start), name(*end)


def advances(board, side):
    for (left, y), length in product(GRID, range(4, 10)):
        units = [(left + n, y) for n in range(length)]
        ahead = [(x, y + FACING[side]) for x, _ in units]
        if any(board.get(at) != side for at in units) or ahead[0] not in GRID:
            continue
        if any(board[at] != ENEMY[side] or in_phalanx(board, *at) for at in ahead if at in board):
            continue
        if not has_closed_rank(changed(board, units, ahead, side)):
            yield "advance", tuple(name(*at) for at in units)


def obstacle_plays(board):
    down = [at for at in board if board[at] == "#"]
    for lifted, (x, y) in product(down if len(down) == 6 else [None], GRID):
        shunned = [*CITIES.values(), *(at for at in down if at != lifted)]
        if (x, y) in board or any(abs(x - a) <= 1 and abs(y - b) <= 1 for a, b in shunned):
            continue
        if not has_closed_rank(changed(board, [lifted], [(x, y)], "#")):
            yield "obstacle", name(x, y), lifted and name(*lifted)


def plays(board, side, cards):
    """`board` maps (x, y) to S, N or # for an obstacle."""
    yield from advances(board, side)
    for card in cards:
        yield from obstacle_plays(board) if card == "Obstacle" else card_moves(board, side, card)
